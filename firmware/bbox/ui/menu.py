"""A list of choices, which scrolls. With some text above it, it is a question or a notice."""

from bbox import const
from bbox.keys import DOWN, ENTER, LEFT, MENU, QUIT, UP
from bbox.ui.canvas import DARK, HEIGHT, INVERT, LINE, SCREEN, WIDTH, Canvas, measure, wrap
from bbox.ui.glyphs import SMALL
from bbox.ui.view import BACK, BELOW_TITLE, FOOT, Back, View, draw_title, draw_warning
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.app.loop import App
    from bbox.seams import Item, Request, Tap

if __debug__:
    from bbox.keys import POINTED
    from bbox.ui.view import FINGER, back_key

ROW = const(9)
RIGHT_EDGE = const(124)  # The rows end here, and the scroll bar is beyond.


class Menu(View):
    revision = 0  # A subclass raises this when its rows change.
    _verb = b""  # What enter_verb() gave when the prompts were last worked out.

    def __init__(
        self, app: "App", title: bytes, items: "Sequence[Item]", text: bytes = b""
    ) -> None:
        super().__init__(app)
        self.title = title
        self.items = items
        self.chosen = 0
        self.first = 0  # The item in the top row.
        self.lines = wrap(text, WIDTH)
        self.top = BELOW_TITLE + LINE * len(self.lines)
        if text:
            self.top = max(self.top, HEIGHT - ROW * len(items))

    def rows(self) -> int:
        """How many items are on show. A list leaves room for the line that names its buttons."""
        return ((HEIGHT if self.lines else FOOT) - self.top) // ROW

    def key(self, key: int) -> "Request":
        if key == UP or key == DOWN:
            self.select((self.chosen + (1 if key == DOWN else -1)) % len(self.items))
        elif key == ENTER:
            return self.items[self.chosen][1]
        return BACK if key == MENU or key == QUIT or key == LEFT else None

    def select(self, item: int) -> None:
        self.chosen = item
        lowest = max(0, len(self.items) - self.rows())
        self.first = min(max(self.first, item + 1 - self.rows()), item, lowest)

    def draw(self, canvas: Canvas) -> None:
        self.select(self.chosen)  # The items, or the room for them, may have changed.
        renewed = canvas.renew(SCREEN, self.revision << 8 | self.first)
        if renewed:
            if __debug__:  # The page's prompts change when the player turns from keys to touch.
                self._verb = b""
            self.draw_surround(canvas)
            self._draw_rows(canvas)
        if self._verb != self.enter_verb():
            self._verb = self.enter_verb()
            self._word_prompts()
        elif not renewed:
            return
        self.draw_prompts(canvas)

    def enter_verb(self) -> bytes:
        """What ENTER does to the chosen item. It is asked at each move, so it is not translated."""
        # Translators: {enter} is a button, and this says what it does. Keep it short.
        return later(b"{enter} PICKS")

    def _word_prompts(self) -> None:
        """A list leaves out the way back if there is no room for it, and a question ENTER."""
        prompts = self.app.prompts
        enter = tf(self._verb, enter=prompts["enter"])
        back = tf(b"{back} BACK", back=prompts["back"])
        fits = measure(enter + b"  " + (self.title if self.lines else back), SMALL) <= WIDTH
        self._enter, self._back = enter if fits or not self.lines else b"", back if fits else b""

    def draw_prompts(self, canvas: Canvas) -> None:
        """Name the buttons: at the foot of a list, or beside the title of a question."""
        if not self.lines:
            canvas.fill(0, FOOT, WIDTH, HEIGHT, DARK)
            canvas.text(0, FOOT, self._enter, SMALL)
            canvas.right(WIDTH, FOOT, self._back, SMALL)
        elif not self.app.warning:
            canvas.right(WIDTH, 0, self._enter, SMALL)

    def _draw_rows(self, canvas: Canvas) -> None:
        rows, count = self.rows(), len(self.items)
        for row in range(min(rows, count)):
            self.draw_item(canvas, self.first + row, self.top + 1 + ROW * row)
        if count > rows:
            length = ROW * rows
            canvas.line(WIDTH - 1, self.top, WIDTH - 1, self.top + length, True)
            y = self.top + length * self.first // count
            canvas.fill(WIDTH - 2, y, 2, length * rows // count + 1)

    def draw_surround(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)
        canvas.lines(0, BELOW_TITLE, self.lines)
        warning = self.app.warning
        if warning:
            canvas.fill(WIDTH - measure(warning, SMALL) - 3, 0, WIDTH, BELOW_TITLE, DARK)
            draw_warning(canvas, 0, warning)

    def draw_item(self, canvas: Canvas, item: int, y: int) -> None:
        canvas.text(2, y, self.items[item][0])

    def cursor_y(self) -> int:
        return self.top + ROW * (self.chosen - self.first)

    def draw_cursor(self, canvas: Canvas) -> None:
        canvas.fill(0, self.cursor_y(), RIGHT_EDGE + 1, ROW, INVERT)

    if __debug__:

        def describe(self) -> bytes:
            return b" ".join([self.title + b":"] + self.lines + [self.describe_item(self.chosen)])

        def describe_item(self, item: int) -> bytes:
            return self.items[item][0]

        def details(self) -> "list[bytes]":
            count, verb = len(self.items), self.enter_verb()
            rows = b"; ".join([self.describe_item(item) for item in range(count)])
            return [
                tf(b"Item {number} of {total}", number=self.chosen + 1, total=count),
                tf(b"The items: {name}", name=rows),
                tf(verb, enter=self.app.prompts["enter"]),
            ]

        def tap(self, tap: "Tap") -> int:
            """A tap on a row picks it, and one on the scroll bar moves by a screenful."""
            rows, count = self.rows(), len(self.items)
            if tap.long:
                return MENU
            if self.is_on_prompt(tap):
                return ENTER
            row = (tap.y - self.top) // ROW
            if not 0 <= row < min(rows, count):
                return 0 if self.lines else back_key(tap)
            if count > rows and tap.x >= RIGHT_EDGE - 1:
                middle = self.top + ROW * rows * (2 * self.first + rows) // (2 * count)
                self.scroll(-rows if tap.y < middle else rows)
                return POINTED
            self.select(self.first + row)
            return ENTER

        def is_on_prompt(self, tap: "Tap") -> bool:
            """Whether a tap is where draw_prompts() names ENTER."""
            if self.lines:
                return tap.y < BELOW_TITLE and tap.x > measure(self.title, SMALL) + FINGER
            return foot_key(tap) == ENTER and tap.y >= self.top + ROW * self.rows()

        def scroll(self, by: int) -> None:
            """Move the list by some rows. The cursor moves only to stay on the screen."""
            rows = self.rows()
            self.first = max(0, min(self.first + by, len(self.items) - rows))
            self.chosen = min(max(self.chosen, self.first), self.first + rows - 1)

        def takes_swipes(self) -> bool:
            return len(self.items) > self.rows()

        def swipe(self, key: int, goes_on: bool) -> int:
            self.scroll((key == DOWN) - (key == UP))
            return POINTED


class Dialog(Menu):
    """A menu that closes before its choice takes effect. An item with no request only closes it."""

    def key(self, key: int) -> "Request":
        if __debug__:
            self._tapped_once = -1
        request = super().key(key)
        return Back(request) if key == ENTER else request

    if __debug__:
        _tapped_once = -1  # The item that waits for its second tap.

        def tap(self, tap: "Tap") -> int:
            """An item that might end a game takes two taps. A question's first answer is safe."""
            key, playthrough = super().tap(tap), self.app.views[0].timed
            at_stake = self.chosen if self.lines else playthrough and not playthrough.game.status
            on_item = key == ENTER and not self.is_on_prompt(tap) and self.items[self.chosen][1]
            if on_item and at_stake and not tap.confirms(self.chosen):
                self._tapped_once = self.chosen
                return POINTED
            return key

        def draw_cursor(self, canvas: Canvas) -> None:
            """Ask for the second tap, in the place of ENTER's prompt."""
            super().draw_cursor(canvas)
            if self._tapped_once != self.chosen:
                return
            # Translators: This is drawn in the small font, in 64 pixels: about 15 letters.
            words = t(b"TAP AGAIN")
            if self.lines:
                x = measure(self.title, SMALL) + 1
                canvas.fill(x, 0, WIDTH, BELOW_TITLE - 2, DARK)
                canvas.right(WIDTH, 0, words, SMALL)
            else:
                canvas.fill(0, FOOT, WIDTH // 2, HEIGHT, DARK)
                canvas.text(0, FOOT, words, SMALL)


if __debug__:

    def foot_key(tap: "Tap") -> int:
        """The key for a tap where the foot names ENTER at its left, and BACK at its right."""
        return back_key(tap) or (ENTER if tap.y >= FOOT else 0)


def question(app: "App", title: bytes, text: bytes, yes: bytes, request: "Request") -> Dialog:
    """The safe answer comes first, so that a stray press does no harm."""
    return Dialog(app, title, ((t(b"NO, GO BACK"), None), (yes, request)), text)


def notice(app: "App", title: bytes, text: bytes) -> Dialog:
    return Dialog(app, title, ((t(b"OK"), None),), text)
