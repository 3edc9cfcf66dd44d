"""`make ladder`: make each pack that is missing, from a seed that is its name.

A pack that exists is left alone, because a released name must always mean the same puzzle.
"""

import random
from collections import deque
from collections.abc import Iterator
from itertools import combinations, islice
from pathlib import Path

from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.puzzles.endless import Maker
from bbox.engine.rays import pitch
from bbox.engine.reasoning import patterns
from bbox.engine.reasoning.patterns import Evidence, Step
from bbox.engine.reasoning.reasons import Reasoner
from bbox_dev.generate import content, cube_puzzles
from bbox_host import notation
from bbox_host.solving import explain

_HEADING = """A pack of puzzles. A released number must always mean the same puzzle.
Each line has a puzzle's number, its grade, its atoms (row,column) and the ports of the rays that
it shows. `make ladder` wrote this file. After changing it, run `make content`."""

# For each pack: the atoms in a puzzle, how many puzzles of grades 1, 2 and 3, and the most effort
# that one step may take.
_PLANS = {
    "boron": (2, (24, 0, 0), 9),
    "neon": (3, (21, 3, 0), 14),
    "argon": (3, (18, 6, 0), 15),
    "iron": (4, (16, 8, 0), 16),
    "zinc": (4, (14, 10, 0), 17),
    "silver": (4, (14, 10, 0), 18),
    "tin": (4, (4, 18, 2), 22),
    "gold": (5, (10, 14, 0), 22),
    "lead": (5, (0, 19, 5), 26),
    "radium": (5, (0, 0, 24), 22),
}
_STEPS_PER_ATOM = 4  # A puzzle that takes more steps than this is tedious.

# In a pack that is all of grade 3, every hint must also keep within these.
_MOST_PAGES = 5  # of reasons, between the page that names the rays and the one that marks squares
_MOST_BENDS = 3  # in any path that it draws
_MOST_PAUSES = 400  # in the reasoner's work, which is how its time is measured without a Pico
_MOST_HINTS = 18  # for the whole puzzle

# The first lessons show their atoms and ask about one ray. These are the atoms and that ray's port.
_SHOWN = (([44], 20), ([34], 20), ([33], 3), ([21], 30), ([22, 24], 63))
# Each of the other lessons teaches one pattern of reasoning, with this many atoms.
_TAUGHT = (
    (patterns.ONE_WAY, 1),
    (patterns.LAST_ATOMS, 1),
    (patterns.DOORS, 3),
    (patterns.SUPPOSE, 3),
    (patterns.ONLY_PLACE, 3),
    (patterns.EVERY_WAY, 3),
    (patterns.TOGETHER, 3),
)
_FRESH_SQUARES = (23, 32, 42, 43)  # These are off the walls, and empty in the first lessons.
_LESSON_CHOICE = 16  # A lesson is the easiest of this many puzzles that would suit it.
_DELAY = 4  # Each step that comes before a lesson's own pattern counts as this much effort.


def hints(puzzle: Clues) -> list[Step]:
    """The steps that solve a puzzle. There are none unless hints alone solve it, at its grade."""
    steps: list[Step] = []
    for _, step in explain.solution(puzzle.size, puzzle.count, puzzle.rays):
        if step.pattern == explain.SEARCH:
            return []
        steps.append(step)
    solved = sorted(cell for step in steps for cell in step.atoms) == puzzle.atoms
    return steps if solved and max(len(step.rays) for step in steps) == puzzle.grade else []


def can_be_followed(puzzle: Clues) -> bool:
    """Whether each of its hints is short, plain to see and quick to find."""
    known = Reasoner(puzzle.size, puzzle.count, puzzle.rays)
    for _ in range(_MOST_HINTS):
        pauses, step = sum(1 for _ in known.run()), known.step
        if not step or pauses > _MOST_PAUSES or len(step.pages) > _MOST_PAGES:
            break
        paths = [path for _, sketches, _ in step.pages for _, paths in sketches for path in paths]
        if any(len(path) - 2 > _MOST_BENDS for path in paths):
            break
        known.settle(step.atoms, step.empty)
    return known.solved()


def effort(steps: list[Step]) -> int:
    """A puzzle's effort. The hardest step counts double, as it is where a player gets stuck."""
    return sum(step.effort for step in steps) + max(step.effort for step in steps)


def images(size: int, cells: list[int]) -> list[list[int]]:
    """The eight turns and mirror images of some squares or ports."""
    places = [divmod(cell, pitch(size)) for cell in cells]
    every: list[list[int]] = []
    for _ in range(4):
        places = [(column, size + 1 - row) for row, column in places]
        every.append([pitch(size) * row + column for row, column in places])
        every.append([pitch(size) * column + row for row, column in places])
    return every


def shape(puzzle: Clues) -> tuple[int, ...]:
    """Two puzzles have the same shape if one's layout is a turn or mirror image of the other's."""
    return puzzle.size, *min(map(sorted, images(puzzle.size, puzzle.atoms)))


