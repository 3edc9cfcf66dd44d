"""Power-up."""

from bbox import const
from bbox.app.loop import App
from bbox.games import GAMES, about
from bbox.loader import load
from bbox.ui.canvas import Canvas

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Platform

_LIGHTING_MS = const(200)  # an SH1106 needs time before it is switched on


def _skip(platform: "Platform", button: bytes) -> None:
    print("BBOX: skipped, because %s is held or stuck. Reset to play." % button.decode())
    display, clock = platform.display, platform.clock
    text = b"Game skipped: " + button + b" is held or stuck. Reset to play."
    Canvas(display.pixels).paragraph(0, 16, text)
    began = clock.ticks_ms()
    display.show(True)
    while display.show(False) or clock.ticks_diff(clock.ticks_ms(), began) < _LIGHTING_MS:
        platform.input.wait()


def _welcome(app: App) -> None:
    """Let a game greet a new player. Saving makes this happen only once."""
    for name in GAMES:
        if hasattr(about(name), "WELCOME"):
            load(about(name).WELCOME).show(app)
    app.save()


def start(platform: "Platform", welcome: bool = True) -> "App | None":
    """The app, on its main menu; or None if a held button says to leave the REPL free."""
    held = platform.input.held()
    if held:
        _skip(platform, held)
        return None
    app = App(platform)
    panel = app.profile.panel(app.display.model)
    if panel != app.display.model:
        app.display.configure(panel)
    if app.store.fault:
        load("screens.trouble").reject_save(app, app.store.fault, app.store.set_aside())
    elif welcome and app.store.fresh:
        _welcome(app)
    else:
        title = load("screens.title")
        app.animate(title.bounce, title.BOUNCE_MS)
    return app
