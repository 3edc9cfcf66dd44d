"""Choosing a pack, and then a puzzle in it."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.records.ladder import PACKS, Pack, Place, Progress, note_pack, place_of, title_of
from bbox.ui.canvas import INVERT, SCREEN, WIDTH, Area, Canvas, measure
from bbox.ui.glyphs import SMALL, STAR, TICK
from bbox.ui.menu import RIGHT_EDGE, Menu
from bbox.ui.view import BACK, CONTINUE, ENDLESS, FOOT, NEW_GAME, Go, View, draw_title, duration
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Item, Puzzle, Record, Request, Tap, Task

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.menu import foot_key

_GAME = "puzzles"
_BEGUN = const(b"...")
_ACROSS = const(6)
_CELL_WIDTH = const(21)
_CELL_HEIGHT = const(10)
_TOP = const(8)
_LONGEST_CODE = const(15)  # A row has room for this much of a code, beside its time.
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_DETAILS = Area(0, _TOP + 4 * _CELL_HEIGHT, WIDTH, 9)


def _box_of(pack: Pack) -> bytes:
    """The kind of box, as the list shows it. A pack of lessons needs none."""
    if pack.teaches:
        return b""
    return t(b"CUBE") if pack.in_cube else b"%dx%d" % (pack.size, pack.size)


class PackList(Menu):
    shows_records = True

    def __init__(self, app: "App", puzzle: "Puzzle | None") -> None:
        """Given a puzzle, it opens on that one's pack, or on ENDLESS if it is in none."""
        self.done = done = Progress(app.profile)
        self.stars, _, self.total = done.count(PACKS)
        paused = app.profile.puzzle_in_progress(_GAME)
        items: list[Item] = [(t(b"CONTINUE"), Go(CONTINUE, _GAME))] if paused else []
        if done.begun:
            items.append((t(b"BEGUN"), lambda: Begun(app, done.begun)))
        self.first_pack = len(items)
        for pack in PACKS:
            label = pack.heading() if pack.teaches else pack.heading() + b"  " + _box_of(pack)
            items.append((label, lambda pack=pack: self.open_pack(pack)))
        super().__init__(
            app, t(b"PUZZLES"), items + [(t(b"ENDLESS"), self.open_endless), (t(b"BACK"), BACK)]
        )
        if puzzle or not paused:
            names, place = [pack.name for pack in PACKS] + ["endless"], place_of(puzzle)
            name = place.pack.name if place else "endless" if puzzle else done.last_pack
            name = name if name in names else done.next_unsolved(False).pack.name
            self.select(self.first_pack + names.index(name))

    def revealed(self) -> None:
        self.task = self._show_ending() if self.done.endings else None

    def _show_ending(self) -> "Task":
        """An ending waits here if the player has left the pack's last puzzle by another way."""
        yield 0
        from bbox.play.ending import Ending

        return Ending(self.app, self.done.endings.pop(0))

    def open_pack(self, pack: Pack) -> "Request":
        note_pack(self.app.profile, pack.name)
        return PackGrid(self.app, pack)

    def open_endless(self) -> "Request":
        note_pack(self.app.profile, "endless")
        return Go(ENDLESS)

    def figure(self, item: int) -> bytes:
        """What stands at the right of a row. A pack that is finished has a tick, or a star."""
        if not 0 <= item - self.first_pack < len(PACKS):
            begun = self.done.begun
            return b"%d" % len(begun) if begun and item == self.first_pack - 1 else b""
        stars, solved, length = self.done.count([PACKS[item - self.first_pack]])
        sign = b"%c " % (STAR if stars == length else TICK) if solved == length else b""
        return sign + b"%d/%d" % (solved, length)

    def draw_surround(self, canvas: Canvas) -> None:
        super().draw_surround(canvas)
        if not self.app.warning:
            canvas.right(WIDTH, 0, b"%c %d/%d" % (STAR, self.stars, self.total), SMALL)

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        canvas.right(RIGHT_EDGE - 1, y, self.figure(item))

    if __debug__:

        def describe(self) -> bytes:
            words = [super().describe() + b"."]
            if 0 <= self.chosen - self.first_pack < len(PACKS):
                stars, solved, length = self.done.count([PACKS[self.chosen - self.first_pack]])
                words.append(tf(b"Solved: {number} of {total}.", number=solved, total=length))
                words.append(tf(b"Stars: {number}.", number=stars))
            elif self.figure(self.chosen):
                words.append(tf(b"Puzzles with marks kept: {number}.", number=len(self.done.begun)))
            stars, total = self.stars, self.total
            words.append(tf(b"Stars in all packs: {number} of {total}.", number=stars, total=total))
            return b" ".join(words)

        def details(self) -> "list[bytes]":
            rows = [(item[0], self.figure(n).split()) for n, item in enumerate(self.items)]
            return super().details() + [b"%s: %s" % (name, n[-1]) for name, n in rows if n]


