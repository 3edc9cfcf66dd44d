"""Entering a puzzle's code, and finding the puzzle that a code or a name stands for."""

from bbox import const
from bbox.engine.codes import ALPHABET, LONGEST, decode
from bbox.games.table import GAMES
from bbox.keys import DOWN, ENTER, LEFT, MENU, NOTE, NOTES, PLANE, QUIT, RIGHT, UNDO, UP
from bbox.ui.canvas import INVERT, SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import LARGE, SMALL
from bbox.ui.view import BACK, FOOT, NEW_GAME, Go, View, draw_title
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Date, Puzzle, Request, Tap

if __debug__:
    from bbox.play.menu import in_fours
    from bbox.ui.menu import foot_key

_ACROSS = const(9)  # The pad has this many characters in a row.
# Translators: DEL, PLAY and BACK share one row of a pad of letters, with room for 14 in all.
_COMMANDS = (later(b"DEL"), later(b"PLAY"), later(b"BACK"))
PAD = [bytes((letter,)) for letter in ALPHABET] + list(_COMMANDS)
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_COMMANDS_X = const(56)
_ROOM = const(70)  # The commands are spread over this many pixels.
_TYPED_Y = const(11)


def find(text: str, today: "Date | None" = None) -> "tuple[str, Puzzle]":
    """The game and the puzzle of a code or a name, in which case, spaces and hyphens do not matter.

    Raises ValueError if there is no such puzzle.
    """
    text = "".join(text.replace("-", " ").split()).upper()
    try:
        kind, option, atoms = decode(text)
    except ValueError:
        kind, option, atoms = -1, 0, []
    for spec in GAMES:
        if spec.kind == kind and spec.rules:
            from bbox.records.starting import with_layout

            with_layout(spec, option, atoms)  # A code can hold a layout that its game cannot.
            return spec.name, (option, atoms)
        puzzle = spec.find(text, today) if spec.find and kind < 0 else None
        if puzzle:
            return spec.name, puzzle
    raise ValueError("no such puzzle")


def _y(place: int) -> int:
    return 24 + 11 * (place // _ACROSS)


class CodeEntry(View):
    """A pad of the code's characters. Its last row ends with three commands."""

    wants = PLANE | NOTES
    code = b""  # What has been typed.
    place = 0  # The cursor's place in PAD.
    _revision = 0

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.title = t(b"ENTER A CODE")
        # Each cell of the pad has its x, its text and its font.
        self.cells = [(3 + n % _ACROSS * 11, PAD[n], LARGE) for n in range(len(ALPHABET))]
        words = [t(name) for name in _COMMANDS]
        font = LARGE if measure(b" ".join(words)) <= _ROOM else SMALL
        x, gap = _COMMANDS_X, (_ROOM - sum([measure(word, font) for word in words])) // 2
        for word in words:
            self.cells.append((x, word, font))
            x += measure(word, font) + max(gap, 2)

    def key(self, key: int) -> "Request":
        name = PAD[self.place]
        if key in _MOVES:
            place = (self.place + _MOVES[key]) % (len(PAD) if key >= LEFT else 3 * _ACROSS)
            self.place = min(place, len(PAD) - 1)
        elif key in (NOTE, MENU, QUIT, UNDO) and self.code:
            self.edit(self.code[:-1])
        elif key in (NOTE, MENU) or (key == ENTER and name == b"BACK"):
            return BACK
        elif key == ENTER and name == b"PLAY":
            return self.play()
        elif key == ENTER:
            self.edit(self.code[:-1] if name == b"DEL" else (self.code + name)[:LONGEST])
        return None

    def edit(self, code: bytes, title: bytes = b"") -> None:
        self.code, self.title = code, title or t(b"ENTER A CODE")
        self._revision += 1

    def play(self) -> "Request":
        try:
            return Go(NEW_GAME, *find(self.code.decode()))
        except ValueError:
            return self.edit(self.code, t(b"NO SUCH PUZZLE: CHECK IT"))

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self._revision):
            return
        draw_title(canvas, self.title)
        x = 0
        for at in range(0, len(self.code), 4):
            x = canvas.text(x + 4 * (at > 0), _TYPED_Y, self.code[at : at + 4])
        if len(self.code) < LONGEST:
            canvas.glyph(x, _TYPED_Y, ord("_"))
        for place, (x, text, font) in enumerate(self.cells):
            canvas.text(x, _y(place), text, font)
        prompts = self.app.prompts
        canvas.text(0, FOOT, tf(b"{enter} TYPES", enter=prompts["enter"]), SMALL)
        back = prompts.get("note", prompts["back"])
        back = tf(b"{back} DEL", back=back) if self.code else tf(b"{back} BACK", back=back)
        canvas.right(WIDTH, FOOT, back, SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        x, text, font = self.cells[self.place]
        canvas.fill(x - 2, _y(self.place) - 2, measure(text, font) + 4, 11, INVERT)

    if __debug__:

        def describe(self) -> bytes:
            code = in_fours(self.code)
            typed = tf(b"Typed: {code}.", code=code) if code else t(b"Typed: nothing.")
            # Translators: The cursor is on this letter or command.
            cursor = tf(b"On {name}", name=self.cells[self.place][1])
            return b"%s. %s %s" % (self.title, typed, cursor)

        def details(self) -> "list[bytes]":
            prompts = self.app.prompts
            back = later(b"{back} deletes one") if self.code else later(b"{back} goes back")
            return [
                tf(b"The pad: {name}", name=b" ".join([cell[1] for cell in self.cells])),
                tf(b"{enter} types the one that the cursor is on", enter=prompts["enter"]),
                tf(back, back=prompts.get("note", prompts["back"])),
            ]

        def tap(self, tap: "Tap") -> int:
            for place in range(0 if tap.long else len(PAD))[::-1]:
                x, text, font = self.cells[place]
                if -2 <= tap.x - x <= measure(text, font) + 2 and -2 <= tap.y - _y(place) <= 9:
                    self.place = place
                    return ENTER
            return foot_key(tap)
