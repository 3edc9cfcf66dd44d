"""What can happen at an unusual power-up: a button is down, or MicroPython is too old. An
ordinary one does not load this."""

from bbox import const
from bbox.records.first_language import speak_as_saved
from bbox.ui.buttons import translated
from bbox.ui.canvas import Canvas
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.platform import Chip, Platform, Power

_OFF_MS = const(180_000)
_SKIP_MS = const(3_000)
_LIGHTING_MS = const(300)  # A colour LCD needs most of this before it is switched on.
_TOO_OLD = later(b"This MicroPython is too old. BBOX needs 1.25 or newer, from micropython.org")


def _show(platform: "Platform", text: bytes) -> None:
    canvas = Canvas(platform.display.pixels)
    canvas.clear()
    canvas.paragraph(0, 16, text)
    platform.display.show(True)


def _show_last(platform: "Platform", text: bytes, button: bytes = b"") -> None:
    """Leave a message on the display, and in English on the serial port, for after BBOX stops."""
    print("BBOX:", text.replace(b"{button}", button).decode())
    _show(platform, tf(text, button=translated(button)))
    clock, began = platform.clock, platform.clock.ticks_ms()
    while platform.display.show(False) or clock.ticks_diff(clock.ticks_ms(), began) < _LIGHTING_MS:
        platform.input.wait()


def _wait_for_release(platform: "Platform", chip: "Chip") -> bytes:
    """Wait up to three seconds for every button to be let go. Returns one that is still down."""
    clock, began = platform.clock, platform.clock.ticks_ms()
    while (held := chip.held()) and clock.ticks_diff(clock.ticks_ms(), began) < _SKIP_MS:
        while platform.display.show(False):
            pass
    chip.pressed()
    return held


def _wait_for_press(platform: "Platform", chip: "Chip", off_ms: int) -> bool:
    """Wait for a press, asleep after `off_ms`. Returns False if a computer is attached first."""
    display, clock = platform.display, platform.clock
    began, asleep = clock.ticks_ms(), False
    while not chip.computer_attached():
        asleep = asleep or clock.ticks_diff(clock.ticks_ms(), began) > off_ms
        display.light(0 if asleep else 1)
        while display.show(False):
            pass
        if not asleep and chip.pressed():
            return True
        if asleep and chip.sleep():
            began, asleep = clock.ticks_ms(), False
    display.light(1)
    return False


def may_start(platform: "Platform", power: "Power") -> bool:
    """Returns False if the game must not start, so that a computer has the REPL."""
    speak_as_saved(platform.files)
    if power.outdated:
        _show_last(platform, _TOO_OLD)
        return False
    chip = power.chip()
    if chip.held():
        _show(platform, t(b"Let go of the buttons to play."))
    held = _wait_for_release(platform, chip)
    if not held or power.launched:  # From a menu of games, even a stuck button skips nothing.
        return True
    if not chip.computer_attached():
        text = later(b"Game skipped: {button} is held or stuck. Press a button to play.")
        _show(platform, tf(text, button=translated(held)))
        if _wait_for_press(platform, chip, power.sleep_after_ms or _OFF_MS):
            return True
    _show_last(platform, later(b"Game skipped: {button} is held or stuck. Reset to play."), held)
    return False
