"""The machine code of Cube's coach, on the emulated Pico."""

import pytest

from bbox_dev.bench.coach_times import Prompt
from bbox_dev.bench.cube_coach import layout, play, timed_game

pytestmark = pytest.mark.pico


def test_machine_code_plays_the_game_that_cpython_does():
    prompt, atoms = Prompt(), layout(0)[:3]
    kernel = prompt.run("from bbox.engine import cube_coach\nprint(cube_coach.kernel.__file__)")
    assert kernel == "/.bb/native/cube.mpy"
    assert timed_game(prompt, atoms)[0] == list(play(atoms).moves)
