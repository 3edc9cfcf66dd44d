"""A match's questions, its rarer remarks and each way that it can end."""

from bbox.keys import G
from bbox_dev import matches

_FRIEND, _COACH = 1, 2
_TWINNED = [33, 36, 44, 63, 66]


def _set_up(tour, opponent, points, **turn):
    """A match of three rounds, with the points of the turns that are over."""
    record = {"opponent": opponent, "count": 5, "rounds": 3, "points": points, **turn}
    tour.app.profile.write("match", {"game": record})
    tour.home()


def _continue(tour):
    tour.go_to("CONTINUE", "match")


def replacing_a_match(tour):
    for opponent in (_FRIEND, _COACH, 99):  # The last is a later release's.
        _set_up(tour, opponent, [20])
        tour.choose("MATCH", "NEW MATCH", "NEW GAME")


def each_winner(tour):
    for opponent in (_FRIEND, _COACH):
        for points in ([48, 40], [40, 48], [48, 48]):
            _set_up(tour, opponent, points * 3)
            _continue(tour)


def hiding(tour):
    _set_up(tour, _FRIEND, [48] * 5)
    _continue(tour)
    matches.go_on(tour)
    tour.enter("4,4 4,5 4,6 4,7 4,8")
    tour.choose("MOVE AN ATOM")
    tour.press("down")


def seeking_and_finding_a_twin(tour):
    _set_up(tour, _FRIEND, [48] * 5, option=8, atoms=_TWINNED)
    _continue(tour)
    matches.go_on(tour)
    tour.press("hint")
    tour.enter("3,3 3,6 6,3 6,6 5,5")
    tour.show(tour.firmware.load("bbox.play.menu").confirm(tour.play, G))  # As after a slip.
    tour.choose("YES")


def leaving_the_coach_to_seek(tour):
    _set_up(tour, _COACH, [48] * 4, option=8, atoms=_TWINNED)
    _continue(tour)
    matches.go_on(tour)
    tour.press("menu")
