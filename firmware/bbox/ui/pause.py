"""For screens that must be seen, because they cannot be opened again."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App

_DOUBLE_PRESS_MS = const(500)  # Even a slow double press is quicker than this.


def has_paused(app: "App") -> bool:
    """Whether the player has stopped pressing the key that opened the screen, if only briefly."""
    guard, clock = app.guard, app.platform.clock
    waited = clock.ticks_diff(clock.ticks_ms(), guard.shown_at)
    if guard.scripted or not (guard.repeated and waited in range(_DOUBLE_PRESS_MS)):
        return True
    guard.screen_changed()  # The next press is then timed from this one.
    return False
