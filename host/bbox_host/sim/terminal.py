"""The simulator in a terminal."""

import math
import sys
from collections.abc import Callable
from itertools import takewhile
from string import ascii_lowercase, digits
from time import monotonic

from blessed import Terminal
from blessed.keyboard import Keystroke

from bbox_host.boards.board import ARROWS
from bbox_host.errors import UserError
from bbox_host.sim import gestures
from bbox_host.sim.gestures import Gesture
from bbox_host.sim.handheld import Handheld
from bbox_host.sim.live import button_for, frames, legend, work
from bbox_host.sim.picture import lit

_KEYS = {
    **{"KEY_UP": "up", "KEY_DOWN": "down", "KEY_LEFT": "left", "KEY_RIGHT": "right"},
    **{"KEY_ENTER": "enter", "KEY_ESCAPE": "menu", "KEY_BACKSPACE": "quit", "KEY_DELETE": "quit"},
    **{" ": "note", "\t": "shift"},
    **{key: key for key in ascii_lowercase + digits},
    **{f"KEY_SHIFT_{arrow.upper()}": f"shift {arrow}" for arrow in ARROWS},
}
# The place of the dot for each bit of a braille character.
_BRAILLE = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
# This many seconds is longer than the gap between a held key's repeats, and shorter than the delay
# before the first.
_REPEAT_GAP = 0.12
_DELAY = 0.2  # The delay before a held key's first repeat is between this and one second.
_FIRST_REPEAT_MS = 350  # A board waits this long before it repeats a held move.


def _name(key: Keystroke) -> str:
    return _KEYS.get(key.lower()) or _KEYS.get(key.name or "", "")


def render(picture: bytes, columns: int, rows: int) -> list[str]:
    """The picture as lines of text: in half blocks if those fit, and otherwise in braille."""
    if columns >= 128 and rows >= 35:
        return [
            "".join(" ▀▄█"[lit(picture, x, y) + 2 * lit(picture, x, y + 1)] for x in range(128))
            for y in range(0, 64, 2)
        ]

    def cell(x: int, y: int) -> str:
        dots = sum(lit(picture, x + dx, y + dy) << bit for bit, (dx, dy) in enumerate(_BRAILLE))
        return chr(0x2800 + dots)

    return ["".join(cell(x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]


class HeldKey:
    """Tells a held key from presses. A terminal reports only a press, a delay, then repeats."""

    def __init__(self, another_follows: Callable[[], bool]) -> None:
        self.another_follows = another_follows
        self.last = -math.inf
        self.held = False

    def is_repeat(self, now: float) -> bool:
        gap, self.last = now - self.last, now
        if gap > _REPEAT_GAP * (2 if self.held else 1):
            self.held = gap < 1 and self.another_follows()
        return self.held


class Keyboard:
    """Works a handheld's own switches as the terminal's keys ask."""

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.gestures = gestures.of(handheld.board)
        self.shifted = False  # Tab has been typed. Some terminals cannot send Shift with an arrow.
        self._held: Gesture | None = None  # Its switches are down, as its key is repeating.
        self._last, self._last_at = "", -math.inf
        self._paused = False  # The last key came twice, as far apart as a press and a first repeat.

    def gesture(self, name: str) -> Gesture | None:
        """The gesture for a key, or None if the board has no switch for it."""
        button = button_for(self.handheld.board, name)
        if name in self.gestures or button in ARROWS:
            return self.gestures.get(name) or self.gestures[button]
        return Gesture((button,)) if button in self.handheld.board.switches else None

    def type(self, names: list[str], now: float) -> None:
        """Take the keys that have come since the last frame, if any."""
        gap, again = now - self._last_at, names == [self._last]
        if self._held and (gap > _REPEAT_GAP or set(names) - {self._last}):
            self._held.end(self.handheld)
            self._held = None
        if not names:
            return
        gesture = self.gesture(names[0])
        if again and self._paused and gap < _REPEAT_GAP and gesture and gesture.repeats:
            self._held = gesture
            gesture.begin(self.handheld)
            self.handheld.wait(_FIRST_REPEAT_MS - gesture.ms)  # The keyboard has had its own delay.
        elif not self._held:
            for name in names:
                self._strike(name)
        self._last, self._last_at, self._paused = names[-1], now, again and _DELAY < gap < 1

    def _strike(self, name: str) -> None:
        if self.shifted and (arrow := button_for(self.handheld.board, name)) in ARROWS:
            name = f"shift {arrow}"
        self.shifted = name == "shift" and not self.shifted and "shift up" in self.gestures
        if name not in self.gestures:  # This board has no such chord.
            name = name.removeprefix("shift").strip()
        if gesture := self.gesture(name):
            gesture.begin(self.handheld)
            gesture.end(self.handheld)
        else:
            for down in (True, False):
                work(self.handheld, button_for(self.handheld.board, name), down)

    def legend(self) -> list[str]:
        """The keys, in three lines of at most 80 columns on every built-in board."""
        chords = ["Now press an arrow"] if self.shifted else gestures.legend(self.handheld.board)
        return [*legend(self.handheld), "   ".join([*chords, "Q: leave"])]


def check() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError('there is no window or terminal to play in; try --keys "up enter"')
    if not sys.stdout.encoding.lower().startswith("utf"):
        raise UserError("this terminal is not set to UTF-8; set LANG=C.UTF-8")


def _typed(term: Terminal) -> list[str]:
    """The names of the keys that are waiting."""
    names: list[str] = []
    while key := term.inkey(0, esc_delay=0.05):
        names.append(_name(key))
    return names


def run(handheld: Handheld) -> None:
    term, keyboard = Terminal(), Keyboard(handheld)
    shown = None

    def enters(name: str) -> bool:
        return keyboard.gesture(name) == keyboard.gestures["enter"]

    def enter_follows() -> bool:
        key = term.inkey(_REPEAT_GAP)
        term.ungetch(key)
        return enters(_name(key))

    enter = HeldKey(enter_follows)
    with term.fullscreen(), term.cbreak(), term.hidden_cursor():
        for picture in frames(handheld):
            width, height = term.width or 80, term.height or 24  # A serial console gives 0.
            if shown != (picture, width, height, keyboard.shifted):
                shown = (picture, width, height, keyboard.shifted)
                advice = [] if width >= 128 and height >= 35 else ["(sharper at 128x35)"]
                lines = [*render(picture, width, height), *keyboard.legend(), *advice]
                rows = [line[:width] for line in lines[:height]]
                text = "\n".join(term.clear_eol + row for row in rows)
                print(term.home + text + term.clear_eos, end="", flush=True)
            names = _typed(term)
            wanted = takewhile(lambda name: name != "q", names)
            fresh = [name for name in wanted if not (enters(name) and enter.is_repeat(monotonic()))]
            keyboard.type(fresh, monotonic())
            if "q" in names:
                return
