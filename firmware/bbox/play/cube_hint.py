"""A hint in the cube: the turn that an atom would give a beam, or where to fire next."""

from bbox import const
from bbox.engine.beams import follow
from bbox.engine.cube_coach import CubeCoach, coach_for
from bbox.engine.game import GUESS
from bbox.play.cube import draw_cell_cursor, draw_words
from bbox.play.hint import HintPager
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.glyphs import PEG, RING
from bbox.ui.view import plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Task


class Page:
    """Some words, the cursor's cell, and the beam from `entry` as it goes among some atoms."""

    settles: "Sequence[tuple[Sequence[int], int]]" = ()

    def __init__(self, text: bytes, cursor: int, entry: int, atoms: "list[int]") -> None:
        self.text, self.cursor, self.entry, self.atoms = text, cursor, entry, atoms


def _turn(coach: CubeCoach, known: "list[int]", atom: int) -> "tuple[int, list[int]]":
    """A beam that shows why an atom is in the idea, and the atoms to draw it with.

    If it can be, that is a beam which the atoms known and this one are enough to explain.
    """
    entries = coach.needing(atom)
    fewest = known + [atom]
    for entry in entries:
        if follow(fewest, entry) == follow(coach.idea, entry) != follow(known, entry):
            return entry, fewest
    return entries[0], coach.idea


class CubeHint(HintPager):
    def __init__(self, play: "PlayScreen", field: "CubeField") -> None:
        super().__init__(play)
        self.field, self.game = field, field.game
        self.task = self.advise() if play.game.ANSWERS else self.solve()

    def advise(self) -> "Task":
        coach = coach_for(self.game)
        for percent in coach.advise():
            yield percent // 20 * 20
        if coach.beam is not None:
            self.begin(self.beam_pages(coach, coach.beam))
        elif coach.guess is not None:
            self.begin(self.guess_pages(coach, coach.guess))

    def turn_page(self, words: bytes, coach: CubeCoach, known: "list[int]", atom: int) -> Page:
        entry, atoms = _turn(coach, known, atom)
        return Page(words % self.field.name(atom), atom, entry, atoms)

    def guess_pages(self, coach: CubeCoach, atom: int) -> "list[Page]":
        if not coach.stands_out:
            words = b"No beam can tell more. Try a guess at %s." % self.field.name(atom)
            return [Page(words, atom, -1, [atom])]
        why = self.turn_page(
            b"An atom at %s would send the beam this way.", coach, coach.found, atom
        )
        words = b"It explains %s. It is probably here." % plural(len(coach.needing(atom)), b"beam")
        if coach.proven():
            words = b"No other cell fits every beam. Guess it."
        return [why, Page(words, atom, why.entry, why.atoms)]

    def beam_pages(self, coach: CubeCoach, entry: int) -> "list[Page]":
        """Before the beam to fire, show a suspected atom that it tests or the last beam met."""
        idea, name = coach.idea, self.field.name(entry)
        suspects = [atom for atom in idea[len(coach.found) :] if coach.needing(atom)]
        tested = [
            atom
            for atom in suspects
            if follow(idea, entry) != follow([other for other in idea if other != atom], entry)
        ]
        fresh = [atom for atom in suspects if coach.beams[-1][0] in coach.needing(atom)]
        words = b"Perhaps an atom at %s sent the beam this way."
        pages = [self.turn_page(words, coach, coach.found, atom) for atom in (tested or fresh)[-1:]]
        if tested:
            words = b"That is not yet sure. Fire from %s to test it."
        elif coach.complete():
            words = b"Other cells fit too. Fire from %s to choose."
        else:
            words = b"Fire from %s, where atoms may still hide."
        return pages + [Page(words % name, entry, entry, idea if pages else coach.found)]

    def solve(self) -> "Task":
        """In a puzzle, take off a misplaced atom or else place one. The coach has only the beams.

        A puzzle has one answer, so an idea that explains every beam is that answer.
        """
        game = self.game
        coach = CubeCoach(len(game.atoms), zip(game.shots, game.results))
        for percent in coach.think():
            yield percent // 10 * 20
        placed = game.guesses()
        for cell in placed:
            if cell not in coach.idea:
                words = b"The beams do not all fit with an atom at %s." % self.field.name(cell)
                self.begin([Page(words, cell, -1, [])], cell, 0)
                return
        atom = next(cell for cell in coach.idea if cell not in placed)
        page = self.turn_page(b"An atom at %s sends the beam this way.", coach, placed, atom)
        self.begin([page], atom, GUESS)

    def begin(self, pages: "list[Page]", cell: int = 0, mark: int = 0) -> None:
        """Show the first page, which may give a cell a mark."""
        for page in pages:
            if page.entry >= 0:
                self.field.jump(page.entry)  # That beam is still on show after the hint.
            self.field.jump(page.cursor)
        if cell:
            pages[0].settles = (((cell,), mark),)
        self.pages = pages
        self.turn()

    def draw_page(self, canvas: Canvas) -> None:
        field, page = self.field, self.page
        if not canvas.renew(SCREEN, page):
            return
        z = page.cursor >> 6
        field.draw_cube(canvas, z)
        if page.entry >= 0:
            field.picture.draw_path(page.atoms, page.entry)
            field.picture.draw_ends(page.entry, field.result_of(page.entry))
        field.picture.draw_small(page.atoms, PEG)
        for atom in page.atoms:
            if atom >> 6 == z and field.game.marks[atom] != GUESS:
                field.picture.cover(atom, RING, 5)
        draw_cell_cursor(canvas, page.cursor, False)
        draw_words(canvas, page.text, self.prompt())

    if __debug__:

        def describe(self) -> bytes:
            field, words = self.field, super().describe()
            entry = self.page.entry if self.page else -1
            if entry < 0 or field.result_of(entry) < 0:
                return words
            outcome = field.outcome(entry, field.result_of(entry))
            return words + b" Beam from %s: %s" % (field.name(entry), outcome)
