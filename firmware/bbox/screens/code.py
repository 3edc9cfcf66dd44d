"""Entering a puzzle's code, and finding the puzzle that a code or a name stands for."""

from bbox import const
from bbox.engine.codes import ALPHABET, LONGEST, decode
from bbox.games.table import GAMES
from bbox.keys import DOWN, ENTER, LEFT, MENU, NOTE, NOTES, PLANE, QUIT, RIGHT, UNDO, UP
from bbox.ui.canvas import INVERT, SCREEN, WIDTH, Canvas, measure
from bbox.ui.glyphs import SMALL
from bbox.ui.view import BACK, FOOT, NEW_GAME, Go, View, draw_title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Date, Puzzle, Request, Tap

if __debug__:
    from bbox.ui.menu import foot_key

_ACROSS = const(9)  # The pad has this many characters in a row.
PAD = [bytes((letter,)) for letter in ALPHABET] + [b"DEL", b"PLAY", b"BACK"]
_MOVES = {UP: -_ACROSS, DOWN: _ACROSS, LEFT: -1, RIGHT: 1}
_COMMAND_XS = const(b"\x38\x4d\x69")  # Where DEL, PLAY and BACK stand.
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


def _x(place: int) -> int:
    if place < len(ALPHABET):
        return 3 + place % _ACROSS * 11
    return _COMMAND_XS[place - len(ALPHABET)]


def _y(place: int) -> int:
    return 24 + 11 * (place // _ACROSS)


class CodeEntry(View):
    """A pad of the code's characters. Its last row ends with three commands."""

    wants = PLANE | NOTES
    code = b""  # What has been typed.
    place = 0  # The cursor's place in PAD.
    title = b"ENTER A CODE"
    _revision = 0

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

    def edit(self, code: bytes, title: bytes = b"ENTER A CODE") -> None:
        self.code, self.title = code, title
        self._revision += 1

    def play(self) -> "Request":
        try:
            return Go(NEW_GAME, *find(self.code.decode()))
        except ValueError:
            return self.edit(self.code, b"NO SUCH PUZZLE: CHECK IT")

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self._revision):
            return
        draw_title(canvas, self.title)
        x = 0
        for at in range(0, len(self.code), 4):
            x = canvas.text(x + 4 * (at > 0), _TYPED_Y, self.code[at : at + 4])
        if len(self.code) < LONGEST:
            canvas.glyph(x, _TYPED_Y, ord("_"))
        for place, name in enumerate(PAD):
            canvas.text(_x(place), _y(place), name)
        prompts = self.app.prompts
        canvas.text(0, FOOT, prompts["enter"] + b" TYPES", SMALL)
        back = prompts.get("note", prompts["back"])
        canvas.right(WIDTH, FOOT, back + (b" DEL" if self.code else b" BACK"), SMALL)

    def draw_cursor(self, canvas: Canvas) -> None:
        place = self.place
        canvas.fill(_x(place) - 2, _y(place) - 2, measure(PAD[place]) + 4, 11, INVERT)

    if __debug__:

        def describe(self) -> bytes:
            typed = b" ".join([self.code[at : at + 4] for at in range(0, len(self.code), 4)])
            return b"%s. Typed: %s. On %s" % (self.title, typed or b"nothing", PAD[self.place])

        def details(self) -> "list[bytes]":
            prompts = self.app.prompts
            back = b"%s deletes one" if self.code else b"%s goes back"
            return [
                b"The pad: %s" % b" ".join(PAD),
                b"%s types the one that the cursor is on" % prompts["enter"],
                back % prompts.get("note", prompts["back"]),
            ]

        def tap(self, tap: "Tap") -> int:
            for place in range(0 if tap.long else len(PAD))[::-1]:
                across, down = tap.x - _x(place), tap.y - _y(place)
                if -2 <= across <= measure(PAD[place]) + 2 and -2 <= down <= 9:
                    self.place = place
                    return ENTER
            return foot_key(tap)
