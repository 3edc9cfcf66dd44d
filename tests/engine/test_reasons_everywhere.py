"""The reasoner, the ladder and the codes give the same answers on every interpreter."""

import pytest

from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.wasm import Wasm
from bbox_host.boards import boardfile

SCRIPT = """
from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.endless import Maker
from bbox.engine.reasoning.reasons import Reasoner
from bbox.records.ladder import place_of

def roll(sides, state=[7]):
    state[0] = state[0] * 75 % 65537
    return state[0] % sides

for name in NAMES:
    puzzle = place_of(name).clues()
    code = clue_codes.encode(puzzle)
    print(code, clue_codes.decode(code).atoms)
    known = Reasoner(puzzle.size, puzzle.count, puzzle.rays)
    while not known.solved():
        for _ in known.run():
            pass
        step = known.step
        print(step.rays, step.atoms, step.empty, step.effort)
        for text, sketches, marks in step.pages:
            print(text, list(marks), [[list(part) for part in [a] + b] for a, b in sketches])
        known.settle(step.atoms, step.empty)
maker = Maker(5, GRADE, roll)
for _ in maker.run():
    pass
print(maker.puzzle.rays, "FINISHED")
"""


def both(names, grade, capsys):
    script = f"NAMES, GRADE = {names}, {grade}\n{SCRIPT}"
    exec(script, {})
    return script, capsys.readouterr().out.split()


def test_as_bytecode(capsys):
    names = [f"lessons-{n}" for n in range(1, 13)] + [f"lead-{n}" for n in range(17, 25)]
    script, expected = both(names, 2, capsys)
    with Wasm() as wasm:
        assert wasm.run(script).split() == expected


@pytest.mark.pico
def test_as_machine_code(capsys):
    script, expected = both(["lessons-12"], 1, capsys)
    main = "import time, bbox\nassert bbox.MACHINE_CODE\ntime.sleep_ms(500)  # for USB\n" + script
    pico = Pico.installed(boardfile.load("pico"), {"main.py": main.encode()})
    pico.until(lambda: b"FINISHED" in pico.serial or b">>>" in pico.serial, 5000)
    assert pico.serial.decode().split()[: len(expected)] == expected
