"""The names of boxes, squares, ports and results, and the engine's numbers for them."""

import re

from bbox.engine import beams, rays
from bbox_host.errors import UserError

SIZES = range(3, 13)
USUAL_SIZE = 8

# Regular expressions for the words of a ray. They are all matched without regard to case.
ABSORBED = r"(?:hits?|absorb(?:ed)?|absorptions?|abs|H)"
REFLECTED = r"(?:reflect(?:ed|ions?)?|ref|R)"
PORT = r"(?:(?:top|bottom|left|right|north|south|west|east)[-\t ,]*|[TBLRNSWE])\d+"
RESULT = rf"(?:{PORT}|{ABSORBED}|{REFLECTED})"

Ray = tuple[int, int]  # a port and its result


def is_a(pattern: str, word: str) -> bool:
    return bool(re.fullmatch(pattern, word, re.IGNORECASE))


def with_short_ports(text: str) -> str:
    """The text with every port under its usual name: "North 1" and "n1" become "T1"."""
    sides = dict(zip("NSWETBLR", "TBLRTBLR", strict=True))

    def short(port: re.Match[str]) -> str:
        return sides.get(port[0][0].upper(), "") + re.sub(r"^\D+0?(?=\d)", "", port[0])

    return re.sub(rf"\b{PORT}\b", short, text, flags=re.IGNORECASE)


def square_size(width: int, height: int) -> int:
    """The size of a box, which is refused unless it is square and of a size that BBOX has."""
    if width != height:
        raise UserError(f"the box is {width} wide and {height} high; it must be square")
    if width not in SIZES:
        raise UserError(f"the box is {width}x{width}; use a size from {SIZES[0]} to {SIZES[-1]}")
    return width


def agreed_size(found: int, asked: int | None) -> int:
    """The size of a drawing or a game ID. It is an error for --size to give another."""
    if asked not in (None, found):
        raise UserError(f"the box is {found}x{found}, but --size is {asked}; leave --size out")
    return found


def square_cell(row: int, column: int, size: int) -> int:
    return rays.pitch(size) * row + column


def cube_cell(x: int, y: int, z: int) -> int:
    return (x - 1) + 8 * (y - 1) + 64 * (z - 1)


def coordinates(cell: int, cube: bool = False, size: int = USUAL_SIZE) -> list[int]:
    if cube:
        return [(cell & 7) + 1, (cell >> 3 & 7) + 1, (cell >> 6) + 1]
    return list(divmod(cell, rays.pitch(size)))


def cell_name(cell: int, cube: bool = False, size: int = USUAL_SIZE) -> str:
    return ",".join(map(str, coordinates(cell, cube, size)))


def port_names(size: int = USUAL_SIZE) -> dict[int, str]:
    names = [f"{side}{n}" for side in "TBLR" for n in range(1, size + 1)]
    return dict(zip(rays.ports(size), names, strict=True))


def port_numbers(size: int, numbering: str) -> dict[int, int]:
    """Each port's number: "clockwise" from 0 at T1, or "anticlockwise" from 1 at L1."""
    rim = rays.ports(size)
    top, bottom, left, right = (rim[n : n + size] for n in range(0, len(rim), size))
    clockwise = top + right + bottom[::-1] + left[::-1]
    numbered = enumerate(clockwise) if numbering == "clockwise" else enumerate(clockwise[::-1], 1)
    return {port: number for number, port in numbered}


def result_name(port: int, result: int, size: int = USUAL_SIZE) -> str:
    if result == rays.ABSORBED:
        return "absorbed"
    return "reflected" if result == port else port_names(size)[result]


def ray_name(ray: Ray, size: int, numbering: str | None = None) -> str:
    port, result = ray
    labels = port_numbers(size, numbering) if numbering else port_names(size)
    end = result_name(port, result, size) if result in (rays.ABSORBED, port) else labels[result]
    return f"{labels[port]}={end}"


def beam_result_name(entry: int, result: int) -> str:
    if result == beams.TRAPPED:
        return "trapped"
    return "reflected" if result == entry else cell_name(result, cube=True)
