"""`bbox solve --explain`: the reasoning, step by step, in words and drawn."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import TypedDict

from bbox.engine.rays import ATOM, heading, pitch, ports, squares
from bbox.engine.reasoning.patterns import OPEN, Evidence, Step
from bbox.engine.reasoning.reasons import Reasoner
from bbox.engine.solver import Search
from bbox_host.notation import port_names
from bbox_host.solving.proofs import Proof, Prover, Ray

SEARCH = "search"  # The name of the pattern of a step that has no short reason.
_WIDEST = 3  # A step of more rays than this has the same grade, so it just names them all.
_COLUMNS = 80
_KEY = (
    'O atom; o supposed atom; # the squares called "these"; . empty; ? not yet known\n'
    "v ^ < > a ray goes in; u it is reflected before it enters"
)


class Explained(TypedDict):
    rays: list[str]
    atoms: list[list[int]]
    empty: list[list[int]]
    pattern: str
    text: str


def _searched(known: Evidence, proof: Proof) -> Step:
    """A proof that was found by searching, in the form of a hint's step."""
    rays, atoms, empty = proof
    if len(atoms) == known.left:
        empty = []
    step = Step(SEARCH, rays, atoms, empty, 0)
    step.rays = [port for port, _ in rays]
    *others, last = [port_names(known.size)[port] for port in step.rays]
    names = f"{', '.join(others)} and {last} together" if others else last
    if len(rays) > _WIDEST:
        names = "all the rays together"
    text = f"No short reason: it takes trying every way for {names}."
    step.pages = [(text.encode(), [], bytes(atoms + empty))]
    return step


def solution(
    size: int, count: int, rays: Sequence[Ray], most: int = 0
) -> Iterator[tuple[Evidence, Step]]:
    """Each step, with what is known before it, until every atom or all that is certain is settled.

    These are the handheld's hints, unless a search can do with fewer rays, or there is no hint.
    """
    search = Search(size, count, rays, most=most)
    deque(search.run(), 0)
    known = Reasoner(size, count, rays, most=most)
    prover = Prover(known, search.certain(True), search.certain(False))
    while search.layouts and not known.solved() and any(prover.remaining()[1:]):
        deque(known.run(), 0)
        step = known.step
        narrower = range(1, len(step.rays) if step else _WIDEST + 1)
        proof = next(filter(None, map(prover.prove, narrower)), None)
        if proof or not step:
            step = _searched(known, proof or prover.remaining())
        yield known, step
        known.settle(step.atoms, step.empty)


def _places(size: int, cells: list[int]) -> list[list[int]]:
    return [list(divmod(cell, pitch(size))) for cell in sorted(cells)]


def steps(size: int, count: int, rays: Sequence[Ray], most: int = 0) -> list[Explained]:
    return [
        {
            "rays": [port_names(size)[port] for port in step.rays],
            "atoms": _places(size, step.atoms),
            "empty": _places(size, step.empty),
            "pattern": step.pattern,
            "text": " ".join(text.decode() for text, _, _ in step.pages),
        }
        for _, step in solution(size, count, rays, most)
    ]


def _draw(known: Evidence, atoms: bytes, paths: list[bytes], marks: bytes) -> list[str]:
    """The box with one sketch on it. A cell is two characters wide, so that paths can join up."""
    size, down = known.size, known.pitch
    grid = [[" "] * (2 * size + 3) for _ in range(size + 2)]

    def put(cell: int, mark: str, across: int = 0) -> None:
        grid[cell // down][2 * (cell % down) + across] = mark

    for cell in squares(size):
        put(cell, "#" if cell in marks else {OPEN: "?", ATOM: "O"}.get(known.box[cell], "."))
    for path in paths:
        for low, high in map(sorted, pairwise(path)):
            for cell in range(low, high + 1, down if high - low >= down else 1):
                put(cell, "|" if high - low >= down else "-")
                if 0 < high - cell <= high - low < down:
                    put(cell, "-", 1)
        for cell in path[1:-1]:
            put(cell, "+")
        if path[0] == path[1]:
            put(path[0] + heading(known.box, path[0]), "u")
    for cell in known.atoms:
        put(cell, "O")
    for cell in atoms:
        put(cell, "o")
    for port in ports(size):
        starts = any(path[0] == port for path in paths)
        arrow = dict(T="v", B="^", L=">", R="<")[port_names(size)[port][0]]
        if starts or not any(path[-1] == port for path in paths):
            put(port, arrow if starts else port_names(size)[port][-1])
    return ["".join(row) for row in grid]


def _abreast(pictures: list[list[str]]) -> Iterator[str]:
    """The lines of some pictures, with as many side by side as a terminal has room for."""
    across = max(1, _COLUMNS // (len(pictures[0][0]) + 3))
    for first in range(0, len(pictures), across):
        for rows in zip_longest(*pictures[first : first + across]):
            yield ("   " + "   ".join(rows)).rstrip()
        yield ""


def describe(size: int, count: int, rays: Sequence[Ray], most: int = 0) -> str:
    lines: list[str] = []
    for number, (known, step) in enumerate(solution(size, count, rays, most), 1):
        lead = f"{number}. "
        for text, sketches, marks in step.pages:
            lines += [lead + text.decode(), ""]
            lead = " " * len(lead)
            lines += _abreast([_draw(known, *sketch, marks) for sketch in sketches or [(b"", [])]])
        for label, cells in (("Atom", step.atoms), ("Empty", step.empty)):
            if cells:
                names = " ".join(f"{row},{column}" for row, column in _places(size, cells))
                lines.append(f"{lead}{label}: {names}")
        lines.append("")
    return "\n".join([*lines, _KEY]) if lines else "These rays settle no square."
