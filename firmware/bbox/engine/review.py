"""Looking back over a finished flat game, a ray or an answered guess at a time."""

from bbox import const
from bbox.engine.coach import FEW, Coach, coach_for, rounded
from bbox.engine.game import CELLS, PLAY, WON, WRONG
from bbox.engine.rays import new_box

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Generator

    from bbox.engine.flat import Flat

_CLEARLY = const(130)  # A ray is worse if it leaves this percentage of what the best one would.


class Moment:
    """The game after some moves, the coach's view of it, and a remark."""

    def __init__(self, game: "Flat", coach: Coach, remark: bytes) -> None:
        self.game, self.remark = game, remark
        self.atoms, self.empty = coach.certain(True), coach.certain(False)
        self.fits: list[list[int]] = coach.fits if 1 < coach.layouts <= FEW else []
        self.better = 0  # The port that would have been a better ray, if any.


def _chance(coach: Coach, cell: int) -> int:
    """In per cent, which is 0 or 100 only if it is exactly so."""
    heat = coach.heat[cell]
    return max(100 * heat // coach.layouts, 1 if heat else 0)


class Review:
    def __init__(self, game: "Flat", name: "Callable[[int], bytes]") -> None:
        self.game = game
        self.name = name  # Gives a cell's name.
        self.moves = [move % CELLS for move in game.moves if move // CELLS == PLAY]
        self.extra_ray = getattr(game, "extra_ray", 0)  # Only Classic can run out of rays.
        if self.extra_ray:
            self.moves.append(self.extra_ray)

    def _replay(self, count: int) -> "Flat":
        """The game after so many moves. A move that lost it is left out."""
        game = type(self.game)(self.game.option, self.game.atoms)
        for cell in self.moves[:count]:
            if cell in game.atoms or not (game.inside(cell) or cell == self.extra_ray):
                game.play(cell)
        return game

    def _count(self, moves: int) -> "Generator[int, None, Coach]":
        coach = coach_for(self._replay(moves))
        yield from coach.run()
        if 1 < coach.layouts <= FEW:
            yield from coach.examples(FEW)
        return coach

    def move(self, number: int) -> "Generator[int, None, Moment]":
        """A task: the moment after a move, counted from 1."""
        cell = self.moves[number - 1]
        before = yield from self._count(number - 1)
        if self.game.inside(cell):
            return Moment(self._replay(number), before, self._judge(cell, _chance(before, cell)))
        if cell == self.extra_ray:
            return Moment(self._replay(number), before, self._one_too_many())
        yield from before.advise()
        after = yield from self._count(number)
        words = (self.name(cell), rounded(after.layouts), b"s" * (after.layouts > 1))
        moment = Moment(self._replay(number), after, b"Ray %s left %s layout%s." % words)
        if not before.ray:
            moment.remark += b" It could tell nothing new."
        elif 100 * before.expected(cell) > _CLEARLY * before.expected(before.ray):
            moment.better = before.ray
            moment.remark += b" %s was a better bet." % self.name(before.ray)
        return moment

    def _one_too_many(self) -> bytes:
        return b"Ray %s was one too many, and lost the game." % self.name(self.extra_ray)

    def _judge(self, cell: int, chance: int) -> bytes:
        if chance == 100:
            return b"The atom at %s was certain." % self.name(cell)
        how = b"a gamble, at %d%%." % chance if chance else b"against the evidence."
        return b"Your guess at %s was %s" % (self.name(cell), how)

    def verdict(self) -> "Generator[int, None, Moment]":
        """A task: the moment that decided the game."""
        game = self.game
        won = game.status == WON
        risks: list[tuple[int, int]] = []
        for number, cell in enumerate(self.moves):
            if game.inside(cell):
                risks.append((_chance((yield from self._count(number)), cell), number))
        if risks and (won or game.guesses(WRONG)):
            chance, number = min(risks) if won else risks[-1]
            remark = self._judge(self.moves[number], chance)
            if won:
                gamble = b"This win was a gamble: %s had %d%%."
                remark = gamble % (self.name(self.moves[number]), chance)
            if chance == 100:
                remark, number = self._praise(b"every guess was certain."), len(self.moves)
            return Moment(self._replay(number), (yield from self._count(number)), remark)
        coach = yield from self._count(len(self.moves))
        yield from coach.advise()
        return Moment(self._replay(len(self.moves)), coach, self._judge_all(coach))

    def _praise(self, reason: bytes) -> bytes:
        return (b"Won with hints: " if self.game.hinted() else b"Well won: ") + reason

    def _judge_all(self, coach: Coach) -> bytes:
        """Judge a game that no single guess decided."""
        game, layouts = self.game, coach.layouts
        count = (rounded(layouts), b"s" * (layouts > 1))
        fitted = b"%s layout%s still fitted." % count
        if game.status == WON:
            gamble = b"This win was a gamble: " + fitted
            return gamble if coach.ray else self._praise(b"no ray could have told you more.")
        if self.extra_ray:
            return self._one_too_many()
        if not getattr(game, "marked", False):  # Only Crystal's guesses are submitted.
            return b"You gave up when %s layout%s fitted." % count
        for port in game.unexplained(new_box(game.size, game.guesses())):
            return b"Your guesses did not fit ray %s." % self.name(port)
        return b"Your guesses were a gamble: " + fitted
