"""`bbox puzzles`: the built-in puzzles."""

import json
from collections.abc import Iterator
from typing import TypedDict

from bbox.engine.puzzles import clue_codes
from bbox.records.ladder import PACKS, Place
from bbox_host import notation


class Listed(TypedDict):
    name: str
    pack: str
    size: int
    count: int
    grade: int
    rays: dict[str, str]
    code: str


def listed() -> Iterator[Listed]:
    for pack in (pack for pack in PACKS if not pack.in_cube):
        size, ports = pack.size, notation.port_names(pack.size)
        for number in range(1, pack.length + 1):
            place = Place(pack, number)
            puzzle = place.clues()
            yield {
                "name": place.name,
                "pack": pack.name,
                "size": size,
                "count": puzzle.count,
                "grade": puzzle.grade,
                "rays": {ports[ray[0]]: notation.result_name(*ray, size) for ray in puzzle.rays},
                "code": clue_codes.encode(puzzle).decode(),
            }


def _line(puzzle: Listed) -> str:
    size = puzzle["size"]
    rays = " ".join(f"{port}={result}" for port, result in puzzle["rays"].items())
    return f"{puzzle['name']:12}{size}x{size}   {puzzle['count']:<7}{puzzle['grade']:<7}{rays}"


def run(as_json: bool) -> None:
    if not as_json:
        print("Name        Size  Atoms  Grade  Rays")
    for puzzle in listed():
        print(json.dumps(puzzle) if as_json else _line(puzzle))
