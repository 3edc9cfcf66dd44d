"""The rays that MAKE A PUZZLE chooses, against a list of every layout."""

import random
from itertools import combinations

import pytest

from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.puzzles.endless import advance
from bbox.engine.puzzles.making import few_rays
from bbox.engine.rays import ports, squares
from bbox.engine.reasoning.patterns import Evidence
from support_solver import fire, result_of


@pytest.mark.parametrize(("size", "count"), [(8, 1), (8, 2), (5, 3), (5, 4), (4, 5), (4, 6)])
def test_the_chosen_rays_have_one_answer_and_none_to_spare(size, count):
    layouts = list(combinations(squares(size), count))
    results = [set(fire(size, atoms, ports(size))) for atoms in layouts]

    def is_unique(rays):
        return sum(each.issuperset(rays) for each in results) == 1

    def hints_solve(rays):
        return result_of(advance(Evidence(size, count, rays), 3))

    dealt = random.Random(count).sample(layouts, min(len(layouts), 150))
    puzzles = [Clues(size, atoms, first_ports(size, atoms)) for atoms in dealt]
    for puzzle in puzzles[:20] + [each for each in puzzles[20:] if not hints_solve(each.rays)]:
        chosen = result_of(few_rays(puzzle))
        if not is_unique(puzzle.rays):
            assert sorted(chosen) == sorted(puzzle.rays)
            continue
        will_do = hints_solve if hints_solve(puzzle.rays) else is_unique
        assert is_unique(chosen) and will_do(chosen)
        assert not any(will_do(fewer) for fewer in combinations(chosen, len(chosen) - 1))
