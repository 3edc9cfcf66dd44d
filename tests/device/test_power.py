"""Sleep, the battery, and starting and leaving the game, on the simulator."""

from dataclasses import replace
from functools import partial

import pytest

from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from bbox_dev.reader import dots
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.boards.board import Battery
from bbox_host.sim.machine import Reset
from support import LAYOUT
from support_displays import OnBoard
from support_inputs import KINDS, board
from support_saves import saved_parts

PICO = boardfile.load("pico")
LITHIUM = Battery(3.3, 4.2)


class Unplugged(OnBoard):
    def __init__(self, board=PICO, files=None):
        super().__init__(board, files)

    def after(self, ms, switch, down):
        self.clock.after(1000 * ms, partial(self.hands.set, switch, down))

    def idle(self, seconds):
        self.clock.sleep_ms(1000 * seconds)
        self.wait(100)

    @property
    def asleep(self):
        before = self.circuit.slept_us
        self.wait(2000)
        return not self.circuit.display.on and self.circuit.slept_us - before > 1_900_000


def test_it_saves_and_sleeps_and_wakes_to_the_game_as_it_was():
    player = Unplugged().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.note("3,3")
    picture, state = player.picture(), player.state()
    player.idle(179)
    assert player.circuit.display.on
    player.idle(2)
    assert player.asleep
    resumed = Player(files=player.files).boot()
    resumed.choose("CONTINUE")
    assert resumed.play.game.moves == player.play.game.moves
    player.clock.sleep_ms(8 * 24 * 3600 * 1000)  # The clock's ticks wrap in this time.
    assert player.asleep
    seconds = player.play.playthrough.seconds()
    player.hold("a", 1000)
    assert (player.picture(), player.circuit.display.contrast) == (picture, 0x7F)
    assert (
        player.play.playthrough.seconds() <= seconds + 2 and player.state()["rays"] == state["rays"]
    )
    assert "bbox.device.chip" not in player.firmware.modules


@pytest.mark.parametrize("chip", ["rp2040", "rp2350"])
@pytest.mark.parametrize("interrupts_are_lost", [False, True])
@pytest.mark.parametrize("name", KINDS)
def test_every_switch_of_every_kind_wakes_it_and_does_nothing_else(name, interrupts_are_lost, chip):
    player = Unplugged(board(name, chip=chip)).boot()
    player.circuit.deaf_asleep = interrupts_are_lost
    picture = player.picture()
    player.hands.wait = player.clock.sleep_ms
    for switch in player.board.switches:
        player.app.idle.switch_off()
        assert player.asleep
        if switch in ("cw", "ccw"):  # A slow turn, with a nap between its edges.
            pins = [player.board.encoder[pin] for pin in ("ab" if switch == "cw" else "ba")]
            for edge, pin in enumerate(pins * 2):
                turn = partial(player.circuit.set_button, pin, edge < 2)
                player.clock.after(1000 * (100 + 70 * edge), turn)
        else:
            player.after(310, switch, True)
            player.after(900, switch, False)
        player.wait(410)
        assert player.circuit.display.on, switch
        player.wait(900)
        assert player.picture() == picture, switch


def test_the_clock_is_as_the_board_file_says_before_and_after_sleep():
    player = Unplugged(boardfile.load("picoboy")).boot()
    assert player.circuit.clock_hertz == 50_000_000
    player.choose("SLEEP")
    assert player.asleep
    player.tap("up")
    assert player.circuit.clock_hertz == 50_000_000 and player.shows("EXTRAS")
    assert Unplugged().boot().circuit.clock_hertz == 125_000_000


@pytest.mark.parametrize(("chip", "mhz"), [("rp2040", 50), ("rp2350", 50), ("rp2350", 133)])
def test_a_slowed_chip_naps_at_its_default_speed_which_the_flash_is_then_set_for(chip, mhz):
    player = Unplugged(replace(PICO, chip=chip, clock_mhz=mhz)).boot()
    player.choose("SLEEP")
    assert player.asleep
    player.tap("up")
    assert player.circuit.clock_hertz == mhz * 1_000_000 and player.shows("EXTRAS")


