"""`make content`: the text files in firmware/content, built into the firmware's content.bin.

Each text file explains its own form, and firmware/bbox/content.py explains the built file's.
These are its sections:

    packs            A JSON list of each pack's name, size, most atoms and length, and
                     whether it is Cube's.
    neon, ...        For each puzzle, its grade (0 in the cube), its count of atoms, its atoms, and
                     its ports or entries.
    languages        For each language, its code, a space, and its own name.
    daily            For each box, five bytes: its atoms and its par.
    lessons-1, ...   A lesson's pages, of which the first has only the title and the praise.
    cube-lessons-1   The pages of a lesson in the cube, and so on.
    help/classic     The pages of a file in help/, and so on.
"""

import json
import re
import sys
import tomllib
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from struct import pack
from typing import Any, NamedTuple, cast

from bbox.engine import beams, rays
from bbox.records import daily
from bbox_dev.generate import font_codes, languages
from bbox_host import notation, paths
from bbox_host.errors import UserError

FOLDER = Path(__file__).parents[3] / "firmware" / "content"
BUILT = paths.PACKAGE / "content.bin"

Table = dict[str, Any]
Fields = dict[str, list[int]]

# The firmware fills these in, in the pages of a flat lesson and of a lesson in the cube.
_FLAT_CONTROLS = ("{enter}", "{move}", "{menu}", "{note}")
_CUBE_CONTROLS = ("{enter}", "{note}", "{layer}")
_LARGEST = 0xFFFF  # A place in the built file has 16 bits.


class Pack(NamedTuple):
    name: str
    size: int
    is_cube: bool


class Kind(NamedTuple):
    """What a field may hold: the engine's number for each word, and how many words."""

    description: str
    words: dict[str, int]
    fewest: int = 1
    most: int = 64


def _squares(size: int) -> Kind:
    names = {notation.cell_name(cell): cell for cell in rays.squares(size)}
    return Kind(f"a square from 1,1 to {size},{size}", names)


def _ports(size: int) -> Kind:
    names = {name: port for port, name in notation.port_names(size).items()}
    return Kind(f"a port from T1 to R{size}", names)


def _number(most: int) -> Kind:
    return Kind(f"a number from 1 to {most}", {str(n): n for n in range(1, most + 1)}, most=1)


_CELLS = {notation.cell_name(cell, cube=True): cell for cell in range(512)}
_INNER = Kind("a cell from 2,2,2 to 7,7,7", {n: c for n, c in _CELLS.items() if beams.inner(c)})
_SURFACE = Kind("a cell on the surface", {n: c for n, c in _CELLS.items() if not beams.inner(c)})


