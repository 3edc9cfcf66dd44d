import random

import pytest

from bbox.engine import codes
from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.puzzles.endless import ATOMS, Maker, advance
from bbox.engine.rays import squares
from bbox.engine.reasoning.patterns import Evidence
from bbox.engine.reasoning.reasons import Reasoner
from bbox.engine.solver import Search
from bbox_host.solving import explain
from support import finish
from support_reasons import hints


def made(size, grade, seed):
    maker = Maker(size, grade, random.Random(seed).randrange)
    progress = list(maker.run())
    assert progress == sorted(progress) and 0 <= progress[0] <= progress[-1] < 100
    return maker.puzzle


def any_puzzle(seed):
    rng = random.Random(seed)
    size = rng.randint(5, 8)
    atoms = rng.sample(squares(size), rng.randint(1, 5))
    firsts = first_ports(size, atoms)
    shown = rng.sample(firsts, rng.randint(1, len(firsts)))
    return Clues(size, atoms, [port for port in firsts if port in shown])


def refused(decode, code):
    try:
        decode(code)
    except ValueError:
        return True
    return False


@pytest.mark.parametrize("grade", [1, 2])
@pytest.mark.parametrize("size", ATOMS)
def test_hints_solve_a_new_puzzle_at_the_grade_that_was_asked_for(size, grade):
    for seed in range(4):
        puzzle = made(size, grade, seed)
        assert (puzzle.size, puzzle.count, puzzle.grade) == (size, ATOMS[size], grade)
        known = Reasoner(size, puzzle.count, puzzle.rays)
        assert max(len(step.rays) for step in hints(known)) == grade
        assert sorted(known.atoms) == puzzle.atoms
        assert (
            max(len(step["rays"]) for step in explain.steps(size, puzzle.count, puzzle.rays))
            == grade
        )


@pytest.mark.parametrize("grade", [1, 2])
@pytest.mark.parametrize("size", ATOMS)
def test_a_new_puzzle_has_one_answer_and_no_ray_to_spare(size, grade):
    for seed in range(4, 8):
        puzzle = made(size, grade, seed)
        search = Search(size, puzzle.count, puzzle.rays)
        finish(search.run())
        assert search.layouts == 1
        for ray in puzzle.rays:
            known = Evidence(size, puzzle.count, [other for other in puzzle.rays if other != ray])
            finish(advance(known, grade))
            assert not known.solved()


def test_a_code_holds_the_puzzle_and_is_no_game_code():
    for seed in range(300):
        puzzle = any_puzzle(seed)
        code = clue_codes.encode(puzzle)
        assert len(code) <= codes.LONGEST
        assert vars(clue_codes.decode(code.lower())) == vars(puzzle)
        assert refused(codes.decode, code)


def test_no_game_has_a_variant_that_puzzles_use():
    """Both kinds of code keep the variant in the same place, so no code can be of both."""
    for kind, option in [*codes.VARIANTS, (5, 5)]:
        atoms = [73, 74, 75] if kind == 2 else [11, 12, 13]
        assert refused(clue_codes.decode, codes.encode(kind, option, atoms))
    assert refused(clue_codes.decode, codes.encode(5, 5, [437, 438]))


def test_the_format_never_changes():
    puzzle = clue_codes.decode(b"HCT2XEA7CH")
    assert (puzzle.size, puzzle.atoms) == (8, [13, 42, 46, 66])
    assert puzzle.rays == [(1, 30), (2, 2), (3, 0), (94, 29)]


def test_one_wrong_or_two_swapped_characters_make_no_code_of_either_kind():
    for seed in range(8):
        code = clue_codes.encode(any_puzzle(seed))
        places = range(len(code))
        slips = {code[:n] + bytes([new]) + code[n + 1 :] for n in places for new in codes.ALPHABET}
        slips |= {code[:n] + code[n : n + 2][::-1] + code[n + 2 :] for n in places}
        for slip in slips - {code}:
            assert refused(clue_codes.decode, slip) and refused(codes.decode, slip)


@pytest.mark.parametrize("code", [b"", b"2", b"neon-7", b"\xff\0" * 6, b"Z" * 16, b"A" * 100_000])
def test_rubbish_is_refused(code):
    assert refused(clue_codes.decode, code)


def test_a_well_spelt_number_past_the_last_puzzle_is_refused():
    number = 400 * 10**17 + 360
    assert refused(clue_codes.decode, codes.spell(number, number))
