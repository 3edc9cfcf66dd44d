"""Finds the box that is drawn in a text, or says what is wrong with the drawing."""

import re
from statistics import multimode
from typing import NoReturn

from bbox_host.errors import UserError
from bbox_host.notation import prose
from bbox_host.notation.boxes import Box, Row, fit, fit_sheet, with_full_rim
from bbox_host.notation.cells import BAR, WIDEST, Line, Sentence, read_lines
from bbox_host.notation.names import PORT, is_a, square_size

Found = tuple[Box, list[Sentence]]

# Two words side by side, as in "T1 -- L3", "T1 ... L3" or "1,3,,", are a line of a list.
_LISTED = rf"\W*(?:{PORT}|\d+)(?: *-+ *| \.\.\. |[ |]*[\t,;|=:→ ][ \"]*)\w[^.]*"
_COMMENT = r"(?m)^(?:[ >#]|//)+"  # what begins each line of a drawing in a program's source
_ROW = r"[-.·] ?\S? ?[-.·]"
_ROW_WORDS = r"^[A-Za-z]{3}[\w ]*:?(?= )|(?<= )[A-Za-z]{3}.*"  # before a row's squares, or after
_ODD_ROW = r"(?<!\S)([#+=~0])(?: +\1){2}(?!\S)"  # squares in a sign that does not mean "empty"


def _read(text: str, size: int | None, letters: bool) -> Found | None:
    lines, table, sentences = read_lines(text)
    is_ruled = re.search(BAR, text)
    box = fit(lines, letters) or (
        fit(table, letters) if is_ruled else fit_sheet(table, size, letters)
    )
    if box and all(row.left and is_a(PORT, row.left[0].text) for row in box.rows) and not box.above:
        # Three lines such as "T1 ... L3" are a list, though they look like a box of 3x3.
        return None if text.count(" ... ") == box.size == 3 else (box, sentences)
    return box and (box, sentences)


def _check_sentences(sentences: list[Sentence], lines: list[Line]) -> None:
    """Refuse a row or a rim that was taken for prose, because it has a word in it."""
    rows = [line.number for line in lines if line.has_squares]
    for sentence in sentences:
        number, text = sentence
        signs = sum(cell.is_square or cell.is_result for cell in sentence.cells)
        signs += len(re.findall(rf"{BAR}|\t(?! )", text))  # the cells of a table
        is_like_row = signs >= max(len(lines) - 2, 3) or (
            signs > 1 and len(sentence.cells) == len(lines[0].cells)
        )
        is_beside = lines[0].number - 2 <= number <= lines[-1].number + 2
        if prose.words(text) and (rows[0] < number < rows[-1] or (is_beside and is_like_row)):
            raise UserError(
                f"line {number}: cannot read {prose.words(text)[0][:20]!r} in the drawing; "
                "write one mark for each port, and put any remark in brackets"
            )


def _refuse_shape(lines: list[Line], letters: bool) -> NoReturn:
    """Say why lines that look like a drawing make no box."""
    drawn = [n for n, line in enumerate(lines) if line.has_squares]
    rows: list[Row] = []
    for number, cells in lines[drawn[0] : drawn[-1] + 1]:
        found = [n for n, cell in enumerate(cells) if cell.is_square] or [0, -1]
        rows.append(Row(number, [], cells[found[0] : found[-1] + 1], []))
    box = with_full_rim(lines, letters) or Box([], rows, [])
    width = max(multimode(len(row.squares) for row in box.rows))
    for row in box.rows:
        if len(row.squares) != width:
            fault = f"line {row.number} has {len(row.squares)} squares, but other rows have {width}"
            raise UserError(f"{fault}; check the drawing")
    square_size(width, box.size)
    for number, sign in box.strange_squares:
        raise UserError(f"line {number}: cannot read {sign[:20]!r} in the box; is it on the rim?")
    raise UserError("cannot tell the box from its rim; draw a . for each port that was not fired")


def _refuse_if_drawn(text: str, letters: bool) -> None:
    """Say what is wrong with a text that has no box, unless it is not meant as a drawing."""
    lines, table, sentences = read_lines(text)
    written = text.splitlines()
    odd = [(n, row[1]) for n, s in enumerate(written, 1) if (row := re.search(_ODD_ROW, s))]
    if len(odd) > 2:
        raise UserError(
            f"line {odd[0][0]}: cannot read {odd[0][1]!r}; draw empty squares as . or -"
        )
    if 2 * sum(is_a(_LISTED, written[line.number - 1]) for line in lines) > len(lines):
        return
    for reading in (lines, table):
        if sum(line.has_squares for line in reading) > 1:
            _check_sentences(sentences, reading)
            if reading is table and not re.search(BAR, text):
                raise UserError(
                    f"lines {table[0].number} to {table[-1].number}: cannot tell where the box is "
                    "in these cells; put a . on each of its squares, or give --size"
                )
            _refuse_shape(reading, letters)


def find_box(text: str, size: int | None, letters: bool) -> Found | None:
    """The box and the prose round it, or None if nothing is drawn.

    `size` is needed only by a spreadsheet that is cut short. With `letters`, a letter at the
    edge is taken for a mark, and otherwise for an atom.
    """
    found = _read(text, size, letters)
    # A # that begins a line is an atom if it can be. Otherwise it begins a comment.
    if not found or any(cell.text.startswith(("#", "/")) for cell in found[0].rim):
        text = re.sub(_COMMENT, lambda sign: " " * len(sign[0]), text)
        found = _read(text, size, letters) or found
    if not found and not letters:  # Nothing but the squares is wanted, so a row may have words.
        lines = [line[:WIDEST] for line in text.splitlines()]
        rows = [re.sub(_ROW_WORDS, "", line) if re.search(_ROW, line) else line for line in lines]
        found = _read("\n".join(rows), size, letters)
    if found:
        square_size(found[0].size, found[0].size)
    else:
        _refuse_if_drawn(text, letters)
    return found
