"""Rebuilding a game from its record, by playing it again. Nothing is taken on trust."""

from struct import unpack

from bbox import const
from bbox.engine.game import GUESS, PLAYING
from bbox.engine.puzzles import MOST_ATOMS, VARIANTS, places
from bbox.engine.rays import ports
from bbox.engine.records import game_record, join

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("impossible saved game")


def restore(rules: "type[Game]", record: bytes) -> "tuple[Game, int]":
    """The game and its cursor. Raises ValueError unless the record is of a possible game."""
    _require(len(record) >= 12 and len(record) % 2 == 0)
    words = unpack("<%dH" % (len(record) // 2), record)
    kind, option, unranked, cursor, count = words[:5]
    _require(kind == rules.KIND and (kind, option) in VARIANTS and 1 <= count <= MOST_ATOMS)
    atoms = words[5 : 5 + count]
    inside = places(kind, option)
    _require(len(set(atoms)) == count and all(atom in inside for atom in atoms))
    cells = range(512) if kind == 2 else inside + ports(option if kind == 1 else 8)
    game = rules(option, atoms)
    game.unranked = bool(unranked)
    for word in words[5 + count :]:
        mark, cell = word >> 9, word & 511
        _require(cell in cells and game.inside(cell) == (mark > 0))
        if 0 < mark < GUESS:
            game.marks[cell] = mark
        else:
            game.play(cell)
    _require(
        cursor in cells and game.status == PLAYING and join(game_record(game, cursor)) == record
    )
    return game, cursor
