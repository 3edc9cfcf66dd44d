"""The daily box, which is one game of Classic for each day, and the record of each first try.

The save keeps one character for each number that has been tried, and a space for one that has not.
They are in texts of a hundred numbers each, so that a high number does not make the save long.
"""

from bbox import const, content
from bbox.engine.game import WON
from bbox.words import t, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.records.profile import Profile
    from bbox.seams import Date, Record

ATOMS = const(4)
RAYS = const(8)
LAST = const(9999)  # Number 1 is for 1 December 2026, and this one for 16 April 2054.

_GAME = const("daily")
_BLOCK = const(100)
# The place of a try's character here is 4 * its rays, plus 2 if it was won, plus 1 for a hint.
_RESULTS = const("0123456789abcdefghijklmnopqrstuvwxyz")


def _day_count(year: int, month: int, day: int) -> int:
    """Days since a fixed day long ago. Its years start in March, so that leap days come last."""
    if month < 3:
        year, month = year - 1, month + 12
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * (month - 3) + 2) // 5 + day


def number_for(year: int, month: int, day: int) -> int:
    """The number of the box for a date. It is below 1 for a date before the first box."""
    return _day_count(year, month, day) - _day_count(2026, 12, 1) + 1


def date_of(number: int) -> "Date":
    year, month = 2026 + number // 366, 1
    while number_for(year + 1, 1, 1) <= number:
        year += 1
    while month < 12 and number_for(year, month + 1, 1) <= number:
        month += 1
    return year, month, number - number_for(year, month, 1) + 1


def number_today(today: "Date | None") -> int:
    """It is 0 if there is no calendar, or if the date has no box."""
    number = number_for(*today) if today else 0
    return number if 0 < number <= LAST else 0


def last_on_offer(today: "Date | None") -> int:
    """Where the date is known, no box from the future is offered, but there is always the first."""
    return min(max(number_for(*today), 1), LAST) if today else LAST


def box(number: int) -> "tuple[list[int], int]":
    """The atoms and the par of a number. After its end the list of boxes repeats."""
    entry = content.read(_GAME, (number - 1) % content.count(_GAME))
    return list(entry[:ATOMS]), entry[ATOMS]


def find(text: str, today: "Date | None") -> "int | None":
    """The number in a name such as DAILY26. With a date, DAILY alone is that day's."""
    digits = text[len(_GAME) :]
    if not text.lower().startswith(_GAME) or digits.strip("0123456789"):
        return None
    if not digits:
        return (number_today(today) or 1) if today else None
    return int(digits) if 0 < int(digits) <= LAST else None


def _text(part: "Record", number: int) -> str:
    text = part.get("tries", {}).get(str(number // _BLOCK))
    return text if type(text) is str else ""


def _try_at(part: "Record", number: int) -> "tuple[int, bool, bool] | None":
    at = number % _BLOCK
    result = _RESULTS.find(_text(part, number)[at : at + 1] or " ")
    return None if result < 0 else (result // 4, bool(result & 2), bool(result & 1))


def first_try(profile: "Profile", number: int) -> "tuple[int, bool, bool] | None":
    """The rays used, whether it was won and whether a hint was taken; or None if it is untried."""
    return _try_at(profile.read(_GAME), number)


def streak(profile: "Profile") -> int:
    """How many boxes with consecutive numbers were won, ending with the highest that was tried."""
    part, highest, count = profile.read(_GAME), 0, 0
    for first in range(0, LAST, _BLOCK):
        if text := _text(part, first).rstrip():
            highest = first + len(text) - 1
    while count < highest and (tried := _try_at(part, highest - count)) and tried[1]:
        count += 1
    return count


def had_hint(profile: "Profile", number: int) -> bool:
    """Whether an untried box had a hint, before it was left for another."""
    return number in profile.read(_GAME).get("hinted", [])


def offered_number(profile: "Profile", today: "Date | None") -> int:
    """Today's; or with no calendar, the one in progress, or else the next that is untried."""
    number = last_on_offer(today) if today else profile.puzzle_in_progress(_GAME)
    if type(number) is int and 0 < number <= LAST:
        return number
    number = profile.read(_GAME).get("last", 0) % LAST + 1
    while number < LAST and first_try(profile, number):
        number += 1
    return number


def share_line(profile: "Profile", number: int) -> bytes:
    """The first try, in words that give nothing away. It is empty if there has been none."""
    tried = first_try(profile, number)
    if not tried:
        return b""
    rays, won, hinted = tried
    par = box(number)[1]
    if won:
        how = tn(
            b"won with {count} ray, par {par}", b"won with {count} rays, par {par}", rays, par=par
        )
    else:
        how = tn(
            b"lost after {count} ray, par {par}",
            b"lost after {count} rays, par {par}",
            rays,
            par=par,
        )
    # Translators: One of these ends a list: "BBOX daily 26: won with 6 rays, par 7, no hint".
    hint = t(b"with a hint") if hinted else t(b"no hint")
    # The start is the same in every language, so that a pasted line can open its box.
    return b"BBOX daily %d: %s, %s" % (number, how, hint)


def close_box(part: "Record", number: int, game: "Game", tried: bool) -> None:
    """Record a first try. A box that is left before any ray is untried, but keeps its hint."""
    hinted = [other for other in part.pop("hinted", []) if other != number]
    if tried:
        text, at = _text(part, number), number % _BLOCK
        text += " " * (at - len(text))
        result = _RESULTS[4 * len(game.shots) + 2 * (game.status == WON) + game.hinted()]
        part.setdefault("tries", {})[str(number // _BLOCK)] = text[:at] + result + text[at + 1 :]
        part["last"] = number
    elif game.hinted():
        hinted.append(number)
    if hinted:
        part["hinted"] = hinted
