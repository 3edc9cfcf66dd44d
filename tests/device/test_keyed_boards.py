"""Boards whose keys are not arrows, played only with those keys, which bounce."""

import random
from functools import partial

import pytest

from bbox.games.lesson_page import words
from bbox.keys import ENTER, NOTES, PLANE
from bbox.ui.canvas import WIDTH, wrap
from bbox.ui.view import SIDEBAR
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from bbox_host.boards import controls
from bbox_host.errors import UserError
from bbox_host.sim import live
from bbox_host.sim.clock import WRAP
from support import CUBE_LAYOUT, LAYOUT
from support_guide import OwnKeys, player
from support_inputs import KEYED, Bench, board, with_buttons
from support_screens import watch_text

TWO = ["a", "b"]
BOTH = "+a 20 +b 100 -a -b"
WITHOUT_ARROWS = ["two", "corners", "column", "row"]


@pytest.fixture
def own_keys(tmp_path):
    return lambda name="two": watch_text(player(name, tmp_path, OwnKeys))


@pytest.mark.parametrize("start_ms", [0, WRAP - 300])
@pytest.mark.parametrize("wants", [0, PLANE + NOTES])
@pytest.mark.parametrize(
    ("script", "heard"),
    [
        ("+a 60 -a 60 +b 330 -b", "right down"),
        ("+a 1 -a 1 +a 60 -a 2 +a 1 -a", "right"),
        ("+a 370 -a 60 +b 590 -b", "left up"),
        ("+b 900 -b", "up up* up*"),
        (BOTH, "enter"),
        ("+b +a 40 -a -b", "enter"),
        ("+b 90 +a 120 -b 150 -a", "enter"),
        (f"{BOTH} 60 {BOTH} 60 +a 60 -a", "enter enter right"),
        ("+a 200 +b 650", "menu"),
        ("+a +b 9000 -a 900 -b 60 +b 60 -b", "menu down"),
        # Slips, none of which may be ENTER, or a move that the player did not mean.
        ("+a 70 +b 30 -a 70 -b", ""),  # a thumb rolls from one to the other
        ("+a 5 +b 15 -b 60 -a", ""),  # it brushes the other
        ("+a 150 +b 200 -a -b", ""),  # the second comes late
        ("+a +b 500 -a -b", ""),  # a hold for the menu ends early
        ("+a +b 200 -b 700 -a", ""),  # one finger comes off during that
        ("+a +b 200 -b 40 +b 100 -a -b", ""),  # or its contact fails for a moment
        ("+a 400 +b 60 -b 900 -a", "left"),  # the other is knocked during a hold
    ],
)
def test_what_each_gesture_of_two_buttons_means(script, heard, wants, start_ms):
    assert Bench(with_buttons(TWO), wants, start_ms).boot().do(script) == heard


@pytest.mark.parametrize(
    ("script", "heard"),
    [
        ("+a 60 -a 60 +a 60 -a 60 +b 60 -b", "right right down"),
        ("+a 60 -a 60 +a 400 -a", "right left"),
        (f"+b 60 -b 60 {BOTH}", "down enter"),
        ("+a +b 700 -a -b", "menu"),
        (f"+a +b 700 -a -b 60 {BOTH}", "enter"),  # The first one's times are lost.
    ],
)
def test_two_buttons_are_heard_while_the_app_is_busy(script, heard):
    bench = Bench(with_buttons(TWO)).boot()
    bench.wait = bench.clock.sleep_ms
    bench.do(script)
    del bench.wait
    assert bench.do("") == heard


def test_one_button_at_a_time_only_ever_moves():
    bench, dice = Bench(with_buttons(TWO)).boot(), random.Random(1)
    bench.hands.rough = dice
    for button in dice.choices(TWO, k=300):
        for down in (True, False):
            bench.hands.set(button, down)
            bench.wait(dice.choice([1, 10, 30, 80, 400, 700]))
    assert {key.rstrip("*") for key in bench.heard} == {"up", "down", "left", "right"}


def test_a_stuck_one_of_two_buttons_stops_repeating():
    bench = Bench(with_buttons(TWO)).boot()
    assert bench.do("+a 10000").count("*") > 30
    assert bench.do("5000") == ""


