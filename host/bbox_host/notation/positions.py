"""The rays fired so far: a list of results, a drawn box, or a session of the BASIC game."""

import re
from contextlib import suppress
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import lists, prose, sources
from bbox_host.notation.finding import find_drawing
from bbox_host.notation.marks import Doubts, Pair, read_marks
from bbox_host.notation.names import USUAL_SIZE, Ray, agreed_size
from bbox_host.notation.rows import read_rows
from bbox_host.notation.tatham import has_game_id

_BASIC_RAY = r"\bray ?\? *(\d+)\s+(?:to *)?(\d+|abs\w*|ref\w*)"


class Position(NamedTuple):
    size: int
    rays: list[Ray]
    doubts: Doubts  # Each adds one of its readings to the rays, once it is settled.
    counts: list[prose.Count]  # each number of atoms that the text gives
    numbering: str | None  # of the ports, if the text has them by number


def read_position(argument: str, size: int | None, numbering: str | None) -> Position:
    """Rays in any notation, given as they are or by a file's name. `size` is that of --size."""
    is_file = not has_game_id(argument) and sources.is_source(argument)
    text = prose.plain(sources.read(argument) if is_file else argument)
    if is_file and not text.strip():
        raise UserError("the input is empty; give it rays like T1=L3, or a drawn box")
    if has_game_id(text):
        raise UserError("a game ID holds atoms, not rays; give it to `bbox trace` or `bbox play`")
    counts = prose.counts(text)
    if asked := re.findall(_BASIC_RAY, text, re.IGNORECASE):
        if len(re.findall(r"of atoms ?\?", text, re.IGNORECASE)) > 1:
            raise UserError("the session has several rounds; give only one")
        size, numbering = agreed_size(USUAL_SIZE, size), "anticlockwise"
        pairs = [Pair(port, result, "") for port, result in asked if int(port[:9])]
        pairs += lists.pairs_beside(read_rows(text), pairs)
    elif drawing := find_drawing(text, size, letters=True):
        size, pairs = agreed_size(drawing.box.size, size), drawing.marks()
        if not pairs and drawing.atoms():
            raise UserError("the grid has atoms but no marks on its rim; give it to `bbox trace`")
        with suppress(UserError):  # Signs that cannot be read as atoms give no count.
            # A diagram with a mark at every port is a finished one, so it shows all of its atoms.
            if not counts and len(pairs) == 4 * size and (count := len(drawing.atoms())):
                counts = [prose.Count(range(count, count + 1), "the atoms drawn")]
        pairs += lists.pairs_beside(drawing.sentences, pairs)
    else:
        size = size or prose.stated_size(text)
        pairs = lists.pairs(text, size, bool(numbering))
    rays, doubts = read_marks(pairs, size, numbering, prose.legend(text))
    return Position(size, rays, doubts, counts, numbering)


def parse_rays(text: str, size: int = USUAL_SIZE, numbering: str | None = None) -> list[Ray]:
    """The rays that are beyond doubt in a list such as "T1=L3 B2=absorbed"."""
    return read_marks(lists.pairs(text, size, bool(numbering)), size, numbering, {})[0]
