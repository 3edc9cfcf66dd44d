"""Working with a game's list of moves: replaying it from a save, undo, redo, and keeping it short.

An action is what one press did to the marks: a move, and the JOINED moves that follow it.
"""

from array import array
from binascii import unhexlify
from struct import unpack

from bbox import const
from bbox.engine.game import CELLS, GUESS, HINT, JOINED, MOST_HIDDEN, PLAY, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence

_KEPT_ACTIONS = const(100)  # This many can always be undone,
_KEPT_MOVES = const(1_200)  # unless they marked more squares than this, which a save cannot hold.


def require(condition: bool) -> None:
    if not condition:
        raise ValueError("impossible game")


def build(rules: "type[Game]", option: int, atoms: "list[int]") -> Game:
    """A new game. Raises ValueError unless these rules allow the option and the atoms."""
    require(type(option) is int and option in rules.OPTIONS and type(atoms) is list)
    game = rules(option, ())
    require(all(type(atom) is int and game.inside(atom) for atom in atoms))
    require(0 < len(set(atoms)) == len(atoms) <= MOST_HIDDEN)
    game.hide(atoms)
    return game


def read(text: "Any") -> "Sequence[int]":
    """The moves that a save holds as text. Raises ValueError if it is no such text."""
    require(type(text) is str and len(text) % 4 == 0)
    return unpack("<%dH" % (len(text) // 4), unhexlify(text))


def effort(text: "Any") -> "tuple[bool, bool]":
    """Whether a save's moves have a ray or an answered guess, and whether they leave any mark."""
    moves = read(text)
    marks = {move % CELLS: _mark_of(move) for move in moves if _mark_of(move) < PLAY}
    return any(_mark_of(move) == PLAY for move in moves), any(marks.values())


def replay(game: Game, moves: "Iterable[int]", undone: "Sequence[int]" = ()) -> None:
    """Raises ValueError unless the moves are possible, and leave the game in progress."""
    for move in moves:
        action, cell = divmod(move, CELLS)
        if action == HINT:
            game.take_hint()
        elif action == PLAY:
            require(game.inside(cell) or game.is_port(cell))
            game.play(cell)
        else:
            require(_is_possible_mark(game, move))
            _put(game, move)
    require(not game.status and all(_is_possible_mark(game, move) for move in undone))
    game.undone = array("H", undone)


def _mark_of(move: int) -> int:
    """It is PLAY or HINT for a move that is no mark."""
    return move // CELLS % JOINED


def _is_joined(move: int) -> bool:
    return move >= JOINED * CELLS


def _is_possible_mark(game: Game, move: int) -> bool:
    known = move < 2 * JOINED * CELLS and not game.is_answer(_mark_of(move))
    return known and game.inside(move % CELLS)


def _put(game: Game, move: int) -> None:
    # A puzzle's own put() is passed over, because part way through an action it may look solved.
    Game.put(game, (move % CELLS,), _mark_of(move), move // CELLS & JOINED)


def _as_one_action(moves: "list[int]") -> "list[int]":
    return [move % (JOINED * CELLS) + JOINED * CELLS * (at > 0) for at, move in enumerate(moves)]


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
                taken.insert(0, move)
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


def redo(game: Game) -> "list[int]":
    """Make the action that was undone last again. Returns the cells that changed."""
    undone = game.undone
    if game.status or not undone:
        return []
    end = 1
    while end < len(undone) and _is_joined(undone[end]):
        end += 1
    for move in undone[:end]:
        _put(game, move)
    game.undone = undone[end:]
    return sorted({move % CELLS for move in undone[:end]})


def clear(game: Game) -> None:
    """Take off every note and placed guess, as one action."""
    game.put([cell for cell in range(game.SPACE) if game.marks[cell]], 0)


def shorten(game: Game) -> None:
    """Replace the oldest actions with a single one, which gives the same marks as they did."""
    moves = game.moves
    starts = [at for at, move in enumerate(moves) if _mark_of(move) < PLAY and not _is_joined(move)]
    kept = [at for at in starts[-_KEPT_ACTIONS:] if len(moves) - at <= _KEPT_MOVES]
    if len(starts) - len(kept) < 2:
        return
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
    game.moves = array("H", _as_one_action(marks) + others) + moves[cut:]
