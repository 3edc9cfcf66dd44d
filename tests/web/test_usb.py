"""Installing and copying saves from the page, with Web Serial bridged to an emulated Pico."""

import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bbox.records import learnt
from bbox.records.profile import LANGUAGE, LARGEST, SAVE
from bbox_dev.emulators.pico import Pico
from bbox_dev.player import read
from bbox_dev.site import usb_files
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.install import download, filesystem, flash, image, micropython
from bbox_host.install.build import build
from bbox_host.sim.flash import BLOCK
from support_bootsel import take_uf2
from support_saves import parts_of, sealed
from support_uf2 import real
from support_web import BROWSED, code_of

pytestmark = BROWSED
BRIDGE = Path(__file__).with_name("serial_bridge.js").read_text("utf-8")
PICO = boardfile.load("pico")
INPUTS = {name: [pin, learnt.LOW] for name, pin in PICO.buttons.items()}
WIRING = {"sda": 4, "scl": 5, "address": 0x3C, "panel": 0, "buzzer": None, "inputs": INPUTS}
DATA = {
    SAVE: sealed({"crystal": {"played": 7, "won": 5}}),
    learnt.FILE: json.dumps(WIRING).encode(),
}
PATIENCE_MS = 900_000


def release(number):
    """A small stand-in for the game, which takes minutes to copy to an emulated Pico."""
    start = paths.MAIN.read_bytes().splitlines()[0] + b"\nimport bbox.deep.game\n"
    files = {f"bbox/part{n % 2}/{n}-{number}": bytes([number, n]) * 150 * n for n in range(5)}
    game = {"bbox/deep/game.py": f"print('release', {number})".encode()}
    starters = {"main.py": start, "blackbox.py": start}
    return files | game | starters | {"bbox/board.txt": PICO.name.encode()}


class Bench:
    """A tab, and an emulated Pico on the end of its cable."""

    def __init__(self, tab, files, folder, stock=None):
        uf2 = folder / "bbox.uf2"
        uf2.write_bytes(image.combine(micropython.read(stock or download.local_copy()), files))
        self.tab, self.pico = tab, Pico(PICO, uf2)
        self.copies_until_unplugged = None
        self.pico.wait(400)  # until its USB is up
        tab.page.expose_function("cable", self.carry)
        tab.page.expose_function("plugged", lambda: True)
        games = {"auto": release(3), "pico": release(2)}
        offered = usb_files.releases({name: boardfile.load(name) for name in games}, games)
        tab.page.route("**/usb/boards.json", lambda route: route.fulfill(body=offered))
        tab.page.set_default_timeout(PATIENCE_MS)

    def carry(self, typed):
        if self.copies_until_unplugged == self.pico.serial.count(b"copied"):
            return None
        before = len(self.pico.serial)
        self.pico.type(bytes(typed))
        self.pico.wait(2)
        return list(self.pico.serial[before:])

    def reports(self, text):
        expect(self.tab.page.locator("#usb-status")).to_contain_text(text, timeout=PATIENCE_MS)

    def replug(self):
        self.copies_until_unplugged = None
        self.pico.reset().wait(400)

    def release_that_runs(self):
        self.pico.wait(400)
        self.pico.serial.clear()
        self.pico.type(b"\x04")
        self.pico.until(lambda: b">>> " in self.pico.serial, 2000)
        return self.pico.serial.partition(b"release ")[2][:1].decode()

    def files(self):
        disk = self.pico.files()
        walk = disk.fs.walk("/")
        names = [f"{folder}/{name}".lstrip("/") for folder, _, names in walk for name in names]
        return {name: read(disk, name) for name in names}


@pytest.fixture
def bench(visitor, tmp_path):
    def plug_in(files, puzzle="", stock=None, **options):
        bench = Bench(visitor(script=BRIDGE, **options), files, tmp_path, stock)
        bench.tab.open(puzzle)
        return bench

    return plug_in


