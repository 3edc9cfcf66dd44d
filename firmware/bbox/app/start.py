"""Power-up."""

from bbox import const
from bbox.app.loop import App
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform


def start(platform: "Platform", welcome: bool = True) -> "App | None":
    """The app, on its main menu; or None if it must not start, and the REPL is to be left free."""
    power, before = platform.power, bookmark()
    if power and (power.outdated or power.gripped):
        if not load("app.power_up").may_start(platform, power):
            return None
        release(before)
    app = App(platform)
    load("screens.home").greet(app, welcome)
    return app
