"""The coach's choice of ray."""

import random
from math import log2

import pytest

from bbox.engine.coach import par
from bbox.engine.rays import new_box, ports, squares, trace
from bbox_dev.bench import selfplay
from support_solver import advised, fire, fitting, outcomes, result_of


def small_position(seed):
    """On 4x4 with three atoms: so few ports that the coach plays out every one."""
    chance = random.Random(seed)
    rays = fire(4, chance.sample(squares(4), 3), chance.sample(ports(4), 3))
    return rays, fitting(4, [3], rays)


def most_told_apart(boxes, choices, rays):
    """By the best play from one of these ports."""
    if not rays or len(boxes) == 1:
        return 1
    totals = []
    for port in choices:
        groups = {}
        for box in boxes:
            groups.setdefault(trace(box, port), []).append(box)
        totals.append(sum(most_told_apart(group, ports(4), rays - 1) for group in groups.values()))
    return max(totals)


@pytest.mark.parametrize("seed", range(8))
def test_with_no_limit_the_ray_is_the_hardest_to_foresee(seed):
    rays, fits = small_position(seed)
    coach = advised(4, 3, rays)
    shares = {port: outcomes(4, fits, port).values() for port in ports(4)}
    doubt = {port: sum(n * log2(n) for n in shares[port]) / len(fits) for port in shares}
    assert (doubt[coach.ray] if coach.ray else log2(len(fits))) < min(doubt.values()) + 0.02
    for port in shares:
        assert abs(coach.expected(port) - sum(n * n for n in shares[port]) / len(fits)) <= 0.5


@pytest.mark.parametrize("rays_left", [1, 2])
def test_the_last_rays_tell_most_layouts_apart(rays_left):
    gains = 0
    for seed in range(20):
        rays, fits = small_position(seed)
        boxes = [new_box(4, atoms) for atoms in fits]
        ray = advised(4, 3, rays, rays_left=rays_left).ray
        if ray:
            best = most_told_apart(boxes, ports(4), rays_left)
            assert most_told_apart(boxes, [ray], rays_left) == best
            gains += best > most_told_apart(boxes, [advised(4, 3, rays).ray], rays_left)
    assert gains, "looking ahead never did better"


def test_with_no_rays_left_there_is_none_to_advise():
    assert advised(8, 4, [(2, 0)], rays_left=0).ray == 0


@pytest.mark.parametrize("size", [5, 6])
def test_every_port_is_judged_at_the_opening(size):
    coach, fits = advised(size, 2, []), fitting(size, [2], [])
    for port in ports(size):
        exact = sum(n * n for n in outcomes(size, fits, port).values()) / len(fits)
        assert coach.expected(port) == pytest.approx(exact, rel=0.2)


def test_par_is_the_rays_that_the_coach_fires():
    atoms, rays = [13, 42, 46, 66], []
    while port := advised(8, 4, rays).ray:
        rays += fire(8, atoms, [port])
    assert result_of(par(8, atoms)) == len(rays)
    assert result_of(par(5, [13, 42], 1, 4)) > result_of(par(5, [13, 42]))


def test_the_coach_wins_most_games():
    assert sum(selfplay.play(seed).won for seed in range(25)) >= 21
