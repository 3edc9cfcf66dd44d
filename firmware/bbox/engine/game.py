"""What the games share. A game in progress is its puzzle and its list of moves."""

from array import array

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable, MutableSequence, Sequence

# Game.status
PLAYING = const(0)
WON = const(1)
LOST = const(2)

# The marks that a square can have. It has 0 if it has none.
EMPTY = const(1)
MAYBE = const(2)
GUESS = const(3)  # In Crystal this guess is only placed. In Classic and Cube it was right.
WRONG = const(4)

# A move is its action times CELLS, plus its cell. An action below PLAY sets that mark.
CELLS = const(512)
PLAY = const(5)  # A ray, or a guess that is answered at once.
HINT = const(6)
JOINED = const(8)  # Added to a mark that is undone together with the one before it.

MOST_HIDDEN = const(10)  # No game has more atoms.
MOST_COUNTED = const(6)  # With more atoms, a handheld has no time to count the layouts that fit.


class Game:
    OPTIONS: "Sequence[int]" = (0,)
    SPACE: int = 100  # How many cells there are.
    IN_CUBE: bool = False
    ANSWERS: bool = True  # A guess is answered at once. If not, it is only placed.

    atoms: "list[int]"
    asked = 0  # In a lesson that asks where a ray ends, this is its port,
    answer = 0  # and this is where.
    marked = False  # The placed guesses have been scored, all together.

    def __init__(self, option: int, atoms: "Iterable[int] | None") -> None:
        """The option is Classic's number of rays or Crystal's size.

        With None for the atoms, the box is empty until hide() is called.
        """
        if option not in self.OPTIONS:
            raise ValueError("this game has no option %r" % option)
        self.option = option
        self.hide(() if atoms is None else atoms)
        least, most = self.counts()
        if atoms is not None and not 0 < least <= len(self.atoms) <= most <= MOST_HIDDEN:
            raise ValueError("this game cannot have %d atoms" % len(self.atoms))
        self.status: int = PLAYING
        self.moves = array("H")
        self.undone: Sequence[int] = ()  # The moves that redo would make, in their order.
        self.revision = 0  # It goes up with every change.
        self.marks = bytearray(self.SPACE)
        self.shots = array("H")
        self.results = array("H")
        # For each port, the number of the ray that starts or ends there, counted from 1.
        self.ray: MutableSequence[int] = bytearray(self.SPACE)

    if TYPE_CHECKING:  # Each game supplies these.

        def hide(self, atoms: "Iterable[int]") -> None:
            """Set `atoms`, in rising order. Raises ValueError if one cannot be where it is."""
            ...

        def inside(self, cell: int) -> bool:
            """Whether an atom could be here."""
            ...

        def places(self) -> "list[int]":
            """Every cell that is inside, in rising order."""
            ...

        def is_port(self, cell: int) -> bool: ...

        def line(self, port: int) -> "Sequence[int]":
            """The cells straight ahead of a port."""
            ...

        def play(self, cell: int) -> None:
            """Fire from a port, or guess a square."""
            ...

    def check(self, cell: int) -> None:
        if not (self.inside(cell) or self.is_port(cell)):
            raise ValueError("cell %d is not in this game" % cell)

    def counts(self) -> "tuple[int, int]":
        """The least and the most atoms that there can be, as far as the player is told."""
        return len(self.atoms), len(self.atoms)

    def mark(self) -> None:
        """Score the placed guesses, in a game that has those."""

    def score(self) -> "int | None":
        return None

    def guesses(self, mark: int = GUESS) -> "list[int]":
        cells: list[int] = []
        marks, wanted = self.marks, bytes((mark,))
        while (cell := marks.find(wanted, cells[-1] + 1 if cells else 0)) >= 0:
            cells.append(cell)
        return cells

    def is_answer(self, mark: int) -> bool:
        """Whether a mark is the answer to a guess. Notes and undo leave those alone."""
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
        self.check(cell)
        marks = self.marks
        if not self.inside(cell):
            line, old = self.line(cell), EMPTY
            for ahead in line:
                if not marks[ahead]:
                    old = 0
            self.put([ahead for ahead in line if marks[ahead] == old], 0 if old else EMPTY)
        elif marks[cell] < GUESS:
            self.put((cell,), (marks[cell] + 1) % GUESS)

    def put(self, cells: "Iterable[int]", mark: int, joined: int = 0) -> None:
        """Mark some squares, as one action for undo."""
        for cell in cells:
            if not (self.status or self.marks[cell] == mark or self.is_answer(self.marks[cell])):
                self.marks[cell] = mark
                self.record(mark + joined, cell)
                joined = JOINED

    def toggle_guess(self, cell: int) -> None:
        """Place a guess on a square, or take it off and uncover the note that was there."""
        mark = GUESS
        if self.marks[cell] == GUESS:
            mark = 0
            for move in self.moves:
                if move % CELLS == cell and move // CELLS % JOINED < GUESS:
                    mark = move // CELLS % JOINED
        self.put((cell,), mark)

    def record(self, action: int, cell: int) -> None:
        self.moves.append(action * CELLS + cell)
        self.revision += 1
        self.undone = ()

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
        if len(self.shots) == 256:  # The cube has more ports than a byte can count.
            self.ray = array("H", list(self.ray))
        self.ray[port] = len(self.shots)
        self.record(PLAY, port)
