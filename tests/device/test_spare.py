"""The spare copy, on real littlefs. tests/pico has it on MicroPython itself."""

import json
import random
from contextlib import suppress

import pytest

from bbox.records import learnt
from bbox.records.backup import pack
from bbox.records.profile import LARGEST, SAVE
from bbox_dev.player import Player
from bbox_host.boards import boardfile
from bbox_host.install import backup
from bbox_host.sim.flash import BLOCK, Flash
from bbox_host.sim.learner import Learner
from support import LAYOUT
from support_flash import BLOCKS, RESERVED, Board, Chip, dragged
from support_install import LEARNT_FILE
from support_saves import parts_of, seal

WIRING = LEARNT_FILE[learnt.FILE]
OLD, NEW = (pack({"classic": {"played": 9, "won": won}, "later": "x" * 600}) for won in (3, 4))


def of_size(size, seed=1):
    return seal(random.Random(seed).randbytes(size - 4))


def keeping(*saves):
    """The flash of a handheld that has had an image, learnt its wiring, and made these saves."""
    board = Board(dragged()).power_up()
    board.storage.write(learnt.FILE, WIRING)
    for save in saves:
        board.storage.write(SAVE, save)
        board.storage.keep_spare()
    return board.state


def updated(state, files=None):
    """Its data after another image, and a power-up."""
    board = Board(dragged(state, files)).power_up()
    assert board.printed == ""
    return board.data()


def erase(board):
    player = board.player.boot()
    player.choose("SETTINGS", "ERASE PROGRESS", "YES", "YES")
    assert player.shows("ERASED")


def restore(board):
    board.run(*backup.restoring({SAVE: NEW}))


@pytest.mark.parametrize("size", [9, 511, 512, 513, 3583, 3584, 3585, 8192, LARGEST])
def test_the_save_and_the_wiring_come_through_image_after_image(size):
    state = keeping(OLD, of_size(size))
    for _ in range(3):
        board = Board(dragged(state)).power_up()
        assert board.data() == {"save": of_size(size), "wiring": WIRING}
        state = board.state


@pytest.mark.parametrize("filling", [b"\xff", b"\0", OLD, random.Random(1).randbytes(999)])
def test_whatever_else_was_in_those_sectors_is_no_save(filling):
    assert updated((filling * BLOCKS * BLOCK)[: BLOCKS * BLOCK]) == {}


def test_a_game_that_has_ended_is_kept_and_so_is_one_in_progress_once_the_display_dims():
    board = Board(dragged())
    player = board.player.start("classic", layout=LAYOUT)
    player.press("enter quit")
    assert parts_of(updated(board.state)["save"])["classic"]["played"] == 1
    board = Board(board.state)
    player = board.player.start("crystal", layout=LAYOUT)
    player.press("enter")
    player.wait(70_000)
    assert updated(board.state) == board.data()
    assert "game" in parts_of(board.data()["save"])["crystal"]


def test_a_learnt_wiring_is_kept_and_a_forgotten_one_stays_forgotten():
    pico, chip = boardfile.load("pico"), Chip(dragged())
    learner = Learner(pico, Flash(chip)).boot()
    for switch in ("up", "down", "left", "right", "a", "b", "a"):
        learner.hands.set(switch, True)
        learner.wait(80)
        learner.hands.set(switch, False)
        learner.wait(300)
    chip = Chip(dragged(chip.buffer))
    learner = Learner(pico, Flash(chip)).boot()
    assert learner.platform  # It has gone straight to the game.
    learner.circuit.bootsel = True
    learner.wait(3000)
    learner.circuit.bootsel = False
    learner.wait(1000)
    assert json.loads(updated(chip.buffer)["wiring"]) is None


def test_nothing_is_written_if_the_spare_copy_is_the_same():
    board = Board(keeping(OLD, of_size(LARGEST)))
    board.storage.keep_spare()
    assert board.chip.changes == []


