"""A terminal's keys work every board's own switches, holds and chords included."""

import os
import select
import subprocess
import sys

import pytest

from bbox import keys
from bbox_dev.player import Player
from bbox_host.boards import boardfile, controls
from bbox_host.boards.board import ARROWS
from bbox_host.sim import live
from bbox_host.sim.terminal import Keyboard
from support import LAYOUT
from support_inputs import KINDS, Bench, board, board_file

BOARDS = {name: boardfile.load(name) for name in boardfile.names()}
BOARDS |= {name: board(name) for name in KINDS} | {"keyboard": live.keyboard()}
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
SHIFT_UP, ESC, ENTER = "\x1b[1;2A", "\x1b", "\r"


def keyboard_of(name, **options):
    """Its handheld has none of the pins that the simulator adds for keys that a board lacks."""
    bench = Bench(BOARDS[name], **options).boot()
    bench.pins = {}
    return Keyboard(bench)


def heard(keyboard, *names):
    keyboard.type(list(names), now=0)
    return keyboard.handheld.do("")


@pytest.mark.parametrize("name", BOARDS)
def test_each_key_is_made_by_the_boards_own_switches(name):
    keyboard, prompts = keyboard_of(name), controls.prompts(BOARDS[name])
    for key in (*ARROWS, "enter", "menu", *{"note"} & prompts.keys()):
        assert heard(keyboard, key) == key
    for arrow in ARROWS:
        made = arrow + "^" * ("shift" in prompts)
        assert heard(keyboard, f"shift {arrow}") == made
        assert heard(keyboard, "shift", arrow, arrow) == f"{made} {arrow}"
    assert heard(keyboard, "shift", "shift", "up") == "up"


@pytest.mark.parametrize("name", BOARDS)
def test_a_list_is_worked_by_the_same_keys(name):
    keyboard = keyboard_of(name, wants=0)
    assert heard(keyboard, "down", "up", "enter", "menu") == "down up enter menu"


@pytest.mark.parametrize("name", boardfile.names())
def test_every_key_of_a_built_in_board_can_be_typed(name):
    keyboard = keyboard_of(name)
    typed = [*keyboard.gestures, "quit", *"abcdefghijklmnoprstuvwxyz0123456789"]
    made = {heard(keyboard, key).rstrip("^") for key in typed}
    roles = controls.roles(BOARDS[name])
    own = {key % keys.HELD for taps, held, _, _ in roles for key in (*taps, held)} - {0}
    assert own <= {getattr(keys, key.upper()) for key in made if key}


@pytest.mark.parametrize("name", BOARDS)
def test_the_help_fits_80_columns(name):
    assert max(map(len, keyboard_of(name).legend())) <= 80


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("pico", "Esc: HOLD (B)   Shift+arrow, or Tab then arrow: (B)+arrow"),
        ("picoboy", "Esc: HOLD CLICK   Shift+arrow, or Tab then arrow: CLICK+arrow"),
        ("picohhg", "Up, Down: CLICK+TURN   Esc: HOLD CLICK"),
        ("waveshare-oled-1.3", "Up: HOLD KEY1   Left: HOLD KEY0   Esc: HOLD BOTH"),
        ("pimoroni-display", "Esc: A+X"),
    ],
)
def test_the_help_names_each_hold_and_chord_as_the_screen_does(name, line):
    assert keyboard_of(name).legend()[-1] == f"{line}   Q: leave"


def typed_at(times, key, name="pico"):
    """The cursor, once a key has come at each of these moments, in milliseconds."""
    player = Player(name).start("classic", layout=LAYOUT)
    keyboard = Keyboard(player)
    for ms in range(0, max(times) + 1000, 10):
        keyboard.type([key] * (ms in times), ms / 1000)
        player.wait(10)
    assert not player.circuit.grounded
    return player.state()["cursor"]


def test_an_arrow_that_is_held_against_the_edge_goes_to_the_far_side():
    assert typed_at([0, 300, 600, 900], "down") == [9, 4]
    assert typed_at([0, 500, 530, 560], "down") == [0, 4]


@pytest.mark.parametrize("name", ["pico", "waveshare-oled-1.3"])
@pytest.mark.parametrize("apart", [30, 150, 400])
def test_steady_presses_each_move_once_however_quick(name, apart):
    assert typed_at(range(0, 5 * apart, apart), "up", name) == [4, 4]


def test_holding_right_on_two_buttons_never_goes_left():
    assert typed_at([0, 500, 530, 560], "right", "waveshare-oled-1.3") == [9, 8]


def play_in_a_terminal(typed, *flags):
    """Returns all that it showed."""
    near, far = os.openpty()
    env = os.environ | {"TERM": "xterm", "PYTHONUTF8": "1"}
    command = [sys.executable, "-m", "bbox_host", "play", "--terminal", *flags]
    with subprocess.Popen(command, stdin=far, stdout=far, env=env) as process:
        screen = b""
        try:
            for keys_ in (*typed, "q"):  # Each of these changes the picture.
                drawn = screen.count(b"Q: leave")
                while screen.count(b"Q: leave") == drawn:
                    assert select.select([near], [], [], 60)[0]
                    screen += os.read(near, 65536)
                while select.select([near], [], [], 0.3)[0]:
                    screen += os.read(near, 65536)
                os.write(near, keys_.encode())
            assert process.wait(60) == 0
        finally:
            process.kill()
    os.close(near)
    os.close(far)
    return screen.decode()


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
@pytest.mark.parametrize(
    ("name", "to_the_top"),
    [
        ("pico", SHIFT_UP),
        ("picoboy", "\t" + UP),
        ("picohhg", UP * 9),
        ("waveshare-oled-1.3", UP * 9),
    ],
    ids=["six buttons", "stick", "encoder", "two buttons"],
)
def test_a_game_is_won_in_a_real_terminal(bbox, tmp_path, name, to_the_top):
    if name in KINDS:
        (tmp_path / "board.toml").write_text(board_file(name))
    chosen = tmp_path / "board.toml" if name in KINDS else name
    atoms = [DOWN + LEFT, DOWN * 3 + LEFT, RIGHT * 4, DOWN * 2]
    # If the menu did not open, Down would move the cursor, and the first guess would be wrong.
    typed = [ENTER, to_the_top, ESC, DOWN, ESC, *(moves + ENTER for moves in atoms)]
    flags = ("classic", "--board", chosen, "--layout", LAYOUT, "--save", tmp_path / "save")
    assert "Esc: HOLD" in play_in_a_terminal(typed, *flags)
    assert bbox.json("saved", tmp_path / "save")["won"]["classic"] == 1
