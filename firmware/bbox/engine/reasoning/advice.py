"""The coach's part of a hint, in a game with rays to fire: how many layouts fit, and a good ray."""

from bbox import const
from bbox.engine.coach import FEW, Coach, coach_for, rounded
from bbox.engine.reasoning.hints import Hint, Page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator


def advise(hint: Hint, reasoned: bool) -> "Generator[int, None, list[Page]]":
    """A task that returns the last pages of a hint. `reasoned` is whether there were others."""
    coach = coach_for(hint.game)
    for percent in coach.run():
        yield percent // 12 * 4  # The bar moves in steps, so that it is seldom redrawn.
    for percent in coach.advise():
        yield 32 + percent // 6 * 4
    if not (reasoned or coach.ray) and hint.by_counting():
        return hint.by_counting()
    layouts = coach.layouts
    fit = (
        b"1 layout fits."
        if layouts == 1
        else b"%s layouts fit." % rounded(layouts).replace(b"a", b"A", 1)
    )
    cursor, words = _next_move(hint, coach, reasoned)
    page = Page(fit + b"\n" + words, (coach.ray,) if coach.ray else ())
    page.cursor = cursor
    if 1 < layouts <= FEW:
        for _ in coach.examples(FEW):
            yield 99
        page.sketches = [(bytes(layout), []) for layout in coach.fits]
    if not reasoned and coach.ray and hint.game.shots:
        return [Page(b"No short reason settles another square yet."), page]
    return [page]


def _next_move(hint: Hint, coach: Coach, reasoned: bool) -> "tuple[int, bytes]":
    """Where to put the cursor, if anywhere, and why."""
    game = hint.game
    if coach.ray:
        return coach.ray, b"\nA good ray to fire: " + hint.name(coach.ray)
    if reasoned:
        return 0, b"\nNo rays are left." if game.rays_left() == 0 else b"\nNo ray can tell more."
    if not game.ANSWERS:
        return 0, b"\nAny of them wins." if coach.layouts > 1 else b"\nIt is yours: mark it."
    cell = coach.likeliest()
    odds = 100 * coach.heat[cell] // coach.layouts
    return cell, b"No square is sure. Best: %s, at %d%%." % (hint.name(cell), odds)
