"""The files of `bbox backup`, `bbox restore` and --save. tests/pico has the copying itself."""

import json

import pytest

from bbox.games import GAMES
from bbox.records.reading import unpack
from bbox.records.save import MAGIC, SAVE, pack, seal
from bbox_host.install import backup, uf2
from support_install import LEARNT, LEARNT_FILE, SAVE_V1, SAVE_V2
from support_uf2 import fake_firmware


def with_wiring(wiring):
    profile = unpack(SAVE_V2.read_bytes(), GAMES)
    profile.parts["wiring"] = wiring
    return pack(profile)


@pytest.mark.parametrize("path", [SAVE_V1, SAVE_V2])
def test_a_plain_save_goes_to_the_board_as_it_is(path):
    assert backup.read(path) == {SAVE: path.read_bytes()}


def test_a_backup_with_wiring_is_still_a_save_and_comes_apart_again(bbox, tmp_path):
    path = tmp_path / "backup"
    path.write_bytes(with_wiring(LEARNT))
    assert bbox.json("saved", path) == bbox.json("saved", SAVE_V2)
    files = backup.read(path)
    assert json.loads(files.pop(*LEARNT_FILE)) == LEARNT
    assert files == {SAVE: pack(unpack(SAVE_V2.read_bytes(), GAMES))}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is not a BBOX save"),
        (b"print('hello')", "is not a BBOX save"),
        (SAVE_V2.read_bytes()[:-1], "is damaged"),
        (MAGIC + bytes(1 << 20), "is damaged"),
        (seal(MAGIC + b"\3{}"), "from a newer BBOX"),
        (with_wiring(LEARNT | {"buzzer": 10}), "the learnt wiring in"),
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
    path.write_bytes(with_wiring(LEARNT))
    command = ("image", "--firmware", fake_firmware(tmp_path / "in.uf2"), "--save", path, "-o")
    bbox(*command, out)
    flash = b"".join(page for _, page in sorted(uf2.decode(out.read_bytes()).pages.items()))
    assert all(data in flash for data in backup.read(path).values())
    assert "would overwrite the input" in bbox.refuses(*command, path)
