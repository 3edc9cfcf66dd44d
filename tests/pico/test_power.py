"""Sleep, and starting from a menu of games, on the emulated Pico.

The emulator keeps time while the chip sleeps, but it stops no clocks. So these tests check the
logic, and cannot show that a real board wakes.
"""

import pytest

from bbox.games.table import NAMES
from bbox.records.profile import SAVE
from bbox_dev import reader
from bbox_dev.emulators.pico import Pico
from bbox_dev.player import Player, read
from bbox_host.boards import boardfile

pytestmark = pytest.mark.pico

# Each menu sets up the hardware in its own way, and starts the game as soon as A goes down.
_MENU = """
import machine, time
machine.freq(50_000_000)
a = machine.Pin(%d, machine.Pin.IN, machine.Pin.PULL_UP)
time.sleep_ms(300)
print("menu")
while a.value():
    time.sleep_ms(20)
%s
print("returned")
"""
# This kind is two calls deep, like the PicoBoy's own, which leaves the game less of the stack.
_RUN_A_FILE = """
def launch(name):
    scope = {}
    exec(open(name).read(), scope, scope)
def main():
    launch("blackbox.py")
main()
"""
LAUNCHERS = {
    "picoboy": _MENU % (0, _RUN_A_FILE),
    "youmaketech": _MENU % (6, "from blackbox import *"),
}


def shows(pico, text):
    return reader.shows(pico.picture(), text)


@pytest.mark.parametrize("name", LAUNCHERS)
def test_a_menu_of_games_starts_it_and_exit_goes_back(name):
    pico = Pico.installed(boardfile.load(name), {"main.py": LAUNCHERS[name].encode()})
    pico.until(lambda: b"menu" in pico.serial, 2000)
    pico.set("a", True)
    pico.until(lambda: shows(pico, "Let go"), 3000, step_ms=50)
    pico.set("a", False)
    pico.until(lambda: shows(pico, "CLASSIC"), 3000, step_ms=50)
    pico.settle()
    pico.press("enter enter menu")
    pico.press("up enter up enter up up")  # These choose MAIN MENU and EXTRAS, and go to EXIT.
    assert shows(pico, "EXIT")
    pico.look_before("enter")
    pico.tap("a", 100)
    pico.until(lambda: pico.serial.count(b"menu") == 2, 3000, step_ms=50)
    pico.wait(100)
    assert not any(pico.picture()), "the button that chose EXIT has not started it again"
    assert b"classic" in read(pico.files(), SAVE)
    assert b"Traceback" not in pico.serial and b"returned" not in pico.serial


@pytest.mark.parametrize("name", NAMES)
def test_a_menu_of_games_leaves_enough_stack_to_load_each_game(name):
    guide = Player().boot()
    guide.choose(name.upper())
    guide.press("enter enter")
    pico = Pico.installed(boardfile.load("pico"), {"main.py": _RUN_A_FILE.encode()}).boot()
    pico.press(" ".join(guide.pressed))
    assert "bbox-error.txt" not in pico.files().listdir()
    assert not shows(pico, "EXTRAS") and not shows(pico, "MORE GAMES")


@pytest.mark.parametrize("name", ["picoboy", "bitdoglab"])
def test_it_sleeps_and_wakes_as_it_was_and_ctrl_c_still_works(name):
    pico = Pico.installed(boardfile.load(name)).boot()
    picture = pico.picture()
    pico.press("up enter up up")  # This opens EXTRAS, and goes to SLEEP.
    pico.tap("a")
    pico.wait(400)
    assert not any(pico.picture())
    pico.wait(1200)
    pico.tap("down", 200)
    pico.settle()
    assert pico.picture() == picture
    pico.press("up enter up up")
    pico.tap("a")
    pico.wait(400)
    pico.type(b"\x03")
    pico.until(lambda: b">>> " in pico.serial, 500)
    pico.type(b"import machine; print(machine.freq() // 1000000, 'MHz')\r")
    pico.until(lambda: (b"50 MHz" if name == "picoboy" else b"125 MHz") in pico.serial, 500)
