"""Looking back over a finished flat game."""

from bbox import const
from bbox.engine.coach import Coach
from bbox.engine.rays import trace

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.flat import Flat
    from bbox.seams import Task


class Review:
    """Each attribute is filled in as run() reaches it."""

    def __init__(self, game: "Flat") -> None:
        self.game = game
        self.layouts: list[int] = []  # before the first ray, and after each
        self.odds: list[tuple[int, int, int]] = []  # a wrong guess, layouts with it, all layouts
        self.par: int | None = None

    def run(self, wrong: "list[int]", found: "list[int]") -> "Task":
        game = self.game
        size, count = game.size, len(game.atoms)
        rays = list(zip(game.shots, game.results))
        for fired in range(len(rays) + 1):
            coach = Coach(size, count, rays[:fired])
            yield from coach.run()
            self.layouts.append(coach.layouts)
        if wrong:
            coach = Coach(size, count, rays, found)
            yield from coach.run()
            self.odds = [(cell, coach.heat[cell], coach.layouts) for cell in wrong]
        rays.clear()
        while True:
            coach = Coach(size, count, rays)
            yield from coach.run()
            yield from coach.advise()
            if not coach.ray:
                self.par = len(rays)
                return
            rays.append((coach.ray, trace(game.box, coach.ray)))
