"""The files of `bbox backup`, `bbox restore` and --save. tests/pico has the copying itself."""

import json

import pytest

from bbox.records.profile import SAVE
from bbox.records.save import MAGIC
from bbox_dev.player import Player, read
from bbox_host.install import backup, uf2
from bbox_host.sim.files import Folder
from support import LAYOUT
from support_backups import BAD, BAD_WIRING, GOOD, RELEASED, holds
from support_install import LEARNT, LEARNT_FILE, SAVE_V1, SAVE_V2
from support_saves import parts_of, saved_parts, with_save
from support_uf2 import fake_firmware

WITH_WIRING, _ = GOOD["backup"]


@pytest.mark.parametrize("name", GOOD)
def test_restore_saved_and_the_handheld_all_take_a_good_file(bbox, tmp_path, name):
    path, (data, kept) = tmp_path / "file", GOOD[name]
    path.write_bytes(data)
    assert "Settings: " in bbox("saved", path)
    refusal = bbox.refuses("restore", path, "--port", tmp_path / "none")
    assert str(tmp_path / "none") in refusal and str(path) not in refusal

    player = with_save(backup.read(path)[SAVE])
    assert not player.shows("SORRY")
    player.start("crystal", layout=LAYOUT).press("enter")
    after = saved_parts(player)
    assert after["latest"][0] == "crystal" and holds(after, kept)


@pytest.mark.parametrize("name", BAD)
def test_restore_saved_and_the_handheld_all_name_a_bad_files_fault(bbox, tmp_path, name):
    path, (data, fault) = tmp_path / "file", BAD[name]
    path.write_bytes(data)
    assert f"is {fault}" in bbox.refuses("saved", path)
    assert f"is {fault}" in bbox.refuses("restore", path, "--port", tmp_path / "none")
    (tmp_path / SAVE).parent.mkdir()
    path.rename(tmp_path / SAVE)
    player = Player(files=Folder(tmp_path)).boot()
    assert player.shows(f"The save is {fault}.")
    assert read(player.files, SAVE + ".1") == data


def test_a_game_that_cannot_be_played_is_shown_as_such_and_outlives_a_new_one(bbox, tmp_path):
    path, (data, kept) = tmp_path / "save", GOOD["unplayable"]
    path.write_bytes(data)
    assert bbox.json("saved", path)["games"] == {"cube": {"game": "cube", "status": "unplayable"}}
    assert "In progress: one that this BBOX cannot play" in bbox("saved", path)
    bbox("play", "cube", "--save", path, "--keys", "enter")
    assert bbox.json("saved", path)["games"]["cube"]["status"] == "playing"
    assert holds(parts_of((tmp_path / "save.1").read_bytes()), kept)


def test_saved_refuses_a_backup_whose_wiring_is_impossible(bbox, tmp_path):
    (tmp_path / "file").write_bytes(BAD_WIRING)
    assert "it is damaged" in bbox.refuses("saved", tmp_path / "file")


@pytest.mark.parametrize("path", [SAVE_V1, SAVE_V2])
def test_a_plain_save_goes_to_the_board_as_it_is(path):
    assert backup.read(path) == {SAVE: path.read_bytes()}


def test_a_backup_with_wiring_is_still_a_save_and_comes_apart_again(bbox, tmp_path):
    path = tmp_path / "backup"
    path.write_bytes(WITH_WIRING)
    assert bbox.json("saved", path) == bbox.json("saved", SAVE_V2)
    assert list(backup.read(path)) == [SAVE]
    files = backup.read(path, with_wiring=True)
    assert json.loads(files.pop(*LEARNT_FILE)) == LEARNT
    assert list(files) == [SAVE] and parts_of(files[SAVE]) == parts_of(RELEASED)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is not a BBOX save"),
        (b"print('hello')", "is not a BBOX save"),
        (SAVE_V2.read_bytes()[:-1], "is damaged"),
        (MAGIC + bytes(1 << 20), "is damaged"),
        BAD["newer"],
        (BAD_WIRING, "the learnt wiring in"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_before_any_board_is_looked_for(bbox, tmp_path, data, words):
    path, out = tmp_path / "backup", tmp_path / "out.uf2"
    path.write_bytes(data)
    assert words in bbox.refuses("restore", path, "--port", tmp_path / "none")
    assert words in bbox.refuses("flash", "--save", path, "--port", tmp_path / "none")
    assert words in bbox.refuses("image", "--save", path, "-o", out) and not out.exists()


def test_a_backup_never_replaces_what_is_not_a_save(bbox, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    port = ("--port", tmp_path / "none")
    assert "is not a save" in bbox.refuses("backup", tmp_path / "notes.txt", *port)
    assert "is a folder" in bbox.refuses("backup", tmp_path, *port)


def test_an_image_takes_a_save_and_never_overwrites_it(bbox, tmp_path):
    path, out = tmp_path / "backup", tmp_path / "out.uf2"
    path.write_bytes(WITH_WIRING)
    command = ("image", "--firmware", fake_firmware(tmp_path / "in.uf2"), "--save", path, "-o")
    assert "Leaving out the learnt wiring" in bbox(*command, out)
    flash = b"".join(page for _, page in sorted(uf2.decode(out.read_bytes()).pages.items()))
    assert all(data in flash for data in backup.read(path).values())
    assert b'"sda"' not in flash
    assert "would overwrite the input" in bbox.refuses(*command, path)
    assert "would overwrite the save" in bbox.refuses(*command[:3], "-o", path)
    assert path.read_bytes() == WITH_WIRING
