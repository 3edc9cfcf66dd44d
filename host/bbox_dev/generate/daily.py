"""`make daily`: check every daily box against the present coach, and bring the pars up to date.

The layouts are drawn only if there is no list, because a released number must always mean the
same layout. For the same reason the list can never grow: the numbers past its end repeat it.
"""

import random
import sys
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import combinations, islice
from pathlib import Path

from bbox.engine.coach import Coach
from bbox.engine.rays import new_box, squares, trace
from bbox.records import daily
from bbox_dev.generate import content
from bbox_dev.generate.ladder import images
from bbox_host import notation

Rays = tuple[tuple[int, int], ...]

LENGTH = 1461  # There are this many days in four years.
_HEADING = """The daily boxes. Number 1 is for 1 December 2026, and after the last the list repeats.
A released number must always mean the same layout, so never add, drop or move an atom or a line.
Each line has a box's number, its four atoms (row,column) and its par. `make daily` writes it."""
_SIZE = 8
_EASIEST_PAR = 5
_SEEN_WHOLE = 255  # With no more layouts than this, the coach weighs them all.


@cache
def _coach(rays: Rays, found: tuple[int, ...] = (), limited: bool = False) -> Coach:
    """The coach, with its advice ready. If `limited`, it knows that the rays will run out."""
    rays_left = daily.RAYS - len(rays) if limited else None
    coach = Coach(_SIZE, daily.ATOMS, rays, found, rays_left=rays_left)
    deque(coach.run(), 0)
    deque(coach.advise(), 0)
    return coach


def _advised_rays(rays: Rays) -> set[int]:
    """Every port that the coach might advise here, in a game or in `bbox solve`."""
    coach = _coach(rays)
    advised = {coach.ray, _coach(rays, (), True).ray}
    if coach.layouts > _SEEN_WHOLE:  # The atoms already guessed then change the coach's sample.
        certain = coach.certain(True)
        for count in range(1, len(certain) + 1):
            advised |= {_coach(rays, found, True).ray for found in combinations(certain, count)}
    return advised


def needs_no_gamble(atoms: list[int], rays: Rays = ()) -> bool:
    """Whether the coach's rays always leave one layout in time. That also rules out a twin."""
    coach = _coach(rays)
    if coach.layouts == 1:
        return True
    if not coach.ray or len(rays) == daily.RAYS:
        return False
    box = new_box(_SIZE, atoms)
    return all(
        needs_no_gamble(atoms, (*rays, (port, trace(box, port)))) for port in _advised_rays(rays)
    )


def par(atoms: list[int]) -> int:
    """The same as coach.par(), but quick, because it reuses the advice that was just checked."""
    box = new_box(_SIZE, atoms)
    rays: Rays = ()
    while port := _coach(rays).ray:
        rays += ((port, trace(box, port)),)
    return len(rays)


def _draw_layouts() -> Iterator[list[int]]:
    """Random layouts that suit a daily box. None is a turn or a mirror image of an earlier one."""
    rng = random.Random("daily")
    shapes: set[tuple[int, ...]] = set()
    while True:
        atoms = sorted(rng.sample(squares(_SIZE), daily.ATOMS))
        shape = tuple(min(map(sorted, images(_SIZE, atoms))))
        if shape not in shapes and needs_no_gamble(atoms) and par(atoms) >= _EASIEST_PAR:
            shapes.add(shape)
            yield atoms


def update(folder: Path) -> None:
    """Check the folder's daily boxes, and write them again with the present coach's pars."""
    path = folder / "daily.txt"
    if path.exists():
        layouts = [box["atoms"] for box in content.read_daily(folder)]
    else:
        layouts = islice(_draw_layouts(), LENGTH)
    lines: list[str] = []
    gambles: list[int] = []
    for number, atoms in enumerate(layouts, 1):
        lines.append(f"atoms {' '.join(map(notation.cell_name, atoms))}; par {par(atoms)}")
        if not needs_no_gamble(atoms):
            gambles.append(number)
        if number % 100 == 0:
            print(f"{number} of {LENGTH} checked", flush=True)
    if gambles:
        sys.exit(f"The coach now needs a gamble to win these daily boxes: {gambles}")
    content.write_lines(path, _HEADING, lines)


def main() -> None:
    update(content.FOLDER)
    content.main()


if __name__ == "__main__":
    main()
