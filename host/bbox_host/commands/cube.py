"""`bbox solve --cube` and `bbox puzzles --cube`: the coach's advice, and Cube's puzzles."""

import json
from collections.abc import Iterator
from typing import TypedDict

from bbox.engine.beams import inner_cells
from bbox.engine.cube_coach import CubeCoach
from bbox.records.ladder import PACKS, Place
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.notation.beams import read_beams
from bbox_host.notation.layouts import parse_layout
from bbox_host.solving import counting

MOST_ATOMS = 5


class Advice(TypedDict):
    guess: list[int] | None
    ray: str | None
    idea: list[list[int]]
    explained: int
    proven: bool


class Listed(TypedDict):
    name: str
    pack: str
    count: int
    rays: dict[str, str]


def _name(cell: int) -> str:
    return notation.cell_name(cell, cube=True)


def _cells(flag: str, texts: list[str]) -> list[int]:
    text = " ".join(texts)
    try:
        return parse_layout(text, cube=True) if text.strip() else []
    except UserError as error:
        raise UserError(f"{flag}: {error}") from None


def _check(count: int, found: list[int], wrong: list[int]) -> None:
    if both := [cell for cell in found if cell in wrong]:
        raise UserError(f"{_name(both[0])} is in both --found and --wrong; take it out of one")
    if len(found) > count:
        raise UserError(f"--found has {len(found)} cells, but the number of atoms is {count}")
    if len(inner_cells()) - len(wrong) < count:
        raise UserError(f"--wrong leaves too few cells, as the number of atoms is {count}")


def advice(coach: CubeCoach) -> Advice:
    return {
        "guess": None if coach.guess is None else notation.coordinates(coach.guess, cube=True),
        "ray": None if coach.beam is None else _name(coach.beam),
        "idea": sorted(notation.coordinates(cell, cube=True) for cell in coach.idea),
        "explained": coach.explained,
        "proven": coach.proven(),
    }


def understood(coach: CubeCoach, count_was_given: bool) -> str:
    """The question, so that the reader can see that it is the one that was meant."""
    source = "from --atoms" if count_was_given else "the default; --atoms gives another number"
    beams = [f"{_name(beam[0])}={notation.beam_result_name(*beam)}" for beam in coach.beams]
    atoms = f"{coach.count} atom{'s' * (coach.count > 1)}"
    return f"Cube: 8x8x8, with {atoms} ({source})\nBeams: {' '.join(beams) or 'none'}\n\n"


def describe(coach: CubeCoach) -> str:
    lines: list[str] = []
    if coach.idea or coach.beams:
        idea = " ".join(sorted(map(_name, coach.idea))) or "no atom yet"
        lines.append(f"Idea: {idea}. Beams explained: {coach.explained} of {len(coach.beams)}.")
    if coach.beam is not None:
        lines.append(f"Fire from {_name(coach.beam)} next.")
    elif coach.guess is None:
        lines.append("Every atom is found.")
    elif coach.proven():
        lines.append(f"Guess {_name(coach.guess)}: no other cell explains every beam.")
    elif coach.stands_out:
        lines.append(f"Guess {_name(coach.guess)}: an atom is probably there.")
    else:
        lines.append(f"No beam can tell more, so try {_name(coach.guess)}.")
    if len(coach.found) >= coach.count - 1 and coach.explained < len(coach.beams):
        lines.append("No layout fits all of this; check the beams, the cells and --atoms.")
    return "\n".join(lines)


def solve(
    beams: str, atoms: range | None, found: list[str], wrong: list[str], as_json: bool
) -> None:
    """`found` and `wrong` hold the text of each use of their flags."""
    if atoms and (len(atoms) > 1 or not 1 <= atoms[0] <= MOST_ATOMS):
        raise UserError(f"in the cube, give --atoms one number from 1 to {MOST_ATOMS}")
    count = atoms[0] if atoms else MOST_ATOMS
    guessed = _cells("--found", found), _cells("--wrong", wrong)
    _check(count, *guessed)
    coach = CubeCoach(count, read_beams(beams), *guessed)
    counting.finish(coach.advise(), "Thinking")
    text = understood(coach, atoms is not None) + describe(coach)
    print(json.dumps(advice(coach)) if as_json else text)


def listed() -> Iterator[Listed]:
    for pack in (pack for pack in PACKS if pack.in_cube):
        for number in range(1, pack.length + 1):
            place = Place(pack, number)
            puzzle = place.game()
            beams = zip(puzzle.shots, puzzle.results, strict=True)
            yield {
                "name": place.name,
                "pack": pack.name,
                "count": len(puzzle.atoms),
                "rays": {_name(beam[0]): notation.beam_result_name(*beam) for beam in beams},
            }


def list_puzzles(as_json: bool) -> None:
    if not as_json:
        print("Name            Atoms  Beams")
    for puzzle in listed():
        beams = " ".join(f"{entry}={result}" for entry, result in puzzle["rays"].items())
        print(json.dumps(puzzle) if as_json else f"{puzzle['name']:16}{puzzle['count']:<7}{beams}")
