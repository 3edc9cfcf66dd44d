"""Looking back over a finished flat game, a ray or an answered guess at a time."""

from bbox import const
from bbox.engine.coach import EXACT, FEW, Coach, coach_for, round_figure
from bbox.engine.game import CELLS, PLAY, WON, WRONG
from bbox.engine.rays import new_box
from bbox.words import t, tf, tn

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
        name, left = self.name(cell), after.layouts
        if left > EXACT:
            # Translators: A review's page has six lines, and "{ray} was a better bet." may follow.
            words = tf(
                b"Ray {ray} left about {number} layouts.", ray=name, number=round_figure(left)
            )
        else:
            words = tn(
                b"Ray {ray} left {count} layout.",
                b"Ray {ray} left {count} layouts.",
                left,
                ray=name,
            )
        moment = Moment(self._replay(number), after, words)
        if not before.ray:
            # Translators: "It" is the ray.
            moment.remark += b" " + t(b"It could tell nothing new.")
        elif 100 * before.expected(cell) > _CLEARLY * before.expected(before.ray):
            moment.better = before.ray
            moment.remark += b" " + tf(b"{ray} was a better bet.", ray=self.name(before.ray))
        return moment

    def _one_too_many(self) -> bytes:
        return tf(b"Ray {ray} was one too many, and lost the game.", ray=self.name(self.extra_ray))

    def _judge(self, cell: int, chance: int) -> bytes:
        name = self.name(cell)
        if chance == 100:
            return tf(b"The atom at {square} was certain.", square=name)
        if not chance:
            return tf(b"Your guess at {square} was against the evidence.", square=name)
        return tf(
            b"Your guess at {square} was a gamble, at {percent}%.", square=name, percent=chance
        )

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
            cell = self.moves[number]
            if chance == 100:
                remark, number = self._praise(t(b"Every guess was certain.")), len(self.moves)
            elif won:
                remark = tf(
                    b"This win was a gamble: {square} had {percent}%.",
                    square=self.name(cell),
                    percent=chance,
                )
            else:
                remark = self._judge(cell, chance)
            return Moment(self._replay(number), (yield from self._count(number)), remark)
        coach = yield from self._count(len(self.moves))
        yield from coach.advise()
        return Moment(self._replay(len(self.moves)), coach, self._judge_all(coach))

    def _praise(self, reason: bytes) -> bytes:
        return (t(b"Won with hints.") if self.game.hinted() else t(b"Well won.")) + b" " + reason

    def _judge_all(self, coach: Coach) -> bytes:
        """Judge a game that no single guess decided."""
        game, layouts = self.game, coach.layouts
        if game.status == WON:
            if not coach.ray:
                return self._praise(t(b"No ray could have told you more."))
            words = t(b"This win was a gamble.")
        elif self.extra_ray:
            return self._one_too_many()
        elif not getattr(game, "marked", False):  # Only Crystal's guesses are submitted.
            words = t(b"You gave up.")
        else:
            for port in game.unexplained(new_box(game.size, game.guesses())):
                return tf(b"Your guesses did not fit ray {ray}.", ray=self.name(port))
            words = t(b"Your guesses were a gamble.")
        if layouts > EXACT:
            # Translators: This follows a verdict such as "You gave up.", in six lines in all.
            fit = tf(b"About {number} layouts still fitted.", number=round_figure(layouts))
        else:
            # Translators: This follows a verdict such as "You gave up.", in five lines in all.
            fit = tn(b"{count} layout still fitted.", b"{count} layouts still fitted.", layouts)
        return words + b" " + fit
