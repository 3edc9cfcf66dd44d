"""What a hint says, page by page. It reads only what the player has seen, never the atoms."""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.engine.position import FEW, coach_for
from bbox.engine.reasons import Reasoner
from bbox.engine.words import port_name, square_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator, Sequence

    from bbox.engine.flat import Flat
    from bbox.engine.reasoning import Sketch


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


def layouts_fit(layouts: int) -> str:
    return "1 layout fits." if layouts == 1 else "%d layouts fit." % layouts


class Hint:
    def __init__(self, game: "Flat") -> None:
        self.game = game
        self.coach = coach_for(game)

    def pages(self) -> "Iterator[Page | int]":
        """Each page, and between them the percentage of the work done."""
        game, coach = self.game, self.coach
        for percent in coach.run():
            yield percent // 3
        self.atoms, self.empty = coach.certain(True), coach.certain(False)
        pages = self._slip()
        if not pages:
            atoms = [cell for cell in self.atoms if game.marks[cell] == GUESS]
            empty = [cell for cell in self.empty if game.marks[cell] == EMPTY]
            least, most = game.counts()
            reasoner = Reasoner(game.size, least, coach.rays, atoms, empty, most)
            for percent in reasoner.run():
                yield 33 + 2 * percent // 3
            pages = self._reason(reasoner)
        if pages and not game.FIRES:
            pages[-1].last = True
        yield from pages
        if not pages or game.FIRES:
            yield from self._advice(bool(pages))

    def _names(self, cells: "Sequence[int]") -> str:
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
                mended = Page(
                    "That mark is gone now." if len(wrong) == 1 else "Those are gone now."
                )
                mended.settles = ((wrong, 0),)
                return [Page(words % self._names(wrong), (), wrong), mended]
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
        return [first] + reasons + [self._settle(step.atoms, step.empty)]

    def _settle(self, atoms: "list[int]", empty: "list[int]") -> Page:
        cells = atoms or empty
        verbs = ("holds an atom", "hold atoms") if atoms else ("is empty", "are empty")
        page = Page("So %s %s." % (self._names(cells), verbs[len(cells) > 1]), (), cells)
        page.settles = ((empty, EMPTY), (atoms, GUESS))
        return page

    def _advice(self, reasoned: bool) -> "Iterator[Page | int]":
        game, coach = self.game, self.coach
        yield from coach.advise()
        sketches: list[Sketch] = []
        if 1 < coach.layouts <= FEW:
            yield from coach.examples(FEW)
            sketches = [(bytes(layout), []) for layout in coach.fits]
        unplaced = [cell for cell in self.atoms if game.marks[cell] != GUESS]
        page = Page(layouts_fit(coach.layouts), (), (), sketches)
        if coach.ray:
            if game.shots and not reasoned:
                yield Page("No short reason settles another square yet.")
            page.text += b"\n\nA good ray to fire: " + port_name(game.size, coach.ray).encode()
            page.cursor, page.ports = coach.ray, (coach.ray,)
        elif reasoned:
            spent = game.rays_left() == 0
            page.text += b"\n\nNo rays are left." if spent else b"\n\nNo ray can tell you more."
        elif unplaced:
            yield Page("No short reason is left, but every layout that fits agrees.", (), unplaced)
            page = self._settle(unplaced, [])
        elif game.SETTLED == GUESS:
            page.cursor = coach.likeliest()
            odds = 100 * coach.heat[page.cursor] // coach.layouts
            best = " No square is sure. Best: %s at %d%%." % (self._names([page.cursor]), odds)
            page.text += best.encode()
        else:
            page.text += (
                b"\n\nAny of them wins." if coach.layouts > 1 else b"\n\nIt is yours: mark it."
            )
        page.last = True
        yield page
