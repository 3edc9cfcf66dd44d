"""`bbox play` with keys, and `bbox saved`."""

import os

import pytest
from PIL import Image

from bbox.games.table import find_game
from bbox_host.commands.play_request import Request
from bbox_host.errors import UserError
from support import FIXTURES, LAYOUT
from support_saves import parts_of

TATHAM = "w8h8m5M5:f75a109b0853b8115adb9362"


def test_the_command_plays_keys_and_saves_the_frame(bbox, tmp_path):
    png = tmp_path / "last.png"
    keys = "enter LEFT,enter up"
    state = bbox.json("play", "classic", "--layout", LAYOUT, "--keys", keys, "--png", png)
    assert state == {
        "game": "classic",
        "status": "playing",
        "cursor": [8, 3],
        "rays": {"B4": "R2", "B3": "reflected"},
        "found": [],
        "score": None,
        "code": "3UNNJJ59",
    }
    image = Image.open(png).convert("L")
    assert image.size == (512, 256)
    assert image.getpixel((4 * 22, 4 * 52)) > 200 > image.getpixel((4 * 28, 4 * 52))
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("classic --keys jump", "unknown key 'jump'"),
        ("chess", "invalid choice"),
        ("classic --atoms 11", "use 1 to 10"),
        ("classic --atoms 3-6", "use 1 to 10"),
        ("classic --rays 0", "use 1 to 26"),
        ("classic --rays many", "invalid int"),
        ("crystal --atoms 0", "use 1 to 8 or 3-6"),
        ("crystal --atoms 36", "use 1 to 8 or 3-6"),
        ("crystal --size 3 --atoms 4", "use 1 to 3"),
        ("crystal --size 7 --atoms 3-6", "use 1 to 8"),
        ("crystal --size 9", "use 3 to 8"),
        ("crystal --rays 3", "no setting for --rays"),
        ("crystal --size 5 --layout 6,1", "from 1 to 5"),
        ("crystal --atoms 3-6 --layout 1,1", "the layout has 1"),
        ("cube --atoms 6", "use 1 to 5"),
        ("classic --atoms 3 --layout 1,1", "the layout has 1"),
        ("classic --code w5h5m3M3:1363d1a805823d98", "no box of 5x5; play crystal"),
        ("--code w10h10m5M5:7d00e5bc731d9ca8c88e7ca8", "10x10 does not fit the display"),
        (f"cube --code {TATHAM}", "a puzzle of crystal"),
        ("puzzles --layout 1,1", "takes no --layout"),
        ("--puzzle neon-99", "no puzzle is named 'neon-99'"),
        ("--puzzle neon-1 --code 3UNNJJ59", "drop"),
        ("classic --puzzle neon-1", "a puzzle of puzzles"),
        ("--board nokia", "no board 'nokia'"),
        ("--png /no/such/folder/a.png", "cannot write"),
        ("--save .", "is not a file"),
    ],
)
def test_bad_flags_get_one_line(bbox, args, cause):
    assert cause in bbox.refuses("play", *args.split(), "--json")


def test_a_setting_with_gaps_has_its_choices_listed(monkeypatch):
    monkeypatch.setattr(find_game("cube").settings[0], "choices", (1, 3, 5))
    with pytest.raises(UserError, match=r"use 1 or 3 or 5$"):
        Request("cube", atoms=2).check()


def test_a_layout_must_fit_a_game_whose_box_is_always_small(monkeypatch):
    monkeypatch.setattr(find_game("classic").rules(), "size", 6)
    assert Request("classic", layout="6,6").given == ("classic", (8, [66]))
    with pytest.raises(UserError, match="classic cannot hide that layout"):
        Request("classic", layout="7,7").check()


def test_a_published_puzzle_is_played_as_crystal(bbox):
    direct = bbox.json("play", "crystal", "--layout", "1,1 3,3 3,5 6,8 8,1")
    assert bbox.json("play", "--code", f"https://example.org/blackbox.html#{TATHAM}") == direct
    assert bbox.json("play", "crystal", "--layout", "...\n.O.\n...\n")["cursor"] == [4, 3]


@pytest.mark.parametrize("puzzle", ["lessons-3", "neon-7", "quartz-2"])
def test_a_puzzle_reports_no_atom_as_found_until_it_is_over(bbox, puzzle):
    state = bbox.json("play", "--puzzle", puzzle)
    assert (state["status"], state["found"]) == ("playing", [])


