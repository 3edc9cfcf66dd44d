"""The match in progress, and the tally of those that are over. docs/reference.md has their keys.

Once a turn's atoms are hidden, the record is also that of a game, which a playthrough continues.
"""

from bbox import const
from bbox.records.profile import ENDING, MOVE, OUTCOME

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Record

_PART = const("match")
_OF_A_TURN = ("option", "atoms", "moves", "undone", "cursor", "seconds", "ms")
_MOST_POINTS = const(57)  # A turn costs this with the whole rim marked and five atoms missed.
_COACH = const(2)  # The setting of the opponent.


class Match:
    """The players are 0 and 1. Player 0 hides first, and the coach is always player 1."""

    def __init__(self, profile: "Profile") -> None:
        """Read the match in progress. Raises ValueError if this release cannot play it."""
        record: Any = profile.read(_PART).get("game", {})
        self.profile, self.opponent = profile, record.get("opponent")
        self.count, self.rounds = record.get("count"), record.get("rounds")
        self.points: list[int] = record.get("points")  # What each finished turn cost its seeker.
        self.atoms: list[int] = record.get("atoms", [])  # There are none until they are hidden.
        self.has_moves = bool(record.get("moves"))
        if not (
            type(self.points) is type(self.atoms) is list
            and set(map(type, [self.opponent, self.count, self.rounds] + self.points)) == {int}
            and self.opponent in (1, _COACH)
            and self.count in (4, 5)
            and len(self.atoms) in (0, self.count)
            and record.get("option", 8) == 8
            and self.rounds in (1, 2, 3)
            and len(self.points) + bool(self.atoms) <= 2 * self.rounds
            and all(0 <= points <= _MOST_POINTS for points in self.points)
        ):
            raise ValueError("impossible match")
        self.hider, self.seeker = len(self.points) % 2, 1 - len(self.points) % 2
        self.round = min(len(self.points) // 2 + 1, self.rounds)
        self.is_over = len(self.points) == 2 * self.rounds
        self.totals = [sum(self.points[1::2]), sum(self.points[::2])]

    def is_coach(self, player: int) -> bool:
        return player == 1 and self.opponent == _COACH

    def winner(self) -> "int | None":
        """The player with the lower total, or None if they are level."""
        first, second = self.totals
        return None if first == second else int(second < first)

    def hide(self, atoms: "list[int]") -> None:
        part = self.profile.read(_PART)
        part["game"]["option"], part["game"]["atoms"] = 8, sorted(atoms)
        _write(self.profile, part, OUTCOME)
        self.atoms = atoms

    def close(self) -> None:
        """Take the match out of the profile, and count it. It is over, or is being replaced."""
        part = self.profile.read(_PART)
        del part["game"]
        winner = self.winner() if self.is_over else 1  # To leave it is to lose to the coach.
        has_begun = self.points or self.has_moves
        if has_begun and self.opponent == _COACH:
            part["played"] = part.get("played", 0) + 1
            part["won"] = part.get("won", 0) + (winner == 0)
            part["drawn"] = part.get("drawn", 0) + (winner is None)
            part["streak"] = part.get("streak", 0) + 1 if winner == 0 else 0
        elif has_begun:
            friends = part.setdefault("friends", [0, 0, 0])
            friends[0] += 1
            if self.is_over and winner is not None:
                friends[1 + winner] += 1
        self.profile.write(_PART, part, ENDING if self.is_over else MOVE)


class Tally:
    """Matches against the coach; and those with a friend, with how many each player won."""

    def __init__(self, profile: "Profile") -> None:
        part = profile.read(_PART)
        self.played: int = part.get("played", 0)
        self.won: int = part.get("won", 0)
        self.drawn: int = part.get("drawn", 0)
        self.friends: list[int] = part.get("friends", [0, 0, 0])


def _write(profile: "Profile", part: "Record", change: int) -> None:
    from bbox.records.writing import note_latest

    profile.write(_PART, part, change)
    note_latest(profile, _PART)


def begin(profile: "Profile", opponent: int, count: int, rounds: int) -> None:
    """Start a match, in place of any that has not been closed."""
    part = profile.read(_PART)
    part["game"] = {"opponent": opponent, "count": count, "rounds": rounds, "points": []}
    _write(profile, part, MOVE)


def close_game(playthrough: "Playthrough") -> None:
    """A seeker's game is over. Add its points to the match, and empty the box for the next turn."""
    profile = playthrough.profile
    game: Any = playthrough.game
    part = profile.read(_PART)
    for key in _OF_A_TURN:
        part["game"].pop(key, None)
    part["game"]["points"].append(game.points())
    _write(profile, part, MOVE)
