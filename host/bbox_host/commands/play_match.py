"""The JSON of a match. It has no code, and holds no atom until the seeker's turn is over."""

from typing import Any

from bbox.games.table import OPPONENTS
from bbox.records.match import Match

_NO_BOX: dict[str, Any] = {"cursor": None, "rays": {}, "found": [], "score": None}
_STEPS = {"HandOver": "hand-over", "Hiding": "hiding", "Winner": "over"}  # by the view's class


def report(match: Match, step: str, box: dict[str, Any] = _NO_BOX) -> dict[str, Any]:
    """The status is that of player 1. `box` has the keys of any game, for the seeker's box."""
    status = {0: "won", 1: "lost", None: "drawn"}[match.winner()] if match.is_over else "playing"
    turn = min(len(match.points) - (step == "answer"), 2 * match.rounds - 1)
    return {
        "game": "match",
        "status": status,
        **{key: box[key] for key in _NO_BOX},
        "code": None,
        "step": step,
        "opponent": OPPONENTS[match.opponent].decode(),
        "atoms": match.count,
        "rounds": match.rounds,
        "round": turn // 2 + 1,
        "hider": turn % 2 + 1,
        "points": match.points,
        "totals": match.totals,
    }


def report_turn(playthrough: Any, box: dict[str, Any]) -> dict[str, Any]:
    game, match = playthrough.game, Match(playthrough.profile)
    if game.status:
        return report(match, "answer", box | {"score": game.points()})
    return report(match, "seeking", box)


def report_view(views: list[Any]) -> dict[str, Any] | None:
    """The JSON of the match, if one of these views is a step of it other than the seeker's."""
    for view in views:
        if step := _STEPS.get(type(view).__name__):
            cursor = view.field.place(view.field.cursor) if step == "hiding" else None
            return report(view.match, step, _NO_BOX | {"cursor": cursor})
    return None


def describe(state: dict[str, Any]) -> str:
    opponent = "the coach" if state["opponent"] == "coach" else "a friend"
    totals = "{} points to {}".format(*state["totals"])
    return f"with {opponent}, round {state['round']} of {state['rounds']}, {totals}"
