"""Turning a profile and a game into bytes, as docs/formats.md describes. restore.py undoes it."""

from array import array

from bbox import const
from bbox.engine.game import WON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.engine.game import Game
    from bbox.engine.profile import Profile


def join(pieces: "Sequence[bytes | bytearray | array[int]]") -> bytes:
    return b"".join([bytes(piece) for piece in pieces])


def profile_record(profile: "Profile") -> bytes:
    return join((profile.settings, profile.best, profile.tallies)) + join(profile.game)


def game_record(game: "Game", cursor: int) -> "Sequence[array[int]]":
    head = [game.KIND, game.option, game.unranked, cursor, len(game.atoms)] + game.atoms
    marks = [mark << 9 | cell for cell, mark in enumerate(game.marks) if mark]
    return array("H", head), game.shots, array("H", marks)


def note_game(profile: "Profile", game: "Game", cursor: int) -> None:
    """Keep a game in progress, or count one that has just ended."""
    if not game.status:
        profile.game = game_record(game, cursor)
        return
    if game.shots or any(game.marks):  # or else the saved game is still an earlier one
        profile.game = ()
    kind, won = game.KIND, game.status == WON
    if profile.tallies[2 * kind] < 65535:
        profile.tallies[2 * kind] += 1
        profile.tallies[2 * kind + 1] += won
    if won and not game.unranked:
        # A best score stands only against games of the same box and number of atoms.
        box = 1 + (5, 6, 8).index(game.option) if kind == 1 else 2 * kind
        slot = 10 * box + len(game.atoms) - 1
        score = game.score()
        merit = 100 - len(game.shots) if score is None else score
        profile.best[slot] = max(profile.best[slot], merit + 1)
