"""`bbox backup` and `bbox restore`, with firmware/tools/saves.py running on real littlefs."""

import json
from contextlib import suppress

import pytest

from bbox.records import learnt
from bbox.records.backup import pack
from bbox.records.profile import LARGEST, SAVE
from bbox_host.install import backup, remote
from bbox_host.sim.flash import BLOCK
from support_files import file_size_limit
from support_flash import Board, dragged
from support_install import LEARNT, LEARNT_FILE, survey
from support_saves import parts_of
from support_tabs import holdings

WIRING = LEARNT_FILE[learnt.FILE]
PLAYED = pack({"classic": {"played": 9, "won": 3}})
ANOTHERS = LEARNT | {"inputs": LEARNT["inputs"] | {"a": [20, 0]}, "buzzer": 14}


def of_size(size, letter="x"):
    return pack({"later": letter * (size - len(pack({"later": ""})))})


def holding(files):
    return Board(dragged(files=files)).power_up()


@pytest.fixture
def plug_in(monkeypatch):
    """Puts a simulated board on the end of the cable."""

    def connect(files):
        board = holding(files)

        class Cable(remote.Remote):
            def __init__(self, port):
                self.port = port

            def run(self, *scripts, then_reset=False):
                return board.run(*scripts)

            def survey(self):
                return survey()

        monkeypatch.setattr(remote, "find", lambda port: "the cable")
        monkeypatch.setattr(backup, "Remote", Cable)
        return board

    return connect


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_backup_keeps_every_different_one_that_had_its_name(bbox, plug_in, tmp_path):
    path, saves = tmp_path / "my.save", [PLAYED, pack({}), of_size(99)]
    for save in saves:
        plug_in({SAVE: save})
        said = bbox("backup", path)
        assert "Kept" not in bbox("backup", path)
    assert f"as {path}.2" in said
    assert contents(tmp_path) == {"my.save.1": saves[0], "my.save.2": saves[1], "my.save": saves[2]}


def test_a_backup_that_cannot_be_written_changes_nothing(bbox, plug_in, tmp_path):
    (tmp_path / "my.save").write_bytes(PLAYED)
    plug_in({SAVE: of_size(LARGEST)})
    with file_size_limit(LARGEST - 1):
        assert "cannot write" in bbox.refuses("backup", tmp_path / "my.save")
    assert contents(tmp_path) == {"my.save": PLAYED}


WITH_WIRING_FITS = LARGEST - len(pack({"a": 0, "wiring": LEARNT})) + len(pack({"a": 0}))


@pytest.mark.parametrize("size", [WITH_WIRING_FITS, WITH_WIRING_FITS + 1, LARGEST])
def test_at_the_limit_every_backup_is_restored_whole(bbox, plug_in, tmp_path, size):
    path, fits = tmp_path / "my.save", size == WITH_WIRING_FITS
    plug_in({SAVE: of_size(size)} | LEARNT_FILE)
    assert ("wiring is left out" in bbox("backup", path)) != fits
    assert parts_of(path.read_bytes()).get("wiring") == (LEARNT if fits else None)
    board = plug_in({})
    bbox("restore", path)
    bbox("saved", path)
    assert board.data() == {"save": of_size(size)}


def test_a_wiring_inside_the_handhelds_save_is_not_passed_off_as_its_own(bbox, plug_in, tmp_path):
    plug_in({SAVE: pack(parts_of(PLAYED) | {"wiring": "impossible"})})
    bbox("backup", tmp_path / "my.save")
    assert (tmp_path / "my.save").read_bytes() == PLAYED


@pytest.mark.parametrize("own", [{}, {"wiring": WIRING}], ids=["none learnt", "its own"])
def test_a_backups_wiring_reaches_a_handheld_only_when_asked_for(bbox, plug_in, tmp_path, own):
    path = tmp_path / "theirs.save"
    path.write_bytes(pack(parts_of(PLAYED) | {"wiring": ANOTHERS}))
    board = plug_in(LEARNT_FILE if own else {})
    assert "A GP20, B GP15, buzzer GP14" in bbox("restore", path)
    assert board.data() == {"save": PLAYED} | own
    bbox("restore", path, "--wiring")
    assert json.loads(board.data()["wiring"]) == ANOTHERS
    assert board.data().get("wiring.1") == own.get("wiring")


def test_asking_for_a_wiring_that_is_not_there_is_refused(bbox, tmp_path):
    (tmp_path / "my.save").write_bytes(PLAYED)
    assert "has no learnt wiring" in bbox.refuses("restore", tmp_path / "my.save", "--wiring")
    assert "no --save" in bbox.refuses("image", "--wiring", "-o", tmp_path / "out.uf2")


@pytest.mark.parametrize("old_size", [900, 9000, LARGEST])
@pytest.mark.parametrize("new_size", [900, 9000, LARGEST])
def test_with_any_room_a_restore_is_whole_or_undone_and_the_game_can_save(old_size, new_size):
    old, new = of_size(old_size), of_size(new_size, "y")
    full, outcomes = holding({SAVE: old}), set()
    full.put("room to save", old)
    with suppress(OSError):
        while True:
            full.put(f"mine{len(full.disk.listdir())}", bytes(BLOCK))
    full.disk.remove("room to save")
    for name in [name for name in full.disk.listdir() if name.startswith("mine")][-14:]:
        board = Board(full.state)
        try:
            board.run(*backup.restoring({SAVE: new}))
            wanted = {"save": new, "save.1": old}
        except OSError:
            wanted = {"save": old}
        assert board.power_up().data() == wanted
        board.storage.write(SAVE, wanted["save"])
        outcomes.add(wanted["save"])
        full.disk.remove(name)
    assert new in outcomes and (old in outcomes or new_size <= old_size)


def test_going_to_and_fro_keeps_one_copy_of_each_and_they_are_listed_in_order():
    strangers = {f"{SAVE}.10": b"tenth", f"{SAVE}.3.tmp": b"", f"{learnt.FILE}.1": WIRING}
    board = holding({SAVE: PLAYED} | strangers)
    for save in (pack({}), PLAYED) * 2:
        board.run(*backup.restoring({SAVE: save}))
    listed = board.run(remote.tool("saves"), "list_earlier()")
    assert json.loads(listed[-1]) == ["save.1", "save.2", "save.10"]


@pytest.mark.parametrize(
    ("sandbox", "lines"),
    [
        ({"cube": {"cells": [222]}}, ["Cube: a sandbox"]),
        ({"classic": {"cells": [], "undo": "13 13"}}, ["Classic: a sandbox"]),
        ({"classic-puzzle": {"cells": [1], "atoms": [13]}}, ["Classic: a puzzle being made"]),
        ({"classic": {"cells": [], "cursor": 11, "undo": "", "redo": ""}}, ["Nothing played"]),
        ({"classic": 5}, ["Nothing played"]),
        ([1], ["Nothing played"]),
    ],
)
def test_sandboxes_are_among_what_a_save_holds(sandbox, lines):
    assert holdings(pack({"sandbox": sandbox})) == lines
