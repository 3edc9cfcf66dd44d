"""The coach's part of a hint, in a game with rays to fire: how many layouts fit, and a good ray."""

from bbox import const
from bbox.engine.coach import EXACT, FEW, Coach, coach_for, round_figure
from bbox.engine.reasoning.hints import Hint, Page
from bbox.words import t, tf, tn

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
    if layouts > EXACT:
        fit = tf(b"About {number} layouts fit.", number=round_figure(layouts))
    else:
        fit = tn(b"{count} layout fits.", b"{count} layouts fit.", layouts)
    cursor, words = _next_move(hint, coach, reasoned)
    gap = b"\n" if cursor and not coach.ray else b"\n\n"  # The best guess needs the room.
    page = Page(fit + gap + words, (coach.ray,) if coach.ray else ())
    page.cursor = cursor
    if 1 < layouts <= FEW:
        for _ in coach.examples(FEW):
            yield 99
        page.sketches = [(bytes(layout), []) for layout in coach.fits]
    if not reasoned and coach.ray and hint.game.shots:
        return [Page(t(b"No short reason settles another square yet.")), page]
    return [page]


def _next_move(hint: Hint, coach: Coach, reasoned: bool) -> "tuple[int, bytes]":
    """Where to put the cursor, if anywhere, and why."""
    game = hint.game
    if coach.ray:
        return coach.ray, tf(b"A good ray to fire: {ray}", ray=hint.name(coach.ray))
    if reasoned:
        return 0, t(b"No rays are left.") if game.rays_left() == 0 else t(b"No ray can tell more.")
    if not game.ANSWERS:
        # Translators: These follow the number of layouts that fit. To mark is to MARK MY GUESS.
        return 0, t(b"Any of them wins.") if coach.layouts > 1 else t(b"It is yours: mark it.")
    cell = coach.likeliest()
    odds = 100 * coach.heat[cell] // coach.layouts
    return cell, tf(
        b"No square is sure. Best: {square}, at {percent}%.", square=hint.name(cell), percent=odds
    )
