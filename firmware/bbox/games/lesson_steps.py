"""What a press does in a lesson: it turns the page, makes the move asked for, or leads to that."""

from bbox import const, content
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.games.lesson_page import RUN_MS, Track, note_prompt
from bbox.keys import ENTER, HINT, LEFT, MENU, NOTE, QUIT, RIGHT
from bbox.ui.view import BACK, HOME, Back
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.lesson import Lesson
    from bbox.seams import Request


def resume(lesson: "Lesson") -> None:
    """The lesson has opened, or a menu above it has closed."""
    if not lesson.revision:
        _open_page(lesson, lesson.number, lesson.is_new)
    _start(lesson)


def press(lesson: "Lesson", key: int) -> "Request":
    """Any key but one that moves the cursor."""
    app = lesson.app
    app.has_garbage = True  # Even after an arrow, the next pause must free this code.
    # A new handheld opens on a lesson that nobody chose, so one press skips it.
    if not lesson.playthrough.saved and key in (NOTE, MENU, QUIT):
        return HOME
    if key == MENU or key == QUIT:
        from bbox.play.menu import game_menu, give_up

        if key == QUIT:
            return give_up(lesson.play, False)
        return game_menu(lesson.play, lambda key: _act(lesson, key))
    if key == ENTER and lesson.shown_at is not None:
        clock = app.platform.clock
        ms = clock.ticks_diff(clock.ticks_ms(), lesson.shown_at)
        if 0 <= ms < RUN_MS:  # However fast the presses come, each ray is seen to reach its end.
            return Track(lesson).start(ms)
    if key == RIGHT or (key == LEFT and lesson.number):
        app.input.stop_repeating()
        return _turn(lesson, 1 if key == RIGHT else -1) or _start(lesson)
    if key < ENTER or (key == ENTER and app.guard.doubled and lesson.field.would_fire()):
        return _start(lesson)
    return _act(lesson, key)


def _start(lesson: "Lesson") -> None:
    """Start the page's motion. The ray of a question only sets off, until its end is told."""
    lesson.blink()
    if lesson.cells("path") or lesson.cells("answer"):
        Track(lesson).start(0)
        if lesson.cells("path") and lesson.app.motion.frame:
            lesson.shown_at = lesson.app.platform.clock.ticks_ms()


def _open_page(lesson: "Lesson", number: int, is_turned_to: bool) -> None:
    """Pages are counted from 0. With -1, or too high a number, it opens the last."""
    playthrough = lesson.playthrough
    (_, (lesson.title, _)), *pages = content.pages(str(playthrough.puzzle))
    lesson.number = number = min(number, len(pages) - 1) % len(pages)
    lesson.is_last = number == len(pages) - 1
    lesson.directions, (lesson.text,) = pages[number]
    lesson.marked_later = [
        cell
        for later, _ in pages[number + 1 :]
        for verb in ("empty", "place", "dash", "try")
        for cell in later.get(verb, ())
    ]
    lesson.told, lesson.misses = not (lesson.cells("answer") or lesson.cells("place")), 0
    if is_turned_to:
        playthrough.turn_to(number, lesson.cells("empty"))
    for cell in lesson.cells("cursor") if is_turned_to or playthrough.cursor < 0 else ():
        lesson.field.go(cell)
    lesson.field.shown_ray = 0
    _find_what_is_wanted(lesson)


def _turn(lesson: "Lesson", step: int) -> "Request":
    if step < 0 or not lesson.is_last:
        return _open_page(lesson, lesson.number + step, True)
    lesson.playthrough.turn_to(-1)
    lesson.field.shown_ray = 0
    return BACK


def _find_what_is_wanted(lesson: "Lesson") -> None:
    game, key = lesson.game, ENTER
    wanted = [port for port in lesson.cells("fire") if not game.ray[port]]
    for verb, mark in (("place", GUESS), ("dash", EMPTY), ("try", MAYBE)):
        for cell in lesson.cells(verb):
            if game.marks[cell] != mark:
                wanted.append(cell)
                key = ENTER if mark == GUESS else NOTE
    lesson.wanted, lesson.wanted_key = wanted + [game.answer] * len(lesson.cells("answer")), key
    lesson.revision += 1


def _act(lesson: "Lesson", key: int) -> "Request":
    """Only what the page asks for changes the box. A hint leads there, and another presses."""
    request = None
    if lesson.wanted and lesson.field.cursor not in lesson.wanted and key == HINT:
        _tell(lesson)
        lesson.field.go(lesson.wanted[0])
    elif key != HINT and key != lesson.wanted_key:
        lesson.notice = _how_to_press(lesson)
    elif not lesson.wanted:
        request = _turn(lesson, 1)
    elif lesson.field.cursor in lesson.wanted:
        result = lesson.play.act(lesson.wanted_key)
        if result:
            return Back(result)
        _find_what_is_wanted(lesson)
        request = None if lesson.wanted else _turn(lesson, 1)
    else:
        lesson.notice = _lead_on(lesson)
    lesson.revision += 1
    return request or _start(lesson)


def _lead_on(lesson: "Lesson") -> bytes:
    """Answer a press on the wrong cell, and return the notice.

    The first leaves the player to try again. The second tells a secret, and once there is none, the
    next takes the cursor there.
    """
    game = lesson.game
    lesson.misses += 1
    if lesson.misses > 1 and lesson.told:
        lesson.field.go(lesson.wanted[0])
        return _how_to_press(lesson)
    if lesson.misses > 1:
        _tell(lesson)
    if lesson.told:
        # Translators: The place to go is blinking. 15 letters at most.
        return t(b"GO THERE")
    if game.inside(lesson.field.cursor) and game.is_port(lesson.wanted[0]):
        # Translators: The cursor must go to one of the numbers round the box. 15 letters at most.
        return t(b"GO TO A NUMBER")
    # Translators: After a wrong answer. 15 letters at most.
    return t(b"TRY AGAIN")


def _tell(lesson: "Lesson") -> None:
    """Give the answer away, which counts as a hint."""
    if not lesson.told:
        lesson.told = True
        lesson.directions["path"] = lesson.cells("path") + lesson.cells("answer")
        lesson.playthrough.take_hint()


def _how_to_press(lesson: "Lesson") -> bytes:
    prompts = lesson.app.prompts
    button = prompts["enter"] if lesson.wanted_key == ENTER else note_prompt(prompts)
    # Translators: 15 letters at most, and the button may take 10 of them.
    return tf(b"USE {button}", button=button)
