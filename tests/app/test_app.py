"""Starting, stopping, sound, and faults."""

import pytest

from bbox_dev.player import Player, read
from bbox_host import paths
from support import LAYOUT


def test_main_py_runs_the_game_until_ctrl_c_and_leaves_the_buzzer_silent():
    def interrupt():
        assert player.shows("Ray B4") and player.circuit.tone
        raise KeyboardInterrupt

    player = Player(files=Player().boot(welcome=True).files)
    for ms, down in ((500, True), (550, False), (1000, True)):
        player.clock.after(1000 * ms, lambda down=down: player.circuit.set_button(14, down))
    player.clock.after(1_020_000, interrupt)
    with pytest.raises(KeyboardInterrupt):
        player.firmware.run(paths.MAIN.read_text())
    assert player.circuit.tone == 0


def test_after_ctrl_c_no_module_is_forgotten_under_the_user():
    def interrupt():
        raise KeyboardInterrupt

    player = Player().boot()
    player.choose("ENTER A CODE")
    player.clock.after(1_000, interrupt)
    with pytest.raises(KeyboardInterrupt):
        player.app.run()
    before = dict(player.firmware.modules)
    assert player.firmware.load("bbox.engine.puzzles.ladder").load("neon-7").size == 5
    assert before.items() <= player.firmware.modules.items()


@pytest.mark.parametrize("board", ["pico", "picoboy"])
def test_a_button_held_at_power_up_skips_the_game(board):
    player = Player(board)
    player.circuit.set_button(player.pins["left"], True)
    player.firmware.run(paths.MAIN.read_text())
    assert player.shows("Game skipped: LEFT is held")
    assert "LEFT is held" in player.serial.getvalue()


def test_an_unexpected_exception_is_shown_and_logged_and_the_game_is_kept():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.play.field.grid = None
    player.tap("up")
    assert player.shows("AttributeError")
    assert b"AttributeError" in read(player.files, "bbox-error.txt")
    player.errors.clear()
    player.press("enter enter")
    assert player.state()["rays"] == {"B4": "R2"}


def test_a_fault_in_the_main_menu_cannot_loop():
    player = Player().boot()
    player.firmware.load("bbox.screens.home").Home.draw_surround = None
    player.app.home()
    player.wait(100)
    player.tap("enter")
    player.wait(2000)
    assert len(player.errors) == 2 and player.shows("WENT WRONG")


def test_a_fault_that_even_the_error_screen_meets_stops_at_the_repl():
    player = Player().boot()
    player.app.input = None
    with pytest.raises(AttributeError):
        player.wait(100)
    assert len(player.errors) == 1


def test_a_tune_does_not_block_input_and_ends():
    player = Player("macropad").start("classic", layout="8,4")
    player.press("up enter left")
    assert player.circuit.tone and player.circuit.driven[14] == 1
    assert player.state()["cursor"] == [8, 3]
    player.wait(1000)
    assert (player.circuit.tone, player.circuit.driven[14]) == (0, 0)


def test_sound_can_be_switched_off():
    player = Player().boot()
    player.choose("SETTINGS")
    player.choose("SOUND", "BACK")
    player.wait(200)
    player.choose("CLASSIC")
    player.press("quit")
    assert player.state()["status"] == "lost" and not player.circuit.tone


def test_a_game_holds_one_other_screens_code_at_a_time_and_the_main_menu_none():
    player = Player().start("classic", layout=LAYOUT)
    modules = player.firmware.modules
    game = dict(modules)
    screens = {"HINT": "engine.reasoning.reasons", "RAY LOG": "play.log", "HOW TO": "play.manual"}
    for item in [*screens, "HINT"]:
        player.choose(item)
        player.press("menu")
        assert [each for each, name in screens.items() if f"bbox.{name}" in modules] == [item]
    hint = dict(modules)
    player.press("hint menu quit")
    player.choose("RETRY")
    assert modules == hint, "nothing is loaded twice"
    player.choose("RAY LOG")
    player.press("menu")
    assert "bbox.engine.reasoning.reasons" not in modules and game.items() <= modules.items()
    player.choose("MAIN MENU")
    assert not [name for name in modules if name.startswith(("bbox.engine", "bbox.games."))]