def _candidates(
    size: int, count: int, grade: int, rng: random.Random
) -> Iterator[tuple[Clues, list[Step]]]:
    while True:
        maker = Maker(size, grade, rng.randrange, count)
        deque(maker.run(), 0)
        assert maker.puzzle
        if steps := hints(maker.puzzle):
            yield maker.puzzle, steps


def _picks(name: str, size: int, used: set[tuple[int, ...]]) -> Iterator[Clues]:
    rng = random.Random(name)
    count, quotas, hardest = _PLANS[name]
    for grade, quota in enumerate(quotas, 1):
        fitting = (
            puzzle
            for puzzle, steps in _candidates(size, count, grade, rng)
            if max(step.effort for step in steps) <= hardest
            and len(steps) <= _STEPS_PER_ATOM * count + 2 * (grade - 1)
            and shape(puzzle) not in used
            and (any(quotas[:2]) or can_be_followed(puzzle))
        )
        for puzzle in islice(fitting, quota):
            used.add(shape(puzzle))
            yield puzzle


def pack(name: str, size: int, used: set[tuple[int, ...]]) -> list[Clues]:
    """A pack's puzzles, in order. No layout is a turn or mirror image of one in `used`."""
    if name == "lessons":
        return list(_lessons(size))
    return sorted(_picks(name, size, used), key=lambda p: (p.grade, effort(hints(p))))


def _solved_by(puzzle: Clues, allowed: set[str]) -> bool:
    """Whether the one-ray steps of these patterns settle every atom."""
    known = Evidence(puzzle.size, puzzle.count, puzzle.rays)
    while not known.solved():
        steps = filter(None, patterns.singles(known, known.rays))
        step = next((step for step in steps if step.pattern in allowed), None)
        if not step:
            return False
        known.settle(step.atoms, step.empty)
    return True


def needs(puzzle: Clues, pattern: str, earlier: set[str]) -> bool:
    """Whether a puzzle needs this pattern, because those that were taught earlier are not
    enough."""
    # In so small a box, counting ways can nearly always replace it.
    if pattern == patterns.ONLY_PLACE:
        return any(step.pattern == pattern for step in hints(puzzle))
    return not _solved_by(puzzle, earlier)


def _lessons(size: int) -> Iterator[Clues]:
    for atoms, port in _SHOWN:
        firsts = first_ports(size, atoms)
        others = (rest for more in range(len(firsts)) for rest in combinations(firsts, more))
        yield next(filter(hints, (Clues(size, atoms, (port, *rest), 1) for rest in others)))
    rng = random.Random("lessons")
    earlier: set[str] = set()
    for pattern, count in _TAUGHT:
        grade = 2 if pattern == patterns.TOGETHER else 1
        fitting = (
            (effort(steps) + _DELAY * [step.pattern for step in steps].index(pattern), puzzle)
            for puzzle, steps in _candidates(size, count, grade, rng)
            if {step.pattern for step in steps} - earlier == {pattern}
            and all(len(step.atoms) <= 1 for step in steps)
            and needs(puzzle, pattern, earlier)
            and (count > 1 or _is_plain(puzzle, pattern))
        )
        yield min(islice(fitting, _LESSON_CHOICE), key=lambda pair: pair[0])[1]
        earlier.add(pattern)


def _is_plain(puzzle: Clues, pattern: str) -> bool:
    """Whether a puzzle suits a lesson of one atom: it has one bent ray, or two absorbed ones."""
    results = [result if result != port else -1 for port, result in puzzle.rays]
    plain = (
        results == [0, 0] if pattern == patterns.LAST_ATOMS else results[0] > 0 == len(results) - 1
    )
    return plain and puzzle.atoms[0] in _FRESH_SQUARES


def _line(puzzle: Clues) -> str:
    atoms = " ".join(map(notation.cell_name, puzzle.atoms))
    ports = " ".join(notation.port_names(puzzle.size)[port] for port, _ in puzzle.rays)
    return f"grade {puzzle.grade}; atoms {atoms}; ports {ports}"


def write_missing(folder: Path) -> None:
    """Write the file of each flat pack that has none."""
    used: set[tuple[int, ...]] = set()
    for each in content.read_packs(folder):
        if each.is_cube:
            continue
        path = content.puzzle_file(folder, each.name)
        if not path.exists():
            puzzles = pack(each.name, each.size, used)
            content.write_lines(path, _HEADING, map(_line, puzzles))
            print(each.name, "efforts:", *(effort(hints(puzzle)) for puzzle in puzzles), flush=True)
        for fields in content.read_puzzles(folder, each):
            used.add(shape(Clues(each.size, fields["atoms"], fields["ports"])))


def main() -> None:
    write_missing(content.FOLDER)
    cube_puzzles.write_missing(content.FOLDER)
    content.main()


if __name__ == "__main__":
    main()
