"""Starting, stopping, sound, and faults."""

import pytest

from bbox_dev.player import Player, read
from bbox_host import paths
from support import LAYOUT


def test_main_py_runs_the_game_until_ctrl_c_and_leaves_the_buzzer_silent():
    def interrupt():
        assert player.shows("Bottom 4") and player.circuit.tone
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
    assert player.firmware.load("bbox.records.ladder").place_of("neon-7").clues().size == 5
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


def test_a_crash_frees_the_game_before_it_loads_anything_to_report_it():
    player = Player().start("classic", layout=LAYOUT)
    modules, load, beside = player.firmware.modules, player.firmware.load, set()

    def watched_load(name):
        if name not in modules:
            beside.update(modules)
        return load(name)

    player.firmware.load = watched_load
    player.play.field.grid = None
    player.tap("up")
    assert "bbox.app.launch" in beside and "bbox.games.classic" not in beside


def test_a_fault_in_the_main_menu_cannot_loop():
    player = Player().boot()
    player.choose("EXTRAS")
    player.app.canvas.line = None  # The logo has lines, and the notice of a crash has none.
    player.tap("menu")
    player.wait(300)
    assert len(player.errors) == 1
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
    player.press("up enter down enter left")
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


def test_a_screens_code_is_held_only_while_it_is_open():
    player = Player().start("classic")
    modules = player.firmware.modules
    game = set(modules)
    assert not game & {"bbox.screens.home", "bbox.engine.solver", "bbox.play.menu"}
    for item, name in {
        "HINT": "play.flat_hint",
        "RAY LOG": "play.log",
        "HOW TO": "ui.pages",
    }.items():
        player.choose(item)
        assert f"bbox.{name}" in modules
        player.press("menu")
        assert set(modules) == game
    view = modules["bbox.games.classic"]
    player.press("quit")
    player.choose("NEW GAME")
    assert set(modules) == game and modules["bbox.games.classic"] is view
    player.choose("MAIN MENU")
    kept = {name for name in modules if name.startswith(("bbox.engine.", "bbox.play."))}
    assert kept == {"bbox.engine.game", "bbox.play.field", "bbox.play.screen"}, "every game's"


def test_a_hint_never_holds_the_reasoner_and_the_coach_together():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4 T3")
    seen = set()
    for key in ["hint"] + ["enter"] * 8:
        player.circuit.set_button(player.pins[key], True)
        while player.app.step():
            names = player.firmware.modules
            seen.add(("bbox.engine.reasoning.patterns" in names, "bbox.engine.coach" in names))
        player.set(key, False)
    assert seen == {(False, False), (True, False), (False, True)}


def test_a_scope_forgets_only_what_was_imported_after_it_was_made():
    firmware = Player().boot().firmware
    kept, modules = firmware.load("bbox.engine.rays"), firmware.modules
    before, scope = set(modules), firmware.load("bbox.scope").Scope()
    firmware.load("bbox.engine.reasoning.reasons")
    assert "bbox.engine.reasoning.patterns" in scope.later_imports()
    scope.forget_later_imports()
    assert set(modules) == before and not hasattr(modules["bbox.engine"], "reasoning")
    assert firmware.load("bbox.engine.rays") is kept


@pytest.mark.parametrize(
    ("flags", "place"),
    [
        ({"game": "classic"}, "B4"),
        ({"game": "crystal"}, "B4"),
        ({"game": "cube"}, "1,4,4"),
        ({"puzzle": "boron-1"}, "1,1"),
        ({"puzzle": "salt-7"}, "2,2,2"),
        ({"daily": "3"}, "B4"),
    ],
)
def test_the_code_that_counts_a_replaced_game_does_not_stay_for_the_next(flags, place):
    first = Player().start(**flags)
    code = set(first.firmware.modules)
    assert not code & {"bbox.records.starting", "bbox.records.results", "bbox.games.table"}
    first.enter(place)
    first.choose("MAIN MENU")
    others = {"boron-1": "boron-2", "salt-7": "salt-8", "3": "4"}  # The same would be continued.
    flags = {flag: others.get(value, value) for flag, value in flags.items()}
    second = Player(files=first.files).start(**flags)
    assert not second.play.game.moves and set(second.firmware.modules) == code


@pytest.mark.parametrize(
    ("old", "place", "new"), [("salt-7", "2,2,2", "boron-1"), ("boron-1", "1,1", "salt-7")]
)
def test_a_puzzle_does_not_keep_the_code_of_one_of_the_other_kind_that_it_replaces(old, place, new):
    first = Player().start(puzzle=old)
    first.enter(place)
    first.choose("MAIN MENU")
    second = Player(files=first.files).start(puzzle=new)
    assert set(second.firmware.modules) == set(Player().start(puzzle=new).firmware.modules)


def test_garbage_is_kept_out_of_the_end_of_the_heap():
    assert Player().boot().garbage_limit == 240_000 - 30_000
