"""Building a game from a save, by playing its moves again. Nothing is taken on trust."""

from array import array

from bbox import const
from bbox.engine.game import CELLS, HINT, JOINED, MOST_HIDDEN, PLAY, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("impossible game")


def build(rules: "type[Game]", option: int, atoms: "list[int]") -> Game:
    """A new game. Raises ValueError unless these rules allow the option and the atoms."""
    _require(type(option) is int and option in rules.OPTIONS and type(atoms) is list)
    game = rules(option, ())
    _require(all(type(atom) is int and game.inside(atom) for atom in atoms))
    _require(0 < len(set(atoms)) == len(atoms) <= MOST_HIDDEN)
    game.hide(atoms)
    return game


def read(text: "Any") -> "Sequence[int]":
    """The moves that a save holds as text. Raises ValueError if it is no such text."""
    _require(type(text) is str and len(text) % 4 == 0)
    return array("H", bytes.fromhex(text))


def replay(game: Game, moves: "Iterable[int]", undone: "Sequence[int]" = ()) -> None:
    """Raises ValueError unless the moves are possible, and leave the game in progress."""
    for move in moves:
        action, cell = divmod(move, CELLS)
        if action == HINT:
            game.take_hint()
        elif action == PLAY:
            _require(game.inside(cell) or game.is_port(cell))
            game.play(cell)
        else:
            _require(_is_possible_mark(game, move))
            game.put_again(move)
    _require(not game.status and all(_is_possible_mark(game, move) for move in undone))
    game.undone = undone


def _is_possible_mark(game: Game, move: int) -> bool:
    action, cell = divmod(move, CELLS)
    return action < 2 * JOINED and not game.is_answer(action % JOINED) and game.inside(cell)
