"""The compiled firmware under real MicroPython."""

import json

import pytest

from bbox.engine import codes
from bbox_dev import footprint
from bbox_dev.player import Player
from bbox_dev.reader import shows, verdict
from bbox_dev.wasm import Wasm
from bbox_host import boardfile, notation
from bbox_host.install.build import build
from bbox_host.sim.files import Folder
from support import CUBE_LAYOUT, EIGHT_PORTS, LAYOUT, cells, random_keys, vectors

KIB = 1024

CHECKS = """
import json
from bbox.engine import beams, codes, rays
from bbox.engine.coach import Coach

def flat(atoms):
    return [rays.trace(rays.new_box(8, atoms), port) for port in rays.ports(8)]

def cube(atoms, entries):
    return [beams.shoot(atoms, entry) for entry in entries]

def counted(atoms, known):
    coach = Coach(8, atoms, known)
    for _ in coach.run():
        pass
    return coach.layouts, coach.certain(True), coach.certain(False)

def coded(text):
    return codes.decode(text.encode())

def run(job):
    print(json.dumps([flat, cube, counted, coded][job[0]](*job[1:])))
"""


@pytest.fixture(scope="module")
def ask():
    with Wasm(modules={"bbox/checks.py": CHECKS}) as wasm:
        wasm.run("from bbox.checks import run")
        yield lambda *job: json.loads(wasm.run(f"run({job!r})"))


def test_every_ray_vector(ask):
    names = notation.port_names()
    for vector in vectors("rays"):
        results = zip(names, ask(0, cells(vector["atoms"])), strict=True)
        assert {names[a]: notation.result_name(a, b) for a, b in results} == vector["rays"]


def test_every_cube_vector(ask):
    for vector in vectors("cube"):
        entries = [notation.cube_cell(*json.loads(f"[{entry}]")) for entry in vector["rays"]]
        results = ask(1, [notation.cube_cell(*atom) for atom in vector["atoms"]], entries)
        assert list(map(notation.beam_result_name, entries, results)) == [*vector["rays"].values()]


def test_every_count_vector(ask):
    for vector in vectors("counts"):
        known = notation.parse_rays(" ".join(map("=".join, vector["rays"].items())))
        expected = [vector["layouts"], cells(vector["atoms"]), cells(vector["empty"])]
        assert ask(2, vector["count"], known) == expected


def test_codes_mean_the_same(ask):
    for puzzle in ([0, 8, [13, 42, 46, 66]], [2, 0, list(range(425, 431)) + list(range(433, 437))]):
        assert ask(3, codes.encode(*puzzle).decode().lower()) == puzzle


def test_every_module_imports():
    names = [
        name[:-4].replace("/", ".")
        for name in build(boardfile.load("pico"))
        if ".mpy" in name and "native" not in name
    ]
    with Wasm() as wasm:
        for name in names:
            assert wasm.run(f"import sys, {name}; print({name!r} in sys.modules)") == "True"


class Twins:
    """The same handheld under both interpreters, with the same chance."""

    def __init__(self, wasm, folder, save=None):
        for name, data in (save or {}).items():
            (folder / name).parent.mkdir()
            (folder / name).write_bytes(data)
        self.wasm, self.player, self.state = wasm.boot(), Player(files=Folder(folder)).boot(), 1
        self.player.app.roll = self.roll

    def roll(self, sides):
        self.state = self.state * 48271 % 2147483647
        return (self.state >> 2) % sides

    def press(self, keys):
        for key in keys:
            self.wasm.press(key)
            self.player.press(key)
            self.player.wait(150)  # as an SH1106, the panel takes this long to come on
            self.wasm.run("rig.wait(150)")
            assert self.wasm.picture() == self.player.picture(), self.player.pressed[-9:]


@pytest.mark.parametrize(
    ("game", "layout", "shots"),
    [
        ("classic", LAYOUT, EIGHT_PORTS),
        ("crystal", LAYOUT, EIGHT_PORTS),
        ("cube", CUBE_LAYOUT, "1,4,4 1,7,4 8,8,8 4,3,1"),
    ],
)
def test_a_whole_game_gives_the_same_pixels_and_the_same_save(game, layout, shots, tmp_path):
    guide = Player().start(game, layout=layout)
    guide.press("enter")
    save = guide.saved()
    guide.enter(shots)
    for item in ("HOW TO PLAY", "BEAM LOG" if game == "cube" else "HINT", "PUZZLE CODE"):
        guide.choose(item)
        while len(guide.app.views) > 1:
            guide.press("enter")
    guide.win()
    guide.go(shots.split()[0])
    guide.choose("INTRODUCTION" if game == "cube" else "REVIEW")
    guide.press("menu")
    with Wasm(every_key=True, extra=save) as wasm:
        twins = Twins(wasm, tmp_path, save)
        twins.press(guide.pressed)
        assert twins.player.state()["status"] == "won"
        assert verdict(wasm.picture()) == "won" or game == "cube"
        saved = wasm.run("print(open('bbox-data/save', 'rb').read().hex())")
        assert bytes.fromhex(saved) == guide.saved()["bbox-data/save"]


@pytest.mark.parametrize("item", range(8))
def test_random_keys_give_the_same_pixels(item, tmp_path):
    with Wasm(every_key=True) as wasm:
        Twins(wasm, tmp_path).press(["down"] * item + ["enter", *random_keys(item, 600)])


def test_a_crash_is_shown_and_logged_with_its_line():
    with Wasm(modules={"bbox/ui/classic.py": "\n\n1 / 0"}) as wasm:
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            wasm.boot().press("enter")
        assert shows(wasm.picture(), "ZERODIVISIONERROR")
        logged = wasm.run("print(open('bbox-error.txt').read().lower())")
        assert 'file "bbox/ui/classic.py", line 3' in logged


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_live_heap(game):
    assert footprint.game_heap(game) <= 56 * KIB


def test_live_heap_in_cube_after_the_other_games():
    assert footprint.game_heap("cube", footprint.ROUND) <= 96 * KIB


def test_peak_heap_with_the_coach():
    assert footprint.coach_heap() <= 96 * KIB


def test_a_cube_with_every_beam_fired_resumes_and_saves_within_the_budget():
    assert footprint.full_cube_heap() <= 56 * KIB
    player = footprint.full_cube()
    again = Player(files=player.files).boot()
    again.press("enter")
    assert len(again.state()["rays"]) == 296 and again.state() == player.state()


def test_resting_and_moving_the_cursor_allocate_nothing():
    assert footprint.allocating_games() == []


def test_the_allocation_check_can_fail():
    with Wasm() as wasm, pytest.raises(RuntimeError, match="MemoryError"):
        wasm.boot().press_without_heap("enter")


def test_the_bus_is_silent_at_rest():
    assert footprint.idle_bytes() == 0


def test_a_thousand_games_leave_the_heap_where_it_was():
    player = Player().boot()
    hints = 0
    for key in footprint.ROUND.split():
        player.press(key)
        hints += player.shows("STILL FIT")
    assert (list(player.app.profile.tallies), hints) == ([1, 0] * 3, 2), "a round is three games"
    first, last = footprint.soak(1000)
    assert last <= first
