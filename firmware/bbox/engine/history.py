"""Working with a game's list of moves: undo, redo, clear, and keeping the list short.

An action is what one press did to the marks: a move, and the JOINED moves that follow it.
"""

from array import array

from bbox import const
from bbox.engine.game import CELLS, GUESS, JOINED, PLAY, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

_KEPT_ACTIONS = const(100)  # This many can be undone,
_KEPT_MOVES = const(1_200)  # unless they marked more squares than this, which a save cannot hold.


def _mark_of(move: int) -> int:
    """It is PLAY or HINT for a move that is no mark."""
    return move // CELLS % JOINED


def _is_joined(move: int) -> bool:
    return move >= JOINED * CELLS


def _as_one_action(moves: "list[int]") -> "list[int]":
    return [move % (JOINED * CELLS) + JOINED * CELLS * (at > 0) for at, move in enumerate(moves)]


def first_actions(moves: "Sequence[int]", count: int) -> "Sequence[int]":
    """The moves of that many actions."""
    for at, move in enumerate(moves):
        count -= not (at and _is_joined(move))
        if count < 0:
            return moves[:at]
    return moves


def undo(game: Game) -> "list[int]":
    """Take back the last action that still shows. Returns the cells that changed."""
    if game.status:
        return []
    moves = list(game.moves)
    taken: list[int] = []
    for at in range(len(moves) - 1, -1, -1):
        move = moves[at]
        if _mark_of(move) < PLAY:
            del moves[at]
            if not game.is_answer(game.marks[move % CELLS]):
                taken[:0] = [move]
            if taken and not _is_joined(move):
                break
    cells = {move % CELLS for move in taken}
    for cell in cells:
        game.marks[cell] = 0
    for move in moves:
        if move % CELLS in cells and _mark_of(move) < PLAY:
            game.marks[move % CELLS] = _mark_of(move)
    game.moves = array("H", moves)
    game.undone = array("H", _as_one_action(taken) + list(game.undone))
    game.revision += len(cells)
    return sorted(cells)


def _put_again(game: Game, move: int) -> None:
    """Repeat a move that set a mark. It cannot end a puzzle, which may only look solved."""
    action, cell = divmod(move, CELLS)
    Game.put(game, (cell,), action % JOINED, action & JOINED)


def redo(game: Game) -> "list[int]":
    """Make the action that was undone last again. Returns the cells that changed."""
    undone = game.undone
    if game.status or not undone:
        return []
    end = len(first_actions(undone, 1))
    for move in undone[:end]:
        _put_again(game, move)
    game.undone = undone[end:]
    return sorted({move % CELLS for move in undone[:end]})


def clear(game: Game) -> "list[int]":
    """Take off every note and placed guess, as one action. Returns the cells that changed."""
    cells = [cell for cell, mark in enumerate(game.marks) if mark and not game.is_answer(mark)]
    game.put(cells, 0)
    return cells


def shorten(game: Game) -> None:
    game.moves = shortened(game.moves, _KEPT_ACTIONS)


def shortened(moves: "array[int]", actions: int) -> "array[int]":
    """Replace all but the last so many actions with a single one, which gives the same marks."""
    starts = [at for at, move in enumerate(moves) if _mark_of(move) < PLAY and not _is_joined(move)]
    kept = [at for at in starts[max(0, len(starts) - actions) :] if len(moves) - at <= _KEPT_MOVES]
    if len(starts) - len(kept) < 2:
        return moves
    cut = kept[0] if kept else len(moves)
    notes: dict[int, int] = {}
    guesses: dict[int, int] = {}  # A placed guess hides the note beneath it, so both are kept.
    for move in moves[:cut]:
        if _mark_of(move) < GUESS:
            notes[move % CELLS] = move
            guesses.pop(move % CELLS, None)
        elif _mark_of(move) == GUESS:
            guesses[move % CELLS] = move
    marks = [move for move in notes.values() if _mark_of(move)] + list(guesses.values())
    others = [move for move in moves[:cut] if _mark_of(move) >= PLAY]
    return array("H", _as_one_action(marks) + others) + moves[cut:]
