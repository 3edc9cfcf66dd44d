"""A hint in the cube: each beam that points to an atom, or where to fire next."""

from bbox import const
from bbox.engine.beams import follow
from bbox.engine.cube_coach import CubeCoach, coach_for
from bbox.engine.game import GUESS
from bbox.play.cube_page import draw_supposed, draw_words
from bbox.play.hint import HintPager
from bbox.ui.canvas import SCREEN, Canvas
from bbox.words import later, t, tf, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Sequence

    from bbox.play.cube import CubeField
    from bbox.play.screen import PlayScreen
    from bbox.seams import Task

_MOST_BEAMS = const(4)  # No more of the beams that need an atom get a page.


class Page:
    """Some words, the cursor's cell, and the beam from `entry` as it goes among some atoms."""

    settles: "Sequence[tuple[Sequence[int], int]]" = ()

    def __init__(self, text: bytes, cursor: int, entry: int, atoms: "list[int]") -> None:
        self.text, self.cursor, self.entry, self.atoms = text, cursor, entry, atoms


class CubeHint(HintPager):
    ROWS = 4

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
            self.begin(pages, tf(b"{enter} fires from {cell}.", enter=enter, cell=name(coach.beam)))
        elif coach.guess is not None:
            pages = yield from self.guess_pages(coach, coach.guess)
            self.begin(pages, tf(b"{enter} guesses {cell}.", enter=enter, cell=name(coach.guess)))

    def evidence_pages(
        self, coach: CubeCoach, known: "list[int]", atom: int
    ) -> "Generator[int, None, list[Page]]":
        """Pages for the plainest beams that need an atom, and any that rule out another cell."""
        name = self.field.name
        pages: list[Page] = []
        for entry, others in (yield from coach.evidence(atom, known))[:_MOST_BEAMS]:
            port, cell = name(entry), name(atom)
            if not others:
                # Translators: A hint in the cube has four lines before it needs another screen.
                words = tf(b"Beam {port} fits an atom at {cell}.", port=port, cell=cell)
            elif len(others) < 3:
                cells, last = b"; ".join(map(name, [atom] + others[:-1])), name(others[-1])
                # Translators: {cell} is one cell, or a list of two.
                words = tf(
                    b"Beam {port} fits atoms at {cell} and {other}.",
                    port=port,
                    cell=cells,
                    other=last,
                )
            else:
                words = tn(
                    b"Beam {port} fits {cell} with {count} more atom.",
                    b"Beam {port} fits {cell} with {count} more atoms.",
                    len(others),
                    port=port,
                    cell=cell,
                )
            pages.append(Page(words, atom, entry, known + [atom] + others))
        for cell, entry in (yield from coach.ruled_out(atom, [page.entry for page in pages])):
            # Translators: "It" is the atom of the page before.
            text = later(b"With it at {cell} instead, beam {port} would not fit.")
            words = tf(text, cell=name(cell), port=name(entry))
            moved = [cell if each == atom else each for each in coach.idea]
            pages.append(Page(words, cell, entry, moved))
        return pages

    def guess_pages(self, coach: CubeCoach, atom: int) -> "Generator[int, None, list[Page]]":
        name = self.field.name(atom)
        if not coach.stands_out:
            words = tf(b"No beam can tell more. Try a guess at {cell}.", cell=name)
            return [Page(words, atom, -1, [atom])]
        pages = yield from self.evidence_pages(coach, coach.found, atom)
        count = min(len(coach.needing(atom)), _MOST_BEAMS)
        if coach.proven():
            words = tf(b"No other cell fits every beam. Guess {cell}.", cell=name)
        else:
            words = tn(
                b"So an atom is probably at {cell}.",
                b"{count} beams say an atom is probably at {cell}.",
                count,
                cell=name,
            )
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
            words = tf(
                b"Perhaps beam {port} met an atom at {cell}.", port=name(met), cell=name(atom)
            )
            pages.append(Page(words, atom, met, found + [atom] + others))
        if tested:
            text = later(b"That is not yet sure. Fire from {port} to test it.")
        elif coach.complete():
            text = later(b"Other cells fit too. Fire from {port} to choose.")
        else:
            text = later(b"Fire from {port}, where atoms may still hide.")
        return pages + [Page(tf(text, port=name(entry)), entry, entry, idea if pages else found)]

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
                words = tf(b"The beams do not all fit with an atom at {cell}.", cell=name(cell))
                page = Page(words, cell, -1, [])
                page.settles = (((cell,), 0),)
                self.begin([page], tf(b"Atom lifted from {cell}.", cell=name(cell)))
                return
        atom = next(cell for cell in coach.idea if cell not in placed)
        pages = yield from self.evidence_pages(coach, placed, atom)
        pages[0].settles = (((atom,), GUESS),)
        self.begin(pages, tf(b"Atom placed at {cell}.", cell=name(atom)))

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
        if canvas.renew(SCREEN, (page, self.rest)):
            draw_supposed(canvas, self.field, page.cursor >> 6, page.entry, page.atoms)
            self.field.picture.draw_cursor(canvas, page.cursor, False)
            draw_words(canvas, self.text, self.prompt())

    if __debug__:

        def describe(self) -> bytes:
            field, page, words = self.field, self.page, super().describe()
            if self.task:
                return words
            result = field.result_of(page.entry) if page.entry >= 0 else -1
            if result >= 0:
                words += b"\n" + field.describe_result(field.SHOWN_RAY, page.entry, result)
            supposed = [atom for atom in page.atoms if field.game.marks[atom] != GUESS]
            return words + b"\n" + field.naming(t(b"Supposed atoms: {cell}."), supposed)
