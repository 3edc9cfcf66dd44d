"""Counting layouts, and telling whether one has a twin."""

import random
import subprocess
import sys
from math import comb

import pytest

from bbox.engine.rays import ABSORBED, new_box, pitch, ports, squares, trace
from bbox.engine.solver import Search, has_twin
from support import cells, finish, vectors
from support_solver import check_random_position, fire, fitting, result_of


def counted(*args, **options):
    search = Search(*args, **options)
    finish(search.run())
    return search


def by_the_rules(size, atoms, row, column):
    """A ray a step at a time, in rows and columns: where it comes out, or None."""
    start = at = complex(row, column)
    step = {0: 1, size + 1: -1}.get(row) or (1j if column == 0 else -1j)
    atoms = {complex(*atom) for atom in atoms}
    while at + step not in atoms:
        sides = [side for side in (step * 1j, step * -1j) if at + step + side in atoms]
        if sides and at == start:
            return row, column
        if sides:
            step = -step if len(sides) == 2 else -sides[0]
            continue
        at += step
        if {at.real, at.imag} & {0, size + 1}:
            return at.real, at.imag
    return None


@pytest.mark.parametrize("size", range(3, 13))
def test_rays_follow_the_rules_at_every_size(size):
    chance, down = random.Random(size), pitch(size)
    assert down == (10 if size <= 8 else size + 2)
    for _ in range(20):
        atoms = chance.sample(squares(size), chance.randint(1, size))
        box, places = new_box(size, atoms), [divmod(cell, down) for cell in atoms]
        for port in ports(size):
            result = trace(box, port)
            end = divmod(result, down) if result != ABSORBED else None
            assert end == by_the_rules(size, places, *divmod(port, down))


def test_the_solver_agrees_with_brute_force():
    for seed in range(100):
        check_random_position(seed)


@pytest.mark.parametrize("size", range(3, 13))
def test_every_size_with_an_unknown_count(size):
    chance = random.Random(size)
    rays = fire(size, chance.sample(squares(size), 2), chance.sample(ports(size), 3))
    search = Search(size, 1, rays, most=2)
    finish(search.examples(10_000))
    assert search.fits == fitting(size, (1, 2), rays)


def test_a_ray_shares_out_the_layouts_of_three_to_six_atoms():
    rays = fire(8, [13, 42, 46, 66], [1, 7, 8, 91, 94])
    before = counted(8, 3, rays, most=6)
    after = [counted(8, 3, [*rays, (95, result)], most=6) for result in (ABSORBED, *ports(8))]
    assert before.shares == [sum(search.shares[n] for search in after) for n in range(4)]
    assert before.shares[1:] == [counted(8, count, rays).layouts for count in (4, 5, 6)]


def test_counts_beyond_32_bits_are_exact():
    search = counted(12, 10, [])
    assert (search.layouts, search.heat[squares(12)[0]]) == (comb(144, 10), comb(143, 9))


def test_more_atoms_found_than_hidden_fit_nothing():
    assert counted(8, 1, [], [11, 22]).layouts == 0


def test_progress_only_rises_and_is_near_half_at_half_time():
    percents = list(Search(8, 4, [(2, 0), (5, 0), (29, 0), (60, 0)]).run())
    assert percents == sorted(percents)
    assert percents[0] == 0 and 25 < percents[len(percents) // 2] < 75 and percents[-1] <= 100


def test_a_search_that_is_stopped_leaves_the_last_answer():
    search = counted(8, 4, [(2, 0), (3, 49)])
    before = search.layouts, list(search.heat)
    for task in (search.run(), search.examples(5)):
        for _ in range(6):
            next(task)
    assert (search.layouts, list(search.heat)) == before


def test_every_twin_is_found():
    for group in vectors("twins"):
        assert all(result_of(has_twin(8, cells(layout))) for layout in group["layouts"])
    assert not result_of(has_twin(8, [13, 42, 46, 66]))


def test_a_twin_may_have_another_number_of_atoms():
    corners = [33, 36, 63, 66]  # no ray reaches the four squares between them
    assert not result_of(has_twin(8, corners))
    assert result_of(has_twin(8, corners, 3, 6))
    assert result_of(has_twin(8, [*corners, 44, 55]))


@pytest.mark.parametrize(("module", "unwanted"), [("rays", "kernels"), ("solver", "coach")])
def test_a_game_loads_no_more_than_it_needs(module, unwanted):
    code = f"import sys, bbox.engine.{module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert f"bbox.engine.{module}" in loaded
    assert not [name for name in loaded if name.startswith("bbox.") and unwanted in name]
