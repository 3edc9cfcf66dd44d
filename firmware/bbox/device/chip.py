"""Waiting, and chance."""

from random import getrandbits
from time import ticks_us

from machine import idle

wait = idle  # until an interrupt, or a millisecond at most


def roll(sides: int) -> int:
    """The chip seeds its generator at power-up. The player's timing stirs it, in case."""
    return (getrandbits(29) ^ ticks_us()) % sides
