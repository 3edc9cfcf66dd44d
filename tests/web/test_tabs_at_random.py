"""Seeded random play in two tabs, on every screen, against a model of what may change the save.

The model is the player's view of things. Work may change only through a press in a tab that shows
that very work, or that has asked about it. A daily box or a puzzle counts once, and for good.
"""

import random
from contextlib import suppress
from datetime import timedelta
from functools import cache

import pytest

from bbox.games.table import NAMES
from bbox.records.profile import SAVE
from support import FIXTURES, random_keys
from support_tabs import Computer, Tab
from support_web import code_of

FULL = FIXTURES.joinpath("save-c228097").read_bytes()
SEEDS, STEPS = range(12), 150
ERRANDS = [
    *([name.upper()] for name in NAMES),
    *(["SANDBOX", name] for name in ("CLASSIC", "CRYSTAL", "CUBE")),
    *(["SANDBOX", "CRYSTAL", item] for item in ("MAKE A PUZZLE", "PLAY THIS")),
    ["PUZZLES", "BORON"],
    ["PUZZLES", "ENDLESS"],
    ["SCORES"],
    ["SETTINGS"],
    ["SETTINGS", "ERASE", "YES"],
    ["ENTER A CODE"],
    ["HOW TO PLAY", "CUBE"],
]


@cache
def links():
    codes = [code_of(layout="4,4"), code_of(layout="2,3"), code_of("crystal", "4,4")]
    puzzles = ["boron-1", "boron-2", "lessons-7", "cube-lessons-1"]
    return [*codes, code_of("cube", "4,4,4"), *puzzles, "daily", "daily", "daily-30"]


