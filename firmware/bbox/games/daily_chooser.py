"""Choosing a daily box."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, PLANE, QUIT, RIGHT, UP
from bbox.records.daily import LAST, RAYS, date_of, number_today, offered_number, share_line
from bbox.ui.canvas import SCREEN, WIDTH, Canvas
from bbox.ui.glyphs import LEFT_RIGHT, SMALL, UP_DOWN
from bbox.ui.view import BACK, BELOW_TITLE, FOOT, NEW_GAME, Go, View, draw_title

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.seams import Request, Tap

if __debug__:
    from bbox.ui.canvas import measure
    from bbox.ui.view import FINGER, back_key

_GAME = const("daily")
_MONTH = const(30)
_STEPS = {LEFT: -1, RIGHT: 1, DOWN: -_MONTH, UP: _MONTH}
_MONTH_NAMES = const(b"JanFebMarAprMayJunJulAugSepOctNovDec")
_STEPPERS = const(49)  # The y of the line that says how to change the day.


class Chooser(View):
    wants = PLANE
    shows_records = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.number = offered_number(app.profile, app.platform.today())
        self.today = number_today(app.platform.today())

    def follow_the_date(self) -> None:
        """After midnight, a choice of today's box means the new one, unless the old is begun."""
        today = number_today(self.app.platform.today())
        if today and self.number == self.today and not self.is_begun():
            self.number = today
        self.today = today

    def is_begun(self) -> bool:
        return self.app.profile.puzzle_in_progress(_GAME) == self.number

    def key(self, key: int) -> "Request":
        self.follow_the_date()
        if key in _STEPS:
            self.number = min(max(self.number + _STEPS[key], 1), LAST)
        elif key == ENTER:
            return Go(NEW_GAME, _GAME, self.number)
        return BACK if key == MENU or key == QUIT else None

    def date(self) -> bytes:
        if self.number == self.today:
            return b"Today"
        year, month, day = date_of(self.number)
        return b"%d %s %d" % (day, _MONTH_NAMES[3 * month - 3 : 3 * month], year)

    def news(self) -> bytes:
        tried = share_line(self.app.profile, self.number)
        if tried:
            return tried
        if self.is_begun():
            return b"You have begun this box. Go on from where you left it."
        return b"Find 4 atoms with %d rays. Only your first try counts." % RAYS

    def steppers(self) -> "tuple[bytes, bytes]":
        month = self.app.prompts.get("vertical", bytes((UP_DOWN,)))
        return b"%c DAY" % LEFT_RIGHT, b"%s %d DAYS" % (month, _MONTH)

    def draw(self, canvas: Canvas) -> None:
        self.follow_the_date()
        if not canvas.renew(SCREEN, self.today * (LAST + 1) + self.number):
            return
        prompts = self.app.prompts
        draw_title(canvas, b"DAILY")
        canvas.text(0, BELOW_TITLE + 1, b"BOX %d" % self.number)
        canvas.right(WIDTH, BELOW_TITLE + 1, self.date())
        canvas.paragraph(0, 23, self.news())
        day, month = self.steppers()
        canvas.text(0, _STEPPERS, day, SMALL)
        canvas.right(WIDTH, _STEPPERS, month, SMALL)
        canvas.text(0, FOOT, prompts["enter"] + b" PLAYS", SMALL)
        canvas.right(WIDTH, FOOT, prompts["back"] + b" BACK", SMALL)

    if __debug__:

        def describe(self) -> bytes:
            return b"Daily box %d, %s. %s" % (self.number, self.date(), self.news())

        def tap(self, tap: "Tap") -> int:
            """A tap plays the box on show, unless it is on one of the two steppers.

            The day's left arrow goes back, and so does the lower half of the month's stepper.
            """
            day, month = self.steppers()
            between = measure(day, SMALL) + FINGER <= tap.x < WIDTH - measure(month, SMALL) - FINGER
            if back_key(tap) or between or not _STEPPERS <= tap.y < FOOT:
                return back_key(tap) or ENTER
            if tap.x < WIDTH // 2:
                return LEFT if tap.x <= measure(day[:1], SMALL) // 2 else RIGHT
            return UP if tap.y <= _STEPPERS + 3 else DOWN
