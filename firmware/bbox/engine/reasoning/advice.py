"""A hint in a game with rays to fire: the next step, and then the count and a good ray."""

from bbox import const
from bbox.engine.coach import Coach
from bbox.engine.position import FEW, coach_for
from bbox.engine.reasoning.hints import Hint, Page
from bbox.engine.reasoning.words import port_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator


class Advice(Hint):
    search: Coach

    def searcher(self) -> Coach:
        return coach_for(self.game)

    def conclude(self, pages: "list[Page]") -> "Iterator[Page | int]":
        game, coach = self.game, self.search
        yield from pages
        yield from coach.advise()
        if not pages and not coach.ray and self.by_counting():
            yield from super().conclude([])
            return
        if not pages and coach.ray and game.shots:
            yield Page("No short reason settles another square yet.")
        layouts = coach.layouts
        fit = "1 layout fits." if layouts == 1 else "%d layouts fit." % layouts
        cursor, words = self._next_move(bool(pages))
        page = Page(fit + "\n" + words, (coach.ray,) if coach.ray else ())
        if 1 < layouts <= FEW:
            yield from coach.examples(FEW)
            page.sketches = [(bytes(layout), []) for layout in coach.fits]
        page.cursor, page.last = cursor, True
        yield page

    def _next_move(self, reasoned: bool) -> "tuple[int, str]":
        """Where to put the cursor, if anywhere, and why."""
        game, coach = self.game, self.search
        if coach.ray:
            return coach.ray, "\nA good ray to fire: " + port_name(game.size, coach.ray)
        if reasoned:
            return 0, "\nNo rays are left." if game.rays_left() == 0 else "\nNo ray can tell more."
        if not game.ANSWERS:
            return 0, "\nAny of them wins." if coach.layouts > 1 else "\nIt is yours: mark it."
        cell = coach.likeliest()
        odds = 100 * coach.heat[cell] // coach.layouts
        return cell, "No square is sure. Best: %s, at %d%%." % (self.names([cell]), odds)
