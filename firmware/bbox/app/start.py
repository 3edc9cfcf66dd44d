"""Power-up. This module is unloaded once the menu is showing."""

from array import array
from struct import unpack
from time import sleep_ms

from bbox import const, wiring
from bbox.app.loop import App
from bbox.app.save import SAVE, unseal
from bbox.engine.choices import CHOICES
from bbox.engine.profile import PANEL, Profile
from bbox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Display, Platform


def parse_profile(record: bytes) -> Profile:
    """The reverse of records.profile_record(). The game in it is checked when it is resumed."""
    if len(record) < 71 or record[71:72] > b"\x02":
        raise ValueError("DAMAGED")
    if not all(value in choices for value, choices in zip(record, CHOICES)):
        raise ValueError("DAMAGED")
    profile = Profile(wiring.PANEL)
    kept = PANEL + 2 if record[PANEL + 1] == wiring.PANEL else PANEL
    profile.settings[:kept] = record[:kept]
    profile.best[:] = record[9:59]
    profile.tallies = array("H", unpack("<6H", record[59:71]))
    profile.game = (record[71:],) if record[71:] else ()
    return profile


def skip(screen: Screen, panel: "Display", button: bytes) -> None:
    print("BBOX: skipped, because %s is held or stuck. Reset to play." % button.decode())
    screen.text(0, 20, b"GAME SKIPPED: " + button + b" IS HELD\nOR STUCK. RESET TO PLAY.")
    for _ in range(3):
        panel.show(True)
        while panel.show(False):
            pass
        sleep_ms(60)  # an SH1106 needs time before it is switched on


def start(platform: "Platform") -> "App | None":
    """The app, on its main menu; or None if a held button says to leave the REPL free."""
    panel = platform.display
    screen = Screen(panel.pixels)
    held = platform.input.held()
    if held:
        skip(screen, panel, held)
        return None
    profile, fault = Profile(wiring.PANEL), ""
    try:
        data = platform.files.read(SAVE, 2048)
        if data is not None:
            profile = parse_profile(unseal(data))
    except (OSError, ValueError) as error:
        fault = str(error)
    if profile.settings[PANEL] != panel.model:
        panel.configure(profile.settings[PANEL])
    app = App(screen, platform, profile)
    try:
        app.home()
    except Exception as error:
        from bbox.app.trouble import report_crash

        report_crash(app, error)
    if fault:
        from bbox.app.trouble import reject_save

        reject_save(app, fault)
    return app
