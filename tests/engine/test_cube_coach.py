"""Cube's coach, its kernel, and the puzzles that it must be able to solve."""

import random
from array import array
from itertools import combinations, islice

import pytest

from bbox.engine import cube_coach
from bbox.engine.beams import follow, inner, inner_cells, shoot
from bbox.engine.cube import Cube
from bbox.engine.cube_coach import CubeCoach, coach_for
from bbox.engine.game import WON
from bbox.kernels import cube as kernel
from bbox.records.ladder import PACKS, place_of
from bbox_dev.bench.cube_coach import layout, play
from bbox_dev.generate.cube_puzzles import Path, hints_solve, layouts
from bbox_host.notation import beam_result_name, cube_cell
from support import finish, vectors
from support_kernels import checked_module

PORTS = [cell for cell in range(512) if not inner(cell)]
EVERY_PUZZLE = [
    f"{pack.name}-{n + 1}" for pack in PACKS if pack.in_cube for n in range(pack.length)
]


def cells(text):
    """The cells of a text such as b"144 455", in which each is its x, y and z."""
    return [cube_cell(*map(int, word)) for word in text.decode().split()]


def fired(atoms, entries):
    return [(entry, shoot(atoms, entry)) for entry in entries]


def advised(count, atoms, entries, found=b"", wrong=b""):
    coach = CubeCoach(count, fired(cells(atoms), cells(entries)), cells(found), cells(wrong))
    finish(coach.advise())
    return coach


def test_the_kernel_gives_every_beam_of_the_vectors():
    for vector in vectors("cube"):
        atoms = array("H", [cube_cell(*atom) for atom in vector["atoms"]])
        for name, expected in vector["rays"].items():
            entry = cube_cell(*map(int, name.split(",")))
            result = kernel.fly(atoms, len(atoms), entry, bytearray(), 0)
            assert beam_result_name(entry, result) == expected


def test_the_kernel_and_the_rules_agree_on_crowded_layouts():
    rng = random.Random(2)
    for count in range(0, 40, 2):
        atoms = rng.sample(inner_cells(), count)
        for entry in PORTS:
            assert kernel.fly(array("H", atoms), count, entry, bytearray(), 0) == shoot(
                atoms, entry
            )


def test_only_an_atom_in_a_swept_cell_can_change_a_beam():
    rng = random.Random(1)
    for _ in range(60):
        atoms, entry, near = rng.sample(inner_cells(), 4), rng.choice(PORTS), bytearray(512)
        result = kernel.fly(array("H", atoms), 4, entry, near, 1)
        assert sum(on << cell for cell, on in enumerate(near)) == Path(atoms, entry).near
        assert {follow([*atoms, c], entry) for c in inner_cells() if not near[c]} <= {result}


def test_the_kernel_stays_inside_its_buffers(monkeypatch):
    checked = checked_module(kernel)
    monkeypatch.setattr(cube_coach, "kernel", checked)
    assert play(cells(b"222 777 272")).status == WON


def test_the_coach_wins_without_repeating_itself_and_tells_the_truth():
    scores = []
    for seed in range(12):
        game = Cube(0, layout(seed))
        while not game.status:
            coach = coach_for(game)
            finish(coach.advise())
            assert (coach.guess is None) != (coach.beam is None)
            assert set(game.found()) <= set(coach.idea) and len(set(coach.idea)) <= 5
            assert coach.explained == sum(shoot(coach.idea, at) == to for at, to in coach.beams)
            assert not coach.proven() or coach.guess in game.atoms
            moves = len(game.moves)
            game.play(coach.beam if coach.guess is None else coach.guess)
            assert len(game.moves) == moves + 1
        scores.append(game.score())
    assert sum(scores) / len(scores) >= 88


def test_the_last_atom_is_proven_only_if_no_other_cell_fits():
    assert advised(1, b"454", b"144").proven()
    head_on = advised(1, b"444", b"144")
    assert not head_on.proven() and head_on.guess is None
    assert len({shoot([cell], head_on.beam) for cell in cells(b"244 344 444 544 644 744")}) > 2


def test_one_beam_gives_an_idea_and_two_give_a_guess():
    one, two = advised(5, b"454", b"144"), advised(5, b"454", b"144 414 451")
    assert (one.idea, one.guess) == (cells(b"454"), None)
    assert shoot(one.idea, one.beam) != shoot([], one.beam)
    assert ([two.guess], two.proven()) == (cells(b"454"), False)


def test_an_atom_that_its_neighbour_masks_is_hunted_down():
    assert play(cells(b"222 223 232 322 333")).score() >= 75


def test_a_wrong_guess_is_left_out_of_the_idea():
    assert cells(b"454")[0] not in advised(5, b"454", b"144", wrong=b"454").idea


def test_with_every_beam_fired_it_still_advises():
    coach = CubeCoach(1, fired([], PORTS), wrong=cells(b"222"))
    finish(coach.advise())
    assert ([coach.guess], coach.stands_out) == (cells(b"322"), False)


@pytest.mark.parametrize("entries", [b"144", b"134 144", b"154 514", b"111 188"])
def test_the_prover_finds_what_trying_every_layout_finds(entries):
    beams = fired(cells(b"544 554"), cells(entries))
    every = [
        list(pair)
        for pair in combinations(inner_cells(), 2)
        if all(shoot(pair, entry) == result for entry, result in beams)
    ]
    assert sorted(layouts(2, beams)) == every != []


@pytest.mark.parametrize("name", EVERY_PUZZLE)
def test_a_puzzle_has_one_answer_and_hints_alone_find_it(name):
    puzzle = place_of(name).game()
    beams = list(zip(puzzle.shots, puzzle.results, strict=True))
    assert list(islice(layouts(len(puzzle.atoms), beams), 2)) == [puzzle.atoms]
    assert hints_solve(puzzle.atoms, beams)


def test_the_packs_rise_from_one_atom_to_four():
    counts = [len(place_of(name).game().atoms) for name in EVERY_PUZZLE if "lessons" not in name]
    assert (len(counts), counts[0], counts[-1]) == (48, 1, 4) and counts == sorted(counts)


def test_a_puzzle_fires_nothing_and_is_solved_by_placing_its_atoms():
    puzzle = place_of("salt-7").game()
    for cell in cells(b"111 222") + puzzle.atoms:
        puzzle.play(cell)
    assert (puzzle.status, len(puzzle.shots)) == (0, 2)
    puzzle.play(*cells(b"222"))
    assert puzzle.status == WON
