"""What a hint says, page by page. It reads only what the player has seen, never the atoms."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.engine.reasoning.reasons import Reasoner
from bbox.engine.reasoning.words import port_name, square_name
from bbox.engine.solver import Search

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from bbox.engine.flat import Flat
    from bbox.engine.reasoning.shapes import Sketch


class Page:
    """`ports` and `squares` are pointed out, and the `sketches` are shown in turn."""

    cursor = 0  # where the cursor should go, if anywhere. ENTER there is safe, or is the advice.
    settles: "Sequence[tuple[Sequence[int], int]]" = ()  # squares, and the mark that they now get
    last = False

    def __init__(
        self,
        text: str,
        ports: "Sequence[int]" = (),
        squares: "Sequence[int]" = (),
        sketches: "Sequence[Sketch]" = (),
    ) -> None:
        self.text = text.encode()
        self.ports, self.squares, self.sketches = ports, squares, sketches


class Hint:
    """All that is needed where no ray can be fired. advice.py adds the rest."""

    def __init__(self, game: "Flat") -> None:
        self.game = game
        self.search = self.searcher()

    def searcher(self) -> Search:
        game = self.game
        return Search(game.size, game.counts()[0], zip(game.shots, game.results))

    def pages(self) -> "Iterator[Page | int]":
        """Each page, and between them the percentage of the work done."""
        game, search = self.game, self.search
        for percent in search.run():
            yield percent // 3
        self.atoms, self.empty = search.certain(True), search.certain(False)
        pages = self._slip()
        if not pages:
            atoms = [cell for cell in self.atoms if game.marks[cell] == GUESS]
            empty = [cell for cell in self.empty if game.marks[cell] == EMPTY]
            least, most = game.counts()
            reasoner = Reasoner(game.size, least, search.rays, atoms, empty, most)
            for percent in reasoner.run():
                yield 33 + 2 * percent // 3
            pages = self._reason(reasoner)
        yield from self.conclude(pages)

    def conclude(self, pages: "list[Page]") -> "Iterator[Page | int]":
        pages = pages or self.by_counting() or [Page("Several layouts fit. Any of them will do.")]
        pages[-1].last = True
        yield from pages

    def by_counting(self) -> "list[Page]":
        """The atoms that are certain, though no short reason shows it."""
        cells = [cell for cell in self.atoms if self.game.marks[cell] != GUESS]
        words = "No short reason is left, but every layout that fits agrees."
        return [Page(words, (), cells), self._settle(cells, [])] if cells else []

    def names(self, cells: "Sequence[int]") -> str:
        return square_name(self.game.size, cells[0]) if len(cells) == 1 else "these"

    def _slip(self) -> "list[Page]":
        """Point out the marks that the evidence contradicts, and take them off."""
        marks = self.game.marks
        for mark, cells, words in (
            (GUESS, self.empty, "You put an atom on %s, but no layout that fits has one there."),
            (EMPTY, self.atoms, "You noted %s as empty, but the rays need an atom there."),
            (MAYBE, self.empty, "You noted ? on %s, but no layout that fits has an atom there."),
        ):
            wrong = [cell for cell in cells if marks[cell] == mark]
            if wrong:
                mended = Page("That is rubbed out. Ask again for the next step.")
                mended.settles = ((wrong, 0),)
                return [Page(words % self.names(wrong), (), wrong), mended]
        return []

    def _reason(self, reasoner: Reasoner) -> "list[Page]":
        step = reasoner.step
        if not step:
            return []
        names = " and ".join([port_name(self.game.size, port) for port in step.rays])
        rays = "rays " if len(step.rays) > 1 else "ray "
        first = Page("Think about %s." % (rays + names if names else "the atoms left"), step.rays)
        first.cursor = step.rays[0] if step.rays else 0
        reasons = [Page(text.decode(), step.rays, marks, some) for text, some, marks in step.pages]
        last, marked = self._settle(step.atoms, step.empty), reasons[-1].squares
        if marked and marked[0] not in last.squares:  # "these" has just meant other squares
            last.text = b"So all the other squares are empty."
        return [first] + reasons + [last]

    def _settle(self, atoms: "list[int]", empty: "list[int]") -> Page:
        cells = atoms or empty
        verbs = ("holds an atom", "hold atoms") if atoms else ("is empty", "are empty")
        page = Page("So %s %s." % (self.names(cells), verbs[len(cells) > 1]), (), cells)
        page.settles = ((empty, EMPTY), (atoms, GUESS))
        return page
