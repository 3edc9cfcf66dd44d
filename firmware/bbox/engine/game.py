"""What the three games share: hidden atoms, fired rays and the player's marks."""

from array import array

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterable

    from bbox.seams import Roll

# Game.status
PLAYING = const(0)
WON = const(1)
LOST = const(2)

# Game.marks. Below GUESS are the notes: none, "empty" and "maybe".
GUESS = const(3)  # placed, in Crystal; confirmed, in the other games
WRONG = const(4)


def scatter(cells: "list[int]", count: int, roll: "Roll") -> "list[int]":
    """Take different cells at random out of the list."""
    return [cells.pop(roll(len(cells))) for _ in range(count)]


class Game:
    KIND: int = 0  # which game, in saves and statistics

    def __init__(self, option: int, atoms: "Iterable[int]", cells: int = 100) -> None:
        """The option is Classic's number of rays or Crystal's size."""
        self.option = option
        self.atoms = sorted(atoms)
        self.status: int = PLAYING
        self.unranked = False  # hinted, or not dealt here
        self.marks = bytearray(cells)
        self.shots = array("H")
        self.results = array("H")
        self.ray = array("H", bytes(2 * cells))  # for each cell: which ray ends there, from 1

    if TYPE_CHECKING:  # subclasses supply these

        @staticmethod
        def deal(settings: bytearray, roll: "Roll") -> "Game": ...

        def inside(self, cell: int) -> bool:
            """Whether an atom could be here."""
            ...

        def play(self, cell: int) -> None:
            """Fire from a port, or guess a square."""
            ...

    def score(self) -> "int | None":
        return None

    def coached(self) -> bool:
        return False

    def guesses(self, mark: int = GUESS) -> "list[int]":
        marks = self.marks
        return [cell for cell in range(len(marks)) if marks[cell] == mark]

    def found(self) -> "list[int]":
        return [cell for cell in self.atoms if self.marks[cell] == GUESS]

    def note(self, cell: int) -> None:
        if self.inside(cell) and self.marks[cell] < GUESS:
            self.marks[cell] = (self.marks[cell] + 1) % GUESS

    def guess(self, cell: int) -> bool:
        """Answer a guess at once."""
        right = cell in self.atoms
        self.marks[cell] = GUESS if right else WRONG
        if len(self.found()) == len(self.atoms):
            self.status = WON
        return right

    def log(self, port: int, result: int) -> None:
        self.shots.append(port)
        self.results.append(result)
        self.ray[port] = len(self.shots)