def test_an_ordinary_power_up_loads_no_code_for_it_and_any_other_frees_that():
    board = Board(keeping(OLD)).power_up()
    assert "bbox.device.spare" not in board.player.firmware.modules
    player = Board(dragged(board.state)).player.boot()
    assert player.app.profile.read("classic")["won"] == 3
    player.choose("CLASSIC")
    assert "bbox.device.spare" not in player.firmware.modules


def test_the_slots_take_turns():
    board, erased = Board(keeping(OLD)), []
    for seed in range(4):
        board.storage.write(SAVE, of_size(900, seed))
        board.chip.changes.clear()
        board.storage.keep_spare()
        erased += [start // BLOCK for start, data in board.chip.changes if len(data) == BLOCK]
    assert erased == [BLOCKS - 13, BLOCKS - 7] * 2 or erased == [BLOCKS - 7, BLOCKS - 13] * 2


@pytest.mark.parametrize("earlier", [[OLD], [NEW, OLD]], ids=["one slot", "the other"])
@pytest.mark.parametrize("new", [NEW, of_size(LARGEST)], ids=["small", "largest"])
def test_a_power_cut_during_the_copy_leaves_the_old_spare_or_the_new(earlier, new):
    board = Board(keeping(*earlier))
    board.storage.write(SAVE, new)
    board = Board(board.state)
    board.storage.keep_spare()
    outcomes = []
    for state in board.chip.cuts():
        outcomes.append(updated(state))
        again = Board(state)
        again.storage.keep_spare()
        assert again.data() == updated(again.state) == {"save": new, "wiring": WIRING}
    before, after = ({"save": save, "wiring": WIRING} for save in (OLD, new))
    turn = outcomes.index(after)
    assert turn and outcomes == [before] * turn + [after] * (len(outcomes) - turn)


@pytest.mark.parametrize("brought", [None, {SAVE: NEW}], ids=["plain", "with a save"])
def test_a_power_cut_in_the_first_start_after_an_image_loses_nothing(brought):
    board = Board(dragged(keeping(OLD), brought)).power_up()
    wanted = {"save": NEW if brought else OLD, "wiring": WIRING}
    assert board.data() == wanted | ({"save.1": OLD} if brought else {})
    for state in board.chip.cuts():
        again = Board(state).power_up()
        assert again.data().items() >= board.data().items()
        assert updated(again.state) == wanted


@pytest.mark.parametrize("replace", [erase, restore])
def test_once_progress_is_seen_to_be_gone_no_power_cut_or_image_brings_it_back(replace):
    board = Board(keeping(NEW, OLD))
    replace(board)
    new = board.data()["save"]
    assert new != OLD and board.data() == {"save": new, "save.1": OLD, "wiring": WIRING}
    assert updated(board.state)["save"] == new
    for state in board.chip.cuts():
        assert updated(state)["save"] in (OLD, new)
        again = Board(state).power_up()
        assert updated(again.state)["save"] == again.data()["save"] in (OLD, new)


@pytest.mark.parametrize("replace", [erase, restore])
def test_the_other_slot_does_not_hold_what_was_replaced(replace):
    board = Board(keeping(NEW, OLD))
    replace(board)
    for first in (BLOCKS - 13, BLOCKS - 7):
        spoilt = bytearray(board.state)
        spoilt[first * BLOCK + 520] ^= 1
        assert updated(spoilt).get("save") in (None, board.data()["save"])


@pytest.mark.parametrize("path", [SAVE, "bbox-data"])
def test_a_deleted_save_is_set_aside_and_never_comes_back(path):
    board = Board(keeping(OLD))
    board.disk.fs.remove(path, recursive=True)
    board = Board(board.state).power_up()
    assert board.data()["save.1"] == OLD and "save" not in board.data()
    assert "save" not in updated(board.state)
    for state in board.chip.cuts():
        again = Board(state).power_up()
        assert again.data()["save.1"] == OLD
        assert "save" not in again.data() | updated(again.state)


@pytest.mark.parametrize("damaged", [b"", NEW[:-1], bytes(30_000)], ids=["empty", "short", "long"])
def test_a_damaged_save_never_replaces_the_spare_which_is_set_aside_with_it(damaged):
    board = Board(keeping(OLD))
    board.put(SAVE, damaged)
    board.storage.keep_spare()
    assert updated(board.state)["save"] == OLD
    player = board.player.boot()
    assert player.shows("The save is damaged")
    assert board.data().items() >= {"save.1": damaged, "save.2": OLD}.items()


def fill(board):
    """Give every free block to a file that reads as blank flash does."""
    names = []
    with suppress(OSError):
        while True:
            board.put(f"mine{len(names)}", b"\xff" * BLOCK)
            names.append(f"mine{len(names)}")
    return names


def delete_all(board):
    board.disk.fs.remove("bbox-spare", recursive=True)


def delete_one(board):
    board.disk.remove("bbox-spare/6")


def copy_off_and_back(board):
    """Each still reads the same as its old sector, which is now free for any other file."""
    for name in board.disk.listdir("bbox-spare"):
        with board.disk.open(f"bbox-spare/{name}", "rb") as file:
            board.put(f"bbox-spare/{name}", file.read())


@pytest.mark.parametrize("meddle", [delete_all, delete_one, copy_off_and_back])
@pytest.mark.parametrize("reused", [False, True])
def test_sectors_that_have_left_the_reserved_files_are_never_written(meddle, reused):
    board = Board(dragged()).power_up()
    meddle(board)
    board.storage.write(SAVE, OLD)
    if reused:
        fill(board)
    board = Board(board.state)
    board.storage.keep_spare()
    assert board.chip.changes == [] and board.printed == ""


@pytest.mark.parametrize("meddle", [delete_all, delete_one, copy_off_and_back])
@pytest.mark.parametrize("replace", [erase, restore])
def test_replaced_progress_never_comes_back_even_without_the_reserved_files(meddle, replace):
    board = Board(keeping(NEW, OLD))
    meddle(board)
    assert updated(board.state)["save"] == OLD
    replace(board)
    assert "save" not in updated(board.state)


def test_a_reserved_file_that_does_not_read_as_its_sector_stops_the_copy():
    board = Board(keeping(OLD))
    date = board.disk.fs.getattr("bbox-spare/11", 1)
    board.put("bbox-spare/11", bytes(BLOCK))
    board.disk.fs.setattr("bbox-spare/11", 1, date)
    board.storage.write(SAVE, NEW)
    board.chip.changes.clear()
    board.storage.keep_spare()
    assert board.chip.changes == []


def test_littlefs_leaves_the_sectors_alone_however_full_and_worn_it_gets():
    board = Board(keeping(OLD))
    before = board.state[RESERVED]
    for seed in range(400):
        board.storage.write(SAVE, of_size(900, seed))
    assert fill(board) and board.state[RESERVED] == before


def test_a_full_disk_does_not_stop_the_copy():
    board = Board(keeping(OLD))
    board.storage.write(SAVE, NEW)
    fill(board)
    board.storage.keep_spare()
    assert updated(board.state)["save"] == NEW


def test_a_worn_sector_is_reported_and_costs_neither_the_save_nor_the_old_spare():
    board = Board(keeping(OLD))
    board.chip.worn_out = range(BLOCKS - 13, BLOCKS)
    board.storage.write(SAVE, NEW)
    board.storage.keep_spare()
    assert "worn out" in board.printed
    assert board.data()["save"] == NEW and updated(board.state)["save"] == OLD


def test_a_board_with_no_reserved_files_or_no_access_to_its_flash_just_plays():
    plain, hidden = Flash(Chip()), Flash(Chip(dragged()))
    hidden.sectors = None
    for disk in (plain, hidden):
        player = Player(files=disk).start("classic", layout=LAYOUT)
        player.press("enter quit")
        assert disk.listdir("bbox-data") == ["save"] and player.serial.getvalue() == ""
    assert set(hidden.chip.buffer[RESERVED]) == {0xFF}


def test_a_write_that_fails_leaves_no_file_behind():
    board = Board(keeping(OLD))
    fill(board)
    for name in (SAVE, f"{SAVE}.1"):
        with pytest.raises(OSError):
            board.storage.write(name, of_size(LARGEST))
    assert board.data().keys() - {"due"} == {"save", "wiring"}
