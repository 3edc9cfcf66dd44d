"""A playthrough owns a game in progress: its moves, clock, rank and record. It has no pixels.

starting.py makes one, writing.py keeps its record, and results.py counts it when it is over.
"""

from bbox import const
from bbox.engine.game import EMPTY, JOINED
from bbox.keys import ENTER, NOTE, QUIT, G
from bbox.records.profile import DETAIL, ENDING, MOVE, OUTCOME

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from bbox.engine.game import Game
    from bbox.records.profile import Profile
    from bbox.seams import Guide, Pointer, Puzzle, Task

# What a move has done. It is 0 if it changed nothing.
MARKED = const(1)
FIRED = const(2)
ANSWERED = const(3)
ENDED = const(4)

_UNSAVED_PLAY_MS = const(30_000)


class Playthrough:
    # starting.py sets these.
    kind: "int | None"  # The game's number in puzzle codes.
    unit: bytes  # What its best score counts: a ray, a second or a point.
    category: str  # Each category, such as "4 atoms", has its own best score.
    guide: "Guide"
    has_settings: bool
    heading = b""  # The name of a puzzle or a daily box, for the sidebar.
    built_in = False  # The puzzle is one of a pack.
    lesson = False
    grade = 0  # Only an endless puzzle has one.
    coached = False  # It is in the flat box, with rays to fire and few enough atoms for the coach.
    ranked = False  # It may set a best score.
    practice = False  # It changes no record.
    unaided = False  # It is Classic as it was in 1991.
    saved = True  # A game that was dealt, or that nobody chose, is saved only from its first move.
    dealing: "Task | None" = None  # While there is one, the deal may yet be changed for a fair one.

    played_ms = 0
    cursor = -1  # The saved cursor, if there was one.
    page = -1  # The page of a lesson that is on show, if any.
    new_best = False
    has_moved = False  # The profile has yet to be given the latest moves.
    unsaved_ms = 0  # The time played since the profile was last given it.

    def __init__(self, profile: "Profile", name: str, puzzle: "Puzzle", game: "Game") -> None:
        self.profile, self.name, self.puzzle, self.game = profile, name, puzzle, game
        self.pointer: Pointer = self

    def finish_dealing(self) -> None:
        """Call this before anything that depends on the layout."""
        for _ in self.dealing or ():
            pass

    def seconds(self) -> int:
        return self.played_ms // 1000

    def add_time(self, ms: int) -> None:
        if not self.game.status:
            self.played_ms += ms
            self.unsaved_ms += ms
            if self.unsaved_ms >= _UNSAVED_PLAY_MS:
                self.profile.changed(DETAIL)

    # Moves

    def apply(self, key: int) -> int:
        """Make the move that a key stands for, at the cursor. Returns what it has done."""
        game, cell = self.game, self.pointer.cursor
        revision, shots = game.revision, len(game.shots)
        if key == ENTER:
            game.play(cell)
        elif key == NOTE:
            game.note(cell)
        elif key == QUIT:
            game.give_up()
        elif key == G:
            game.mark()
        if game.revision == revision:
            return 0
        if len(game.shots) > shots:
            return self._moved(FIRED, MOVE)
        if key == ENTER and game.ANSWERS:
            return self._moved(ANSWERED, OUTCOME)
        return self._moved(MARKED, DETAIL)

    def rewind(self, how: "Callable[[Game], list[int]]") -> "list[int]":
        """Undo, redo or clear, by that function of engine/history.py. Returns the cells changed."""
        cells = how(self.game)
        if cells:
            self._moved(MARKED, DETAIL)
        return cells

    def take_hint(self, settles: "Sequence[tuple[Sequence[int], int]]" = ()) -> int:
        """Record a hint, and give some squares the marks that it has proved."""
        game = self.game
        game.take_hint()
        revision = game.revision
        for cells, mark in settles:
            if not game.is_answer(mark):
                game.put(cells, mark, JOINED if game.revision > revision else 0)
            else:
                for cell in cells:
                    game.play(cell)
        return self._moved(MARKED, OUTCOME)

    def turn_to(self, page: int, empty: "Sequence[int]" = ()) -> None:
        """Go to a lesson's page, which may note some squares as empty."""
        self.game.put(empty, EMPTY)
        self.page, self.has_moved = page, True
        self.profile.changed(DETAIL)

    def _moved(self, event: int, change: int) -> int:
        self.saved = self.has_moved = True
        if self.game.status:
            if self.name == "match":  # Only one turn of it is over.
                from bbox.records.match import close_game
            else:
                from bbox.records.results import close_game
            close_game(self)
            event, change = ENDED, ENDING
        self.profile.changed(change)
        return event

    def write_changes(self) -> None:
        from bbox.records.writing import write_game

        write_game(self)
