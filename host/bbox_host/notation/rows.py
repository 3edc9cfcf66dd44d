"""Cuts a text into rows and cells. Every list, table and drawing is read through this."""

import ast
import csv
import re
import warnings
from contextlib import suppress
from typing import Any, NamedTuple

from bbox_host.notation import prose
from bbox_host.notation.names import is_a

_SEPARATORS = "|;\t,"
_LITERAL_START = re.compile(r"^(?:[\w \t]*= *|[ \t]*)(?=[\[{(])", re.MULTILINE)  # or "grid = ["
_COMMENT = r"(?:^|\s)(?:#(?![\w/]+[!?,;])|//).*"  # but "#DIV/0!" is a cell
_WORDED = r"[^\W\d]{2}|\dx\d"
# A title has no cell that is a number, nor two numbers together. "3 atoms" and a date are neither.
_NUMBERED = r"(?:^|[,;|\t]|\d,? (?:col\w*)?)[^\w,;|\t]*\d\d?\b(?![-/:]| ?[a-z]{3})"


class Row(NamedTuple):
    number: int  # of its line
    text: str
    cells: list[str]
    where: str  # how a message about it begins: "line 3: ", unless the text is a single line


def _literal(source: str) -> list[list[str]]:
    """The cells of a list of lists or of a dict, in Python or in JSON. None is an empty square."""
    with warnings.catch_warnings(action="ignore"):
        value: Any = ast.literal_eval(source.replace("null", "None"))
    rows: list[Any] = list(value.items() if hasattr(value, "items") else value)
    if source.count(":") > len(rows) or not all(isinstance(row, list | tuple) for row in rows):
        raise ValueError("not a table, or a dict that has lost a repeated key")
    return [["" if cell is None and len(row) > 2 else str(cell) for cell in row] for row in rows]


def read_rows(text: str) -> list[Row]:
    """A row for each line, or for each item of a list of lists. Excel's sep= line is obeyed."""
    lines = prose.plain(text).splitlines()
    used = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    used[","] //= 2  # A comma may also stand inside a cell.
    separator = max(used, key=lambda sign: used[sign]) if any(used.values()) else ","
    if stated := re.match(r'"?sep=([^\w"\n])[^\w\n]*\n', whole := "\n".join(lines)):
        separator = stated[1]
    rows: list[Row] = []
    for number, line in enumerate(lines, 1):
        paired = line.replace('"', "") if line.count('"') % 2 else line  # or cells would be lost
        cells = next(csv.reader([paired], delimiter=separator, skipinitialspace=True))
        where = f"line {number}: " if "\n" in text else ""
        rows.append(Row(number, line, [cell.strip().removesuffix(".0") for cell in cells], where))
    if start := _LITERAL_START.search(whole):
        first = whole.count("\n", 0, start.end())
        last = whole.count("\n", 0, max(map(whole.rfind, "]})")))
        source = whole[start.end() :].splitlines()[: max(last + 1 - first, 1)]
        with suppress(SyntaxError, TypeError, ValueError, RecursionError, MemoryError):
            items = _literal("\n".join(source).rstrip("; "))
            row = rows[first]  # Every item is reported by the line on which the list begins.
            rows[first : last + 1] = [row._replace(text="\t".join(c), cells=c) for c in items]
    return rows[bool(stated) :]


def records(rows: list[Row], *columns: str) -> list[Row]:
    """The rows of a list of numbers, without its titles, rules, comments and empty cells.

    Under a heading whose names match all of `columns`, a row has just those cells, in that order.
    If each cell is one number or word, the row's text has commas between them.
    """
    found: list[Row] = []
    order, width = list[int](), 0
    for row in rows:
        text = re.sub(_COMMENT, "", row.text)
        cells = row.cells if text == row.text else re.split(f"[{_SEPARATORS}]", text)
        names = cells if len(cells) > 1 else text.split()
        named = [n for column in columns for n, name in enumerate(names) if is_a(column, name)]
        is_title = not found and re.search(_WORDED, text) and not re.search(_NUMBERED, text)
        if len(set(named)) == len(named) == len(columns):
            order, width = named, len(names)
        elif re.search(r"\w", text) and not is_title:
            if len(cells) <= width or order != sorted(order):
                text = "\t".join(cells := [cell for n in order for cell in cells[n : n + 1]])
            cells = [cell.strip() for cell in cells if cell.strip()]
            is_plain = "".join(cells).isalnum() and ", " not in text
            found.append(row._replace(text=",".join(cells) if is_plain else text, cells=cells))
    return found or [row for row in rows if row.text.strip()]  # Words alone are a mistake.
