import hashlib
import random
from statistics import mean

import pytest

from bbox import content
from bbox.engine import codes
from bbox.engine.puzzles import clue_codes
from bbox.engine.rays import squares
from bbox.engine.reasoning.patterns import ends
from bbox.engine.reasoning.reasons import Reasoner
from bbox.engine.solver import Search
from bbox.records.ladder import PACKS, place_of
from bbox_dev.generate import ladder as generator
from support import clues_of, finish
from support_reasons import fits_the_sidebar, follows, hints

FLAT = [pack for pack in PACKS if not pack.in_cube]
NAMES = {pack.name: [f"{pack.name}-{n + 1}" for n in range(pack.length)] for pack in FLAT}
EVERY = [name for names in NAMES.values() for name in names]

# A released name always means the same puzzle. Add to these, and never change one.
RELEASED = {
    "lessons": "07cc438702ab",
    "boron": "a43d574deb27",
    "neon": "73132d9ce282",
    "argon": "217847573a38",
    "iron": "01063e19b8fb",
    "zinc": "dac34f01f4ba",
    "silver": "38e8a92bfe40",
    "tin": "d1e26f309a4f",
    "gold": "6c3cbc4c14e5",
    "lead": "eff9b1ec1708",
    "radium": "6de4b9f39b2d",
}


@pytest.mark.parametrize("pack", NAMES)
def test_a_name_always_means_the_same_puzzle(pack):
    puzzles = [(p.size, p.atoms, p.rays) for p in map(clues_of, NAMES[pack])]
    assert hashlib.sha256(repr(puzzles).encode()).hexdigest()[:12] == RELEASED[pack]


@pytest.mark.parametrize("pack", NAMES)
def test_each_puzzle_has_one_answer_which_true_hints_reach_at_its_grade(pack):
    for name in NAMES[pack]:
        puzzle = clues_of(name)
        search = Search(puzzle.size, puzzle.count, puzzle.rays)
        finish(search.run())
        assert (search.layouts, search.certain(True)) == (1, puzzle.atoms), name
        known = Reasoner(puzzle.size, puzzle.count, puzzle.rays)
        assert known.rays == puzzle.rays, "each pair of ends once"
        for step in hints(known):
            assert follows(known, step), name
            assert all(fits_the_sidebar(text) for text, _, _ in step.pages), name
        assert sorted(known.atoms) == puzzle.atoms, name
        assert generator.hints(puzzle), f"{name}: a search finds a narrower step"


@pytest.mark.parametrize("name", NAMES["radium"])
def test_a_puzzle_of_the_hardest_pack_has_hints_that_can_be_followed(name):
    puzzle = clues_of(name)
    assert max(len(step.rays) for step in generator.hints(puzzle)) == puzzle.grade == 3
    known, taken = Reasoner(puzzle.size, puzzle.count, puzzle.rays), 0
    while not known.solved():
        pauses, step, taken = len(list(known.run())), known.step, taken + 1
        assert pauses <= 400 and len(step.rays) <= 3 and len(step.pages) <= 5
        assert len(step.ways) + len(step.struck) <= 4 or known.left == 1
        for _, sketches, _ in step.pages:
            assert all(len(path[1:-1]) <= 3 for _, paths in sketches for path in paths)
        known.settle(step.atoms, step.empty)
    assert sorted(known.atoms) == puzzle.atoms and taken <= 18


def test_hints_finish_a_puzzle_from_wherever_the_player_has_got_to():
    rng = random.Random(1)
    for puzzle in map(clues_of, EVERY):
        # A code may give a ray from its other end.
        rays = [rng.choice(ends(ray)) for ray in puzzle.rays]
        settled = [cell for cell in squares(puzzle.size) if rng.random() < 0.15]
        atoms = [cell for cell in settled if cell in puzzle.atoms]
        known = Reasoner(puzzle.size, puzzle.count, rays, atoms, set(settled) - set(atoms))
        finish(hints(known))
        assert sorted(known.atoms) == puzzle.atoms


def test_the_ladder_rises():
    packs = [[clues_of(name) for name in names] for names in list(NAMES.values())[1:]]
    assert sum(map(len, packs)) >= 200
    assert sum(puzzle.grade > 1 for pack in packs for puzzle in pack) >= 60
    for listed, pack in zip(FLAT[1:], packs, strict=True):
        assert {(puzzle.size, puzzle.count) for puzzle in pack} == {(listed.size, listed.atoms)}
    scores = [[(p.grade, generator.effort(generator.hints(p))) for p in pack] for pack in packs]
    for pack in scores:
        assert [grade for grade, _ in pack] == sorted(grade for grade, _ in pack)
        assert sum(effort for _, effort in pack[:8]) < sum(effort for _, effort in pack[-8:])
    means = [mean(effort for _, effort in pack) for pack in scores]
    assert means == sorted(means)


def test_no_two_are_turns_or_mirror_images():
    shapes = set()
    for puzzle in map(clues_of, EVERY):
        parts = [puzzle.atoms, *([end for end in ray if end] for ray in puzzle.rays)]
        views = zip(*(generator.images(puzzle.size, part) for part in parts), strict=True)
        shapes.add((puzzle.size, min(str(sorted(map(sorted, view))) for view in views)))
    assert len(shapes) == len(EVERY)


def test_each_lesson_asks_about_one_of_its_rays_or_needs_its_pattern():
    asked, taught = [], []
    for name in NAMES["lessons"]:
        puzzle = clues_of(name)
        directions, _ = content.pages(name)[-1]
        if ports := directions.get("answer"):
            asked += [(port, dict(puzzle.rays)[port]) for port in ports]
        else:
            [new] = {step.pattern for step in generator.hints(puzzle)} - set(taught)
            assert generator.needs(puzzle, new, set(taught))
            taught.append(new)
    assert asked == [(20, 26), (20, 3), (3, 0), (30, 30), (63, 63)]
    assert taught == [
        "one way",
        "last atoms",
        "doors",
        "suppose",
        "only place",
        "every way",
        "together",
    ]


@pytest.mark.parametrize("name", ["neon-7", "NEON7", " Neon 07 "])
def test_a_name_may_be_typed_loosely(name):
    assert place_of(name).name == "neon-7"


@pytest.mark.parametrize("name", ["", "neon", "neon-0", "neon-25", "neon-7x", "neon-²", "x-1", "7"])
def test_an_unknown_name_is_refused(name):
    assert place_of(name) is None


def test_no_name_could_be_a_code():
    assert all(set(pack.upper().encode()) - set(codes.ALPHABET) for pack in NAMES)


def test_every_puzzle_has_a_code():
    for puzzle in map(clues_of, EVERY):
        again = clue_codes.decode(clue_codes.encode(puzzle))
        assert again.atoms == puzzle.atoms
        assert {frozenset(ray) for ray in again.rays} == {frozenset(ray) for ray in puzzle.rays}
