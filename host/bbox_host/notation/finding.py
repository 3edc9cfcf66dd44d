"""Finds the box that is drawn in a text, or says what is wrong with the drawing."""

import re
from statistics import multimode

from bbox_host.errors import UserError
from bbox_host.notation import prose
from bbox_host.notation.boxes import fit, fit_sheet, with_full_rim
from bbox_host.notation.cells import ATOMS, WIDEST, cut, read_lines
from bbox_host.notation.drawings import Drawing
from bbox_host.notation.names import PORT, is_a, square_size
from bbox_host.notation.rows import read_rows

# Two words side by side, as in "T1 -- L3", "T1 ... L3" or "1,3,,", are a line of a list.
_LISTED = rf"\W*(?:\d+\. )?(?:{PORT}|\d+)\"?(?: *-+ *| \.\.\. |[ |]*[\t,;|=:→ ][ \"]*)\w[^.]*"
_COMMENT = r"(?m)^(?:[ >#]|//)+"  # what begins each line of a drawing in a program's source
_ROW = r"[-.·] ?\S? ?[-.·]"
_ROW_WORDS = r"^[A-Za-z]{3}[\w ]*:?(?= )|(?<= )[A-Za-z]{3}.*"  # before a row's squares, or after
_ODD_ROW = r"(?<!\S)([#+=~0])(?: +\1){2}(?!\S)"  # squares in a sign that does not mean "empty"


def _read(text: str, size: int | None, letters: bool) -> Drawing | None:
    lines, sheet, sentences = read_lines(rows := read_rows(text))
    # Empty cells may be squares, or only the margin of a box whose squares are drawn.
    filled = [[line.filled for line in table if line.filled.cells] for table in (sheet, lines)]
    box = next(filter(None, (fit(reading, letters) for reading in [*filled, lines])), None)
    has_lost_row = any(ATOMS.intersection(row.cells) and "" in row.cells[:2] for row in sentences)
    if sheet and not box and not has_lost_row:
        box = fit_sheet(sheet, size, letters, has_title=sheet[0].number > rows[0].number)
    return box and Drawing(box, sentences)


def _refuse_if_drawn(text: str, letters: bool) -> None:
    """Say what is wrong with a text that has no box, unless it is not meant as a drawing."""
    free, sheet, sentences = read_lines(rows := read_rows(text))
    odd = [(row.where, found[1]) for row in rows if (found := re.search(_ODD_ROW, row.text))]
    if len(odd) > 2:
        raise UserError(f"{odd[0][0]}cannot read {odd[0][1]!r}; draw empty squares as . or -")
    lines = free if sum(line.has_squares for line in free) > 1 else sheet
    drawn = [line for line in lines if line.has_squares]
    written = {line.number for line in free if line.filled.cells}
    listed = sum(row.number in written and is_a(_LISTED, row.text[:WIDEST]) for row in rows)
    if len(drawn) < 2 or 2 * listed > len(written):
        return
    for row in sentences:  # A row or a rim is taken for prose if it has a word in it.
        signs = sum(cell.is_square or cell.is_result for cell in cut(row.text))
        is_beside = lines[0].number - 2 <= row.number <= lines[-1].number + 2
        is_inside = drawn[0].number < row.number < drawn[-1].number
        if (words := prose.words(row.text)) and (
            is_inside or (is_beside and signs > 2 * (lines is free))
        ):
            raise UserError(
                f"{row.where}cannot read {words[0][:20]!r} in the drawing; "
                "write one mark for each port, and put any remark in brackets"
            )
    if box := with_full_rim(lines, letters):
        widths = [(row.number, len(row.squares)) for row in box.rows]
    else:
        places = [(n, [x for x, cell in enumerate(cells) if cell.is_square]) for n, cells in drawn]
        widths = [(number, squares[-1] - squares[0] + 1) for number, squares in places]
    if lines is not sheet:
        usual = max(multimode(width for _, width in widths))
        for n, width in widths:
            if width != usual:
                raise UserError(f"line {n} has {width} squares, but other rows have {usual}")
        square_size(usual, len(widths))
    raise UserError(
        f"lines {lines[0].number} to {lines[-1].number}: cannot tell where the box is; "
        "put a . on each empty square and each port not fired, or give --size"
    )


def find_drawing(text: str, size: int | None, letters: bool = False) -> Drawing | None:
    """The drawing in the text, or None. `size` is needed only by a spreadsheet that is cut short.

    With `letters`, a letter at the edge is taken for a mark, and otherwise for an atom.
    """
    found = _read(text := prose.plain(text), size, letters)
    # A # that begins a line is an atom if it can be. Otherwise it begins a comment.
    if re.search("#|//", "".join(cell.text for cell in found.box.rim) if found else text):
        text = re.sub(_COMMENT, lambda sign: " " * len(sign[0]), text)
        found = _read(text, size, letters) or found
    if not found and not letters and re.search(_ROW, text):  # Words beside a row hide no atom.
        lines = [line[:WIDEST] for line in text.splitlines()]
        rows = [re.sub(_ROW_WORDS, "", line) if re.search(_ROW, line) else line for line in lines]
        found = _read("\n".join(rows), size, letters)
    return found or _refuse_if_drawn(text, letters)
