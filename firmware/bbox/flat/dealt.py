"""A flat game whose atoms are dealt and whose rays the player fires: fair deals, and the coach."""

from bbox import const
from bbox.engine.fair import has_twin
from bbox.engine.game import WON
from bbox.engine.rays import squares
from bbox.engine.solver import MOST_ATOMS
from bbox.flat.view import FlatPlay
from bbox.loader import borrow, load
from bbox.records.profile import FAIR
from bbox.ui.menu import tell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat
    from bbox.seams import Item, Row, Task


class DealtPlay(FlatPlay):
    par = 0  # known a moment after the game ends

    def scatter(self, game: "Flat", count: int) -> "Flat":
        """Hide atoms in a new game. It is made fair while the player is moving the cursor."""
        game.hide(self.app.sample(squares(game.size), count))
        if self.app.profile.get(FAIR) and count <= MOST_ATOMS:
            self.task = self._make_fair(game)
        return game

    def _make_fair(self, game: "Flat") -> "Task":
        while (yield from has_twin(game.size, game.atoms, *game.counts())):
            game.hide(self.app.sample(squares(game.size), len(game.atoms)))

    def finish_dealing(self) -> None:
        if self.task and not self.game.status:
            for _ in self.task:
                pass
            self.task = None

    def coached(self) -> bool:
        return len(self.game.atoms) <= MOST_ATOMS

    def consult(self, screen: str) -> None:
        if self.coached():
            borrow(screen).show(self.app, self)
        else:
            tell(self.app, b"THE COACH IS OFF", b"It works with up to %d atoms." % MOST_ATOMS)

    def hint(self) -> None:
        self.consult("flat.advice")

    def coach_item(self) -> "Item":
        if self.game.status:
            return b"REVIEW", lambda: self.consult("flat.review")
        return self.hint_item()

    def ended(self) -> None:
        if self.coached():
            self.app.profile.chart(self.NAME, len(self.game.shots), 0, self.game.status == WON)
            self.task = self.reflect()

    def reflect(self) -> "Task":
        """Work out what the result lacks, once it is on the screen."""
        game = self.game
        self.par = yield from load("engine.coach").par(game.size, game.atoms, *game.counts())
        self.changes += 1
        self.app.profile.chart_par(self.NAME, self.par)
        self.app.save()

    def outcome(self) -> "Row":
        return b"RAYS %d" % len(self.game.shots), b"PAR %d" % self.par if self.par else b""
