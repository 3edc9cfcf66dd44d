"""The daily box: one game of Classic for each day, the same for everyone.

Number 1 is for 1 December 2026. The layouts are in daily_list.py, which is large, so a caller
loads that module only for as long as it takes to read one entry.
"""

from bbox import const

ATOMS = const(4)
RAYS = const(8)
LAST = const(9999)  # the highest number, which is for 16 April 2054


def _day_count(year: int, month: int, day: int) -> int:
    """Days since a fixed day long ago. Its years start in March, so that leap days come last."""
    if month < 3:
        year, month = year - 1, month + 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * (month - 3) + 2) // 5 + day


def number_for(year: int, month: int, day: int) -> int:
    """The number of the box for a date. It is below 1 for a date before the first box."""
    return _day_count(year, month, day) - _day_count(2026, 12, 1) + 1


def date_of(number: int) -> "tuple[int, int, int]":
    """The year, month and day that a number is for."""
    year, month = 2026 + number // 366, 1
    while number_for(year + 1, 1, 1) <= number:
        year += 1
    while month < 12 and number_for(year, month + 1, 1) <= number:
        month += 1
    return year, month, number - number_for(year, month, 1) + 1


def entry(boxes: bytes, number: int) -> "tuple[list[int], int]":
    """The atoms and the par of a number, from daily_list.BOXES. After its end the list repeats."""
    at = (number - 1) * (ATOMS + 1) % len(boxes)
    return list(boxes[at : at + ATOMS]), boxes[at + ATOMS]
