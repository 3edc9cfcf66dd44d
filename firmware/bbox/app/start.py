"""Power-up. This module is unloaded once the menu is showing."""

from array import array
from struct import unpack
from time import sleep_ms

from bbox import const, wiring
from bbox.device.buttons import Buttons
from bbox.device.controllers import configure, connect, open_bus
from bbox.device.panel import Panel
from bbox.device.storage import read_save
from bbox.engine.choices import CHOICES
from bbox.engine.profile import PANEL, Profile
from bbox.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Task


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


def held_button(buttons: Buttons) -> bytes:
    """The name of a button that is down, if there is one."""
    for button, name in zip(buttons.all, wiring.NAMES.split(b",")):
        if not button.pin.value():
            sleep_ms(30)  # a capacitor across it may still be charging
            if not button.pin.value():
                return name
    return b""


def skip(screen: Screen, panel: Panel, button: bytes) -> None:
    print("BBOX: skipped, because %s is held or stuck. Reset to play." % button.decode())
    screen.text(0, 20, b"GAME SKIPPED: " + button + b" IS HELD\nOR STUCK. RESET TO PLAY.")
    for _ in range(3):
        while panel.show():
            pass
        sleep_ms(60)  # an SH1106 needs time before it is switched on


def start_again(panel: Panel) -> "Task":
    """An SPI panel cannot say that it was still powering up, so it gets a second chance."""
    for _ in range(300):
        sleep_ms(2)
        yield 0
    panel.refresh()


def start() -> "App | None":
    """The app, on its main menu; or None if a held button says to leave the REPL free."""
    screen = Screen()
    buttons = Buttons(wiring.BUTTONS)
    profile, fault = Profile(wiring.PANEL), ""
    held = held_button(buttons)
    try:
        record = None if held else read_save()
        if record is not None:
            profile = parse_profile(record)
    except ValueError as error:
        fault = str(error)
    panel = Panel(open_bus(), screen)
    configure(panel, profile.settings[PANEL])
    connect(panel)
    panel.missing = False  # the app reports it, if it is still not there on the next try
    panel.light(1)
    if held:
        skip(screen, panel, held)
        return None
    # The panel takes 100 ms to light, so it is started, blank, before the rest is loaded.
    while panel.show():
        pass
    from bbox.app.loop import App

    buzzer = None
    if wiring.BUZZER is not None:
        from bbox.device.buzzer import Buzzer

        buzzer = Buzzer(wiring.BUZZER, wiring.AMPLIFIER)
    app = App(screen, panel, buttons, buzzer, profile, wiring.LABELS)
    try:
        app.home()
    except Exception as error:
        from bbox.app.trouble import report_crash

        report_crash(app, error)
    if wiring.SPI:
        app.task = start_again(panel)
    if fault:
        from bbox.app.trouble import reject_save

        reject_save(app, fault)
    return app