def test_the_clocks_keep_running_while_a_computer_is_attached():
    player = Player().boot()
    player.choose("SLEEP")
    player.wait(5000)
    assert not player.circuit.display.on and player.circuit.slept_us == 0
    player.circuit.computer = False
    player.wait(2000)
    assert player.circuit.slept_us > 0


def test_sleep_after_sets_the_time_and_with_0_only_the_display_switches_off():
    soon, never = (Unplugged(replace(PICO, sleep_after=n)).boot() for n in (20, 0))
    soon.idle(11)
    assert soon.circuit.display.contrast == 1 and soon.circuit.display.on
    soon.idle(10)
    assert soon.asleep
    never.idle(181)
    never.wait(2000)
    assert not never.circuit.display.on and never.circuit.slept_us == 0
    never.tap("b")
    assert never.shows("CLASSIC")


def test_the_crash_screen_sleeps():
    player = Unplugged().start("classic")
    player.play.field = None
    player.tap("up")
    player.idle(181)
    assert player.asleep
    player.tap("a")
    assert player.shows("MAIN MENU")


def bars(player):
    return dots(player.picture(), 115, 13, 10, 1)[0].count("##")


@pytest.mark.parametrize("battery", [LITHIUM, replace(LITHIUM, pin=28, divider=2)])
def test_the_main_menu_shows_the_battery(battery):
    for volts, expected in ((5.0, 3), (4.1, 3), (3.8, 2), (3.5, 1), (3.35, 0), (2.9, 0)):
        player = Unplugged(replace(PICO, battery=battery))
        player.circuit.volts = volts
        assert bars(player.boot()) == expected
        assert dots(player.picture(), 114, 10, 12, 1) == ["#" * 12]


def test_without_a_battery_there_is_no_icon_and_its_pins_are_left_alone():
    player = Unplugged().boot()
    assert dots(player.picture(), 114, 10, 12, 1) == ["." * 12]
    assert not {25, 29} & set(player.circuit.pulls)


def test_a_low_battery_is_reported_once_and_a_dip_is_not():
    def run_at(*voltages):
        for player.circuit.volts in voltages:
            player.press("up")
            player.idle(11)
        return player.shows("BATTERY LOW")

    player = Unplugged(replace(PICO, battery=LITHIUM)).start("classic")
    assert not run_at(3.9, 3.3, 3.9)
    assert run_at(3.3, 3.3)
    player.press("enter")
    assert player.view is player.play and not run_at(3.3, 3.5, 3.3, 3.3)
    assert run_at(4.2, 3.3, 3.3), "it has been charged since"


def test_a_low_battery_saves_what_would_otherwise_wait():
    player = Unplugged(replace(PICO, battery=LITHIUM)).start("classic", layout=LAYOUT)
    player.circuit.volts = 3.3
    player.go("2,7")
    while not player.shows("BATTERY LOW"):
        assert saved_parts(player)["classic"]["game"]["cursor"] == 94
        player.wait(1000)
    assert saved_parts(player)["classic"]["game"]["cursor"] == 27
    assert player.play.playthrough.seconds() < 30, "the clock alone has not caused the save"


@pytest.mark.parametrize("name", ["pico", "picoboy"])
def test_a_button_held_at_power_up_starts_the_game_when_it_is_let_go(name):
    player = Unplugged(boardfile.load(name))
    player.hands.set("a", True)
    player.clock.after(2_000_000, lambda: seen.append(player.shows("Let go")))
    player.after(2900, "a", False)
    seen = []
    player.boot().wait(500)
    assert seen == [True] and player.shows("CLASSIC") and len(player.app.views) == 1


