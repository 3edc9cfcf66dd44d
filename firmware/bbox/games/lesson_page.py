"""Reading and drawing one page of a lesson. This is in memory only while the page changes."""

from bbox import const, content
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.engine.rays import heading, new_box, trace
from bbox.keys import ENTER, NOTE
from bbox.play.field import draw_menu_prompt
from bbox.ui.canvas import LINE, WIDTH, Canvas, measure
from bbox.ui.glyphs import RING, SMALL, SPOT, U_TURN
from bbox.ui.view import FOOT, SIDEBAR, draw_title, draw_warning

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.lesson import Lesson


def read_page(lesson: "Lesson", number: int) -> None:
    """Give the lesson one of its pages, counted from 0. With -1, or too high a number, the last."""
    playthrough = lesson.playthrough
    (_, (title, _)), *pages = content.pages(str(playthrough.puzzle))
    title = b"PRACTICE" if playthrough.practice else title.upper()
    lesson.title = playthrough.heading.split()[-1] + b" " + title
    lesson.number = number = min(number, len(pages) - 1) % len(pages)
    lesson.is_last = number == len(pages) - 1
    lesson.directions, texts = pages[number]
    lesson.text = texts[-1 if "keys" in lesson.app.prompts else 0]
    lesson.marked_later = [
        cell
        for later, _ in pages[number + 1 :]
        for verb in ("empty", "place", "dash", "try")
        for cell in later.get(verb, ())
    ]


def what_is_wanted(lesson: "Lesson") -> "tuple[list[int], int]":
    """The cells on which the player has yet to press a key, and that key."""
    game, key = lesson.game, ENTER
    wanted = [port for port in lesson.cells("fire") if not game.ray[port]]
    for verb, mark in (("place", GUESS), ("dash", EMPTY), ("try", MAYBE)):
        for cell in lesson.cells(verb):
            if game.marks[cell] != mark:
                wanted.append(cell)
                key = ENTER if mark == GUESS else NOTE
    return wanted + [game.answer] * len(lesson.cells("answer")), key


def words(lesson: "Lesson") -> bytes:
    """The buttons are named as late as this, because on the web page they can change."""
    prompts = lesson.app.prompts
    move = b" and ".join([prompts[key] for key in ("move", "vertical") if key in prompts])
    text = lesson.text.replace(b"{move}", move).replace(b"{enter}", prompts["enter"])
    text = text.replace(b"{menu}", prompts["menu"]).replace(b"{keys}", prompts.get("keys", b""))
    return text.replace(b"{note}", prompts.get("note", b"NOTE in the menu"))


def draw_page(lesson: "Lesson", canvas: Canvas) -> None:
    _draw_box(lesson, canvas)
    draw_title(canvas, lesson.title, SIDEBAR)
    canvas.paragraph(SIDEBAR, LINE, words(lesson))
    _draw_prompts(lesson, canvas)


def _draw_box(lesson: "Lesson", canvas: Canvas) -> None:
    field, grid, game, cells = lesson.field, lesson.field.grid, lesson.game, lesson.cells
    squares = bytearray(game.marks)
    for cell in lesson.marked_later:
        squares[cell] = 0
    for cell in cells("ring"):
        squares[cell] = RING
    atoms = [cell for cell, mark in enumerate(squares) if mark in (GUESS, MAYBE, RING)]
    box = new_box(game.size, atoms)
    paths = cells("path") + (cells("answer") if game.hinted() else [])
    for port in paths:
        if trace(box, port) == port:  # The line may be too short to see.
            squares[port + heading(box, port)] = U_TURN
    for cell in cells("point") + (lesson.wanted if cells("dash") else []):
        if game.inside(cell):
            squares[cell] = SPOT
    field.refresh()
    field.draw_box(canvas, not cells("path"), squares)
    for port in paths:  # Only a lesson that asks a question shows its atoms, and so true paths.
        grid.draw_path(canvas, box, port, bool(cells("ring")) or not game.asked)
        if not (trace(box, port) == port or cells("point")):
            grid.draw_arrow(canvas, port)
    for port in cells("fire") + cells("answer"):
        grid.draw_arrow(canvas, port)
    for port in cells("wedge"):
        grid.draw_arrow(canvas, port, 0, 2)
    for cell in cells("point"):
        if game.is_port(cell):
            grid.surround(canvas, cell)


def _fits(prompt: bytes) -> bool:
    return measure(prompt, SMALL) <= WIDTH - SIDEBAR


def _draw_prompts(lesson: "Lesson", canvas: Canvas) -> None:
    """A page that waits for the player names its button in its text, and the menu's here."""
    prompts, warning = lesson.app.prompts, lesson.notice or lesson.app.warning
    skip = b"%s SKIP" % prompts["back"]
    if warning:
        draw_warning(canvas, FOOT, warning)
    elif not lesson.playthrough.saved and _fits(skip):
        canvas.right(WIDTH, FOOT, skip, SMALL)
    elif lesson.wanted:
        draw_menu_prompt(canvas, prompts["menu"])
    else:
        onward = (b"%s TRY" if lesson.is_last else b"%s MORE") % prompts["enter"]
        canvas.right(WIDTH, FOOT, onward, SMALL)
        if lesson.number:
            canvas.text(SIDEBAR, FOOT, b"<BACK" if _fits(b"<BACK " + onward) else b"<", SMALL)
