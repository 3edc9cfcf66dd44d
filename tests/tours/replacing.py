"""Each question that is asked before a new game replaces one, and the apologies for a bad save."""

from functools import cache

from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.records.profile import SAVE
from support import clues_of

_LAYOUT = [13, 42, 46, 66]


@cache
def _long_code(name):
    """The code of a puzzle that is in no pack: a built-in one, with every ray on show."""
    clues = clues_of(name)
    ports = first_ports(clues.size, clues.atoms)
    return clue_codes.encode(Clues(clues.size, clues.atoms, ports)).decode()


def _ask(tour, game, puzzle=None, **details):
    """Show the question, whether or not any work is at stake, and answer no."""
    view = tour.firmware.load("bbox.ui.view")
    request = view.Go(view.RESTART, game, puzzle, **details)
    tour.show(tour.firmware.load("bbox.app.launch").ask_to_replace(tour.app, request, True))
    tour.press("menu")


def _leave(tour, game, puzzle, **details):
    """Begin a game and make a note in it, which does not yet count as a try."""
    view = tour.firmware.load("bbox.ui.view")
    tour.show(view.Go(view.RESTART, game, puzzle, agreed=True, **details))
    tour.note("2,2")
    tour.home()


def _fire(tour):
    tour.choose("CONTINUE")
    tour.enter("T3")
    tour.home()


def a_game(tour):
    _leave(tour, "classic", (26, _LAYOUT))
    for then in (_fire, None):
        _ask(tour, "classic")
        _ask(tour, "classic", (26, _LAYOUT))
        _ask(tour, "classic", (26, _LAYOUT[1:]), practice=True)
        _ask(tour, "classic", (26, [*_LAYOUT, 71, 73, 75, 77, 82, 88]))
        if then:
            then(tour)


def a_daily_box(tour):
    _leave(tour, "daily", 8888)
    _ask(tour, "daily", 8880)
    _fire(tour)
    _ask(tour, "daily", 8880)
    _ask(tour, "daily", 8888)


def a_puzzle(tour):
    for grade, name in enumerate(("lead-1", "lead-2")):
        _leave(tour, "puzzles", _long_code(name), grade=grade)
        _ask(tour, "puzzles", "neon-1")
    tour.choose("PUZZLES", "CONTINUE")
    tour.begin(puzzle="neon-1")
    tour.home()
    tour.choose("PUZZLES", "BEGUN")


def the_oldest_of_the_puzzles_begun(tour):
    _leave(tour, "puzzles", "iron-1")
    others = [{"puzzle": f"neon-{number}", "marks": "01"} for number in range(1, 8)]
    code, profile = _long_code("lead-1"), tour.app.profile
    for name, grade in ((code, 0), (code, 1), ("lessons-10", 0), ("cube-lessons-3", 0)):
        oldest = {"puzzle": name, "marks": "01", "grade": grade}
        profile.write("puzzles", profile.read("puzzles") | {"begun": [oldest, *others]})
        for new_grade in (0, 1):
            _ask(tour, "puzzles", _long_code("lead-2"), grade=new_grade)


def a_game_of_a_later_release(tour):
    tour.app.profile.write("classic", {"game": {"option": 99, "atoms": [11], "moves": "5e0a"}})
    tour.home()
    tour.choose("CLASSIC")


def a_bad_save(tour):
    trouble, files = tour.firmware.load("bbox.screens.trouble"), tour.app.profile.files
    for fault in ("damaged", "from a newer BBOX", "unreadable"):
        files.write(SAVE, b"bad")
        # For the second there is no file left, so renaming it fails.
        for apology in [trouble.reject_save(tour.app, fault) for _ in range(2)]:
            tour.show(apology)
