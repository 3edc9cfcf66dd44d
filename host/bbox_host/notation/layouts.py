"""Where the atoms are: a list of places, a drawn grid, or a game ID."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from bbox_host.errors import UserError
from bbox_host.notation import prose, sources
from bbox_host.notation.finding import find_drawing
from bbox_host.notation.names import USUAL_SIZE, agreed_size, cube_cell, is_a, square_cell
from bbox_host.notation.rows import read_rows, records
from bbox_host.notation.tatham import has_game_id, parse_game_id

_PLACE = r"[0-9]{1,9}(?:\s*,\s*[0-9]{1,9})*"
_PUNCTUATION = r"""\s;,|()\[\]"'"""
# How a list begins. A drawing's top rim begins with an empty cell, and its heading is longer.
_FIRST_PLACE = r'(?!\t+\d+\t|1.2.3.4)[\s(\["]*\d+[ "]*[,;\t][ "]*\d'
_COLUMNS = {False: (r"r|\D*row\D*(\(.*)?", r"c|\D*col\D*(\(.*)?"), True: ("x", "y", "z")}


class Layout(NamedTuple):
    size: int
    atoms: list[int]


def parse_layout(text: str, size: int = USUAL_SIZE, cube: bool = False) -> list[int]:
    """The cells of "1,3 4,2", "(1,3) (4,2)", "1, 3; 4, 2" or a table, in the order given."""
    fix = 'write the layout like "2,3,4 5,5,7"' if cube else 'write the layout like "1,3 4,2"'
    shape, space = ("x,y,z", "the inner cube") if cube else ("row,column", "the box")
    low, high = (2, 7) if cube else (1, size)
    rows = read_rows(text)
    if not cube and (axes := [row for row in rows if {"x", "y"} <= {*map(str.lower, row.cells)}]):
        raise UserError(f"{axes[0].where}x and y may run either way; name them row and column")
    cells: list[int] = []
    for row in records(rows, *_COLUMNS[cube]):
        if stray := re.search(f"[^{_PUNCTUATION}]+", re.sub(_PLACE, " ", row.text)):
            raise UserError(f"{row.where}cannot read {stray[0][:20]!r}; {fix}")
        # In "1,3, 4,2" the comma with a space after it separates two atoms, not two numbers.
        for place in re.findall(_PLACE, re.sub(r"(,\d+),\s+(?=\d+,\d)", r"\1 ", row.text)):
            numbers = [int(number) for number in place.split(",")]
            name = row.where + ",".join(map(str, numbers))[:20]
            if len(numbers) != 2 + cube:
                raise UserError(f"{name} is not {shape}; {fix}")
            if not all(low <= number <= high for number in numbers):
                raise UserError(f"{name} is outside {space}; use numbers from {low} to {high}")
            cell = cube_cell(*numbers) if cube else square_cell(numbers[0], numbers[1], size)
            if cell in cells:
                raise UserError(f"{name} is repeated; give each atom a place of its own")
            cells.append(cell)
    if not cells:
        raise UserError(f"there are no atoms; {fix}")
    return cells


def _any_layout(text: str, size: int | None, cube: bool, is_file: bool) -> Layout:
    if game := parse_game_id(text):
        found, atoms = game.size, game.atoms
    elif drawing := find_drawing(text, size):
        found, atoms = drawing.box.size, drawing.atoms()
    else:
        lists = [row.text for row in read_rows(text) if is_file and _is_one_line_layout(row.text)]
        if len(lists) > 1 and any(sum("," in p for p in re.findall(_PLACE, s)) > 1 for s in lists):
            raise UserError("there are several layouts; give one, or only them to `bbox trace -`")
        size = USUAL_SIZE if cube else size or prose.stated_size(text)
        return Layout(size, parse_layout(text, size, cube))
    if cube:
        raise UserError('that is a flat box; write a layout in the cube like "2,3,4 5,5,7"')
    if not atoms:
        raise UserError("the grid has no atoms; draw each as O, X or *")
    return Layout(agreed_size(found, size), atoms)


def _is_one_line_layout(line: str) -> bool:
    is_listed = re.match(_FIRST_PLACE, line) and is_a(rf"[\d{_PUNCTUATION}]+", line)
    return bool(is_listed and line.count("[") == line.count("]")) or has_game_id(line)


def read_layout(argument: str, size: int | None = None, cube: bool = False) -> Layout:
    """One layout in any notation, given as it is or by a file's name. `size` is that of --size."""
    is_file = not _is_one_line_layout(argument) and sources.is_source(argument)
    return _any_layout(sources.read(argument) if is_file else argument, size, cube, is_file)


def stream_layouts(size: int | None, cube: bool) -> Iterator[Layout]:
    """The layouts on standard input: one from each line as it arrives, or else one from it all."""
    lines, opening = sources.standard_input(), ""
    for line in sources.bounded(lines):
        opening += line
        if line.strip():
            break
    if opening.strip() and not _is_one_line_layout(opening):
        yield _any_layout("".join(sources.bounded(chain([opening], lines))), size, cube, True)
        return
    for number, line in enumerate(chain(opening.splitlines(), lines), 1):
        try:
            if line.strip("\ufeff,; \t\n"):  # files joined by `cat` keep their BOMs
                yield _any_layout(line.strip(), size, cube, is_file=False)
        except UserError as error:
            raise UserError(f"line {number}: {error}") from None
