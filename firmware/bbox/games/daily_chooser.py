"""Choosing a daily box."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.records.daily import (
    LAST,
    RAYS,
    date_of,
    first_try,
    last_on_offer,
    number_today,
    offered_number,
    share_line,
    streak,
)
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import MORE_DOWN, MORE_UP, SMALL
from bbox.ui.view import BACK, BELOW_TITLE, FOOT, NEW_GAME, Go, View, draw_title
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.ui.canvas import measure
    from bbox.ui.menu import foot_key
    from bbox.ui.view import FINGER

_GAME = const("daily")
_MONTH = const(30)
_STEPS = {LEFT: -1, RIGHT: 1, DOWN: -_MONTH, UP: _MONTH}
_MONTH_NAMES = (
    later(b"Jan"),
    later(b"Feb"),
    later(b"Mar"),
    later(b"Apr"),
    later(b"May"),
    later(b"Jun"),
    later(b"Jul"),
    later(b"Aug"),
    later(b"Sep"),
    later(b"Oct"),
    later(b"Nov"),
    later(b"Dec"),
)
_STEPPERS = const(49)  # The y of the line that says how to change the day.


class Chooser(View):
    wants = PLANE
    shows_records = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.number = offered_number(app.profile, app.platform.today())
        self.today = number_today(app.platform.today())
        self.streak = streak(app.profile)

    def follow_the_date(self) -> None:
        """After midnight, a choice of today's box means the new one, unless the old is begun."""
        today = number_today(self.app.platform.today())
        if today and self.number == self.today and not self.is_begun():
            self.number = today
        self.today, self.number = today, min(self.number, self.latest())

    def latest(self) -> int:
        return last_on_offer(self.app.platform.today())

    def is_begun(self) -> bool:
        return self.app.profile.puzzle_in_progress(_GAME) == self.number

    def key(self, key: int) -> "Request":
        self.follow_the_date()
        if key in _STEPS:
            self.number = min(max(self.number + _STEPS[key], 1), self.latest())
        elif key == ENTER:
            return Go(NEW_GAME, _GAME, self.number)
        return BACK if key == MENU or key == QUIT else None

    def date(self) -> bytes:
        if self.number == self.today:
            return t(b"Today")
        year, month, day = date_of(self.number)
        # Translators: This is a date, such as 16 Apr 2027. There is room for 13 letters.
        return tf(b"{day} {month} {year}", day=day, month=t(_MONTH_NAMES[month - 1]), year=year)

    def news(self) -> bytes:
        tried = share_line(self.app.profile, self.number)
        if tried:
            return tried
        if self.is_begun():
            return t(b"You have begun this box. Go on from where you left it.")
        return tf(b"Find 4 atoms with {rays} rays. Only your first try counts.", rays=RAYS)

    def steppers(self) -> "tuple[bytes, bytes]":
        """Each has an arrow at either end, unless there is no box that way."""
        day = t(b"DAY")
        month = days = tf(b"{number} DAYS", number=_MONTH)
        if self.number > 1:
            day, month = b"<   " + day, b"%c  %s" % (MORE_DOWN, month)
        if self.number < self.latest():
            day, month = day + b"   >", b"%s  %c" % (month, MORE_UP)
        vertical = self.app.prompts.get("vertical")
        return day, b"%s %s" % (vertical, days) if vertical else month

    def draw(self, canvas: Canvas) -> None:
        self.follow_the_date()
        if not canvas.renew(SCREEN, self.today * (LAST + 1) + self.number):
            return
        prompts, tried = self.app.prompts, first_try(self.app.profile, self.number)
        # Translators: This and STREAK 123 share a line of 31 letters.
        draw_title(canvas, t(b"DAILY: TELL A FRIEND") if tried else t(b"DAILY"))
        if self.streak:
            canvas.right(WIDTH, 0, tf(b"STREAK {number}", number=self.streak), SMALL)
        canvas.text(0, BELOW_TITLE + 1, tf(b"BOX {number}", number=self.number))
        canvas.right(WIDTH, BELOW_TITLE + 1, self.date())
        canvas.paragraph(0, 23, self.news())
        day, month = self.steppers()
        canvas.text(0, _STEPPERS, day, SMALL)
        canvas.right(WIDTH, _STEPPERS, month, SMALL)
        enter = later(b"{enter} RETRIES") if tried else later(b"{enter} PLAYS")
        canvas.text(0, FOOT, tf(enter, enter=prompts["enter"]), SMALL)
        canvas.right(WIDTH, FOOT, tf(b"{back} BACK", back=prompts["back"]), SMALL)

    if __debug__:

        def describe(self) -> bytes:
            name = tf(b"Daily box {number}", number=self.number)
            lines = [name + b", " + self.date(), self.news()]
            if self.streak:
                lines.append(tf(b"Streak: {number}", number=self.streak))
            keys = later(b"Left and Right move by a day, and Up and Down by {number} days.")
            lines.append(tf(keys, number=_MONTH))
            return b"\n".join(lines)

        def details(self) -> "list[bytes]":
            enter = self.app.prompts["enter"]
            if first_try(self.app.profile, self.number):
                return [
                    t(b"You can tell a friend that line"),
                    tf(b"{enter} retries this box", enter=enter),
                ]
            return [tf(b"{enter} plays this box", enter=enter)]

        def link(self) -> bytes:
            return b"daily-%d" % self.number

        def daily_box(self) -> int:
            """The box whose result the web page offers to share."""
            return self.number

        def tap(self, tap: "Tap") -> int:
            """A tap plays the box on show, unless it is on one of the two steppers."""
            day, month = [measure(stepper, SMALL) for stepper in self.steppers()]
            in_row = _STEPPERS - FINGER <= tap.y < FOOT and not tap.long
            if in_row and tap.x < day + 3 * FINGER:
                return self._step_at(tap.x < day // 2, LEFT, RIGHT)
            if in_row and tap.x >= WIDTH - month - 3 * FINGER:
                return self._step_at(tap.x < WIDTH - month // 2, DOWN, UP)
            return foot_key(tap) or ENTER

        def _step_at(self, on_left: bool, back: int, on: int) -> int:
            """A stepper with one arrow goes that way, wherever it is tapped."""
            return back if self.number > 1 and (on_left or self.number == self.latest()) else on

        def takes_swipes(self) -> bool:
            return True

        def swipe(self, key: int, goes_on: bool) -> int:
            return key if key >= LEFT and not goes_on else 0
