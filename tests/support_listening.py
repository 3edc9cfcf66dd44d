"""A player of the web page who cannot see it, and knows only what a screen reader says."""

import re

from bbox.engine.coach import Coach

_PORT = r"(?:Top|Bottom|Left|Right) \d"
_PLACE = rf"{_PORT}|\d,\d"


def cell_of(place):
    """The engine's number for a place as it is spoken."""
    if "," in place:
        return int(place.replace(",", ""))
    side, n = place[:-2], int(place[-1])
    return {"Top": n, "Bottom": 90 + n, "Left": 10 * n, "Right": 10 * n + 9}[side]


class BlindPlayer:
    """It is given three functions: to press keys, to hear the last words, and to press R."""

    def __init__(self, press, hear, read_out):
        self.press, self.hear, self.read_out = press, hear, read_out

    def cursor(self):
        return cell_of(re.match(_PLACE, self.hear())[0])

    def go(self, cell):
        """By way of the squares, so that no corner is in the way."""
        row, column = (min(max(n, 1), 8) for n in divmod(cell, 10))
        for goal in (10 * row + column, cell):
            while (at := self.cursor()) != goal:
                across = goal % 10 - at % 10
                if across and 0 < at // 10 < 9:
                    self.press("right" if across > 0 else "left")
                else:
                    self.press("down" if goal // 10 > at // 10 else "up")

    def reason(self):
        """What follows from the rays and the number of atoms that are read out."""
        said = self.read_out()
        atoms = int(re.search(r"(?:FOUND|ATOMS): \d+ of (\d+)", said)[1])
        count, _, listed = said.partition("Rays: ")[2].partition(".")
        rays = []
        for port, fate, end in re.findall(
            rf"({_PORT}): (absorbed|reflected|out at ({_PORT}))", listed
        ):
            rays.append((cell_of(port), 0 if fate == "absorbed" else cell_of(end or port)))
        assert len(rays) == int(count)
        coach = Coach(8, atoms, rays)
        list(coach.run())
        list(coach.advise())
        return coach

    def play(self):
        """Fire until one layout fits, and then enter each of its atoms."""
        while (coach := self.reason()).layouts > 1:
            self.go(coach.ray)
            assert "not fired" in self.hear() and "LOSES" not in self.hear()
            self.press("enter")
        for atom in coach.certain(True):
            self.go(atom)
            self.press("enter")