def test_a_save_is_created_continued_and_shown_without_being_changed(bbox, tmp_path):
    save = tmp_path / "new" / "mine"
    bbox("play", "--save", save, "--keys", "")
    assert bbox.json("saved", save)["games"] == {}
    state = bbox.json("play", "classic", "--layout", LAYOUT, "--save", save, "--keys", "enter")
    before = save.read_bytes()
    assert bbox.json("saved", save)["games"] == {"classic": state}
    assert "In progress: 3UNNJJ59, B4=R2" in bbox("saved", save)
    assert save.read_bytes() == before
    assert bbox.json("play", "--save", save, "--keys", "enter") == state
    assert list(save.parent.iterdir()) == [save]
    earlier, later = parts_of(before), parts_of(save.read_bytes())
    assert earlier["classic"]["game"].pop("ms") < later["classic"]["game"].pop("ms")
    assert earlier == later


def test_a_game_named_on_the_command_line_replaces_the_saved_one_and_counts_it(bbox, tmp_path):
    save = tmp_path / "save"
    for keys in ("enter", "enter", "up enter"):
        bbox("play", "classic", "--layout", "8,4", "--save", save, "--keys", keys)
    saved = bbox.json("saved", save)
    assert (saved["games"], saved["played"]["classic"], saved["won"]["classic"]) == ({}, 3, 1)


def test_a_setting_changed_by_the_last_key_is_saved_but_a_flag_is_not(bbox, tmp_path):
    save = tmp_path / "save"
    bbox("play", "--save", save, "--keys", "up enter down down enter down right")
    bbox("play", "classic", "--atoms", 2, "--save", save, "--keys", "enter")
    assert bbox.json("saved", save)["settings"]["classic.atoms"] == 5


def test_with_no_save_yet_there_is_nothing_to_show(bbox, tmp_path):
    assert bbox.json("saved")["played"]["cube"] == 0
    assert "No such file" in bbox.refuses("saved", tmp_path / "none")
    assert not (tmp_path / "data").exists()


def test_a_damaged_save_is_refused_by_saved_and_set_aside_by_play(bbox, tmp_path):
    save, data = tmp_path / "save", (FIXTURES / "save-v2").read_bytes()[:-1]
    save.write_bytes(data)
    assert "it is damaged" in bbox.refuses("saved", save)
    status, _, err = bbox.run("play", "--save", save, "--keys", "")
    assert status == 0 and "kept as save.1" in err
    assert (tmp_path / "save.1").read_bytes() == data


@pytest.mark.skipif(not os.path.isdir("/proc/self"), reason="needs a folder that takes no files")
def test_a_save_that_cannot_be_written_is_an_error(bbox):
    assert "cannot write" in bbox.refuses("play", "classic", "--save", "/proc/x", "--keys", "enter")


def test_bad_input_touches_neither_a_save_nor_a_file_that_is_none(bbox, tmp_path):
    save, notes = tmp_path / "save", tmp_path / "notes.txt"
    notes.write_text("my notes")
    bbox("play", "classic", "--save", save, "--keys", "enter")
    before = {path: path.read_bytes() for path in (save, notes)}
    assert "is not a save" in bbox.refuses("play", "--save", notes, "--json")
    for flags in (["--png", save], ["--png", tmp_path / "no" / "a.png"], ["--atoms", 11]):
        bbox.refuses("play", "classic", "--save", save, "--json", *flags)
    assert "overwrite the save" in bbox.refuses("play", "classic", "--png", save)
    bbox.refuses("play", "--save", tmp_path / "a" / "b", "--code", "BAD", "--json")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_layout_is_checked_against_its_own_box_and_not_the_saved_one(bbox, tmp_path):
    save = tmp_path / "save"
    bbox("play", "--save", save, "--keys", "up enter down down enter down down down down right")
    assert bbox.json("saved", save)["settings"]["crystal.size"] == 3
    state = bbox.json("play", "crystal", "--save", save, "--atoms", 4, "--layout", LAYOUT)
    assert state["cursor"] == [9, 4]
    grid = "OOO.\n....\n....\n....\n"
    assert "8x8" in bbox.refuses("play", "crystal", "--atoms", "3-6", "--layout", grid, "--json")


@pytest.mark.parametrize("flag", ["--code", "--layout"])
def test_a_game_id_that_hides_the_count_is_played_with_a_notice(bbox, flag):
    status, _, err = bbox.run("play", "crystal", flag, "w6h6m2M5:6d7ea23ed01d4ddb2298", "--json")
    assert status == 0
    assert err == "bbox: this ID hides the number of atoms (2 to 5), but here you are told it\n"
