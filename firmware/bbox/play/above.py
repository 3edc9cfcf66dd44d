"""Chooses the views that open above the play screen: a hint, and the end of the game."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.screen import PlayScreen
    from bbox.seams import Request
    from bbox.ui.view import View


def hint_of(play: "PlayScreen") -> "Request":
    field: Any = play.field
    if play.game.IN_CUBE:
        from bbox.play.cube_hint import CubeHint

        return CubeHint(play, field)
    from bbox.play.flat_hint import hint

    return hint(play, field)


def result(play: "PlayScreen") -> "View":
    sidebar: Any = play.sidebar
    if play.playthrough.name == "match":
        from bbox.play.match_result import MatchResult

        return MatchResult(play, sidebar)
    if play.game.IN_CUBE:
        from bbox.play.cube_result import CubeResult

        return CubeResult(play, sidebar.field)
    from bbox.play.flat_result import FlatResult

    return FlatResult(play, sidebar)
