"""Runs the engine's search for `bbox solve`, shows its progress, and says why no layout fits."""

import sys
import time
from collections.abc import Iterator
from math import comb

from bbox.engine.solver import Search
from bbox_host import notation
from bbox_host.errors import UserError
from bbox_host.notation import Position, Ray

MOST_LAYOUTS = 5_000_000_000  # This many before the first ray can take a minute to count.
MOST_ATOMS = 8

_QUIET_SECONDS = 0.5  # Progress is shown only after this long.
_EXPLAINING_SECONDS = 2.0  # The time to find the rays to blame, and again to find a count.


def most_atoms(size: int) -> int:
    """The largest count that is searched in a box of this size."""
    counts = range(1, MOST_ATOMS + 1)
    return max(count for count in counts if comb(size * size, count) <= MOST_LAYOUTS)


def finish(task: Iterator[int], doing: str) -> None:
    """Run a task to its end. If that takes a while, a terminal is shown how far it has got."""
    watched = sys.stderr is not None and sys.stderr.isatty()
    quiet_until = time.monotonic() + _QUIET_SECONDS
    shown = ""
    try:
        for percent in task:
            if watched and time.monotonic() >= quiet_until:
                line = f"{doing}: {percent:3}%"
                if line != shown:
                    shown = line
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)


def _fits(size: int, counts: range, rays: list[Ray], deadline: float) -> bool | None:
    """Whether any layout fits, or None if time ran out."""
    search = Search(size, counts[0], rays, most=counts[-1])
    if any(time.monotonic() > deadline for _ in search.run()):
        return None
    return search.layouts > 0


def clash(rays: list[Ray]) -> list[Ray]:
    """Two rays that give the same port different results, or an empty list if there are none."""
    seen: dict[int, tuple[int, Ray]] = {}
    for ray in rays:
        for end, other in (ray, ray[::-1]) if ray[1] else (ray,):
            result, earlier = seen.setdefault(end, (other, ray))
            if result != other:
                return [earlier, ray]
    return []


def _culprits(size: int, counts: range, rays: list[Ray]) -> list[Ray]:
    """Leave out each ray without which the rest still contradict each other, while time lasts."""
    deadline = time.monotonic() + _EXPLAINING_SECONDS
    for ray in rays:
        others = [other for other in rays if other != ray]
        if _fits(size, counts, others, deadline) is False:
            rays = others
    return rays


def _fitting_counts(size: int, counts: range, rays: list[Ray]) -> str:
    """Advice for the user: which other numbers of atoms would fit these rays."""
    deadline = time.monotonic() + _EXPLAINING_SECONDS
    fitting: list[int] = []
    tried = 0
    for count in range(1, most_atoms(size) + 1):
        fits = count not in counts and _fits(size, range(count, count + 1), rays, deadline)
        if fits is None:
            break
        tried = count
        if fits:
            fitting.append(count)
    if not fitting:
        return (
            f"no count up to {tried} fits, so check the rays and --atoms"
            if tried
            else "check --atoms"
        )
    nearest = min(fitting, key=lambda count: max(counts[0] - count, count - counts[-1]))
    *others, last = map(str, fitting)
    choices = f"{', '.join(others)} or {last}" if others else last
    return f"a count of {choices} would fit, so check the rays or give --atoms {nearest}"


def contradiction(position: Position, counts: range) -> UserError:
    """The error for when no layout fits. It names the rays to blame, and any count that would."""
    size, rays = position.size, position.rays
    if culprits := clash(rays):
        advice = "a port has only one result, so check the rays"
    else:
        culprits, advice = _culprits(size, counts, rays), _fitting_counts(size, counts, rays)
    words = " ".join(notation.ray_name(ray, size, position.numbering) for ray in culprits)
    several = len(culprits) > 1
    cause = "these results contradict each other" if several else "this result is impossible"
    count = counts[0] if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
    return UserError(f"{cause}: no layout of {count} fits {words}; {advice}")
