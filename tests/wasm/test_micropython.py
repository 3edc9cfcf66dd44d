"""The compiled firmware under real MicroPython."""

import json
import re
from functools import cache

import pytest

from bbox.engine import codes
from bbox.games.table import NAMES
from bbox.records.profile import SAVE
from bbox_dev.bench import budgets, footprint, heap, tours
from bbox_dev.bench.tours import Tour
from bbox_dev.emulators.rig.dice import Dice
from bbox_dev.emulators.wasm import Wasm
from bbox_dev.player import Player
from bbox_dev.reader import shows, verdict
from bbox_host import notation
from bbox_host.boards import boardfile
from bbox_host.install.build import loose_files
from bbox_host.sim.files import Folder
from support import (
    CUBE_LAYOUT,
    EIGHT_PORTS,
    FIXTURES,
    LAYOUT,
    ROOT,
    cells,
    missed,
    random_keys,
    vectors,
)

RELEASED_SAVES = [
    "save-v1",
    "save-v1-crystal",
    "save-v1-cube",
    "save-v2",
    "save-680d8bd",
    "save-c228097",
]

CHECKS = """
import json
import re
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
        for name in loose_files(boardfile.load("pico"))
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
        self.wasm, self.player = wasm.boot(), Player(files=Folder(folder)).boot()
        self.player.platform.roll = Dice().randrange

    def press(self, keys):
        for key in keys:
            # They would not agree on the time, so the clock of a game is stopped in both.
            # Waking starts it again.
            self.player.app.set_watched(False)
            self.wasm.run("rig.apps[0].set_watched(False)")
            self.wasm.press(key)
            self.player.press(key)
            self.player.wait(150)  # as an SH1106, the display takes this long to come on
            self.wasm.wait(150)
            assert self.wasm.picture() == self.player.picture(), self.player.pressed[-9:]


@pytest.mark.parametrize(
    ("flags", "shots"),
    [
        ({"game": "classic", "layout": LAYOUT}, EIGHT_PORTS),
        ({"game": "crystal", "layout": LAYOUT}, EIGHT_PORTS),
        ({"game": "cube", "layout": CUBE_LAYOUT}, "1,4,4 1,7,4 8,8,8 4,3,1"),
        ({"puzzle": "iron-20"}, "T1"),
    ],
    ids=NAMES[:4],
)
def test_a_whole_game_gives_the_same_pixels_and_the_same_records(flags, shots, tmp_path):
    guide = Player().start(**flags)
    guide.press("note")
    save = guide.saved()
    guide.choose("MAIN MENU")
    guide.pressed.clear()
    guide.choose("CONTINUE", "UNDO")
    guide.enter(shots)
    for item in ("HOW TO PLAY", "BEAM LOG" if "4,3,1" in shots else "HINT", "PUZZLE CODE"):
        guide.choose(item)
        while guide.view is not guide.game_view:
            guide.press("enter")
    guide.win()
    with Wasm(every_key=True, extra=save) as wasm:
        twins = Twins(wasm, tmp_path, save)
        twins.press(guide.pressed)
        assert verdict(wasm.picture()) == "won"
        if shots == EIGHT_PORTS:
            guide.pressed.clear()
            guide.choose("REVIEW")
            twins.press([*guide.pressed, "down", *["right"] * 4])
            assert shows(wasm.picture(), "REVIEW")
        saved = bytes.fromhex(wasm.run(f"print(open({SAVE!r}, 'rb').read().hex())"))
    name = guide.play.playthrough.name
    theirs, ours = (json.loads(data[5:-4])[name] for data in (saved, guide.saved()[SAVE]))
    assert theirs | {"solved": 0} == ours | {"solved": 0}  # their clocks differ


@pytest.mark.parametrize("item", range(9))
def test_random_keys_give_the_same_pixels(item, tmp_path):
    with Wasm(every_key=True) as wasm:
        Twins(wasm, tmp_path).press(["down"] * item + ["enter", *random_keys(item, 300)])


def resumed(wasm):
    """The code, the cursor's name and the number of shots of the game that is on the screen."""
    view = "from bbox.play.menu import code_of; view = rig.apps[0].views[0]"
    code, cursor = "code_of(view.playthrough)", "view.field.name(view.field.cursor)"
    facts = f"{code}.decode(), {cursor}.decode(), len(view.game.shots)"
    return wasm.run(f"{view}; print({facts})").split()


@pytest.mark.parametrize("name", RELEASED_SAVES)
def test_a_released_save_continues(name, tmp_path):
    save = {SAVE: (FIXTURES / name).read_bytes()}
    released = json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))
    game = released["games"][released["latest"]]
    with Wasm(every_key=True, extra=save) as wasm:
        twins = Twins(wasm, tmp_path, save)
        twins.press(["enter"])
        assert twins.player.state().items() >= game.items()
        play = twins.player.play
        cursor = play.field.name(play.field.cursor).decode()
        assert resumed(wasm) == [game["code"], cursor, str(len(play.game.shots))]
        guide = Tour(save)
        guide.choose("CONTINUE", "MAIN MENU", "SCORES")
        twins.press([*guide.pressed[1:], "right", "right"])
        assert shows(wasm.picture(), "<  3/")


