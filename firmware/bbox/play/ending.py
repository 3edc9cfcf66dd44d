"""The ending of a pack, and of the whole ladder: a prize in a box, and then where to go on to.

Round the box's rim stands a star or a tick for each puzzle, or at the very end for each pack.
"""

from bbox import const
from bbox.keys import ENTER, MENU, QUIT
from bbox.records.ladder import PACKS, Pack, Place, Progress, note_ending, place_of, title_of
from bbox.ui.canvas import DARK, INVERT, SCREEN, WIDTH, Canvas, measure, wrap
from bbox.ui.glyphs import SMALL, SPARK, STAR, TICK
from bbox.ui.menu import Dialog
from bbox.ui.view import BACK, ENDLESS, FOOT, FRONT, MAIN_MENU, NEW_GAME, SIDEBAR, Back, Go, View
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Item, Request, Tap

# A tune is pairs of bytes: tens of hertz, and milliseconds.
_FANFARE = const(b"\x34\x78\x42\x78\x4e\x78\x69\xf0\x4e\x78\x69\xfa")
_SHOW_MS = const(3_000)
_LIGHTING_MS = const(1_500)  # The signs on the rim light up in turn, and then sparks fly.
_SPARK_MS = const(500)
_SPARKS = ((-3, -3), (0, -4), (3, -3), (4, 0), (3, 3), (0, 4), (-3, 3), (-4, 0))
_SIDE = const(56)  # The rim's corners are this far apart.
_MIDDLE = const(31)
_SCALE = const(2)

# A prize is its rows. Each has the left half only, with the outermost pixel in bit 7.
_MEDAL = const(b"\x78\x3c\x1e\x0f\x07\x00\x07\x1f\x3e\x3e\x70\x7c\x7c\x39\x3f\x1f\x07")
_CUP = const(b"\x3f\xef\xaf\xaf\xaf\x6f\x2f\x17\x0f\x07\x01\x01\x01\x03\x00\x0f\x1f")


def after_puzzle(app: "App", name: str) -> "Request":
    """The last lesson leads on to a game, even if an earlier one has been skipped."""
    place = place_of(name)
    assert place
    if place.pack in Progress(app.profile).endings:
        return Ending(app, place.pack)
    return _ways_on(app, place.pack)


