"""What a screen reader says: each view's words, with names for their icons.

A view has describe(), counts() and details(); see bbox/ui/view.py.
"""

import re

from bbox import const
from bbox.ui import glyphs
from bbox.words import later, t, tf
from bbox_web.text import letter, letters

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.ui.view import View

_ENDING = const(2)  # A case or a plural adds at most this many letters to a noun.

# In a text, an icon stands where a noun could: after an article, or at the start of a legend.
ICONS = {
    # Translators: From here to MENU are the spoken names of icons. Each is said as a noun.
    glyphs.BALL: later(b"ball"),
    glyphs.RING: later(b"ring"),
    glyphs.SPOT: later(b"marked square"),
    glyphs.WRONG: later(b"exclamation mark"),
    glyphs.BURST: later(b"burst"),
    glyphs.U_TURN: later(b"U-turn"),
    glyphs.SPIRAL: later(b"spiral"),
    glyphs.GAP: later(b"gap"),
    glyphs.BAR: later(b"bar"),
    glyphs.WEDGE: later(b"wedge"),
    glyphs.ENTRY: later(b"entry mark"),
    glyphs.EXIT: later(b"exit mark"),
    glyphs.SHADE: later(b"shading"),
    glyphs.TICK: later(b"tick"),
    glyphs.UP_DOWN: later(b"Up or Down"),
    glyphs.LEFT_RIGHT: later(b"Left or Right"),
    glyphs.LINES: later(b"MENU"),
}


def _ends_with(said: str, name: str) -> bool:
    """Whether the last words are this name, perhaps with a capital or another ending."""
    wanted = name.lower().split()
    last = said.lower().split()[-len(wanted) :]
    return len(last) == len(wanted) and all(
        word.startswith(stem) and len(word) <= len(stem) + _ENDING and word[-1] not in ".,:;!?"
        for word, stem in zip(last, wanted)
    )


def _name_icons(line: bytes) -> str:
    said = ""
    for code in line:
        if code not in ICONS:
            said += letter(code)
            continue
        name = letters(t(ICONS[code]))
        if not said or said.endswith("  "):  # A legend says what it means.
            said = (said and said.rstrip() + ". ") + name[0].upper() + name[1:] + ":"
        elif said.endswith(" ") and _ends_with(said, name):  # The text has named it already.
            said = said[:-1]
        else:
            said += name
    return said


def _fraction(found: "re.Match[str]") -> str:
    count, total = int(found.group(1)), int(found.group(2))
    # Translators: How a screen reader says 3/4.
    return letters(tf(b"{count} of {total}", count=count, total=total))


def spoken(lines: "list[bytes]") -> str:
    """Each line becomes a sentence, and one that has been said already is left out."""
    sentences: list[str] = []
    for line in b"\n".join(lines).split(b"\n"):
        words = _name_icons(line).replace("\t", ": ").split()
        said = re.sub(r"(\d+)/(\d+)", _fraction, " ".join(words))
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