def work_in(parts):
    """The moves of each game in progress that has a ray or a mark, and each sandbox's cells."""
    work = {("draft", name): draft["cells"] for name, draft in parts.get("sandbox", {}).items()}
    for name in NAMES:
        game = parts.get(name, {}).get("game", {})
        moves = memoryview(bytes.fromhex(game.get("moves", ""))).cast("H").tolist()
        last = {move % 512: move // 512 % 8 for move in moves if move // 512 != 6}
        if any(last.values()):
            work["game", name] = game.get("puzzle") or game.get("daily") or game["atoms"], moves
    return work


def work_on_show(tab):
    """The same, of what is open in a tab."""
    if tab.play and not tab.play.game.status:
        play = tab.play.playthrough
        puzzle = play.puzzle[1] if isinstance(play.puzzle, tuple) else play.puzzle
        return {("game", play.name): (puzzle, list(play.game.moves))}
    draft = getattr(tab.app.views[0], "draft", None)
    return {("draft", draft.name): draft.cells} if draft else {}


def firsts_in(parts):
    """Each first try and each first solving."""
    tries = parts.get("daily", {}).get("tries", {})
    solved = parts.get("puzzles", {}).get("solved", {})
    boxes = {(n, at): sign for n in tries for at, sign in enumerate(tries[n]) if sign != " "}
    puzzles = {(pack, at): time for pack in solved for at, time in enumerate(solved[pack]) if time}
    codes = dict.fromkeys(parts.get("puzzles", {}).get("solved_codes", []))
    return {"daily": boxes, "puzzles": puzzles | codes}


class Model:
    def __init__(self, computer):
        self.computer, self.views_seen = computer, set()
        self.asked = {}  # For each question that has been on a screen, the work as it was then.

    def check(self, tab, action, may_change=False):
        """Do something in a tab, and check what that does to the save."""
        before, copies = self.computer.parts(), len(self.computer.storage)
        stored, shown, view = work_in(before), work_on_show(tab), tab.view
        agreed = self.asked.get(view, {})
        action()
        after = self.computer.parts()
        self.views_seen.add(type(tab.view).__name__)
        if b"is in progress. " in b" ".join(getattr(tab.view, "lines", [])):
            self.asked.setdefault(tab.view, work_in(after))
        assert not tab.app.warning and not tab.app.profile.failed
        if tab.shows("ERASED") and tab.view is not view:
            assert len(self.computer.storage) > copies
            return
        kept = [record["puzzle"] for record in after.get("puzzles", {}).get("begun", [])]
        for key, work in stored.items():
            if key == ("game", "puzzles") and work[0] in kept:
                continue  # It has been left for another puzzle, and keeps its marks.
            if work_in(after).get(key) != work and not key[1].endswith("-puzzle"):
                assert may_change and work in (shown.get(key), agreed.get(key)), key
            elif work_in(after).get(key) != work:  # Other atoms begin a new set of rays.
                atoms = [parts["sandbox"][key[1]]["atoms"] for parts in (before, after)]
                assert work == shown.get(key) or atoms[0] != atoms[1] or not work, key
        for name, firsts in firsts_in(after).items():
            earlier = firsts_in(before)[name]
            played = [parts.get(name, {}).get("played", 0) for parts in (before, after)]
            assert firsts.items() >= earlier.items()
            assert played[1] - played[0] == len(firsts) - len(earlier), name
        # A tab that has just been used shows what is saved, or else is asking which to keep.
        if may_change and tab.view is view and view not in self.asked:
            for key, work in work_on_show(tab).items():
                assert work_in(after).get(key, work) == work, key


class CheckedTab(Tab):
    model = None

    def press(self, keys, after_ms=300):
        for key in keys.split():
            self.model.check(self, lambda key=key: Tab.press(self, key, after_ms), True)


def run_errand(tab, items):
    """Go by the menus, for as long as they offer the way. It can read only English ones."""
    if tab.app.language != "en":
        return
    for _ in range(6):
        if len(tab.app.views) == 1 and not tab.app.profile.work:
            break
        labels = [label for label, _ in getattr(tab.view, "items", [])]
        tab.choose("MAIN MENU") if b"MAIN MENU" in labels else tab.press("menu")
    for item in items:
        if not hasattr(tab.view, "items"):
            tab.press("menu")
        if hasattr(tab.view, "items"):
            with suppress(LookupError):
                tab.choose(item)


def try_to_win(tab):
    if tab.play and tab.view is tab.play and not tab.play.game.IN_CUBE:
        for atom in set(tab.play.game.atoms) ^ set(tab.play.game.guesses()):
            if tab.view is tab.play:
                tab.enter(tab.play.field.name(atom).decode())


@cache
def play_at_random(seed):
    rng, computer = random.Random(seed), Computer(FULL if seed % 2 else None)
    model, keys, beside = Model(computer), iter(random_keys(seed, 9 * STEPS)), seed % 3 == 0
    # Each run keeps to a few places, so that the two tabs often meet.
    errands, addresses = rng.sample(ERRANDS, 6), rng.sample(links(), 3)
    for _ in range(2):
        tab = computer.open(beside=beside)
        tab.__class__, tab.model = CheckedTab, model
    for _ in range(STEPS):
        (step,) = rng.choices(range(9), (25, 25, 12, 14, 6, 8, 4, 1, 1))
        if step == 0:
            tab = computer.tabs[tab is computer.tabs[0]]
            if beside and rng.random() < 0.3:  # No event tells a window that a gamepad has moved.
                tab.press("up")
            else:
                model.check(tab, lambda tab=tab: tab.show(beside))
        elif step == 1:
            tab.press(" ".join(next(keys) for _ in range(rng.randint(1, 8))))
        elif step == 2:
            run_errand(tab, rng.choice(errands))
        elif step == 3:
            model.check(tab, lambda tab=tab: (tab.page.open(rng.choice(addresses)), tab.settle()))
        elif step == 4:
            try_to_win(tab)
        elif step == 5:
            tab.press("down enter")  # This is the answer yes.
        elif step == 6:
            model.check(tab, tab.reload)
        elif step == 7:
            computer.today += timedelta(1)
        else:
            tab.page.load(FULL.hex())
            tab.settle()
            assert SAVE + ".1" in computer.storage
    return model.views_seen, {notice for tab in computer.tabs for notice in tab.notices}


@pytest.mark.xdist_group("random tabs")
@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_in_two_tabs_loses_nothing_and_counts_nothing_twice(seed):
    views, notices = play_at_random(seed)
    assert "PlayScreen" in views and notices


@pytest.mark.xdist_group("random tabs")
def test_those_runs_reach_every_kind_of_screen_and_of_news():
    views, notices = (set().union(*each) for each in zip(*map(play_at_random, SEEDS), strict=True))
    assert len(notices) == 6, notices
    assert views >= {
        *("Home", "PlayScreen", "Dialog", "FlatResult", "Lesson", "CubeLesson", "Sandbox", "Maker"),
        *("PackList", "PackGrid", "Endless", "Chooser", "Scores", "Options", "CodeEntry", "Manual"),
    }
