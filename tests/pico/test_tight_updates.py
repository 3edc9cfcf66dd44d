"""Updates where there is least room: `auto` on a Pico W's build, with a spare copy and saves."""

import os
import random

import pytest

from bbox.records import learnt
from bbox.records.profile import LARGEST, SAVE
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO_W, Pico, find_firmware
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.site import mip
from bbox_host.boards import boardfile
from bbox_host.install import filesystem, flash, image
from bbox_host.install.build import build
from bbox_host.install.remote import Remote
from bbox_host.sim.flash import BLOCK
from support_install import PICO_WIRING, files_on, holding, install_by_mip
from support_saves import full_save

pytestmark = [
    pytest.mark.pico,
    pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W),
    pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals"),
]
slow = pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason="set SLOW_TESTS=1 to run it")
AUTO = boardfile.load("auto")
LARGEST_GAME = 177  # Of a Pico W's 212 blocks, the rest hold the spare copy and the largest save.


def largest_game():
    files = build(AUTO)
    more = LARGEST_GAME - filesystem.size_in_blocks(files, as_image=False)
    assert more >= 0, "the game has outgrown a Pico W"
    noise = random.Random(1)
    return files | {"bbox/more": noise.randbytes(more * (BLOCK - 8))}


def dragged(tmp_path, set_aside=False, start=True):
    """A handheld that has had an image, and a player's files on it."""
    saved = {SAVE: full_save(LARGEST), learnt.FILE: PICO_WIRING}
    saved |= {f"{SAVE}.1": b"an earlier save".ljust(1000)} if set_aside else {}
    (tmp_path / "bbox.uf2").write_bytes(image.make(AUTO, find_firmware(PICO_W), saved=saved)[0])
    pico = Pico(boardfile.load("pico"), tmp_path / "bbox.uf2")
    pico.wait(400)  # until its USB is up
    return pico.boot() if start else pico, saved


def can_save(pico):
    """It continues the game in the full save and fires a ray, which is then in the save."""
    before, printed = files_on(pico)[SAVE], len(pico.serial)
    pico.reset().boot().press("enter left enter")
    return files_on(pico)[SAVE] != before and b"Error" not in pico.serial[printed:]


def truly_free(pico, *without):
    disk = pico.files()
    for path in without:
        disk.fs.remove(path, recursive=True)
    return BLOCK * (disk.fs.block_count - disk.fs.used_block_count)


def test_the_survey_finds_the_room_and_the_largest_game_fits_it(tmp_path):
    pico, _ = dragged(tmp_path, set_aside=True)
    with serial_port(pico) as port:
        survey = Remote(port).survey()
    assert survey.free == truly_free(pico)
    # It cannot know whether the one small file that stays, the wiring, has a block of its own.
    assert truly_free(pico, "bbox", "main.py", "blackbox.py") - survey.room in (0, BLOCK)
    assert flash.room_needed(largest_game()) <= survey.room


def test_what_a_cut_update_has_left_counts_as_room_and_a_users_files_do_not(tmp_path):
    left = {f"bbox.flash-{end}/{n}": b"." for end in ("new", "old") for n in range(20)}
    theirs = {f"games/{n}": bytes(700 * n) for n in range(20)} | {"bbox/notes": bytes(3 * BLOCK)}
    pico = holding(left | theirs | {"main.py": b"# their menu"}, tmp_path)
    with serial_port(pico) as port:
        room = Remote(port).survey().room
    assert room == truly_free(pico, "bbox.flash-new", "bbox.flash-old")


def test_an_image_of_the_largest_game_starts_and_saves(tmp_path, monkeypatch):
    monkeypatch.setattr(image, "build", lambda _: largest_game())
    assert can_save(dragged(tmp_path, set_aside=True)[0])


@slow
def test_a_cut_update_to_the_largest_game_is_finished_by_the_next(bbox, tmp_path, monkeypatch):
    (pico, saved), game = dragged(tmp_path, set_aside=True), largest_game()
    monkeypatch.setattr(flash, "build", lambda _: game)
    with serial_port(pico, unplug=lambda: pico.serial.count(b"copied") > 20) as port:
        assert "lost the board" in bbox.refuses("flash", "--board", "auto", "--port", port)
    pico.reset().wait(400)
    with serial_port(pico) as port:
        bbox("flash", "--board", "auto", "--port", port)
    assert (game | saved).items() <= files_on(pico).items()
    assert can_save(pico)


@slow
def test_mip_updates_to_the_largest_game(tmp_path):
    (pico, saved), game = dragged(tmp_path), largest_game()
    install_by_mip(pico, mip.package(game), tmp_path / "site")
    assert (game | saved).items() <= files_on(pico).items()
    assert can_save(pico)


@slow
@pytest.mark.parametrize("by_mip", [False, True], ids=["bbox flash", "mip"])
def test_a_release_with_a_file_for_each_module_is_replaced(bbox, tmp_path, monkeypatch, by_mip):
    game = build(AUTO)
    old = {path: game[path] for path in ("main.py", "blackbox.py", "bbox/board.txt")}
    old |= {f"bbox/part{n % 13}/{n}.mpy": bytes(2000) for n in range(145)}
    monkeypatch.setattr(image, "build", lambda _: old)
    pico, saved = dragged(tmp_path, start=False)
    if by_mip:
        install_by_mip(pico, mip.package(game), tmp_path / "site")
    else:
        with serial_port(pico) as port:
            assert "the old game goes first" in bbox("flash", "--board", "auto", "--port", port)
    now = files_on(pico)
    assert (game | saved).items() <= now.items()
    assert not [path for path in now if "part" in path or "flash-" in path]
    assert can_save(pico)