@pytest.mark.parametrize("script", ["+a 10 | +b 100 -a -b", "+a +b 10 | 100 -a -b", "+a 10 | 900"])
def test_two_buttons_that_are_down_as_the_screen_changes_make_no_key(script):
    bench, (before, after) = Bench(with_buttons(TWO)).boot(), script.split("|")
    assert bench.do(before) == ""
    bench.platform.input.stop_repeating()
    assert bench.do(after) == ""


def test_a_third_button_keeps_its_own_key():
    bench = Bench(with_buttons([*TWO, "menu"])).boot()
    assert bench.do("+a 60 +menu 60 -menu -a") == "right menu"
    assert bench.platform.input.prompts["back"] == b"MENU"


@pytest.mark.parametrize("woken_by", [["a"], ["b"], TWO])
@pytest.mark.parametrize("held_ms", [90, 900])
def test_the_press_that_wakes_two_buttons_does_nothing_else(own_keys, woken_by, held_ms):
    two = own_keys().start("classic", layout=LAYOUT)
    two.press("enter up")
    before = two.state()
    two.wait(181_000)
    assert not two.circuit.display.on
    for down, ms in ((True, held_ms), (False, 300)):
        for button in woken_by:
            two.hands.set(button, down)
        two.wait(ms)
    assert two.circuit.display.on and two.view is two.play and two.state() == before
    two.press("right")
    assert two.state()["cursor"] == [8, 5]


@pytest.mark.parametrize("pair", [("left", "right"), ("down", "up")])
@pytest.mark.parametrize("apart_ms", [0, 25, 70])
def test_the_two_keys_that_wake_four_keys_do_nothing_else(pair, apart_ms):
    four = Player("pimoroni-display").start("classic", layout=LAYOUT)
    four.press("up")
    before = four.state()
    four.wait(181_000)
    for ms, down in ((59, True), (250, False)):
        for key, late_ms in zip(pair, (0, apart_ms), strict=True):
            four.clock.after(1000 * (ms + late_ms), partial(four.hands.set, key, down))
    four.wait(1500)
    assert four.circuit.display.on and four.view is four.play and four.state() == before


@pytest.mark.parametrize("held", [["a"], TWO])
def test_two_buttons_held_at_power_up_do_not_act_on_the_first_screen(own_keys, held):
    two = own_keys()
    for button in held:
        pin = two.board.buttons[button]
        two.circuit.set_button(pin, True)
        two.clock.after(1_000_000, lambda pin=pin: two.circuit.set_button(pin, False))
    two.boot().wait(1_000)
    assert two.clock.us > 2_000_000 and two.view.title == b"BBOX" and two.view.chosen == 0


def test_one_of_two_buttons_held_for_longer_skips_the_game(own_keys):
    two = own_keys()
    two.circuit.set_button(two.board.buttons["b"], True)
    assert two.boot().app is None and "KEY1 is held or stuck" in two.serial.getvalue()


@pytest.mark.parametrize("name", KEYED)
def test_a_newcomer_is_taught_the_keys_and_gets_through_every_lesson(own_keys, name):
    new = own_keys(name).boot(welcome=True)
    new.press("enter enter")  # The third page is the first on which the cursor must move.
    legend = new.app.prompts.get("keys", b"(A)").decode()
    assert all(new.shows(line) for line in legend.split("\n"))
    for _ in range(12):
        while hasattr(page := new.view, "directions"):
            assert len(wrap(words(page), WIDTH - SIDEBAR)) <= 6  # The prompts are below those.
            if page.wanted:
                new.go(page.field.name(page.wanted[0]).decode())
            new.press("enter" if not page.wanted or page.wanted_key == ENTER else "note")
        if not new.play.game.status:
            new.win()
        assert verdict(new.picture()) == "won"
        new.press("enter")
    new.press("enter")
    assert new.shows("The lessons are over.")


@pytest.mark.parametrize("name", KEYED)
@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("classic", {"layout": LAYOUT}),
        ("crystal", {"layout": LAYOUT}),
        ("cube", {"layout": CUBE_LAYOUT}),
        (None, {"daily": "3"}),
        (None, {"puzzle": "boron-1"}),
        (None, {"puzzle": "quartz-1"}),
    ],
)
def test_each_game_is_won(own_keys, name, game, flags):
    keyed = own_keys(name).start(game, **flags)
    keyed.press("enter")
    keyed.win()
    assert verdict(keyed.picture()) == "won"


