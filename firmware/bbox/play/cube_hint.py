"""A hint in the cube: each beam that points to an atom, or where to fire next."""

from bbox import const
from bbox.engine.beams import follow
from bbox.engine.cube_coach import CubeCoach, coach_for
from bbox.engine.game import GUESS
from bbox.play.cube_page import draw_supposed, draw_words
from bbox.play.hint import HintPager
from bbox.ui.canvas import SCREEN, Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Sequence

    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Task

_FITS = (
    b"Beam %s fits an atom at %s.",
    b"Beam %s fits atoms at %s and %s.",
    b"Beam %s fits atoms at %s; %s and %s.",
)


class Page:
    """Some words, the cursor's cell, and the beam from `entry` as it goes among some atoms."""

    settles: "Sequence[tuple[Sequence[int], int]]" = ()

    def __init__(self, text: bytes, cursor: int, entry: int, atoms: "list[int]") -> None:
        self.text, self.cursor, self.entry, self.atoms = text, cursor, entry, atoms


class CubeHint(HintPager):
    def __init__(self, play: "PlayScreen", field: "CubeField") -> None:
        super().__init__(play)
        self.field, self.game = field, field.game
        self.task = self.advise() if play.game.ANSWERS else self.solve()

    def advise(self) -> "Task":
        coach = coach_for(self.game)
        for percent in coach.advise():
            yield percent // 20 * 20
        enter, name = self.app.prompts["enter"], self.field.name
        if coach.beam is not None:
            pages = yield from self.beam_pages(coach, coach.beam)
            self.begin(pages, b"%s fires from %s." % (enter, name(coach.beam)))
        elif coach.guess is not None:
            pages = yield from self.guess_pages(coach, coach.guess)
            self.begin(pages, b"%s guesses %s." % (enter, name(coach.guess)))

    def evidence_pages(
        self, coach: CubeCoach, known: "list[int]", atom: int
    ) -> "Generator[int, None, list[Page]]":
        """A page for each beam that needs an atom, and for any that rules out another cell."""
        name = self.field.name
        pages: list[Page] = []
        for entry, others in (yield from coach.evidence(atom, known)):
            if len(others) < len(_FITS):
                words = _FITS[len(others)] % tuple(map(name, [entry, atom] + others))
            else:
                words = b"Beam %s fits %s with %d more atoms." % (
                    name(entry),
                    name(atom),
                    len(others),
                )
            pages.append(Page(words, atom, entry, known + [atom] + others))
        for cell, entry in (yield from coach.ruled_out(atom)):
            words = b"With it at %s instead, beam %s would not fit." % (name(cell), name(entry))
            moved = [cell if each == atom else each for each in coach.idea]
            pages.append(Page(words, cell, entry, moved))
        return pages

    def guess_pages(self, coach: CubeCoach, atom: int) -> "Generator[int, None, list[Page]]":
        name = self.field.name(atom)
        if not coach.stands_out:
            return [Page(b"No beam can tell more. Try a guess at %s." % name, atom, -1, [atom])]
        pages = yield from self.evidence_pages(coach, coach.found, atom)
        count = len(coach.needing(atom))
        if coach.proven():
            words = b"No other cell fits every beam. Guess %s." % name
        elif count == 1:
            words = b"So an atom is probably at %s." % name
        else:
            words = b"%d beams say an atom is probably at %s." % (count, name)
        return pages + [Page(words, atom, pages[0].entry, pages[0].atoms)]

    def beam_pages(self, coach: CubeCoach, entry: int) -> "Generator[int, None, list[Page]]":
        """Before the beam to fire, show a suspected atom that it tests or the last beam met."""
        idea, found, name = coach.idea, coach.found, self.field.name
        suspects = [atom for atom in idea[len(found) :] if coach.needing(atom)]
        tested = [
            atom
            for atom in suspects
            if follow(idea, entry) != follow([other for other in idea if other != atom], entry)
        ]
        fresh = [atom for atom in suspects if coach.beams[-1][0] in coach.needing(atom)]
        pages: list[Page] = []
        for atom in (tested or fresh)[-1:]:
            met, others = (yield from coach.evidence(atom, found))[0]
            words = b"Perhaps beam %s met an atom at %s." % (name(met), name(atom))
            pages.append(Page(words, atom, met, found + [atom] + others))
        if tested:
            words = b"That is not yet sure. Fire from %s to test it."
        elif coach.complete():
            words = b"Other cells fit too. Fire from %s to choose."
        else:
            words = b"Fire from %s, where atoms may still hide."
        return pages + [Page(words % name(entry), entry, entry, idea if pages else found)]

    def solve(self) -> "Task":
        """In a puzzle, take off a misplaced atom or else place one. The coach has only the beams.

        A puzzle has one answer, so an idea that explains every beam is that answer.
        """
        game, name = self.game, self.field.name
        coach = CubeCoach(len(game.atoms), zip(game.shots, game.results))
        for percent in coach.think():
            yield percent // 10 * 20
        placed = game.guesses()
        for cell in placed:
            if cell not in coach.idea:
                page = Page(
                    b"The beams do not all fit with an atom at %s." % name(cell), cell, -1, []
                )
                page.settles = (((cell,), 0),)
                self.begin([page], b"Atom lifted from %s." % name(cell))
                return
        atom = next(cell for cell in coach.idea if cell not in placed)
        pages = yield from self.evidence_pages(coach, placed, atom)
        pages[0].settles = (((atom,), GUESS),)
        self.begin(pages, b"Atom placed at %s." % name(atom))

    def begin(self, pages: "list[Page]", remark: bytes) -> None:
        """Show the first page. The game's cursor goes to the cell that the remark is about."""
        page = pages[-1 if self.game.ANSWERS else 0]
        if page.entry >= 0:
            self.field.jump(page.entry)  # That beam comes back on show when the cursor moves.
        self.field.jump(page.cursor)
        self.pages = pages
        self.turn()
        self.play.say(remark)

    def draw_page(self, canvas: Canvas) -> None:
        page = self.page
        if canvas.renew(SCREEN, page):
            draw_supposed(canvas, self.field, page.cursor >> 6, page.entry, page.atoms)
            self.field.picture.draw_cursor(canvas, page.cursor, False)
            draw_words(canvas, page.text, self.prompt())

    if __debug__:

        def describe(self) -> bytes:
            field, page, words = self.field, self.page, super().describe()
            if self.task:
                return words
            if page.entry >= 0 and field.result_of(page.entry) >= 0:
                outcome = field.outcome(page.entry, field.result_of(page.entry))
                words += b" Beam from %s: %s." % (field.name(page.entry), outcome)
            supposed = [atom for atom in page.atoms if field.game.marks[atom] != GUESS]
            return words + field.naming(b" Supposed atoms: %s.", supposed)