def test_a_damaged_save_does_not():
    damaged = (FIXTURES / "save-v2").read_bytes().replace(b"cube", b"tube")
    with Wasm(extra={SAVE: damaged}) as wasm, pytest.raises(RuntimeError, match="AttributeError"):
        wasm.boot().press("enter")
        resumed(wasm)


def test_the_documented_example_prints_what_the_page_says():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", page, re.DOTALL).groups()
    with Wasm() as wasm:
        assert wasm.run(code) == printed.strip()


def test_the_library_reads_and_refuses_as_it_does_under_cpython():
    with Wasm() as wasm:
        wasm.run("from bbox.engine import beams, classic, codes, crystal, solver")
        assert wasm.run("print(codes.decode('3unn-jj59 '))") == "(0, 8, [13, 42, 46, 66])"
        assert wasm.run("print(codes.encode(0, 8, {66, 13, 46, 42}))") == "b'3UNNJJ59'"
        for call, cause in (
            ("classic.Classic(8, [13]).play(0)", "cell 0 is not in this game"),
            ("classic.Classic('8', [13])", "no option '8'"),
            ("crystal.Crystal(5, [88])", "cell 88 is not an empty square"),
            ("beams.shoot((227, 227), 216)", "two atoms are on cell 227"),
            ("solver.Search(8, 4, [(1, None)])", "a port or 0, not None"),
        ):
            with pytest.raises(RuntimeError, match=f"ValueError: .*{cause}"):
                wasm.run(call)


def test_a_crash_is_shown_and_logged_with_its_line_and_its_function():
    source = "\ndef well_named():\n    1 / 0\nwell_named()"
    with Wasm(modules={"bbox/games/classic.py": source}) as wasm:
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            wasm.boot().press("enter")
        assert shows(wasm.picture(), "ZeroDivisionError:")
        logged = wasm.run("print(open('bbox-error.txt').read().lower())")
        assert 'file "bbox.games.classic", line 3, in well_named' in logged


@missed
def test_the_rules_are_frugal():
    assert footprint.engine_heap()[0] <= budgets.ENGINE_HEAP


def test_a_count_is_frugal():
    assert footprint.engine_heap()[1] <= budgets.COUNT_HEAP


# With no machine code the heap is a little smaller here than on a Pico, which tests/pico measures.
OVER_THE_LIMIT = ("Match", "a lesson", "a Cube puzzle")


@pytest.mark.parametrize(
    "place",
    [pytest.param(each, marks=[missed] * (each in OVER_THE_LIMIT)) for each in tours.GAME_PLACES],
)
def test_no_game_rests_above_the_limit(place):
    assert heap.under_wasm(tours.fresh(place))[f"rest in {place}"] <= budgets.HEAP_AT_REST_LIMIT


@cache
def heaps_of_the_tour():
    return heap.under_wasm(tours.grand(quick=True))


@pytest.mark.xdist_group("the tour")
@pytest.mark.parametrize(
    "work",
    [
        "a hint",
        "a win",
        *(pytest.param(each, marks=missed) for each in ("a review", "an endless puzzle")),
    ],
)
def test_heap_at_its_peak(work):
    peaks = [peak for label, peak in heaps_of_the_tour().items() if f"peak in {work}" in label]
    assert max(peaks) <= budgets.HEAP_AT_PEAK


@missed
@pytest.mark.xdist_group("the tour")
def test_heap_at_rest_after_the_tour():
    heaps = heaps_of_the_tour()
    assert max(heaps[f"rest in {place}"] for place in tours.GAME_PLACES) <= budgets.HEAP_AFTER_TOUR


def test_a_cube_with_every_beam_fired_resumes_and_saves():
    with Wasm(extra=tours.full_cube(tours.save_with())) as wasm:
        wasm.boot().press("enter note")
        wasm.wait(2_000)
        saved = bytes.fromhex(wasm.run(f"print(open({SAVE!r}, 'rb').read().hex())"))
    assert len(json.loads(saved[5:-4])["cube"]["game"]["moves"]) == 4 * (296 + 2)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", NAMES)
def test_resting_and_moving_the_cursor_allocate_nothing(game, language):
    assert not footprint.allocates(game, language)


@pytest.mark.parametrize("language", ["en", "de"])
def test_moving_on_and_off_a_port_of_a_cube_puzzle_allocates_nothing(language):
    """Its footer changes at each of those moves."""
    save = tours.in_language(tours.in_progress(puzzle="quartz-1"), language)
    with Wasm(every_key=True, extra=save) as wasm:
        wasm.boot().press("enter")
        wasm.wait(2_000)
        wasm.press_without_heap("left " * 7 + "right " + "down " * 7 + "up " + "j " * 7 + "k j k")


def test_the_allocation_check_can_fail():
    with Wasm() as wasm, pytest.raises(RuntimeError, match="MemoryError"):
        wasm.boot().press_without_heap("enter")


def test_the_bus_is_silent_at_rest():
    assert footprint.idle_bytes() == 0


def test_many_games_leave_the_heap_where_it_was():
    player = Player().boot()
    player.press(footprint.round_keys())
    assert [player.app.profile.read(game)["played"] for game in NAMES[:3]] == [1, 1, 1]
    first, last = footprint.soak(60)
    assert last - first < 7 * 16, "less than a block of 16 bytes for each round"
