"""Positions for the solver, and their answers by brute force."""

import random
from collections import Counter
from itertools import combinations

from bbox.engine.coach import Coach
from bbox.engine.rays import ABSORBED, new_box, ports, squares, trace
from bbox_host.notation import port_names
from support import finish

# The arguments of a Coach: every kind of ray, a found atom, an unknown count, and looking ahead.
SAMPLER = [
    (8, 4, []),
    (8, 4, [(2, 0), (3, 49), (79, 0), (69, 29), (80, 91)], [], 0, 3),
    (8, 4, [(1, 30), (2, 2), (8, 98)], [42]),
    (8, 3, [(1, 30), (7, 39), (8, 98), (91, 50), (94, 29), (95, 70), (97, 79), (80, 89)], [], 6),
    (4, 3, [(1, 0), (20, 20)], [], 0, 2),
    (8, 2, [(1, 8)]),
]

# Source for any interpreter.
FINDINGS = """
from bbox.engine.coach import Coach
def findings(*position):
    coach = Coach(*position)
    for task in (coach.run(), coach.advise(), coach.examples(3)):
        for _ in task:
            pass
    heat = sum(cell * layouts for cell, layouts in enumerate(coach.heat))
    return [coach.shares, heat, coach.fits, coach.ray, coach.expected(4), coach.likeliest()]
"""


def findings_here():
    """What findings() should print, for each of SAMPLER."""
    names = {}
    exec(FINDINGS, names)
    return [str(names["findings"](*position)) for position in SAMPLER]


def result_of(task):
    try:
        while True:
            next(task)
    except StopIteration as stop:
        return stop.value


def advised(*args, **options):
    coach = Coach(*args, **options)
    finish(coach.run())
    finish(coach.advise())
    return coach


def vector_rays(vector):
    cells = {name: port for port, name in port_names(8).items()}
    return [
        (cells[port], {"absorbed": ABSORBED, "reflected": cells[port]}.get(end, cells.get(end)))
        for port, end in vector["rays"].items()
    ]


def fire(size, atoms, chosen):
    box = new_box(size, atoms)
    return [(port, trace(box, port)) for port in chosen]


def fitting(size, counts, rays, found=()):
    return sorted(
        list(atoms)
        for count in counts
        for atoms in combinations(squares(size), count)
        if set(found) <= set(atoms) and fire(size, atoms, [port for port, _ in rays]) == rays
    )


def outcomes(size, layouts, port):
    """How many of the layouts give each result."""
    return Counter(trace(new_box(size, atoms), port) for atoms in layouts)


def check_random_position(seed):
    """A small position, now and then with a false ray, against brute force."""
    chance = random.Random(seed)
    size = chance.choice([3, 3, 4, 4, 5, 6, 8])
    most = chance.randint(1, {3: 9, 4: 4, 5: 3}.get(size, 2))
    counts = range(chance.choice([most, chance.randint(0, most)]), most + 1)
    atoms = chance.sample(squares(size), chance.choice(counts))
    rays = fire(size, atoms, chance.sample(ports(size), chance.randint(0, 6)))
    if chance.random() < 0.2:
        rays.append((chance.choice(ports(size)), chance.choice([ABSORBED, *ports(size)])))
    found = atoms[: chance.choice([0, 0, chance.randint(0, most)])]
    fits = fitting(size, counts, rays, found)

    coach = advised(size, counts[0], rays, found, most, chance.choice([None, 1, 2, 3, 4]))
    assert coach.layouts == len(fits)
    assert coach.shares == [sum(len(fit) == count for fit in fits) for count in counts]
    assert all(coach.heat[cell] == sum(cell in fit for fit in fits) for cell in squares(size))
    if coach.ray:
        assert len(outcomes(size, fits, coach.ray)) > 1
    else:
        assert all(len(outcomes(size, fits, port)) <= 1 for port in ports(size))
    limit = chance.choice([1, 7, 300])
    finish(coach.examples(limit))
    assert len({tuple(fit) for fit in coach.fits}) == min(limit, len(fits))
    assert all(fit in fits for fit in coach.fits)
