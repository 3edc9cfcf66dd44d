"""The spare copy on an emulated RP2040. tests/device/test_spare.py tries every power cut."""

import os

import pytest

from bbox.records import learnt
from bbox.records.backup import pack
from bbox.records.profile import LARGEST, SAVE
from bbox_dev.bench import budgets, heap, tours
from bbox_dev.emulators.follower import Follower
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO, PICO_W, Pico, find_firmware
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.reader import shows
from bbox_host.boards import boardfile
from bbox_host.install import flash, image
from bbox_host.install.build import loose_files, with_archive
from support_flash import RESERVED
from support_install import PICO_WIRING, files_on
from support_saves import full_save, parts_of

pytestmark = pytest.mark.pico
needs_pico_w = pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)
needs_terminals = pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")

BOARD = boardfile.load("pico")
PARTS = {"settings": {"motion": 0}, "classic": {"played": 9, "won": 3}}
SMALL = pack(PARTS)


def of_size(size):
    parts = PARTS | {f"part {n}": "x" * 1000 for n in range(size // 1100)}
    return pack(parts | {"rest": "x" * (size - len(pack(parts | {"rest": ""})))})


@pytest.fixture
def drag(tmp_path):
    def copy_image(before=b"", saved=None, firmware=PICO, board="pico"):
        data, _ = image.make(boardfile.load(board), find_firmware(firmware), saved=saved)
        (tmp_path / "bbox.uf2").write_bytes(data)
        return Pico(BOARD, tmp_path / "bbox.uf2", before).boot()

    return copy_image


def data_on(pico):
    return {name: data for name, data in files_on(pico).items() if name.startswith("bbox-data")}


def losing_a_game(save):
    """The keys that play Classic from power-up, but for the last, which gives up."""
    tour = tours.Tour({SAVE: save})
    tour.new_game("classic")
    tour.press("enter")
    tour.choose("GIVE UP")
    tour.choose("YES")
    return " ".join(step.key for step in tour.steps[:-1])


def run(pico, script):
    """Stop the game, and run a line at the REPL."""
    pico.serial.clear()
    pico.type(b"\x03")
    pico.until(lambda: b">>> " in pico.serial, 2000)
    pico.serial.clear()
    pico.type(f"exec({script!r})\r".encode())
    pico.until(lambda: b">>> " in pico.serial, 60_000)
    assert b"Error" not in pico.serial.partition(b"\r\n")[2], pico.serial.decode()


@needs_pico_w
def test_the_largest_save_and_the_wiring_come_through_images_for_the_pico_and_the_pico_w(drag):
    saved = {SAVE: of_size(LARGEST), learnt.FILE: PICO_WIRING}
    pico = drag(saved=saved, board="auto")
    for firmware in (PICO, PICO_W, PICO_W, PICO):
        pico = drag(pico.flash(), firmware=firmware, board="auto")
        assert data_on(pico) == saved and shows(pico.picture(), "CLASSIC")


def test_a_power_cut_during_the_copy_at_a_games_end_leaves_the_old_spare_or_the_new(drag):
    pico = drag(saved={SAVE: SMALL})
    pico.press(losing_a_game(SMALL))
    cuts = {pico.flash()[RESERVED]: pico.flash()}
    pico.on_flash_change = lambda: cuts.setdefault(pico.flash()[RESERVED], pico.flash())
    pico.press("enter")
    assert pico.deepest_stack() <= budgets.STACK
    played = [parts_of(data_on(drag(cut))[SAVE])["classic"]["played"] for cut in cuts.values()]
    assert played == sorted(played) and played.count(9) > 1 and set(played) == {9, 10}


@needs_pico_w
def test_the_copy_of_a_large_save_fits_a_small_heap_during_a_game():
    save = full_save(LARGEST - 300)
    follower = Follower({SAVE: save}, firmware=PICO_W, heap=heap.SMALL_HEAP)
    follower.press(losing_a_game(save) + " enter")
    kept = data_on(follower.pico)[SAVE]
    assert parts_of(kept)["classic"]["played"] == 10 and kept in follower.pico.flash()[RESERVED]


DELETE = """
import os
for name in os.listdir("bbox-spare"):
    with open("bbox-spare/" + name, "rb") as file:
        data = file.read()
    os.remove("bbox-spare/" + name)
    if {put_back}:
        with open("bbox-spare/" + name, "wb") as file:
            file.write(data)
"""
FILL = """
try:
    for number in range(99):
        with open("mine%d" % number, "wb") as file:
            file.write(b"\\xff" * 4096)
except OSError:
    pass
"""


@needs_pico_w
@pytest.mark.parametrize("put_back", [False, True], ids=["deleted", "copied off and back"])
def test_other_files_that_have_taken_the_reserved_blocks_are_left_alone(drag, put_back):
    pico = drag(saved={SAVE: SMALL}, firmware=PICO_W)
    run(pico, DELETE.format(put_back=put_back) + FILL)
    before, sectors = files_on(pico), pico.flash()[RESERVED]
    pico.reset().boot().press(losing_a_game(SMALL) + " enter")
    after = files_on(pico)
    assert parts_of(after.pop(SAVE))["classic"]["played"] == 10
    assert after.items() <= before.items() and pico.flash()[RESERVED] == sectors


@needs_terminals
def test_it_goes_on_after_an_install_over_serial_and_follows_a_restore(
    bbox, drag, tmp_path, monkeypatch
):
    pico, new = drag(saved={SAVE: SMALL}), of_size(5000)
    (tmp_path / "new").write_bytes(new)
    # The whole game takes minutes to copy. This much of it starts nothing, as a menu of games may.
    needed = ("bbox/__init__", "bbox/board", "bbox/device/s", "bbox/kernels/search")
    every = loose_files(BOARD)
    files = with_archive({path: every[path] for path in every if path.startswith(needed)})
    monkeypatch.setattr(flash, "build", lambda _: files | {"main.py": b"", "blackbox.py": b""})
    with serial_port(pico) as port:
        bbox("flash", "--port", port)
    pico.wait(400)
    with serial_port(pico) as port:
        bbox("restore", tmp_path / "new", "--port", port)
    assert data_on(drag(pico.flash())) == {SAVE: new}
