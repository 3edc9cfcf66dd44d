"""A hint in the cube: the turn that an atom would give a beam, or where to fire next."""

from bbox import const
from bbox.engine.beams import shoot
from bbox.engine.cube_coach import CubeCoach, coach_for
from bbox.engine.game import GUESS
from bbox.games.cube import picture
from bbox.keys import ENTER, HINT
from bbox.ui.aside import draw_progress
from bbox.ui.canvas import SCREEN, Canvas
from bbox.ui.glyphs import PEG, RING
from bbox.ui.view import SIDEBAR, View, plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.cube.view import CubePlay
    from bbox.seams import Task


class Page:
    """Some words, the cursor's cell, and the beam from `entry` as it goes among some atoms."""

    def __init__(self, words: bytes, cursor: int, entry: int, atoms: "list[int]") -> None:
        self.words, self.cursor, self.entry, self.atoms = words, cursor, entry, atoms


def _turn(coach: CubeCoach, known: "list[int]", atom: int) -> "tuple[int, list[int]]":
    """A beam that shows why an atom is in the idea, and the atoms to draw it with.

    If it can be, that is a beam which the atoms known and this one are enough to explain.
    """
    entries = coach.needing(atom)
    fewest = known + [atom]
    for entry in entries:
        if shoot(fewest, entry) == shoot(coach.idea, entry) != shoot(known, entry):
            return entry, fewest
    return entries[0], coach.idea


class HintView(View):
    def __init__(self, play: "CubePlay") -> None:
        super().__init__(play.app)
        self.play = self.timed = play
        self.pages: list[Page] = []  # The first is on show.
        self.task = self.advise() if play.game.ANSWERS else self.solve()

    def advise(self) -> "Task":
        coach = coach_for(self.play.game)
        for percent in coach.advise():
            yield percent // 20 * 20
        if coach.beam is not None:
            self.begin(self.beam_pages(coach, coach.beam))
        elif coach.guess is not None:
            self.begin(self.guess_pages(coach, coach.guess))

    def turn_page(self, words: bytes, coach: CubeCoach, known: "list[int]", atom: int) -> Page:
        entry, atoms = _turn(coach, known, atom)
        return Page(words % self.play.field.name(atom), atom, entry, atoms)

    def guess_pages(self, coach: CubeCoach, atom: int) -> "list[Page]":
        if not coach.stands_out:
            words = b"No beam can tell more. Try a guess at %s." % self.play.field.name(atom)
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
        idea, name = coach.idea, self.play.field.name(entry)
        suspects = [atom for atom in idea[len(coach.found) :] if coach.needing(atom)]
        tested = [
            atom
            for atom in suspects
            if shoot(idea, entry) != shoot([other for other in idea if other != atom], entry)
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
        game = self.play.game
        coach = CubeCoach(len(game.atoms), zip(game.shots, game.results))
        for percent in coach.think():
            yield percent // 10 * 20
        placed = game.guesses()
        for cell in placed:
            if cell not in coach.idea:
                words = b"The beams do not all fit with an atom at %s." % self.play.field.name(cell)
                self.begin([Page(words, cell, -1, [])], cell, 0)
                return
        atom = next(cell for cell in coach.idea if cell not in placed)
        page = self.turn_page(b"An atom at %s sends the beam this way.", coach, placed, atom)
        self.begin([page], atom, GUESS)

    def begin(self, pages: "list[Page]", cell: int = 0, mark: int = 0) -> None:
        """Record the hint, and the mark that it gives a cell. Both are saved before they show."""
        play = self.play
        self.pages = pages
        play.field.leave_margin()
        for page in pages:
            if page.entry >= 0:
                play.field.go(page.entry)  # That beam is still on show after the hint.
            play.field.go(page.cursor)
        play.game.take_hint()
        if cell:
            play.game.put((cell,), mark)
        play.moved()
        self.app.save_now()

    def key(self, key: int) -> None:
        onward = key == ENTER or key == HINT
        if onward and self.task:
            return  # That is one press too many, and not a wish to stop.
        if onward and len(self.pages) > 1:
            self.pages.pop(0)
        else:
            self.app.close()

    def describe(self) -> bytes:
        if not self.pages:
            return b"Thinking"
        field, page = self.play.field, self.pages[0]
        if page.entry < 0 or field.result_of(page.entry) < 0:
            return b"Hint: " + page.words
        beam = field.name(page.entry), field.outcome(page.entry, field.result_of(page.entry))
        return b"Hint: " + page.words + b" Beam from %s: %s" % beam

    def draw(self, canvas: Canvas) -> None:
        if not self.pages:  # The game stays on the screen, so that stopping is instant.
            self.play.draw(canvas)
            return
        field, page = self.play.field, self.pages[0]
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
        picture.draw_cursor(canvas, page.cursor, False)
        onward = b" MORE" if len(self.pages) > 1 else b" END"
        picture.draw_words(canvas, page.words, self.app.prompts["enter"] + onward)

    def draw_cursor(self, canvas: Canvas) -> None:
        if not self.pages:
            draw_progress(canvas, SIDEBAR, max(0, self.progress), self.app.prompts)


def show(play: "CubePlay") -> None:
    play.app.open(HintView(play))
