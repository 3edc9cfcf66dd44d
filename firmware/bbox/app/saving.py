"""Saving. This is loaded only for the moment that it takes."""

from bbox import const
from bbox.device.storage import write_save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable

    from bbox.app.loop import App


def save(app: "App", game: "Callable[[], bytes] | None") -> bool:
    """Returns whether saving has just begun, or ceased, to fail."""
    profile = app.profile
    if game:
        profile.game = game()
    failed = app.protected or not write_save(profile.record())
    changed = failed != app.unsaved
    app.unsaved = failed
    return changed
