"""The daily box's chooser, the packs and SCORES, for a player with long records."""

from bbox.records.daily import LAST, date_of
from bbox.records.ladder import PACKS

_LONG = 88 * 60 + 48  # seconds, in wide digits


def _ask(tour, *items):
    tour.home()
    tour.choose(*items)


def each_month_of_the_daily_box(tour):
    tour.app.profile.write("daily", {"last": LAST - 380})
    _ask(tour, "DAILY")
    tour.press("up " * 13)


def each_first_try_at_the_daily_box(tour):
    """The four ways that it can end, with 8 rays and with 1, and a streak of over 100."""
    tries = {"8": " " * 92 + "wxyz4567", "9": "y" * 99}
    tour.app.profile.write("daily", {"tries": tries, "last": 890})
    _ask(tour, "DAILY")
    tour.press("right " * 8)


def todays_box_begun(tour):
    tour.platform.today = lambda: date_of(LAST)
    _ask(tour, "DAILY")
    tour.press("enter")
    tour.enter("T3")
    _ask(tour, "DAILY")


def each_state_of_a_puzzle(tour):
    names = ["lessons-10", "cube-lessons-3", "radium-24", "radium-4"]
    begun = [{"puzzle": name, "marks": "01", "seconds": _LONG} for name in names]
    solved = {pack.name: [_LONG] * pack.length for pack in PACKS}
    solved["radium"] = [_LONG, -_LONG]
    studied = {"radium-4": _LONG, "radium-5": _LONG}
    tour.app.profile.write("puzzles", {"solved": solved, "begun": begun, "studied": studied})
    tour.begin(puzzle="radium-3")
    tour.play.playthrough.played_ms = 1000 * _LONG
    tour.note("1,1")
    _ask(tour, "PUZZLES")
    tour.press("down " * len(tour.view.items))
    tour.choose("RADIUM")
    tour.press("left left" + " right" * 5 + " menu")
    tour.choose("BEGUN")


def the_best_time_of_an_endless_puzzle(tour):
    tour.app.profile.write("puzzles", {"best": {"6x6, grade 2": _LONG}})
    _ask(tour, "PUZZLES", "ENDLESS", "GRADE")


def no_scores(tour):
    _ask(tour, "SCORES")


def long_scores(tour):
    counts = {"played": 888, "won": 688, "streak": 288}
    for game, part in {
        "classic": {"best": {"1 atom": 1, "10 atoms": 26}, "recent": [[8, 7, 1], [8, 0, 0]]},
        "crystal": {"best": {"8x8, 3 to 6 atoms": 888, "8x8, 8 atoms": 888}},
        "puzzles": {"best": {"8x8, grade 2": 888}, "solved": {"neon": [60] * 24}},
        "daily": {},
        "match": {"played": 88, "won": 68, "drawn": 10, "friends": [88, 40, 40]},
    }.items():
        tour.app.profile.write(game, counts | part)
    _ask(tour, "SCORES")
    tour.look_round()


def crystal_with_an_untold_number_of_atoms(tour):
    tour.app.profile.write("settings", {"crystal.atoms": 36})
    tour.go_to("SETTINGS", "crystal")