class Begun(Menu):
    """The puzzles that have kept their marks, the latest first. Some may be in no pack."""

    shows_records = True

    def __init__(self, app: "App", records: "list[Record]") -> None:
        items: list[Item] = []
        self.clocks: list[bytes] = []
        for record in records[::-1]:
            name, seconds = record["puzzle"], record.get("seconds")
            if place_of(name) or _is_code(name):
                items.append((_label(name, record.get("grade")), Go(NEW_GAME, _GAME, name)))
                self.clocks.append(duration(seconds if type(seconds) is int else 0))
        self.clocks.append(b"")
        super().__init__(app, t(b"BEGUN"), items + [(t(b"BACK"), BACK)])

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        super().draw_item(canvas, item, y)
        canvas.right(RIGHT_EDGE - 1, y, self.clocks[item])

    if __debug__:

        def describe_item(self, item: int) -> bytes:
            name, clock = super().describe_item(item), self.clocks[item]
            return tf(b"{title}, left after {time}", title=name, time=clock) if clock else name


def _label(name: str, grade: object) -> bytes:
    place = place_of(name)
    if not place:
        # Translators: This shares a row with a time, and has room for 16 letters.
        return t(b"ENDLESS PUZZLE") if grade else name.upper().encode()[:_LONGEST_CODE]
    if not place.pack.teaches:
        return b"%s %d" % (place.pack.heading(), place.number)
    if place.pack.in_cube:
        return tf(b"CUBE LESSON {number}", number=place.number)
    return tf(b"LESSON {number}", number=place.number)


def _is_code(name: str) -> bool:
    """A later release may have left a puzzle that this one does not know."""
    from bbox.engine.puzzles.clue_codes import decode

    try:
        decode(name)
    except ValueError:
        return False
    return True


