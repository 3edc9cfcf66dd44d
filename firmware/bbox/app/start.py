"""Power-up."""

from bbox import const
from bbox.app.loop import App
from bbox.games import GAMES, about
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform


def _may_start(platform: "Platform") -> bool:
    power = platform.power
    if not (power and (power.outdated or power.held())):
        return True
    before = bookmark()
    answer = load("app.hold").may_start(platform, power)
    release(before)
    return answer


def _welcome(app: App) -> None:
    """Let a game greet a new player. Saving makes this happen only once."""
    for name in GAMES:
        if hasattr(about(name), "WELCOME"):
            load(about(name).WELCOME).show(app)
    app.save()


def start(platform: "Platform", welcome: bool = True) -> "App | None":
    """The app, on its main menu; or None if it must not start, and the REPL is to be left free."""
    if not _may_start(platform):
        return None
    app = App(platform)
    model = app.profile.panel(app.display.model)
    if model != app.display.model:
        app.display.configure(model)
    if app.store.fault:
        load("screens.trouble").reject_save(app, app.store.fault, app.store.set_aside())
    elif welcome and app.store.fresh:
        _welcome(app)
    else:
        title = load("screens.title")
        app.animate(title.bounce, title.BOUNCE_MS)
    return app
