"""The coach as a match's seeker."""

import random

import pytest

from bbox.engine.crystal import Crystal
from bbox.engine.rays import new_box, ports, trace
from bbox.engine.seeker import Seeker
from bbox_dev.bench import selfplay
from support import finish

HAS_TWINS = [33, 36, 44, 63, 66]


def points(atoms, ports_fired, guess):
    game = Crystal(8, atoms)
    for cell in [*ports_fired, *guess]:
        game.play(cell)
    game.mark()
    return game.points()


def best_guess(layouts, fired):
    return min(sum(points(atoms, fired, guess) for atoms in layouts) for guess in layouts)


def test_with_few_layouts_it_fires_just_when_a_ray_saves_more_than_it_costs():
    """The game's own scoring is the judge."""
    rng, decisions = random.Random(1), set()
    for hidden in [selfplay.layout(seed, 4) for seed in range(25)] + [HAS_TWINS] * 25:
        box, rim = new_box(8, hidden), rng.sample(ports(8), 15)
        seeker = Seeker(8, len(hidden), [(port, trace(box, port)) for port in rim])
        finish(seeker.decide())
        if not 1 < seeker.layouts <= 8:
            continue
        after = {}
        for port in ports(8):
            groups = {}
            for atoms in seeker.fits:
                groups.setdefault(trace(new_box(8, atoms), port), []).append(atoms)
            after[port] = sum(best_guess(group, [*rim, port]) for group in groups.values())
        now = best_guess(seeker.fits, rim)
        if seeker.ray:
            assert after[seeker.ray] == min(after.values()) < now
        else:
            cost = sum(points(atoms, rim, seeker.guess) for atoms in seeker.fits)
            assert cost == now <= min(after.values())
        is_sure = now == sum(points(atoms, rim, atoms) for atoms in seeker.fits)
        decisions.add("fires" if seeker.ray else "knows" if is_sure else "gambles")
    assert decisions == {"fires", "knows", "gambles"}


@pytest.mark.parametrize("seed", range(5))
def test_its_guess_fits_its_rays(seed):
    game = selfplay.seek(seed, 4)
    assert game.marked and not game.unexplained(new_box(8, game.guesses()))
