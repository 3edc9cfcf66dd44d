"""`bbox backup` and `bbox restore` on an emulated RP2040, through the real mpremote."""

import json
import os

import pytest

from bbox.records.profile import SAVE
from bbox_dev.emulators.serial_port import serial_port
from support_install import LEARNT, LEARNT_FILE, SAVE_V1, SAVE_V2, files_on, holding

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]


def test_a_save_and_its_wiring_move_to_another_handheld_which_keeps_its_own(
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
    assert json.loads(files["bbox-data/wiring"]) == LEARNT
    assert (files[f"{SAVE}.1"], files[f"{SAVE}.2"]) == (b"an older one", own[SAVE])
    (tmp_path / "restored").write_bytes(files[SAVE])
    assert bbox("saved", tmp_path / "restored") == bbox("saved", SAVE_V2)


@pytest.mark.parametrize(("files", "words"), [({}, "no save yet"), ({SAVE: b"BBOX?"}, "damaged")])
def test_an_earlier_backup_outlives_a_missing_or_damaged_save(bbox, tmp_path, files, words):
    path = tmp_path / "backup"
    path.write_bytes(SAVE_V2.read_bytes())
    with serial_port(holding(files, tmp_path)) as port:
        assert words in bbox.refuses("backup", path, "--port", port)
    assert path.read_bytes() == SAVE_V2.read_bytes()