class PackGrid(View):
    """The numbers of a pack's puzzles. `chosen` and `paused` count from 0."""

    wants = PLANE
    shows_records = True
    paused = -1  # The puzzle that is in progress, if it is one of these.

    def __init__(self, app: "App", pack: Pack) -> None:
        super().__init__(app)
        self.pack, self.done = pack, Progress(app.profile)
        self.times = self.done.times(pack)
        self.chosen = self.times.index(0) if 0 in self.times else 0
        places = [place_of(record["puzzle"]) for record in self.done.begun]
        self.begun = [place.number - 1 for place in places if place and place.pack is pack]
        place = self.done.paused
        if place and place.pack is pack:
            self.chosen = self.paused = place.number - 1

    def key(self, key: int) -> "Request":
        if key in _MOVES:
            self.chosen = (self.chosen + _MOVES[key]) % len(self.times)
        elif key == ENTER:
            return Go(NEW_GAME, _GAME, Place(self.pack, self.chosen + 1).name, introduce=True)
        return BACK if key == MENU or key == QUIT else None

    def sign(self, n: int) -> bytes:
        """What follows a puzzle's number."""
        if self.times[n]:
            return b"%c" % (STAR if self.times[n] > 0 else TICK)
        return _BEGUN if n == self.paused or n in self.begun else b""

    def news(self) -> bytes:
        """How the player has got on with the chosen puzzle."""
        time = self.times[self.chosen]
        if time > 0:
            # Translators: Each text about the chosen puzzle has one line, of about 25 letters.
            return tf(b"Solved in {time}, no hint", time=duration(time - 1))
        if time:
            return tf(b"Solved in {time} with a hint", time=duration(-time - 1))
        if self.chosen == self.paused:
            return tf(b"Paused at {time}", time=duration(self.done.paused_at))
        spent = self.done.ms_spent(Place(self.pack, self.chosen + 1)) // 1000
        if self.chosen in self.begun:
            return tf(b"Begun. Paused at {time}", time=duration(spent))
        return tf(b"Left after {time}", time=duration(spent)) if spent else t(b"Not solved yet")

    def heading(self) -> bytes:
        pack, box = self.pack, _box_of(self.pack).upper()
        if box and not pack.in_cube:
            box += b", " + tn(b"{count} ATOM", b"{count} ATOMS", pack.atoms)
        return pack.heading() + (b": " + box if box else b"")

    def draw(self, canvas: Canvas) -> None:
        if canvas.renew(SCREEN, 0):
            draw_title(canvas, self.heading())
            canvas.right(WIDTH, 0, b"%c %d" % (STAR, self.done.count([self.pack])[0]), SMALL)
            for n in range(len(self.times)):
                text = b"%d" % (n + 1) + self.sign(n)
                canvas.text(_x(n) + (_CELL_WIDTH - measure(text)) // 2, _y(n) + 1, text)
            prompts = self.app.prompts
            canvas.text(0, FOOT, tf(b"{enter} PLAYS", enter=prompts["enter"]), SMALL)
            canvas.right(WIDTH, FOOT, tf(b"{back} BACK", back=prompts["back"]), SMALL)
        if canvas.renew(_DETAILS, self.chosen):
            canvas.text(0, _DETAILS.y + 1, self.news())

    def draw_cursor(self, canvas: Canvas) -> None:
        canvas.fill(_x(self.chosen), _y(self.chosen), _CELL_WIDTH, _CELL_HEIGHT - 1, INVERT)

    if __debug__:

        def describe(self) -> bytes:
            title = title_of(Place(self.pack, self.chosen + 1).name)
            words = [b"%s: %s. %s." % (title, self.news(), self.heading())]
            words.append(tf(b"Puzzles: {number}.", number=len(self.times)))
            for sign, sentence in (
                (b"%c" % STAR, later(b"Solved with a star: {name}.")),
                (b"%c" % TICK, later(b"Solved with a hint: {name}.")),
                (_BEGUN, later(b"Begun: {name}.")),
            ):
                numbers = [b"%d" % (n + 1) for n in range(len(self.times)) if self.sign(n) == sign]
                words += [tf(sentence, name=b", ".join(numbers))] if numbers else []
            return b" ".join(words)

        def details(self) -> "list[bytes]":
            others = b", ".join(
                [b"%d" % (n + 1) for n in range(len(self.times)) if not self.sign(n)]
            )
            enter = tf(b"{enter} PLAYS", enter=self.app.prompts["enter"])
            return [others and tf(b"Still to solve: {name}.", name=others), enter]

        def tap(self, tap: "Tap") -> int:
            """The first tap shows a puzzle's time, and the second plays it."""
            column, row = (tap.x - _x(0)) // _CELL_WIDTH, (tap.y - _TOP) // _CELL_HEIGHT
            puzzle = _ACROSS * row + min(max(column, 0), _ACROSS - 1)
            if tap.long or not 0 <= puzzle < len(self.times):
                return foot_key(tap)
            self.chosen = puzzle
            return ENTER if tap.confirms(puzzle) else POINTED


def _x(n: int) -> int:
    return 1 + _CELL_WIDTH * (n % _ACROSS)


def _y(n: int) -> int:
    return _TOP + _CELL_HEIGHT * (n // _ACROSS)
