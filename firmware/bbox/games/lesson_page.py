"""Draws one page of a lesson, and the ray that runs along its path."""

from bbox import const, content
from bbox.engine.game import GUESS, MAYBE
from bbox.engine.rays import heading, new_box, ports, trace
from bbox.play.field import footer
from bbox.ui.canvas import DARK, WIDTH, Canvas, measure
from bbox.ui.glyphs import LEFT_RIGHT, RING, SMALL, SPOT, U_TURN, UP_DOWN
from bbox.ui.view import BELOW_TITLE, FOOT, SIDEBAR, draw_title, draw_warning
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping

    from bbox.games.lesson import Lesson

RUN_MS = const(1_000)  # Every ray takes this long to reach its end,
_LAP_MS = const(1_700)  # and sets off again after this.
_LAPS = const(6)  # Then it stops, so that the handheld can rest.
_BLINK_MS = const(175)
_INSIDE = const(3)  # A ray that is reflected at its door is seen to get this many pixels in.
_TAIL = const(6)


class Track:
    """A motion: a ray runs along the page's first path, again and again, and its end flashes.

    With no path it is the ray of a question, which only gets through the wall.
    """

    def __init__(self, lesson: "Lesson") -> None:
        self.motion, self.grid = lesson.app.motion, lesson.field.grid
        box, middles = _box(lesson, _squares(lesson)), self.grid.middles
        port = (lesson.cells("path") or lesson.cells("answer"))[0]
        self.cells = [port]  # Where it starts, turns and ends.
        if lesson.cells("path"):
            trace(box, port, self)
        x, y, step = middles[port % 10], middles[port // 10], heading(box, port)
        corners = [(middles[cell % 10], middles[cell // 10]) for cell in self.cells[1:]]
        if not corners or self.cells[1] == port:
            depth = self.grid.turns[0] - middles[0] + _INSIDE
            inside = (x + depth * step, y) if step & 1 else (x, y + depth * step // 10)
            corners.insert(0, inside)
        self.points = [(x, y)]  # Every pixel on the way.
        for to_x, to_y in corners:
            while x != to_x or y != to_y:
                x, y = x + (x < to_x) - (x > to_x), y + (y < to_y) - (y > to_y)
                self.points.append((x, y))

    def reach(self, cell: int) -> None:
        self.cells.append(cell)

    def start(self, ms: int) -> None:
        """The ray has been running for this long already."""
        self.ms = ms
        self.motion.start(self.draw, _LAPS * _LAP_MS - ms)

    def draw(self, canvas: Canvas, ms: int) -> None:
        ms = (self.ms + ms) % _LAP_MS
        if ms < RUN_MS:
            head = len(self.points) * ms // RUN_MS
            x, y = self.points[head]
            canvas.fill(x - 3, y - 3, 7, 7, DARK)
            canvas.fill(x - 2, y - 1, 5, 3)
            canvas.fill(x - 1, y - 2, 3, 5)
            for at in range(max(0, head - _TAIL), head):
                x, y = self.points[at]
                canvas.fill(x - 1, y - 1, 3, 3)
        elif len(self.cells) > 1 and not (ms - RUN_MS) // _BLINK_MS & 1:
            self.grid.invert(canvas, self.cells[-1])


def note_prompt(prompts: "Mapping[str, bytes]") -> bytes:
    # Translators: It stands for a button where there is none for notes: the menu, then its item.
    return prompts.get("note") or t(b"MENU>NOTE")


def _how_to_move(prompts: "Mapping[str, bytes]") -> bytes:
    """One line, or two, that show which control goes which way."""
    if "keys" in prompts:
        return prompts["keys"]
    if "vertical" in prompts:
        return b"%c %s\n%c %s" % (LEFT_RIGHT, prompts["move"], UP_DOWN, prompts["vertical"])
    return b"%c%c %s" % (LEFT_RIGHT, UP_DOWN, prompts["move"])


def words(lesson: "Lesson") -> bytes:
    """The buttons are named as late as this, because on the web page they can change."""
    prompts = lesson.app.prompts
    text = lesson.text.replace(b"{move}", _how_to_move(prompts))
    text = text.replace(b"{enter}", prompts["enter"]).replace(b"{menu}", prompts["menu"])
    return text.replace(b"{note}", note_prompt(prompts))


def _counted(lesson: "Lesson") -> "tuple[int, int]":
    """Which lesson it is, and of how many."""
    pack, _, number = str(lesson.playthrough.puzzle).rpartition("-")
    return int(number), content.count(pack)


if __debug__:

    def which(lesson: "Lesson") -> bytes:
        number, total = _counted(lesson)
        return tf(b"Lesson {number} of {total}.", number=number, total=total)


def draw_page(lesson: "Lesson", canvas: Canvas) -> None:
    _draw_box(lesson, canvas)
    number, total = _counted(lesson)
    name = t(b"PRACTICE") if lesson.playthrough.practice else lesson.title.upper()
    title = b"%d/%d %s" % (number, total, name)
    draw_title(canvas, title if _fits(title) else b"%d %s" % (number, name), SIDEBAR)
    canvas.paragraph(SIDEBAR, BELOW_TITLE, words(lesson))
    _draw_prompts(lesson, canvas)


def _squares(lesson: "Lesson") -> bytearray:
    """The marks as they were on this page, and its rings."""
    squares = bytearray(lesson.game.marks)
    for cell in lesson.marked_later:
        squares[cell] = 0
    for cell in lesson.cells("ring"):
        squares[cell] = RING
    return squares


def _box(lesson: "Lesson", squares: bytearray) -> bytearray:
    atoms = [cell for cell, mark in enumerate(squares) if mark in (GUESS, MAYBE, RING)]
    return new_box(lesson.game.size, atoms)


def _draw_box(lesson: "Lesson", canvas: Canvas) -> None:
    field, grid, game, cells = lesson.field, lesson.field.grid, lesson.game, lesson.cells
    squares = _squares(lesson)
    box = _box(lesson, squares)
    way = Track(lesson).cells if cells("path") else []
    if way and way[0] == way[-1]:  # Show where it turns back, as the line may be too short to see.
        squares[way[len(way) // 2] if len(way) > 2 else way[0] + heading(box, way[0])] = U_TURN
    for cell in cells("point") + (lesson.wanted if cells("dash") else []):
        if game.inside(cell):
            squares[cell] = SPOT
    field.refresh()
    is_pointing = lesson.told and not cells("dash") and lesson.wanted not in ([], cells("cursor"))
    field.draw_box(canvas, not (cells("path") or is_pointing), squares)
    for port in cells("path"):  # Only a lesson that asks a question shows true atoms, and paths.
        from bbox.play.paths import Paths

        Paths(grid).draw_path(canvas, box, port, bool(cells("ring")) or not game.asked)
        if not (trace(box, port) == port or cells("point")):
            grid.draw_arrow(canvas, port)
    for port in cells("fire") + cells("answer"):
        grid.draw_arrow(canvas, port)
    for port in cells("wedge"):
        grid.draw_arrow(canvas, port, 0, 2)
    for cell in cells("point"):
        if game.is_port(cell):
            grid.surround(canvas, cell)
    if is_pointing:
        _point_out(lesson, canvas)


def _point_out(lesson: "Lesson", canvas: Canvas) -> None:
    """Frame the place to go. So that a port is clear with no motion, the other numbers go."""
    grid, game = lesson.field.grid, lesson.game
    for port in ports(game.size) if game.is_port(lesson.wanted[0]) else ():
        if not (game.ray[port] or port in lesson.wanted):
            canvas.fill(grid.middles[port % 10] - 3, grid.middles[port // 10] - 3, 7, 7, DARK)
    for cell in lesson.wanted:
        grid.surround(canvas, cell)


def _fits(prompt: bytes) -> bool:
    return measure(prompt, SMALL) <= WIDTH - SIDEBAR


def turning_prompts(lesson: "Lesson") -> "tuple[bytes, bytes]":
    """How to turn back, and how to turn on."""
    enter = lesson.app.prompts["enter"]
    # Translators: The last page of a lesson leads on to its puzzle. 15 letters at most, in all.
    onward = tf(b"{enter} TRY", enter=enter) if lesson.is_last else tf(b"{enter} MORE", enter=enter)
    back = b"<" + t(b"BACK")
    return back if _fits(back + b" " + onward) else b"<", onward


def _draw_prompts(lesson: "Lesson", canvas: Canvas) -> None:
    """A page that waits for the player names its button in its text, and the menu's here."""
    prompts, warning = lesson.app.prompts, lesson.notice or lesson.app.warning
    skip = tf(b"{back} SKIP", back=prompts["back"])
    if warning:
        draw_warning(canvas, FOOT, warning)
    elif not lesson.playthrough.saved and _fits(skip):
        canvas.right(WIDTH, FOOT, skip, SMALL)
    elif lesson.wanted:
        canvas.text(SIDEBAR, FOOT, footer(prompts["menu"]), SMALL)
    else:
        back, onward = turning_prompts(lesson)
        canvas.right(WIDTH, FOOT, onward, SMALL)
        if lesson.number:
            canvas.text(SIDEBAR, FOOT, back, SMALL)
