"""One page of a lesson in the cube: setting it up, answering a press on it, and drawing it."""

from bbox import const, content
from bbox.engine.beams import first_step, inner
from bbox.keys import ENTER, MENU, QUIT
from bbox.play.cube import MESSAGE, CubeField, layer_keys
from bbox.play.cube_page import draw_supposed, draw_words
from bbox.ui.canvas import WIDTH, Canvas, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.view import BACK, HOME, SIDEBAR, Back
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.games.cube_lesson import CubeLesson
    from bbox.play.screen import PlayScreen
    from bbox.seams import Request


def open_page(lesson: "CubeLesson", number: int) -> None:
    """Set up the page's board, or else show the puzzle."""
    playthrough = lesson.play.playthrough
    last = content.count(str(playthrough.puzzle)) - 1
    lesson.number, lesson.is_last = min(number, last), number >= last
    lesson.revision += 1
    if playthrough.page != lesson.number:
        playthrough.turn_to(lesson.number)
    lesson.board, lesson.texts = content.page(str(playthrough.puzzle), lesson.number)
    board = lesson.board
    if "entry" not in board:
        field: Any = lesson.play.field
        lesson.field = field
        return
    from bbox.engine.cube import Cube

    game = Cube(0, board.get("hidden") or board["atoms"] or None)
    for cell in board.get("played", ()):
        game.play(cell)
    lesson.field = field = CubeField(game, True)
    if "atoms" in board:
        game.give_up()  # A game that is over hides nothing.
        field.sandbox, field.cursor = True, board["entry"]
    else:
        field.go(board["entry"])


def press(lesson: "CubeLesson", key: int) -> "Request":
    app, field = lesson.app, lesson.field
    app.has_garbage = True  # Even after an arrow, the next pause must free this code.
    if key == MENU or key == QUIT:
        return _menu(lesson.play)
    if lesson.is_last:
        return _close(lesson.play, key)
    lesson.revision += 1
    if len(lesson.texts) > 1 and (key == ENTER or (key < ENTER and field.sandbox)):
        lesson.texts.pop(0)
        field.game.play(field.cursor)
        field.go(field.cursor)
        if not inner(field.cursor):
            app.motion.start(field.draw_pulse, field.PULSE_MS)
    elif key == ENTER:
        open_page(lesson, lesson.number + 1)
    elif key < ENTER and field.sandbox:
        field.move(key, app.modifiers)
    return None


def _close(play: "PlayScreen", key: int) -> "Request":
    """Go on to the puzzle. An arrow also moves its cursor."""
    play.playthrough.turn_to(-1)
    return Back(lambda: play.key(key)) if key < ENTER else BACK


def _menu(play: "PlayScreen") -> "Request":
    from bbox.play.menu import give_up
    from bbox.ui.menu import Dialog

    items = (
        (t(b"BACK"), None),
        (t(b"SKIP TO THE PUZZLE"), lambda: _close(play, ENTER)),
        (t(b"ALL PUZZLES"), lambda: give_up(play, False)),
        (t(b"MAIN MENU"), HOME),
    )
    return Dialog(play.app, play.playthrough.heading, items)


def words(lesson: "CubeLesson") -> bytes:
    """The page's own words are about its own beam. Any other is described afresh.

    No board of a lesson can trap a beam, and a test keeps it so.
    """
    field, prompts = lesson.field, lesson.app.prompts
    if field.sandbox and field.cursor != lesson.board["entry"]:
        entry = field.shown_ray - 1
        name, result = field.name(entry), field.result_of(entry)
        if result == entry:
            return tf(b"Beam {port} comes back.", port=name)
        if result == entry + 7 * first_step(entry):
            return tf(b"Beam {port} goes straight through.", port=name)
        # Translators: Four lines of about 13 letters at most.
        return tf(
            b"Beam {port} turns, and comes out at {other}.", port=name, other=field.name(result)
        )
    text = lesson.texts[0].replace(b"{enter}", prompts["enter"])
    text = text.replace(b"{note}", prompts.get("note") or t(b"MENU>NOTE"))
    return text.replace(b"{layer}", layer_keys(prompts))


def prompt(lesson: "CubeLesson") -> bytes:
    enter = lesson.app.prompts["enter"]
    if lesson.is_last:
        return tf(b"{enter} TRY", enter=enter)
    if len(lesson.texts) == 1:
        return tf(b"{enter} NEXT", enter=enter)
    if inner(lesson.field.cursor):
        return tf(b"{enter} GUESSES", enter=enter)
    return tf(b"{enter} FIRES", enter=enter)


def draw_page(lesson: "CubeLesson", canvas: Canvas) -> None:
    field, board = lesson.field, lesson.board
    z, entry = field.cursor >> 6, field.shown_ray - 1
    if "rings" in board:
        draw_supposed(canvas, field, z, entry, board["rings"])
    else:
        field.draw_cube(canvas, z)
        if entry >= 0:
            field.draw_beam(entry)
        else:
            field.picture.name_views(canvas)
    field.picture.draw_cursor(canvas, field.cursor, field.in_margin)
    if "readout" not in board or entry < 0:
        draw_words(canvas, words(lesson), prompt(lesson))
        return
    draw_words(canvas, b"", prompt(lesson))
    canvas.lines(
        SIDEBAR, MESSAGE.y + MESSAGE.height, wrap(words(lesson), WIDTH - SIDEBAR, SMALL), SMALL
    )
    canvas.renew(MESSAGE, -1)  # The whole screen has been cleared, so the field must draw afresh.
    field.draw_shown_ray(canvas)
