"""What a hint says, page by page. It uses only what the player could work out.

The counting and the reasoning are done elsewhere and handed in, so that the code for each need be
in memory only while it runs.
"""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.words import later, t, tf, tn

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

    def by_squares(self, cells: "Sequence[int]", one: bytes, many: bytes) -> bytes:
        """The sentence that names one {square}, or else the one that calls several "these"."""
        return t(many) if len(cells) > 1 else tf(one, square=self.name(cells[0]))

    def marked(self, cells: "list[int]", mark: int) -> "list[int]":
        return [cell for cell in cells if self.game.marks[cell] == mark]

    def correction(self) -> "list[Page]":
        """Point out the marks that the rays contradict, and take them off."""
        if wrong := self.marked(self.empty, GUESS):
            one = later(b"You put an atom on {square}, but no layout that fits has one there.")
            many = later(b"You put atoms on these, but no layout that fits has one there.")
        elif wrong := self.marked(self.atoms, EMPTY):
            one = later(b"You noted {square} as empty, but the rays need an atom there.")
            many = later(b"You noted these as empty, but the rays need atoms there.")
        elif wrong := self.marked(self.empty, MAYBE):
            one = later(b"You noted ? on {square}, but no layout that fits has an atom there.")
            many = later(b"You noted ? on these, but no layout that fits has an atom there.")
        else:
            return []
        mended = Page(t(b"That is rubbed out. Ask again for the next step."))
        mended.settles = ((wrong, 0),)
        return [Page(self.by_squares(wrong, one, many), (), wrong), mended]

    def explanation(self, step: "Step") -> "list[Page]":
        names = [self.name(port) for port in step.rays]
        if len(names) > 1:
            # Translators: {rays} is one or two names, and a name is as long as "Bottom 5".
            words = tf(
                b"Think about rays {rays} and {ray}.", rays=b", ".join(names[:-1]), ray=names[-1]
            )
        elif names:
            words = tf(b"Think about ray {ray}.", ray=names[0])
        else:
            words = t(b"Think about the atoms left.")
        first = Page(words, step.rays)
        first.cursor = step.rays[0] if step.rays else 0
        reasons = [Page(text, step.rays, marks, sketches) for text, sketches, marks in step.pages]
        last, marked = self._conclusion(step.atoms, step.empty), reasons[-1].squares
        if marked and marked[0] not in last.squares:  # "These" has just meant other squares.
            last.text = t(b"So all the other squares are empty.")
        return [first] + reasons + [last]

    def by_counting(self) -> "list[Page]":
        """The atoms that are certain, though no short reason shows it."""
        cells = [cell for cell in self.atoms if self.game.marks[cell] != GUESS]
        words = t(b"No short reason is left, but every layout that fits agrees.")
        return [Page(words, (), cells), self._conclusion(cells, [])] if cells else []

    def last_resort(self) -> "list[Page]":
        """What to say when there is no reason to give and no ray to fire."""
        return self.by_counting() or [Page(t(b"Several layouts fit. Any of them will do."))]

    def _conclusion(self, atoms: "list[int]", empty: "list[int]") -> Page:
        """The page that marks the squares. It points out and mentions every one of them."""
        if not atoms:
            one, many = later(b"So {square} is empty."), later(b"So these are empty.")
            words = self.by_squares(empty, one, many)
        elif not empty:
            one, many = later(b"So {square} holds an atom."), later(b"So these hold atoms.")
            words = self.by_squares(atoms, one, many)
        elif len(atoms) == 1:
            words = tn(
                b"So {square} holds an atom, and {other} is empty.",
                b"So {square} holds an atom, and these other {count} are empty.",
                len(empty),
                square=self.name(atoms[0]),
                other=self.name(empty[0]),
            )
        else:
            words = tn(
                b"So {atoms} of these hold atoms, and {other} is empty.",
                b"So {atoms} of these hold atoms, and the other {count} are empty.",
                len(empty),
                atoms=len(atoms),
                other=self.name(empty[0]),
            )
        page = Page(words, (), atoms + empty)
        page.settles = ((empty, EMPTY), (atoms, GUESS))
        return page
