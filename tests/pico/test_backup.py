"""`bbox backup` and `bbox restore` on an emulated RP2040, through the real mpremote."""

import os

import pytest

from bbox.records.profile import LARGEST, SAVE
from bbox_dev.emulators.pico import PICO_W, find_firmware
from bbox_dev.emulators.serial_port import serial_port
from support_install import LEARNT_FILE, SAVE_V1, SAVE_V2, files_on, holding
from support_saves import sealed

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]


def test_a_save_moves_to_another_handheld_which_keeps_its_own_and_takes_no_wiring(
    bbox, tmp_path, monkeypatch
):
    folder = tmp_path / "backups"
    folder.mkdir()
    monkeypatch.chdir(folder)
    with serial_port(holding({SAVE: SAVE_V2.read_bytes()} | LEARNT_FILE, tmp_path)) as port:
        assert "and the learnt wiring" in bbox("backup", "--port", port)
    [path] = folder.iterdir()
    own = {SAVE: SAVE_V1.read_bytes(), f"{SAVE}.1": b"an older one"}
    other = holding(own, tmp_path)
    with serial_port(other) as port:
        assert "old save as bbox-data/save.2" in bbox("restore", path, "--port", port)
    files = files_on(other)
    assert "bbox-data/wiring" not in files
    assert (files[f"{SAVE}.1"], files[f"{SAVE}.2"]) == (b"an older one", own[SAVE])
    (tmp_path / "restored").write_bytes(files[SAVE])
    assert bbox("saved", tmp_path / "restored") == bbox("saved", SAVE_V2)


def test_the_largest_save_crosses_both_ways_on_the_board_with_least_heap(bbox, tmp_path):
    room = LARGEST - len(sealed({"later": ""}))
    old, new = (sealed({"later": letter * room}) for letter in "ab")
    pico = holding({SAVE: old}, tmp_path, find_firmware(PICO_W))
    (tmp_path / "new").write_bytes(new)
    with serial_port(pico) as port:
        bbox("backup", tmp_path / "old", "--port", port)
    pico.wait(400)
    with serial_port(pico) as port:
        bbox("restore", tmp_path / "new", "--port", port)
    assert (tmp_path / "old").read_bytes() == old
    assert files_on(pico) == {SAVE: new, f"{SAVE}.1": old}


def test_a_restore_with_no_room_changes_nothing_and_restarts_the_handheld(bbox, tmp_path):
    start = b"with open('started', 'a') as file: file.write('.')"
    files = {SAVE: sealed({"later": "x" * 900}), "main.py": start, "large": bytes(4096 * 338)}
    pico = holding(files, tmp_path)
    (tmp_path / "new").write_bytes(sealed({"later": "y" * 20_000}))
    with serial_port(pico) as port:
        assert "is full" in bbox.refuses("restore", tmp_path / "new", "--port", port)
    pico.wait(1000)
    assert files_on(pico) == files | {"started": b".."}


@pytest.mark.parametrize(("files", "words"), [({}, "no save yet"), ({SAVE: b"BBOX?"}, "damaged")])
def test_an_earlier_backup_outlives_a_missing_or_damaged_save(bbox, tmp_path, files, words):
    path = tmp_path / "backup"
    path.write_bytes(SAVE_V2.read_bytes())
    with serial_port(holding(files, tmp_path)) as port:
        assert words in bbox.refuses("backup", path, "--port", port)
    assert path.read_bytes() == SAVE_V2.read_bytes()