@contextmanager
def _at(place: object) -> Generator[None, None, None]:
    """Put the name of a file, a line or a page in front of any complaint about it."""
    try:
        yield
    except (UserError, tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{place}: {error}") from None
    except FileNotFoundError:
        raise UserError(f"{place}: there is no such file") from None


def _load(path: Path) -> Table:
    return tomllib.loads(path.read_text("utf-8-sig"))


def _check_keys(table: Table, needed: Iterable[str], optional: Iterable[str] = ()) -> None:
    known = [*needed, *optional]
    for key in table:
        if key not in known:
            raise UserError(f'"{key}" is unknown here; use {", ".join(known)}')
    for key in needed:
        if key not in table:
            raise UserError(f'"{key}" is missing')


def _numbered(table: Table, key: str) -> Iterable[tuple[int, Table]]:
    """The tables under a heading such as [[page]], numbered from 1."""
    tables = cast(list[Any], table[key]) if isinstance(table[key], list) else []
    if not tables or not all(isinstance(each, dict) for each in tables):
        raise UserError(f"each {key} needs a heading in double brackets")
    return enumerate(tables, 1)


def _fields(table: Table, kinds: dict[str, Kind]) -> Fields:
    """The engine's numbers for those of the table's fields that have a kind."""
    fields: Fields = {}
    for key in filter(table.__contains__, kinds):
        kind, words = kinds[key], re.sub(r"\s*,\s*", ",", str(table[key])).upper().split()
        for word in words:
            if word not in kind.words:
                raise UserError(f'{key}: "{word}" is not {kind.description}')
            if words.count(word) > 1:
                raise UserError(f"{key}: {word} is there twice")
        if not kind.fewest <= len(words) <= kind.most:
            limit = f"at most {kind.most}" if len(words) > kind.most else f"at least {kind.fewest}"
            raise UserError(f"{key}: give {limit}, not {len(words)}")
        fields[key] = [kind.words[word] for word in words]
    return fields


def _text(text: object, controls: Sequence[str] = ()) -> bytes:
    """A text in the font's codes."""
    if not isinstance(text, str) or not text.strip():
        raise UserError(f"{text!r} is not a text; put some words in quotes")
    return font_codes.encode(text.strip(), set(controls), icons=True)


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _page(directions: Table, *texts: object, controls: Sequence[str] = ()) -> bytes:
    return b"\0".join([_json(directions), *(_text(text, controls) for text in texts)])


def _read_lines(path: Path, kinds: dict[str, Kind]) -> list[Fields]:
    """A file of numbered lines, such as "7: atoms 1,8 4,3 7,4 8,4; par 5"."""
    items: list[Fields] = []
    with _at(path):
        for number, line in enumerate(path.read_text("utf-8-sig").split("\n"), 1):
            if not (line := line.partition("#")[0].strip()):
                continue
            with _at(f"line {number}"):
                label, _, rest = line.partition(":")
                if label.strip() != str(len(items) + 1):
                    raise UserError(f'it must start with "{len(items) + 1}:", the next number')
                clauses = [words for clause in rest.split(";") if (words := clause.split())]
                table = {key: " ".join(words) for key, *words in clauses}
                if len(table) < len(clauses):
                    raise UserError(f"give each of {', '.join(kinds)} only once")
                _check_keys(table, kinds)
                items.append(_fields(table, kinds))
        if not items:
            raise UserError("it has no numbered lines")
    return items


def write_lines(path: Path, heading: str, lines: Iterable[str]) -> None:
    """Write a file of numbered lines, under a comment."""
    comment = "".join(f"# {line}\n" for line in heading.splitlines())
    numbered = "".join(f"{number}: {line}\n" for number, line in enumerate(lines, 1))
    path.write_text(f"{comment}\n{numbered}", "utf-8", newline="\n")


def read_packs(folder: Path) -> list[Pack]:
    """The flat packs, and then Cube's."""
    packs: list[Pack] = []
    with _at(path := folder / "packs.toml"):
        _check_keys(tables := _load(path), ["pack"])
        for number, table in _numbered(tables, "pack"):
            with _at(f"pack {number}"):
                _check_keys(table, ["name", "box"])
                name, box = str(table["name"]), table["box"]
                if not re.fullmatch("[a-z][a-z-]*", name):
                    raise UserError(f'the name "{name}" may have only small letters and hyphens')
                if name in ["packs", "daily", "languages", *(each.name for each in packs)]:
                    raise UserError(f'the name "{name}" is taken')
                if box not in ("5x5", "6x6", "7x7", "8x8", "cube"):
                    raise UserError('the box must be from "5x5" to "8x8", or "cube"')
                packs.append(Pack(name, 8 if box == "cube" else int(box[0]), box == "cube"))
    return sorted(packs, key=lambda each: each.is_cube)


def puzzle_file(folder: Path, name: str) -> Path:
    return folder / "puzzles" / f"{name}.txt"


def read_puzzles(folder: Path, each: Pack) -> list[Fields]:
    atoms = (_INNER if each.is_cube else _squares(each.size))._replace(most=5)
    shown = {"grade": _number(3), "ports": _ports(each.size)}
    kinds = {"atoms": atoms} | ({"entries": _SURFACE} if each.is_cube else shown)
    return _read_lines(puzzle_file(folder, each.name), kinds)


def read_daily(folder: Path) -> list[Fields]:
    atoms = _squares(8)._replace(fewest=daily.ATOMS, most=daily.ATOMS)
    return _read_lines(folder / "daily.txt", {"atoms": atoms, "par": _number(daily.RAYS)})


def _puzzle(fields: Fields) -> bytes:
    atoms, shown = fields["atoms"], fields.get("ports") or fields["entries"]
    numbers = [*fields.get("grade", [0]), len(atoms), *atoms, *shown]
    return pack(f"<{len(numbers)}H", *numbers)


def _flat_page(table: Table, size: int) -> bytes:
    squares, ports = _squares(size), _ports(size)
    either = Kind(f"{squares.description} or {ports.description}", squares.words | ports.words)
    verbs = {"point": either, "cursor": either._replace(most=1), "answer": ports._replace(most=1)}
    verbs |= dict.fromkeys(["path", "wedge", "fire"], ports)
    verbs |= dict.fromkeys(["ring", "empty", "place", "dash", "try"], squares)
    _check_keys(table, ["text"], verbs)
    return _page(_fields(table, verbs), table["text"], controls=_FLAT_CONTROLS)


def _cube_page(table: Table) -> bytes:
    if "text" in table:
        _check_keys(table, ["text"], ["readout"])
        if table.get("readout", True) is not True:
            raise UserError("readout must be true, or left out")
        return _page(
            {"readout": 1} if "readout" in table else {}, table["text"], controls=_CUBE_CONTROLS
        )
    if "hidden" in table:
        _check_keys(table, ["hidden", "entry", "before", "after"], ["played", "rings"])
        cells = Kind("a cell from 1,1,1 to 8,8,8", _CELLS)
        atoms = _INNER._replace(most=5)
        kinds = {"hidden": atoms, "rings": atoms, "played": cells, "entry": cells._replace(most=1)}
    else:
        _check_keys(table, ["atoms", "entry", "before", "after"])
        kinds = {"atoms": _INNER._replace(fewest=0), "entry": _SURFACE._replace(most=1)}
    board = _fields(table, kinds)
    return _page(
        board | {"entry": board["entry"][0]},
        table["before"],
        table["after"],
        controls=_CUBE_CONTROLS,
    )


def _lessons(folder: Path, each: Pack, puzzles: int) -> Iterator[tuple[str, list[bytes]]]:
    with _at(path := folder / f"{each.name}.toml"):
        _check_keys(lessons := _load(path), ["lesson"])
        for number, lesson in _numbered(lessons, "lesson"):
            with _at(f"lesson {number}"):
                _check_keys(lesson, ["page"] if each.is_cube else ["title", "praise", "page"])
                pages = [] if each.is_cube else [_page({}, lesson["title"], lesson["praise"])]
                for page, table in _numbered(lesson, "page"):
                    with _at(f"page {page}"):
                        built = _cube_page(table) if each.is_cube else _flat_page(table, each.size)
                        pages.append(built)
            yield f"{each.name}-{number}", pages
        if len(lessons["lesson"]) != puzzles:
            raise UserError(f"it needs {puzzles} lessons, one for each puzzle of its pack")


def _help(path: Path) -> Iterator[bytes]:
    kinds = {"atoms": _squares(8), "ports": _ports(8), "cube": _INNER._replace(fewest=0, most=1)}
    with _at(path):
        if not re.fullmatch("[a-z0-9_-]+", path.stem):
            raise UserError("its name may have only small letters, digits, - and _")
        _check_keys(pages := _load(path), ["page"])
        for number, table in _numbered(pages, "page"):
            with _at(f"page {number}"):
                flat = ["atoms", "ports"] if "atoms" in table or "ports" in table else []
                _check_keys(table, ["text", *flat], () if flat else kinds)
                yield _page(_fields(table, kinds), table["text"])


def _language(code: str, name: str) -> bytes:
    """Its code, a space, and its own name for itself."""
    with _at(f"{code}.po"):
        return f"{code} ".encode() + _text(name)


def _sections(folder: Path) -> Iterator[tuple[str, list[bytes]]]:
    rows: list[list[object]] = []
    for each in read_packs(folder):
        puzzles = read_puzzles(folder, each)
        most = max(len(puzzle["atoms"]) for puzzle in puzzles)
        rows.append([each.name, each.size, most, len(puzzles), each.is_cube])
        yield each.name, list(map(_puzzle, puzzles))
        if each.name in ("lessons", "cube-lessons"):
            yield from _lessons(folder, each, len(puzzles))
    yield "packs", [_json(rows)]
    yield "languages", [_language(*each) for each in languages.names(folder / "languages").items()]
    yield "daily", [bytes(box["atoms"] + box["par"]) for box in read_daily(folder)]
    for path in sorted(folder.glob("help/*.toml")):
        yield f"help/{path.stem}", list(_help(path))


def build(folder: Path) -> bytes:
    """The whole of content.bin. Raises UserError for a mistake in a text file."""
    directory = b"\n"
    items: list[bytes] = []
    for name, section in _sections(folder):
        directory += f"{name} {len(items)} {len(section)}\n".encode()
        items += section
    starts = list(accumulate(map(len, items), initial=2 + len(directory) + 2 * (len(items) + 1)))
    if starts[-1] > _LARGEST:
        raise UserError(f"{folder} builds to {starts[-1]:,} bytes, and the most is {_LARGEST:,}")
    table = pack(f"<{len(starts)}H", *starts)
    return b"".join([pack("<H", len(directory)), directory, table, *items])


def main() -> None:
    try:
        BUILT.write_bytes(build(FOLDER))
    except UserError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