@pytest.mark.pico
def test_an_unplugged_update_leaves_the_old_game_and_the_next_sits_beside_a_launcher(bench):
    launcher = {"main.py": b"import blackbox\n"}
    it = bench(release(1) | DATA | launcher)
    it.copies_until_unplugged = 3
    it.tab.click("Install or update")
    it.tab.click("Add BBOX beside it")
    it.reports("unplugged")
    it.replug()
    assert it.release_that_runs() == "1"

    it.tab.click("Install or update")
    it.tab.click("Add BBOX beside it")
    it.reports("Installed BBOX")
    it.reports("blackbox")
    assert it.files() == release(2) | DATA | launcher | {"bbox-data/beside": b""}
    assert it.release_that_runs() == "2"


@pytest.mark.pico
@pytest.mark.parametrize(("before", "given"), [({}, {LANGUAGE: b"pt"}), (release(1), {})])
def test_only_a_new_handheld_is_given_the_pages_language(bench, before, given):
    it = bench(before | DATA, locale="pt-BR")
    it.tab.click("Install or update")
    it.reports("Installed BBOX")
    assert it.files() == release(2) | DATA | given


@pytest.mark.pico
def test_with_no_room_for_two_copies_it_warns_and_a_second_try_repairs(bench):
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    spare = blocks - filesystem.size_in_blocks(release(1) | DATA) - 2 * flash.SPARE_BLOCKS
    kept = DATA | {"large": bytes(BLOCK * spare)}
    it = bench(release(1) | kept)
    it.copies_until_unplugged = 1
    it.tab.click("Install or update")
    it.tab.click("Update anyway")
    it.reports("to repair the game")
    it.replug()
    it.tab.click("Install or update")
    it.reports("Installed BBOX")
    assert it.files() == release(2) | kept


@pytest.mark.pico
def test_it_asks_before_it_writes_over_the_files_of_a_pico_ws_build(bench):
    it = bench(DATA, stock=real("RPI_PICO_W-20250911-v1.26.1.uf2"))
    before = it.files()
    take_uf2(it.pico, download.local_copy().read_bytes())
    it.tab.click("Install or update")
    it.tab.page.get_by_role("dialog").wait_for()
    it.tab.asks("hidden files")
    it.tab.click("Cancel")
    it.reports("Nothing was changed")
    assert it.files() == before


@pytest.mark.pico
def test_a_save_goes_either_way_and_a_backup_has_the_wiring(bench):
    it = bench(release(1) | DATA, code_of())
    tab = it.tab
    tab.press("enter")

    def choose(button):
        it.pico.wait(400)  # it restarts after each visit
        tab.click("Back up, restore or copy")
        tab.page.get_by_role("dialog").wait_for()
        tab.asks("On the handheld", "On this page")
        tab.click(button)

    with tab.page.expect_download() as downloading:
        choose("Back up to a file")
    it.reports("among your downloads")
    backup = downloading.value.path().read_bytes()
    assert parts_of(backup)["wiring"] == WIRING

    choose("Copy this page’s to the handheld")  # noqa: RUF001
    it.reports("save.1")
    assert parts_of(it.files()[SAVE])["latest"][0] == "classic"
    assert it.files()[SAVE + ".1"] == DATA[SAVE]

    with tab.page.expect_file_chooser() as chooser:
        choose("Restore from a file")
    chooser.value.set_files({"name": "backup", "mimeType": "text/plain", "buffer": backup})
    tab.asks("Classic: one in progress", "Crystal: won 5 of 7", "Learnt wiring")
    tab.click("Replace it")
    it.reports("Restored backup")
    assert json.loads(it.files()[learnt.FILE]) == WIRING

    choose("to this page")
    it.reports("This page now has")
    assert parts_of(tab.download().read_bytes())["crystal"] == {"played": 7, "won": 5}


def open_saves(it, button):
    it.pico.wait(400)  # it restarts after each visit
    it.tab.click("Back up, restore or copy")
    it.tab.page.get_by_role("dialog").wait_for()
    it.tab.click(button)


