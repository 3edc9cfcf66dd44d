"""Choosing a daily box, and the record of the first try at each.

The save keeps one character for each number that has been tried, and a space for one that has not.
They are in texts of a hundred numbers each, so that a high number does not make the save long.
"""

from bbox import const
from bbox.engine.daily import LAST, RAYS, date_of, entry, number_for
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.loader import bookmark, load, release
from bbox.screens.launch import offer, resume
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import LEFT_RIGHT, SMALL, UP_DOWN
from bbox.ui.view import BELOW_TITLE, FOOT, View, draw_title, plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.profile import Profile
    from bbox.seams import Record, Shell

_GAME = "daily"
_BLOCK = const(100)
# The place of a try's character here is 4 * its rays, plus 2 if it was won, plus 1 for a hint.
_RESULTS = "0123456789abcdefghijklmnopqrstuvwxyz"
_MONTH = const(30)
_STEPS = {LEFT: -1, RIGHT: 1, DOWN: -_MONTH, UP: _MONTH}
_MONTH_NAMES = b"JanFebMarAprMayJunJulAugSepOctNovDec"


def box(number: int) -> "tuple[list[int], int]":
    """A number's atoms and par. The list of boxes is in memory only for this moment."""
    before = bookmark()
    found = entry(load("engine.daily_list").BOXES, number)
    release(before)
    return found


def first_try(profile: "Profile", number: int) -> "tuple[int, bool, bool] | None":
    """The rays used, whether it was won and whether a hint was taken; or None if it is untried."""
    block, at = divmod(number, _BLOCK)
    text = profile.parts.get(_GAME, {}).get("tries", {}).get(str(block), "")
    result = _RESULTS.find(text[at : at + 1] or " ")
    return None if result < 0 else (result // 4, bool(result & 2), bool(result & 1))


def record_try(profile: "Profile", number: int, rays: int, won: bool, hinted: bool) -> None:
    part = profile.part(_GAME)
    block, at = divmod(number, _BLOCK)
    text = part.setdefault("tries", {}).get(str(block), "")
    text += " " * (at - len(text))
    part["tries"][str(block)] = text[:at] + _RESULTS[4 * rays + 2 * won + hinted] + text[at + 1 :]
    part["last"] = number
    if number in part.get("hinted", []):
        part["hinted"].remove(number)


def share_line(profile: "Profile", number: int) -> bytes:
    """The first try, in words that give nothing away. It is empty if there has been none."""
    tried = first_try(profile, number)
    if not tried:
        return b""
    rays, won, hinted = tried
    how = b"won with " if won else b"lost after "
    words = number, how + plural(rays, b"ray"), box(number)[1], b"with a" if hinted else b"no"
    return b"BBOX daily %d: %s, par %d, %s hint" % words


def _number_today(today: "tuple[int, int, int] | None") -> int:
    """It is 0 if there is no calendar, or if the date has no box."""
    number = number_for(*today) if today else 0
    return number if 0 < number <= LAST else 0


def _number_in_progress(profile: "Profile") -> int:
    number = (profile.game(_GAME) or {}).get("daily")
    return number if type(number) is int and 0 < number <= LAST else 0


def offered_number(app: "Shell") -> int:
    """Today's; or with no calendar, the one in progress, or else the next that is untried."""
    number = _number_today(app.platform.today()) or _number_in_progress(app.profile)
    if number:
        return number
    number = app.profile.part(_GAME).get("last", 0) % LAST + 1
    while number < LAST and first_try(app.profile, number):
        number += 1
    return number


def find(text: str, today: "tuple[int, int, int] | None" = None) -> "Record | None":
    """The box of a name such as "daily-26". With a date, "daily" alone is that day's."""
    name = "".join(text.lower().replace("-", " ").split())
    digits = name[len(_GAME) :]
    if name == _GAME and today:
        return {"daily": _number_today(today) or 1}
    if name.startswith(_GAME) and digits and not digits.strip("0123456789"):
        return {"daily": int(digits)} if 0 < int(digits) <= LAST else None
    return None


class Chooser(View):
    wants = PLANE

    def __init__(self, app: "Shell", number: int) -> None:
        super().__init__(app)
        self.number = number

    def key(self, key: int) -> None:
        app = self.app
        if key in _STEPS:
            self.number = min(max(self.number + _STEPS[key], 1), LAST)
        elif key == MENU or key == QUIT:
            app.close()
        elif key == ENTER and self.number == _number_in_progress(app.profile):
            resume(app, _GAME)
        elif key == ENTER:
            offer(app, _GAME, {"daily": self.number})

    def date(self) -> bytes:
        if self.number == _number_today(self.app.platform.today()):
            return b"Today"
        year, month, day = date_of(self.number)
        return b"%d %s %d" % (day, _MONTH_NAMES[3 * month - 3 : 3 * month], year)

    def news(self) -> bytes:
        profile = self.app.profile
        if first_try(profile, self.number):
            return share_line(profile, self.number)
        if self.number == _number_in_progress(profile):
            return b"You have begun this box. Go on from where you left it."
        return b"Find 4 atoms with %d rays. Only your first try counts." % RAYS

    def describe(self) -> bytes:
        return b"Daily box %d, %s. %s" % (self.number, self.date(), self.news())

    def draw(self, canvas: Canvas) -> None:
        if not canvas.renew(SCREEN, self.number):
            return
        prompts = self.app.prompts
        draw_title(canvas, b"DAILY")
        canvas.text(0, BELOW_TITLE + 1, b"BOX %d" % self.number)
        canvas.right(WIDTH, BELOW_TITLE + 1, self.date())
        canvas.paragraph(0, 23, self.news())
        month = prompts.get("vertical", bytes((UP_DOWN,)))
        canvas.text(0, FOOT - 8, b"%c DAY" % LEFT_RIGHT, SMALL)
        canvas.right(WIDTH, FOOT - 8, b"%s %d DAYS" % (month, _MONTH), SMALL)
        canvas.text(0, FOOT, prompts["enter"] + b" PLAYS", SMALL)
        canvas.right(WIDTH, FOOT, prompts["back"] + b" BACK", SMALL)


def show(app: "Shell") -> None:
    app.open(Chooser(app, offered_number(app)))
