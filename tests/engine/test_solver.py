"""Counting layouts, against brute force."""

import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bbox.engine.coach import Coach
from bbox.engine.rays import new_box, ports, squares, trace
from bbox_dev import selfplay
from support import finish


@settings(max_examples=150)
@given(st.integers(3, 5), st.integers(1, 4), st.data())
def test_the_solver_agrees_with_brute_force(size, count, data):
    def some(items, least, most):
        return data.draw(
            st.lists(st.sampled_from(items), min_size=least, max_size=most, unique=True)
        )

    atoms = some(squares(size), count, count)
    rays = [(port, trace(new_box(size, atoms), port)) for port in some(ports(size), 0, 6)]
    rays += [(port, some([0, *ports(size)], 1, 1)[0]) for port in some(ports(size), 0, 1)]  # a lie
    found = some(atoms, 0, count)
    boxes = [new_box(size, c) for c in combinations(squares(size), count) if set(found) <= set(c)]
    fits = [box for box in boxes if all(trace(box, port) == result for port, result in rays)]
    coach = Coach(size, count, rays, found)
    finish(coach.run())
    assert coach.layouts == len(fits)
    assert all(coach.heat[cell] == sum(box[cell] for box in fits) for cell in squares(size))
    finish(coach.advise())
    telling = [port for port in ports(size) if len({trace(box, port) for box in fits}) > 1]
    assert coach.ray in (telling or [0])


def test_the_coach_wins_most_games():
    assert sum(selfplay.play(seed).won for seed in range(60)) >= 52


@pytest.mark.parametrize("size", range(3, 13))
def test_every_size_with_an_unknown_count(size):
    chance = random.Random(size)
    box = new_box(size, chance.sample(squares(size), 2))
    rays = [(port, trace(box, port)) for port in chance.sample(ports(size), 3)]
    fits = [
        [
            c
            for c in combinations(squares(size), count)
            if all(trace(new_box(size, c), p) == r for p, r in rays)
        ]
        for count in (1, 2)
    ]
    coach = Coach(size, 1, rays, most=2)
    finish(coach.run())
    finish(coach.advise())
    assert coach.shares == [len(share) for share in fits]
    assert all(
        coach.heat[cell] == sum(cell in c for s in fits for c in s) for cell in squares(size)
    )