@pytest.mark.parametrize("name", WITHOUT_ARROWS)
@pytest.mark.parametrize(("game", "count"), [("classic", 64 + 32), ("cube", 512)])
def test_the_cursor_reaches_every_cell(own_keys, name, game, count):
    keyed = own_keys(name).start(game)
    field, rules = keyed.play.field, keyed.play.game
    cells = [cell for cell in range(rules.SPACE) if rules.inside(cell) or rules.is_port(cell)]
    for cell in cells:
        keyed.go(field.name(cell).decode())
        assert field.cursor == cell and not field.in_margin
    assert len(cells) == count and not rules.moves


@pytest.mark.parametrize("name", KEYED)
def test_the_main_menus_screens_are_reached_used_and_left(own_keys, name):
    keyed = own_keys(name).boot()

    def leave(screens=1):
        keyed.press("menu " * screens)
        assert keyed.view.title in (b"BBOX", b"MORE GAMES", b"EXTRAS")

    keyed.choose("HOW TO PLAY", "CLASSIC")
    keyed.press("right " * (keyed.view.count() - 1))
    while not keyed.shows("Fire, guess"):
        keyed.press("left")
    prompts = keyed.app.prompts
    assert all(map(keyed.shows, (prompts.get("keys") or prompts["move"]).decode().split("\n")))
    leave(2)

    keyed.choose("SCORES")
    keyed.press("right")
    assert keyed.view.page == 1
    leave()

    keyed.choose("SETTINGS", "CLASSIC ATOMS")
    keyed.press("right left left left")
    assert keyed.view.options[keyed.view.chosen].text() == b"3"
    keyed.choose("ERASE PROGRESS")
    keyed.choose("NO", "SELF-TEST")
    keyed.press("right down up enter")
    leave()

    keyed.choose("DAILY")
    keyed.press("up up down right right left")
    assert keyed.shows("BOX 32")
    leave()

    keyed.choose("PUZZLES", "ENDLESS")
    keyed.press("menu")
    keyed.choose("BORON")
    keyed.press("down right right left enter")
    assert keyed.state()["puzzle"] == "boron-8"
    keyed.choose("MAIN MENU")

    keyed.choose("SANDBOX", "CLASSIC")
    keyed.enter("4,4")
    keyed.choose("MAKE A PUZZLE")
    shown = len(keyed.view.draft.cells)
    keyed.enter("T1")
    assert len(keyed.view.draft.cells) != shown
    keyed.choose("MAIN MENU")

    keyed.choose("ENTER A CODE")
    pad = keyed.firmware.load("bbox.screens.code").PAD
    code = Player().start("classic", layout=LAYOUT).state()["code"]
    for place in map(pad.index, [*(letter.encode() for letter in "2" + code), b"PLAY"]):
        steps = place - keyed.view.place
        keyed.press("right " * steps + "left " * -steps + "enter")
        if getattr(keyed.view, "code", b"") == b"2":
            keyed.press("menu")  # This deletes it.
    assert keyed.state()["code"] == code


@pytest.mark.parametrize("name", KEYED)
def test_a_games_screens_are_reached_used_and_left(own_keys, name):
    keyed = own_keys(name).start("classic", layout=LAYOUT)
    keyed.enter("T3 B4")
    keyed.note("5,5")
    assert keyed.play.game.marks[55]
    keyed.choose("UNDO")
    assert not keyed.play.game.marks[55]
    for item in ("HINT", "RAY LOG", "PUZZLE CODE"):
        keyed.choose(item)
        assert keyed.view is not keyed.play
        while keyed.view is not keyed.play:
            keyed.press("enter")
    keyed.choose("GIVE UP", "YES", "REVIEW")
    keyed.press("right right left")
    assert keyed.view.page == 1
    keyed.press("menu")
    assert verdict(keyed.picture()) == "lost"

    keyed.choose("MAIN MENU", "CUBE")
    keyed.press("right menu")
    keyed.choose("TAKE THE LESSONS")
    while keyed.view is not keyed.play:
        keyed.press("enter")
    keyed.choose("CHOOSE A CELL")
    before = keyed.state()["cursor"]
    keyed.press("left up menu")
    assert keyed.state()["cursor"] == [*before[:2], before[2] % 8 + 1]
    keyed.choose("HINT")  # It finds this lesson's one atom.
    keyed.press("menu")
    assert verdict(keyed.picture()) == "won"


