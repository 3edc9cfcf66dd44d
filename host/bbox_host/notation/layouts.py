"""Where the atoms are: a list of places, a drawn grid, or a game ID."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import sources
from bbox_host.notation.drawings import parse_drawing
from bbox_host.notation.names import USUAL_SIZE, agreed_size, cube_cell, square_cell
from bbox_host.notation.tatham import has_game_id, parse_game_id

_PLACE = re.compile(r"[0-9]{1,9}(?:\s*,\s*[0-9]{1,9})*")
_STRAY = re.compile(r"[^\s;,()\[\]]+")


class Layout(NamedTuple):
    size: int
    atoms: list[int]


def _places(text: str) -> list[list[int]]:
    # In "1,3, 4,2" the comma with a space after it separates two atoms, not two numbers.
    if re.search(r"\d,\d+,\s+\d+,\d", text):
        text = re.sub(r"(?<=\d),\s+(?=\d)", " ", text)
    return [[int(number) for number in group.split(",")] for group in _PLACE.findall(text)]


def _stray(text: str) -> re.Match[str] | None:
    """The first word that is neither a place nor the punctuation between places."""
    return _STRAY.search(_PLACE.sub(" ", text))


def parse_layout(text: str, size: int = USUAL_SIZE, cube: bool = False) -> list[int]:
    """The cells of "1,3 4,2", "(1,3) (4,2)" or "1, 3; 4, 2", in the order given."""
    example = "2,3,4 5,5,7" if cube else "1,3 4,2"
    if stray := _stray(text):
        raise UserError(f'cannot read {stray[0][:20]!r} in the layout; write it like "{example}"')
    cells: list[int] = []
    for numbers in _places(text):
        name = ",".join(map(str, numbers))
        if len(numbers) != 2 + cube:
            shape = "x,y,z" if cube else "row,column"
            raise UserError(f'{name[:20]} is not {shape}; write the layout like "{example}"')
        low, high = (2, 7) if cube else (1, size)
        if not all(low <= number <= high for number in numbers):
            where = "the inner cube" if cube else "the box"
            raise UserError(f"{name} is outside {where}; use numbers from {low} to {high}")
        cell = cube_cell(*numbers) if cube else square_cell(numbers[0], numbers[1], size)
        if cell in cells:
            raise UserError(f"{name} is repeated in the layout; give each atom a place of its own")
        cells.append(cell)
    if not cells:
        raise UserError(f'the layout has no atoms; write it like "{example}"')
    return cells


def _any_layout(text: str, size: int | None, cube: bool) -> Layout:
    if game := parse_game_id(text):
        found, atoms = game.size, game.atoms
    elif drawing := parse_drawing(text, size):
        found, atoms = drawing.size, drawing.atoms()
    else:
        size = size or USUAL_SIZE
        return Layout(size, parse_layout(text, size, cube))
    if cube:
        raise UserError('that is a flat box; write a layout in the cube like "2,3,4 5,5,7"')
    if not atoms:
        raise UserError("the grid has no atoms; draw each as O, X or *")
    return Layout(agreed_size(found, size), atoms)


def _is_one_line_layout(line: str) -> bool:
    listed = not _stray(line) and {len(place) for place in _places(line)} in ({2}, {3})
    return listed or has_game_id(line)


def read_layout(argument: str, size: int | None = None, cube: bool = False) -> Layout:
    """One layout in any notation, given as it is or by a file's name. `size` is that of --size."""
    if _is_one_line_layout(argument) or not sources.is_source(argument):
        return _any_layout(argument, size, cube)
    text = sources.read(argument)
    lists = [line for line in text.splitlines() if _is_one_line_layout(line)]
    if not _stray(text) and len(lists) > 1 and any(len(_places(line)) > 1 for line in lists):
        raise UserError(f"{argument} has several layouts; give one, or pipe it to `bbox trace -`")
    return _any_layout(text, size, cube)


def stream_layouts(size: int | None, cube: bool) -> Iterator[Layout]:
    """The layouts on standard input: one drawing, or else one from each line as it arrives."""
    lines = sources.standard_input()
    opening: list[str] = []
    for line in sources.bounded(lines):
        opening.append(line)
        if _is_one_line_layout(line):
            break
    if any(line.strip() and not _is_one_line_layout(line) for line in opening):
        opening += sources.bounded(lines)
        if parse_drawing(text := "".join(opening), size):
            yield _any_layout(text, size, cube)
            return
    for number, line in enumerate(chain(opening, lines), 1):
        try:
            if line := line.strip("\ufeff").strip():  # files joined by `cat` keep their BOMs
                yield _any_layout(line, size, cube)
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
