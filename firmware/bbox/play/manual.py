"""A game's "How to play": pages with a picture, pages of words, and this handheld's controls."""

from bbox import const
from bbox.ui.canvas import WIDTH, Canvas, wrap
from bbox.ui.glyphs import LEFT_RIGHT, UP_DOWN
from bbox.ui.pages import ROWS, Pages, draw_list
from bbox.ui.view import SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping, Sequence

    from bbox.seams import Shell

_KEYS = (
    ("move", b"Move"),
    ("vertical", b"Up, down"),
    ("enter", b"Fire, guess"),
    ("note", b"Note - or ?"),
    ("menu", b"Menu"),
    ("j", b"Rim, layer down"),
    ("k", b"Rim, layer up"),
    ("g", b"Mark my guess"),
    ("undo", b"Undo"),
    ("redo", b"Redo"),
    ("hint", b"Hint"),
    ("quit", b"Give up"),
)


def _controls(prompts: "Mapping[str, bytes]") -> "list[bytes]":
    lines = [what + b"\t" + prompts[key] for key, what in _KEYS if key in prompts]
    if "shift" in prompts:
        lines.append(b"Jump to a side\t%s+%c" % (prompts["shift"], LEFT_RIGHT))
        lines.append(b"Jump, or layer\t%s+%c" % (prompts["shift"], UP_DOWN))
    tips = (
        b"A note on a port marks its whole line empty. Hold an arrow against an edge to go round "
        b"the corner, or to the far side."
    )
    return lines + [b""] * (-len(lines) % ROWS) + wrap(tips, WIDTH)


class Manual(Pages):
    def __init__(
        self,
        app: "Shell",
        title: bytes,
        captions: "Sequence[bytes]",
        rules: "Sequence[bytes]",
        controls: bool = True,
        left: int = SIDEBAR,
    ) -> None:
        """There is a picture for each caption, and the captions start at the x of `left`."""
        super().__init__(app)
        self.captions = captions
        self.controls, self.left = controls, left
        self.texts = [(title, text) for text in rules]
        lines = _controls(app.prompts) if controls else []
        for at in range(0, len(lines), ROWS):
            self.texts.append((b"CONTROLS", b"\n".join(lines[at : at + ROWS])))

    if TYPE_CHECKING:  # Each game's manual supplies this.

        def draw_picture(self, canvas: Canvas) -> None: ...

    def count(self) -> int:
        return len(self.captions) + len(self.texts)

    def describe(self) -> bytes:
        return (list(self.captions) + [text for _, text in self.texts])[self.page]

    def draw_page(self, canvas: Canvas) -> None:
        if self.page < len(self.captions):
            self.draw_picture(canvas)
            canvas.paragraph(self.left, 0, self.captions[self.page])
        else:
            title, text = self.texts[self.page - len(self.captions)]
            draw_list(canvas, title, text.split(b"\n") if b"\t" in text else wrap(text, WIDTH))
