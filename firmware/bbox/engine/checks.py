"""Refuses impossible layouts and games, with a ValueError that names the cause.

Code that is in memory during play imports this inside a function, so that it can be freed.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence

    from bbox.engine.game import Game


def layout(atoms: "Iterable[int]", places: "Sequence[int]") -> "list[int]":
    """The atoms in rising order. Each must be on a different one of the places."""
    atoms = list(atoms)
    for atom in atoms:
        if atom not in places:
            raise ValueError("an atom must be inside the box, and cell %r is not" % (atom,))
        if atoms.count(atom) > 1:
            raise ValueError("two atoms are on cell %d" % atom)
    return sorted(atoms)


def set_up(game: "Game", atoms: "Iterable[int]", limit: int) -> None:
    """Hide the atoms of a new game, if its rules allow them and its option."""
    if game.option not in game.OPTIONS:
        options = ", ".join([str(option) for option in game.OPTIONS])
        raise ValueError("the option is %r, but must be one of %s" % (game.option, options))
    game.hide(layout(atoms, game.places()))
    count, (least, most) = len(game.atoms), game.counts()
    if count > limit:
        raise ValueError("a game has 1 to %d atoms, not %d" % (limit, count))
    if count and not least <= count <= most:
        raise ValueError("this game has %d to %d atoms, not %d" % (least, most, count))
