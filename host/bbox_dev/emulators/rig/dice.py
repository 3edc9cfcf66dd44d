"""Stands in for `random`, so that every interpreter makes the same deals."""


class Dice:
    def __init__(self, seed: int = 1) -> None:
        self.seed = seed

    def randrange(self, sides: int) -> int:
        """A Lehmer generator, with numbers so small that MicroPython allocates nothing."""
        self.seed = self.seed * 75 % 65537
        return self.seed % sides
