"""Searches for the simplest next step from what a player has seen."""

from bbox import const
from bbox.engine.reasoning.patterns import Evidence, glance, several, singles

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Generator, Iterator, Sequence

    from bbox.engine.reasoning.patterns import Step
    from bbox.engine.reasoning.shapes import Ray
    from bbox.seams import Task

EASY = const(8)  # A step that finds an atom with no more effort than this is taken at once.
_SQUARES_PER_EFFORT = const(2)  # Clearing this many more squares is worth one more unit of effort.
_ATOM_SQUARES = const(24)  # Finding an atom is worth as much as clearing this many squares.


def _rank(step: "Step", helpers: "Sequence[Ray]") -> "tuple[bool, bool, int]":
    """Lower is better: an easy atom, then a ray that leads to one, then the most for the effort."""
    worth = _ATOM_SQUARES if step.atoms else min(len(step.empty), _ATOM_SQUARES)
    easy = bool(step.atoms) and step.effort <= EASY
    helps = bool(step.ends) and step.ends[0] in helpers
    return not easy, not (easy or helps), _SQUARES_PER_EFFORT * step.effort - worth


def _best(
    steps: "Iterator[Step | None]", percent: int, helpers: "Sequence[Ray]" = ()
) -> "Generator[int, None, Step | None]":
    best = None
    for step in steps:
        if step and (not best or _rank(step, helpers) < _rank(best, helpers)):
            best = step
        yield percent
    return best


def _helpers(trial: Evidence) -> "Generator[int, None, list[Ray]]":
    """The rays that lead to an atom, so that hints do not dwell on squares that lead nowhere.

    It clears every square that a glance at one ray can, and finds the atom that then follows. A
    ray is a helper if that atom cannot be found as easily without the squares that the ray cleared.
    """
    yield 0
    cleared: list[list[int]] = [[] for _ in trial.rays]
    before = 0
    while before != len(trial.open):
        before = len(trial.open)
        for ray, cells in zip(trial.rays, cleared):
            step = glance(trial, ray)
            if step and step.empty:
                trial.settle((), step.empty)
                cells += step.empty
            yield 10
    goal = yield from _best(singles(trial, trial.rays), 25)
    if not goal or not goal.atoms:
        return []
    helpers: list[Ray] = []
    for _, ray, cells in sorted(
        (len(cells), ray, cells) for ray, cells in zip(trial.rays, cleared)
    ):
        if cells:
            trial.reopen(cells)
            step = yield from _best(singles(trial, goal.ends), 40)
            if not step or not step.atoms or step.effort > max(goal.effort, EASY):
                trial.settle((), cells)
                helpers.append(ray)
    return helpers or list(goal.ends)


class Reasoner(Evidence):
    """After run(), `step` is the next step: None once solved(), or if no short reason exists."""

    step: "Step | None" = None

    def run(self) -> "Task":
        """The fewest rays come first, and then the most help for the least effort."""
        self.step = None
        if self.solved():
            return
        yield 0
        helpers = yield from _helpers(self.copy())
        step = yield from _best(singles(self, self.rays), 55, helpers)
        if not step:
            step = yield from _best(several(self, 2), 75)
        if not step:
            step = yield from _best(several(self, 3), 90)
        if step:
            yield 99
            # This is large, so it is loaded only once the search has let go of its own data.
            from bbox.engine.reasoning.wording import as_fired, pages

            yield 99
            step.rays = [as_fired(self, end)[0] for end in step.ends]
            step.pages = pages(self, step)
            self.step = step
