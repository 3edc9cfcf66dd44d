"""Starting the app at power-up."""

from bbox import const
from bbox.app.loop import App
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform


def start(platform: "Platform", welcome: bool = True) -> "App | None":
    """Returns the app on its main menu, or None if the REPL must be left free instead."""
    power, before = platform.power, bookmark()
    if power and (power.outdated or power.held_at_start):
        if not load("app.power_up").may_start(platform, power):
            return None
        release(before)
    app = App(platform)
    load("screens.home").greet(app, welcome)
    return app