@pytest.mark.parametrize("game", ["classic", "crystal", "cube", "puzzles"])
@pytest.mark.parametrize("name", KEYED)
def test_mashing_the_keys_breaks_nothing_and_cuts_off_no_words(own_keys, name, game):
    keyed, dice = own_keys(name).start(game), random.Random(game)
    keyed.hands.rough, down, views = dice, set(), set()
    for switch in dice.choices(keyed.board.switches, k=800):
        down ^= {switch}
        keyed.hands.set(switch, switch in down)
        keyed.wait(dice.choice([5, 20, 60, 60, 150, 700]))
        views.add(type(keyed.view))
    assert not keyed.errors and len(views) > 1


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
@pytest.mark.parametrize("name", WITHOUT_ARROWS)
def test_a_new_game_says_which_key_goes_which_way(own_keys, name, game):
    keyed = own_keys(name).start(game)
    assert all(keyed.shows(line) for line in keyed.app.prompts["keys"].decode().split("\n"))


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("two", "Right: KEY0. Left: HOLD KEY0. Down: KEY1. Up: HOLD KEY1. Enter: BOTH."),
        ("corners", "Up: (A). Down: (X). Left: (B). Right: (Y). Enter: B+Y. Menu: A+X."),
        ("column", "Enter: K0+K3. Menu: K1+K2."),
        ("row", "Enter: (E). Menu: HOLD (E)."),
    ],
)
def test_the_keys_are_called_what_is_printed_on_them(name, summary):
    assert summary in controls.summary(board(name))


@pytest.mark.parametrize(
    ("labels", "complaint"),
    [
        ({"up": "W"}, "labels for arrows need all four"),
        ({"up": "NORTH", "down": "S", "left": "W", "right": "E"}, "use 1 to 4 letters"),
        ({"up": "N", "down": "S", "left": "WEST", "right": "E"}, r"too long to show as E\+WEST"),
    ],
)
def test_labels_that_the_screen_cannot_show_are_refused(labels, complaint):
    with pytest.raises(UserError, match=complaint):
        with_buttons(["up", "down", "left", "right"], **labels)


@pytest.mark.parametrize(
    ("name", "right", "enter", "legend"),
    [
        ("two", "0", "0 1", "0 1: KEY0-KEY1"),
        ("corners", "y", "b y", "A B X Y: as marked"),
        ("column", "0", "3 0", "0 1 2 3: KEY0-KEY3"),
        ("row", "b", "e", "A B C D E: as marked"),
        ("two-pads", "d", "l", "A D I J K L S W: as marked"),
    ],
)
def test_the_keyboard_works_the_keys_that_are_marked_as_its_own(
    tmp_path, name, right, enter, legend
):
    keyed = player(name, tmp_path).start("classic", layout=LAYOUT)
    for keys in (right, enter, "right", "enter"):
        for down in (True, False):
            for key in keys.split():
                live.work(keyed, live.button_for(keyed.board, key), down)
            keyed.wait(60)
    assert list(keyed.state()["rays"]) == ["B5", "B6"]
    lines = live.legend(keyed)
    assert legend in lines[0] and max(map(len, lines)) <= 80
    assert ("Y: redo" in lines[1], "J, K" in lines[1]) == (name != "corners", name != "two-pads")


@pytest.mark.parametrize("name", KEYED)
def test_a_script_has_every_key(bbox, tmp_path, name):
    player(name, tmp_path)
    flags = ("--layout", LAYOUT, "--keys", "left enter up note menu menu j quit")
    on_this = bbox.json("play", "--board", tmp_path / f"{name}.toml", *flags)
    assert on_this == bbox.json("play", *flags) and on_this["status"] == "lost"