def test_the_skip_screen_sleeps_and_a_press_plays():
    def look():
        seen.append((player.shows("Game skipped: LEFT"), player.circuit.slept_us > 0))

    player, seen = Unplugged(replace(PICO, sleep_after=10)), []
    player.hands.set("left", True)
    for ms in (4000, 15_000, 17_000):
        player.clock.after(1000 * ms, look)
    for ms in (16_000, 18_000):
        player.after(ms, "a", True)
        player.after(ms + 100, "a", False)
    player.boot()
    assert seen == [(True, False), (False, True), (True, True)]
    assert player.shows("CLASSIC") and len(player.app.views) == 1


def test_the_skip_screen_leaves_the_repl_to_a_computer_that_is_attached_later():
    player = Unplugged()
    player.hands.set("left", True)
    player.clock.after(5_000_000, partial(setattr, player.circuit, "computer", True))
    assert player.boot().app is None and player.shows("Reset")


def test_too_old_a_micropython_is_named_on_the_screen_and_the_serial_port():
    player = Player("picoboy")
    player.micropython.version = (1, 24, 1, "")
    player.firmware.run(paths.MAIN.read_text())
    assert player.shows("too old") and "1.25 or newer" in player.serial.getvalue()


@pytest.mark.parametrize("held_ms", [200, 5000])
def test_from_a_menu_of_games_the_launch_button_neither_skips_nor_chooses(held_ms):
    player = Unplugged()
    player.launched = True
    player.hands.set("a", True)
    player.after(held_ms, "a", False)
    player.boot().wait(3000)
    assert player.shows("CLASSIC") and len(player.app.views) == 1


def test_exit_saves_and_resets_once_its_button_is_let_go():
    alone = Player().boot()
    alone.choose("EXTRAS")
    assert b"EXIT" not in dict(alone.view.items)
    player = Unplugged()
    player.launched = True
    player.boot().press("up enter up up")
    player.app.profile.write("unsaved", 1)
    player.after(400, "a", True)
    player.after(900, "a", False)
    with pytest.raises(Reset):
        player.wait(2000)
    assert b"unsaved" in read(player.files, SAVE)
    assert not player.circuit.grounded and not player.circuit.display.on


def test_erasing_asks_twice_keeps_the_old_save_and_keeps_the_settings():
    player = Player().start("classic", layout=LAYOUT)
    player.win()
    player = Player(files=player.files).start("crystal")
    player.enter("B4")
    player.choose("MAIN MENU")
    player.choose("SETTINGS", "CONTRAST", "ERASE PROGRESS")
    player.press("enter")  # The safe answer comes first.
    player.choose("ERASE PROGRESS", "YES")
    player.press("enter")
    old = read(player.files, SAVE)
    assert b"classic" in old and b"crystal" in old
    player.choose("ERASE PROGRESS", "YES", "YES")
    assert player.shows("bbox-data/save.1")
    assert all(word in read(player.files, SAVE + ".1") for word in (b"classic", b"crystal"))
    player.press("enter")
    assert player.view.items[0][0] == b"CLASSIC"
    assert saved_parts(player) == {"settings": {"contrast": 4}}


def test_nothing_is_erased_if_the_old_save_cannot_be_kept():
    def write(name, *pieces):
        if name != SAVE:
            raise OSError("the filesystem is full")
        really_write(name, *pieces)

    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    really_write, player.platform.files.write = player.platform.files.write, write
    player.choose("MAIN MENU")
    player.choose("SETTINGS", "ERASE PROGRESS", "YES", "YES")
    assert player.shows("SORRY") and b"classic" in read(player.files, SAVE)


def test_a_double_press_that_wakes_it_does_not_choose_sleep_again():
    player = Unplugged().boot()
    player.choose("SLEEP")
    assert player.asleep
    for ms in (30, 180):
        player.after(ms, "a", True)
        player.after(ms + 60, "a", False)
    player.wait(1500)
    assert player.circuit.display.on