class Ending(View):
    """With no pack, it is the ending of the whole ladder."""

    ignores_double_enter = True

    def __init__(self, app: "App", pack: "Pack | None") -> None:
        super().__init__(app)
        self.pack, done = pack, Progress(app.profile)
        packs = [pack] if pack else PACKS
        stars, _, length = done.count(packs)
        all_stars, all_solved, all_puzzles = done.count(PACKS)
        self.was_the_last = all_solved == all_puzzles
        minutes = (sum(abs(time) - 1 for each in packs for time in done.times(each)) + 59) // 60
        if pack:
            self.signs = [STAR if time > 0 else TICK for time in done.times(pack)]
            # Translators: The title is a pack's. There are 58 pixels by 3 lines.
            self.banner = tf(b"{title}\nDONE!", title=pack.heading())
        else:
            self.signs = [STAR if min(done.times(each)) > 0 else TICK for each in PACKS]
            self.banner = t(b"EVERY PUZZLE SOLVED!")
        if minutes > 99:
            # Translators: Hours and minutes. With TIME it has 62 pixels.
            time = tf(b"{count}H {time}M", count=minutes // 60, time=b"%02d" % (minutes % 60))
        else:
            time = tf(b"{count} MIN", count=minutes)
        self.figures = [(t(b"STARS"), b"%d/%d" % (stars, length)), (t(b"TIME"), time)]
        if pack:
            # Translators: The stars of all packs. With three digits it has 62 pixels.
            self.figures.append((t(b"ALL STARS"), b"%d" % all_stars))
        self._has_played = False

    def revealed(self) -> None:
        if not self._has_played:
            self._has_played = True
            self.app.beep(_FANFARE * (1 if self.pack else 2))
            self.app.motion.start(self._show, _SHOW_MS)

    def key(self, key: int) -> "Request":
        if key not in (ENTER, MENU, QUIT):
            return None
        if self.pack:
            note_ending(self.app.profile, self.pack)
            if self.was_the_last:
                return Back(Ending(self.app, None))
        return _ways_on(self.app, self.pack) if key == ENTER else BACK

    def _place(self, n: int) -> "tuple[int, int]":
        """Where a sign stands. They go clockwise from the top left corner."""
        side, along = divmod(4 * _SIDE * n // len(self.signs), _SIDE)
        x, y = ((along, 0), (_SIDE, along), (_SIDE - along, _SIDE), (0, _SIDE - along))[side]
        return x + 1, y + 1

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, 0):
            return
        canvas.frame(8, 8, _SIDE - 9, _SIDE - 9)
        for n, sign in enumerate(self.signs):
            x, y = self._place(n)
            canvas.glyph(x, y - 1, sign)
        prize = _MEDAL if self.pack else _CUP
        for row, dots in enumerate(prize):
            y = _MIDDLE + 1 - len(prize) * _SCALE // 2 + _SCALE * row
            for out in range(8):
                if dots >> out & 1:
                    canvas.fill(_MIDDLE + 1 + _SCALE * out, y, _SCALE, _SCALE)
                    canvas.fill(_MIDDLE + 1 - _SCALE * (out + 1), y, _SCALE, _SCALE)
        lines = wrap(self.banner, WIDTH - SIDEBAR - 4)
        for row, line in enumerate(lines):
            x = (SIDEBAR + WIDTH - measure(line)) // 2
            canvas.text(x, 15 - 4 * len(lines) + 8 * row, line)
        canvas.fill(SIDEBAR, 0, WIDTH - SIDEBAR, 29, INVERT)
        for row, (name, figure) in enumerate(self.figures):
            if row == 0 and measure(name + b" " + figure, SMALL) > WIDTH - SIDEBAR:
                name = b"%c" % STAR  # Some languages' word is too long to stand beside 308/308.
            canvas.text(SIDEBAR, 31 + 8 * row, name, SMALL)
            canvas.right(WIDTH, 31 + 8 * row, figure, SMALL)
        canvas.right(WIDTH, FOOT, self.app.prompts["enter"] + b" " + t(b"NEXT"), SMALL)

    def _show(self, canvas: Canvas, ms: int) -> None:
        """A motion, which hides the signs that are not yet lit."""
        for n in range(len(self.signs) * ms // _LIGHTING_MS, len(self.signs)):
            x, y = self._place(n)
            canvas.fill(x, y, 5, 5, DARK)
        if ms >= _LIGHTING_MS:
            flown = 12 + 9 * (ms % _SPARK_MS) // _SPARK_MS
            for across, down in _SPARKS:
                x, y = _MIDDLE + across * flown // 4, _MIDDLE + down * flown // 4
                canvas.glyph(x - 1, y - 3, SPARK)

    if __debug__:

        def describe(self) -> bytes:
            prize = t(b"You win a medal.") if self.pack else t(b"You win the cup.")
            figures = [b"%s: %s." % figure for figure in self.figures]
            return b" ".join([self.banner.replace(b"\n", b" "), prize] + figures)

        def details(self) -> "list[bytes]":
            return [self.app.prompts["enter"] + b": " + t(b"NEXT")]

        def tap(self, tap: "Tap") -> int:
            return MENU if tap.long else ENTER


def _ways_on(app: "App", pack: "Pack | None") -> Dialog:
    """The first choice is where a player who has come so far would most likely go."""
    if not pack:
        text = t(b"You have solved every puzzle in every pack. ENDLESS and DAILY never run out.")
        daily = t(b"DAILY"), Go(FRONT, "daily")
        return _well_done(app, text, (t(b"ENDLESS"), Go(ENDLESS)), daily)
    done = Progress(app.profile)
    following = done.next_unsolved(pack.in_cube, Place(pack, pack.length))
    if done.is_solved(following.name):
        following = done.next_unsolved(not pack.in_cube)
    more = Go(NEW_GAME, "puzzles", following.name, introduce=True)
    if pack.teaches and pack.in_cube:
        text = t(b"The lessons are over. In CUBE you fire the beams yourself, and guess the atoms.")
        cube = t(b"PLAY CUBE"), Go(NEW_GAME, "cube")
        return _well_done(app, text, cube, (t(b"MORE PUZZLES"), more))
    if pack.teaches:
        text = t(
            b"The lessons are over. In CLASSIC you fire the rays yourself, and a wrong guess loses."
        )
        classic = t(b"PLAY CLASSIC"), Go(FRONT, "classic")
        return _well_done(app, text, (t(b"MORE PUZZLES"), more), classic)
    text = tf(
        b"You have solved every puzzle of {title}. The next to solve is {name}.",
        title=pack.title,
        name=title_of(following.name),
    )
    every = Go(MAIN_MENU, then=Go(FRONT, "puzzles", following.name))
    return _well_done(app, text, (t(b"NEXT PUZZLE"), more), (t(b"ALL PUZZLES"), every))


def _well_done(app: "App", text: bytes, *items: "Item") -> Dialog:
    dialog = Dialog(app, t(b"WELL DONE!"), items, text)
    dialog.ignores_double_enter = True
    return dialog
