import json
import random
from collections import deque
from pathlib import Path

import pytest

from bbox.records.ladder import place_of
from bbox_host.sim.handheld import KEYS

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
LAYOUT = "1,3 4,2 4,6 6,6"
EIGHT_PORTS = "B4 B3 B2 B1 L4 T1 T2 T3"
CUBE_LAYOUT = "4,5,4 2,7,6 6,3,3 7,7,2 3,2,7"

# The mark for the test of a budget that is not met yet.
missed = pytest.mark.xfail(
    strict=True, raises=AssertionError, reason="docs/figures.md gives the figure and the reason"
)


def vectors(name):
    lines = (ROOT / "tests" / "vectors" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def written(atoms):
    return " ".join(",".join(map(str, atom)) for atom in atoms)


def cells(atoms):
    return [10 * row + column for row, column in atoms]


def clues_of(name):
    """Of a built-in puzzle in the flat box."""
    return place_of(name).clues()


def finish(task):
    deque(task, 0)


def random_keys(seed, count):
    """Weighted so that games get somewhere before they are given up."""
    weights = dict(up=14, down=14, left=10, right=10, enter=14, note=3, menu=5, quit=0.5)
    return random.Random(seed).choices(KEYS, [weights.get(key, 2) for key in KEYS], k=count)


def fresh_redraw(handheld):
    """What the top view draws from nothing, on a canvas of its own."""
    canvas = type(handheld.app.canvas)(bytearray(1024))
    view = handheld.app.views[-1]
    view.draw(canvas)
    view.draw_cursor(canvas)
    return bytes(canvas.pixels)
