"""What the games share. A game in progress is its puzzle and its list of moves."""

from array import array

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, Sequence

# Game.status
PLAYING = const(0)
WON = const(1)
LOST = const(2)

# Game.marks, which are 0 on a square that has none
EMPTY = const(1)
MAYBE = const(2)
GUESS = const(3)  # placed, in Crystal; confirmed, in Classic and Cube
WRONG = const(4)

# A move is its action times CELLS, plus its cell. An action below PLAY sets that mark.
CELLS = const(512)
PLAY = const(5)  # a ray, or a guess that is answered at once
HINT = const(6)
JOINED = const(8)  # added to a mark that is undone together with the one before

MOST_HIDDEN = const(10)  # atoms in a game
_UNDOS = const(100)  # how many marks can always be undone


def _is_mark(move: int) -> bool:
    return move // CELLS % JOINED < PLAY


class Game:
    KIND: int = 0  # which game, in puzzle codes
    OPTIONS: "Sequence[int]" = (0,)
    SPACE: int = 100  # how many cells there are
    ANSWERS: bool = True  # whether a guess is answered at once, or only placed

    def __init__(self, option: int, atoms: "Iterable[int]") -> None:
        """The option is Classic's number of rays or Crystal's size."""
        self.option = option
        self.hide(atoms)
        self.status: int = PLAYING
        self.moves = array("H")
        self.revision = 0  # goes up with every change
        self.marks = bytearray(self.SPACE)
        self.shots = array("H")
        self.results = array("H")
        self.ray = array("H", bytes(2 * self.SPACE))  # for each cell: which ray ends there, from 1

    if TYPE_CHECKING:  # subclasses supply these

        def inside(self, cell: int) -> bool:
            """Whether an atom could be here."""
            ...

        def is_port(self, cell: int) -> bool: ...

        def line(self, port: int) -> "Sequence[int]":
            """The cells straight ahead of a port."""
            ...

        def play(self, cell: int) -> None:
            """Fire from a port, or guess a square."""
            ...

    def hide(self, atoms: "Iterable[int]") -> None:
        self.atoms = sorted(atoms)

    def score(self) -> "int | None":
        return None

    def guesses(self, mark: int = GUESS) -> "list[int]":
        cells: list[int] = []
        marks, wanted = bytes(self.marks), bytes((mark,))
        while (cell := marks.find(wanted, cells[-1] + 1 if cells else 0)) >= 0:
            cells.append(cell)
        return cells

    def is_answer(self, mark: int) -> bool:
        """No move can make or change such a mark, but for a guess."""
        return mark >= (GUESS if self.ANSWERS else WRONG)

    def found(self) -> "list[int]":
        return [cell for cell in self.atoms if self.marks[cell] == GUESS]

    def hinted(self) -> bool:
        return HINT * CELLS in list(self.moves)

    def take_hint(self) -> None:
        if not self.hinted():
            self.record(HINT, 0)

    def give_up(self) -> None:
        self.status = self.status or LOST
        self.revision += 1

    def note(self, cell: int) -> None:
        """Take a square to its next note. On a port, mark its line empty, or clear those marks."""
        marks = self.marks
        if not self.inside(cell):
            blank = [ahead for ahead in self.line(cell) if not marks[ahead]]
            noted = [ahead for ahead in self.line(cell) if marks[ahead] == EMPTY]
            self.put(blank or noted, EMPTY if blank else 0)
        elif marks[cell] < GUESS:
            self.put((cell,), (marks[cell] + 1) % GUESS)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        """Mark some squares, as one move."""
        for cell in cells:
            if not (self.status or self.marks[cell] == mark or self.is_answer(self.marks[cell])):
                self.marks[cell] = mark
                self.record(mark + joined, cell)
                joined = JOINED

    def undo(self) -> "list[int]":
        """Take back the last notes or placed guess. Returns their cells."""
        cells: list[int] = []
        kept = list(self.moves)
        at = 0 if self.status else len(kept)
        while at:
            at -= 1
            action, cell = divmod(kept[at], CELLS)
            if _is_mark(kept[at]):
                if not self.is_answer(self.marks[cell]):
                    del kept[at]
                    cells.append(cell)
                    self.marks[cell] = 0
                if cells and action < JOINED:
                    break
        for move in kept:
            if _is_mark(move) and move % CELLS in cells:
                self.marks[move % CELLS] = move // CELLS % JOINED
        self.moves = array("H", kept)
        self.revision += len(cells)
        return cells

    def record(self, action: int, cell: int) -> None:
        self.moves.append(action * CELLS + cell)
        self.revision += 1
        if len(self.moves) > 2 * self.SPACE + _UNDOS:
            # To keep the save small, forget old marks that an old move has replaced.
            old = self.moves[:-_UNDOS]
            last = {move % CELLS if _is_mark(move) else move: at for at, move in enumerate(old)}
            kept = array("H", [old[at] for at in sorted(last.values())])
            self.moves = kept + self.moves[-_UNDOS:]

    def guess(self, cell: int) -> bool:
        """Answer a guess at once."""
        right = cell in self.atoms
        if self.marks[cell] < GUESS:
            self.marks[cell] = GUESS if right else WRONG
            self.record(PLAY, cell)
        if len(self.found()) == len(self.atoms):
            self.status = WON
        return right

    def log(self, port: int, result: int) -> None:
        self.shots.append(port)
        self.results.append(result)
        self.ray[port] = len(self.shots)
        self.record(PLAY, port)
