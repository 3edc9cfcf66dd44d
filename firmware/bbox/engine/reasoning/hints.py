"""What a hint says, page by page. It uses only what the player could work out.

The counting and the reasoning are done elsewhere and handed in, so that the code for each need be
in memory only while it runs.
"""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Sequence

    from bbox.engine.flat import Flat
    from bbox.engine.reasoning.patterns import Step
    from bbox.engine.reasoning.shapes import Sketch


class Page:
    """`ports` and `squares` are pointed out, and the `sketches` are shown in turn."""

    cursor = 0  # Where the cursor should go, if anywhere.
    settles: "Sequence[tuple[Sequence[int], int]]" = ()  # Squares, and the mark that they now get.

    def __init__(
        self,
        text: bytes,
        ports: "Sequence[int]" = (),
        squares: "Sequence[int]" = (),
        sketches: "Sequence[Sketch]" = (),
    ) -> None:
        self.text = text
        self.ports, self.squares, self.sketches = ports, squares, sketches


class Hint:
    """`atoms` and `empty` are the squares that are certain, and `name` gives a cell's name."""

    def __init__(
        self, game: "Flat", name: "Callable[[int], bytes]", atoms: "list[int]", empty: "list[int]"
    ) -> None:
        self.game, self.name = game, name
        self.atoms, self.empty = atoms, empty

    def names(self, cells: "Sequence[int]") -> bytes:
        return self.name(cells[0]) if len(cells) == 1 else b"these"

    def marked(self, cells: "list[int]", mark: int) -> "list[int]":
        return [cell for cell in cells if self.game.marks[cell] == mark]

    def correction(self) -> "list[Page]":
        """Point out the marks that the rays contradict, and take them off."""
        for mark, cells, words in (
            (GUESS, self.empty, b"You put an atom on %s, but no layout that fits has one there."),
            (EMPTY, self.atoms, b"You noted %s as empty, but the rays need an atom there."),
            (MAYBE, self.empty, b"You noted ? on %s, but no layout that fits has an atom there."),
        ):
            wrong = self.marked(cells, mark)
            if wrong:
                mended = Page(b"That is rubbed out. Ask again for the next step.")
                mended.settles = ((wrong, 0),)
                return [Page(words % self.names(wrong), (), wrong), mended]
        return []

    def explanation(self, step: "Step") -> "list[Page]":
        each = [self.name(port) for port in step.rays]
        names = b", ".join(each[:-2] + [b" and ".join(each[-2:])])
        rays = b"rays " if len(step.rays) > 1 else b"ray "
        first = Page(b"Think about %s." % (rays + names if names else b"the atoms left"), step.rays)
        first.cursor = step.rays[0] if step.rays else 0
        reasons = [Page(text, step.rays, marks, sketches) for text, sketches, marks in step.pages]
        last, marked = self._conclusion(step.atoms, step.empty), reasons[-1].squares
        if marked and marked[0] not in last.squares:  # "These" has just meant other squares.
            last.text = b"So all the other squares are empty."
        return [first] + reasons + [last]

    def by_counting(self) -> "list[Page]":
        """The atoms that are certain, though no short reason shows it."""
        cells = [cell for cell in self.atoms if self.game.marks[cell] != GUESS]
        words = b"No short reason is left, but every layout that fits agrees."
        return [Page(words, (), cells), self._conclusion(cells, [])] if cells else []

    def last_resort(self) -> "list[Page]":
        """What to say when there is no reason to give and no ray to fire."""
        return self.by_counting() or [Page(b"Several layouts fit. Any of them will do.")]

    def _conclusion(self, atoms: "list[int]", empty: "list[int]") -> Page:
        """The page that marks the squares. It points out and mentions every one of them."""
        are_empty = self.names(empty) + (b" is empty" if len(empty) == 1 else b" are empty")
        if not atoms:
            words = are_empty
        elif not empty:
            words = self.names(atoms) + (b" holds an atom" if len(atoms) == 1 else b" hold atoms")
        elif len(atoms) > 1:
            rest = b"the other %d are empty" % len(empty) if len(empty) > 1 else are_empty
            words = b"%d of these hold atoms, and %s" % (len(atoms), rest)
        else:
            rest = b"these other %d are empty" % len(empty) if len(empty) > 1 else are_empty
            words = b"%s holds an atom, and %s" % (self.name(atoms[0]), rest)
        page = Page(b"So %s." % words, (), atoms + empty)
        page.settles = ((empty, EMPTY), (atoms, GUESS))
        return page
