"""What a screen reader says: each view's words, with names for their icons.

A view has describe(), counts() and details(); see bbox/ui/view.py.
"""

import re

from bbox import const
from bbox.ui import glyphs

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.view import View

# In a text, an icon stands where a noun could: after an article, or at the start of a legend.
ICONS = {
    glyphs.BALL: "ball",
    glyphs.RING: "ring",
    glyphs.SPOT: "marked square",
    glyphs.WRONG: "exclamation mark",
    glyphs.BURST: "burst",
    glyphs.U_TURN: "U-turn",
    glyphs.SPIRAL: "spiral",
    glyphs.GAP: "gap",
    glyphs.BAR: "bar",
    glyphs.WEDGE: "wedge",
    glyphs.ENTRY: "entry mark",
    glyphs.EXIT: "exit mark",
    glyphs.SHADE: "shading",
    glyphs.TICK: "tick",
    glyphs.UP_DOWN: "Up or Down",
    glyphs.LEFT_RIGHT: "Left or Right",
    glyphs.LINES: "MENU",
}


def _name_icons(line: bytes) -> str:
    said = ""
    for code in line:
        name = ICONS.get(code)
        if not name:
            said += chr(code)
        elif said.endswith(name + " "):  # The text has named it already.
            said = said[:-1]
        elif not said or said.endswith("  "):  # A legend says what it means.
            said = (said and said.rstrip() + ". ") + name[0].upper() + name[1:] + ":"
        else:
            said += name
    return said


def spoken(lines: "list[bytes]") -> str:
    """Each line becomes a sentence, and one that has been said already is left out."""
    sentences: list[str] = []
    for line in b"\n".join(lines).split(b"\n"):
        words = _name_icons(line).replace("\t", ": ").split()
        said = re.sub(r"(\d)/(\d)", r"\1 of \2", " ".join(words))
        said += "" if said[-1:] in ".!?:" else "."
        if said and said not in sentences:
            sentences.append(said)
    return " ".join(sentences)


def everything(view: "View") -> str:
    return spoken([view.describe(), view.app.warning] + view.counts() + view.details())


class Speaker:
    """It says where the cursor is and what has happened, but a count only when that is new."""

    def __init__(self) -> None:
        self._said: list[bytes] = []  # The counts as they were at the last press,
        self._counts: list[bytes] = []  # and as they are now.

    def pressed(self) -> None:
        self._said = self._counts

    def news(self, view: "View") -> str:
        self._counts = [view.app.warning] + view.counts()
        return spoken([view.describe()] + [each for each in self._counts if each not in self._said])
