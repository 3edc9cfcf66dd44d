"""What finished games add to their part of the profile: counts, best scores and a chart.

The chart has the rays, the par and whether it was won, for each recent game. A par takes seconds to
work out, so it is 0 at first, and the layout of a won game waits in the profile until it is known.
"""

from bbox import const
from bbox.engine.game import WON
from bbox.records.profile import MOVE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Puzzle, Record

RECENT = const(12)  # The chart shows this many games.


class Results:
    """One game's results, as they stand when this is made."""

    def __init__(self, profile: "Profile", name: str) -> None:
        part = profile.read(name)
        self.played: int = part.get("played", 0)
        self.won: int = part.get("won", 0)
        self.streak: int = part.get("streak", 0)
        if name == "daily":  # Its boxes may be tried in any order, so its streak is not stored.
            from bbox.records.daily import streak

            self.streak = streak(profile)
        self.recent: list[list[int]] = part.get("recent", [])
        self.waiting: list[list[int]] = part.get("waiting", [])  # Each is from layout_of().
        best = part.get("best", {})
        self.best: dict[str, int] = {key: best[key] for key in best if type(best[key]) is int}


def layout_of(playthrough: "Playthrough") -> "list[int]":
    """The box's size, the least and the most atoms that the player was told of, and the atoms."""
    game: Any = playthrough.game
    return [game.size] + list(game.counts()) + game.atoms


def counts_if_left(playthrough: "Playthrough") -> bool:
    """A puzzle cannot be lost. Any other game is, if it is left after a ray or a guess."""
    game = playthrough.game
    has_begun = bool(game.shots) or game.is_answer(max(game.marks))
    return has_begun and not isinstance(playthrough.puzzle, str)


def close_game(playthrough: "Playthrough") -> None:
    """Take a game out of the profile, and count it. It is over, or another is taking its place."""
    game, puzzle = playthrough.game, playthrough.puzzle
    part = playthrough.profile.read(playthrough.name)
    if playthrough.profile.puzzle_in_progress(playthrough.name) == puzzle:
        del part["game"]
    counts = game.status > 0 or counts_if_left(playthrough)
    playthrough.practice = playthrough.practice or _has_counted(playthrough.profile, puzzle)
    if not playthrough.practice:
        if counts:
            _count(part, playthrough)
        if isinstance(puzzle, str):
            from bbox.records.ladder import close_puzzle

            close_puzzle(part, playthrough)
        elif isinstance(puzzle, int):
            from bbox.records.daily import close_box

            close_box(part, puzzle, game, counts)
    playthrough.profile.write(playthrough.name, part, MOVE)


def _has_counted(profile: "Profile", puzzle: "Puzzle") -> bool:
    """A daily box or a puzzle counts only once, whatever has happened since this game began."""
    if isinstance(puzzle, int):
        from bbox.records.daily import first_try

        return first_try(profile, puzzle) is not None
    if isinstance(puzzle, str):
        from bbox.records.ladder import Progress

        return Progress(profile).is_solved(puzzle)
    return False


def _count(part: "Record", playthrough: "Playthrough") -> None:
    game = playthrough.game
    won = game.status == WON
    part["played"] = part.get("played", 0) + 1
    part["won"] = part.get("won", 0) + won
    if playthrough.name != "daily":
        part["streak"] = part.get("streak", 0) + 1 if won else 0
    if won and playthrough.ranked and not game.hinted():
        playthrough.new_best = _beat(part, playthrough)
    if playthrough.coached:
        part["recent"] = (part.get("recent", []) + [[len(game.shots), 0, int(won)]])[-RECENT:]
        _keep_waiting(part, part.get("waiting", []) + [layout_of(playthrough)] * won)


def _beat(part: "Record", playthrough: "Playthrough") -> bool:
    """Keep a result if it is better than any before in its category. Returns whether it was."""
    game, unit = playthrough.game, playthrough.unit
    results = {b"ray": len(game.shots), b"second": playthrough.seconds(), b"point": game.score()}
    result, old = results[unit], part.get("best", {}).get(playthrough.category, 0)
    if not result or type(old) is not int:  # A later release may keep something else there.
        return False
    if old and (result <= old if unit == b"point" else result >= old):
        return False
    part.setdefault("best", {})[playthrough.category] = result
    return True


def chart_par(profile: "Profile", name: str, layout: "list[int]", par: int) -> None:
    """Give its par to every game on the chart that is waiting with this layout."""
    part = profile.read(name)
    waiting = part.get("waiting", [])
    for game, its_layout in zip(_without_par(part)[::-1], waiting[::-1]):
        if its_layout == layout:
            game[1] = par
    _keep_waiting(part, [other for other in waiting if other != layout])
    profile.write(name, part, MOVE)


def _without_par(part: "Record") -> "list[list[int]]":
    return [game for game in part.get("recent", []) if game[2] and not game[1]]


def _keep_waiting(part: "Record", layouts: "list[list[int]]") -> None:
    """Keep the layouts of those games that are still on the chart."""
    part["waiting"] = layouts[max(0, len(layouts) - len(_without_par(part))) :]
    if not part["waiting"]:
        del part["waiting"]


def is_newcomer(profile: "Profile", name: str) -> bool:
    """True only the first time that it is asked, and only if the game has never been finished."""
    part = profile.read(name)
    if part.get("played") or part.get("offered"):
        return False
    part["offered"] = True
    profile.write(name, part, MOVE)
    return True
