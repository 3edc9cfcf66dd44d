"""A flat game whose atoms are dealt and whose rays the player fires: fair deals, and the coach."""

from bbox import const
from bbox.engine.game import MOST_COUNTED, WON, scatter
from bbox.engine.rays import squares
from bbox.flat.view import FlatPlay
from bbox.loader import bookmark, load, release
from bbox.records.profile import FAIR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat
    from bbox.seams import Item, Row, Task


class DealtPlay(FlatPlay):
    # finale.py works these out once the result is on the screen.
    par = 0
    twin_guess = 0  # A wrong guess that is an atom of another layout with the very same rays.

    _unchecked = False  # The deal may yet turn out to have a twin.

    def hide_atoms(self, game: "Flat", count: int) -> "Flat":
        """Deal into a new game. The deal is made fair while the player is moving the cursor."""
        game.hide(scatter(squares(game.size), count, self.app.platform.roll))
        self._unchecked = self.app.profile.get(FAIR) == 1 and count <= MOST_COUNTED
        return game

    def _make_fair(self) -> "Task":
        game, before = self.game, bookmark()
        has_twin = load("engine.solver").has_twin
        release(before)
        while (yield from has_twin(game.size, game.atoms, *game.counts())):
            game.hide(scatter(squares(game.size), len(game.atoms), self.app.platform.roll))
        self._unchecked = False

    def finish_dealing(self) -> None:
        if self._unchecked:
            for _ in self.task or self._make_fair():
                pass
            self.task = None

    def revealed(self) -> None:
        super().revealed()
        if self._unchecked:
            self.task = self.task or self._make_fair()

    def coached(self) -> bool:
        return len(self.game.atoms) <= MOST_COUNTED

    def _coach_is_off(self) -> None:
        text = b"It works with up to %d atoms." % MOST_COUNTED
        load("ui.menu").tell(self.app, b"THE COACH IS OFF", text)

    def hint(self) -> None:
        if self.coached():
            load("flat.hint").show(self, advises=True)
        else:
            self._coach_is_off()

    def review(self) -> None:
        if self.coached():
            load("flat.review").show(self.app, self)
        else:
            self._coach_is_off()

    def coach_item(self) -> "Item":
        return (b"REVIEW", self.review) if self.game.status else (b"HINT", self.hint)

    def layout(self) -> "list[int]":
        """As records/results.py wants it."""
        return [self.game.size] + list(self.game.counts()) + self.game.atoms

    def record_result(self) -> None:
        super().record_result()
        if self.coached():
            part, won = self.app.profile.part(self.NAME), self.game.status == WON
            load("records.results").chart(part, len(self.game.shots), won, self.layout())

    def study(self) -> "Task":
        if self.coached() and not self.par:
            yield from load("flat.finale").study(self)

    def outcome(self) -> "Row":
        return b"RAYS %d" % len(self.game.shots), b"PAR %d" % self.par if self.par else b""

    def summary(self) -> "list[Row]":
        first, (time, news) = super().summary()
        ray = self.game.ray[self.field.warned_by]
        if ray:  # It is known by its letter or icon, which has replaced the number.
            news = b"%c WARNED" % self.field.label(ray)
        return [first, (time, news)]