def restore_file(it, data):
    with it.tab.page.expect_file_chooser() as chooser:
        open_saves(it, "Restore from a file")
    chooser.value.set_files({"name": "theirs", "mimeType": "text/plain", "buffer": data})


@pytest.mark.pico
def test_another_handhelds_wiring_is_named_and_goes_only_if_it_is_chosen(bench):
    it = bench(release(1) | DATA)
    theirs = WIRING | {"inputs": INPUTS | {"a": [20, learnt.LOW]}, "buzzer": PICO.buttons["a"]}
    backup = sealed({"sandbox": {"cube": {"cells": [222]}}, "wiring": theirs})
    restore_file(it, backup)
    it.tab.asks("A GP14, B GP15, no buzzer", "A GP20, B GP15, buzzer GP14", "Cube: a sandbox")
    it.tab.click("Replace only the save")
    it.reports("Restored theirs")
    assert it.files()[learnt.FILE] == DATA[learnt.FILE]
    assert parts_of(it.files()[SAVE]) == {"sandbox": {"cube": {"cells": [222]}}}

    restore_file(it, backup)
    it.tab.click("Replace the wiring too")
    it.reports("wiring.1")
    assert json.loads(it.files()[learnt.FILE]) == theirs


@pytest.mark.pico
def test_the_saves_that_were_set_aside_are_listed_and_one_is_restored(bench):
    earlier = {f"{SAVE}.1": b"BBOX?", f"{SAVE}.2": sealed({"classic": {"played": 3, "won": 1}})}
    it = bench(release(1) | DATA | earlier)
    open_saves(it, "Go back to an earlier save")
    it.tab.asks("save.1: The save is damaged")
    it.tab.click("Classic: won 1 of 3")
    it.tab.click("Replace it")
    it.reports("Restored save.2")
    after = {SAVE: earlier[f"{SAVE}.2"], f"{SAVE}.3": DATA[SAVE]}
    assert it.files() == release(1) | DATA | earlier | after


@pytest.mark.pico
def test_the_largest_save_is_backed_up_whole_and_a_full_handheld_keeps_its_own(bench):
    room = LARGEST - len(sealed({"later": ""}))
    own, other = (sealed({"later": letter * room}) for letter in "ab")
    files = release(1) | DATA | {SAVE: own}
    blocks = len(micropython.read(download.local_copy()).filesystem) // BLOCK
    files["large"] = bytes(BLOCK * (blocks - filesystem.size_in_blocks(files) - 10))
    it = bench(files)
    with it.tab.page.expect_download() as downloading:
        open_saves(it, "Back up to a file")
    it.reports("wiring is left out")
    assert downloading.value.path().read_bytes() == own

    restore_file(it, other)
    it.tab.click("Replace it")
    it.reports("no room for that save")
    assert it.files() == files


@pytest.mark.pico
@pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason="set SLOW_TESTS=1 to run it")
def test_the_whole_game_is_installed_and_starts(bench):
    it = bench(DATA)
    it.tab.page.unroute_all()
    it.tab.click("Install or update")
    it.reports("Installed BBOX")
    assert it.files() == build(PICO) | DATA
    it.pico.until(lambda: any(it.pico.picture()), 3000)
    assert b"Traceback" not in it.pico.serial


def test_a_blank_pico_or_a_browser_without_web_serial_is_told_what_to_do(visitor):
    blank = visitor(script=BRIDGE + "window.plugged = () => false").open()
    blank.click("Install or update")
    for advice in ("may be asleep", "put MicroPython on it"):
        expect(blank.page.locator("#usb-status")).to_contain_text(advice)

    page = visitor(script="delete Navigator.prototype.serial").open().page
    expect(page.get_by_text("cannot reach a USB port")).to_be_visible()
    expect(page.get_by_role("button", name="Install or update")).to_be_hidden()
    expect(page.locator("pre:visible").first).to_contain_text("mpremote soft-reset mip install")
