"""A game's moves as text, and back by playing them again. Nothing is taken on trust."""

from binascii import hexlify, unhexlify
from struct import unpack

from bbox.engine.game import CELLS, HINT, JOINED, MOST_HIDDEN, PLAY, Game


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("impossible game")


def build(rules: "type[Game]", option: int, atoms: "list[int]") -> Game:
    """A new game. Raises ValueError unless the puzzle is one of these rules'."""
    require(type(option) is int and option in rules.OPTIONS and type(atoms) is list)
    blank = rules(option, ())
    require(all(type(atom) is int and blank.inside(atom) for atom in atoms))
    require(0 < len(set(atoms)) == len(atoms) <= MOST_HIDDEN)
    blank.hide(atoms)
    return blank


def spell(game: Game) -> str:
    return hexlify(bytes(game.moves)).decode()


def replay(game: Game, moves: str) -> None:
    """Raises ValueError unless the moves are possible, and leave the game in progress."""
    require(type(moves) is str and len(moves) % 4 == 0)
    for move in unpack("<%dH" % (len(moves) // 4), unhexlify(moves)):
        action, cell = divmod(move, CELLS)
        if action == HINT:
            game.take_hint()
        elif action == PLAY:
            require(game.inside(cell) or game.is_port(cell))
            game.play(cell)
        else:
            require(
                game.inside(cell) and action < 2 * JOINED and not game.is_answer(action % JOINED)
            )
            # Part way through a move, a puzzle may look solved: so not by the game's own put().
            Game.put(game, (cell,), action % JOINED, action & JOINED)
    require(not game.status)
