"""The simulator in a terminal."""

import sys
import time

from blessed import Terminal

from bbox_host.errors import UserError
from bbox_host.sim.handheld import Handheld
from bbox_host.sim.live import frames, legend
from bbox_host.sim.picture import lit

_BUTTONS = {
    **{"KEY_UP": "up", "KEY_DOWN": "down", "KEY_LEFT": "left", "KEY_RIGHT": "right"},
    **{"KEY_ENTER": "a", "KEY_ESCAPE": "menu", "KEY_BACKSPACE": "quit", "KEY_DELETE": "quit"},
    **{" ": "note", "a": "a", "b": "b", "j": "j", "k": "k", "g": "g"},
}
_BRAILLE = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))  # dots, by bit
# A terminal reports no releases, only repeats: the first after a delay, and then faster than a tap.
_REPEAT_SECONDS = 0.1


def render(picture: bytes, columns: int, rows: int) -> list[str]:
    """In half blocks where they fit, and otherwise in braille."""
    if columns >= 128 and rows >= 35:
        return [
            "".join(" ▀▄█"[lit(picture, x, y) + 2 * lit(picture, x, y + 1)] for x in range(128))
            for y in range(0, 64, 2)
        ]

    def cell(x: int, y: int) -> str:
        dots = sum(lit(picture, x + dx, y + dy) << bit for bit, (dx, dy) in enumerate(_BRAILLE))
        return chr(0x2800 + dots)

    return ["".join(cell(x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]


def run(handheld: Handheld) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError('there is no window or terminal to play in; try --keys "up enter"')
    if not sys.stdout.encoding.lower().startswith("utf"):
        raise UserError("this terminal is not set to UTF-8; set LANG=C.UTF-8")
    term = Terminal()
    shown = None
    last_button, last_time = "", 0.0
    with term.fullscreen(), term.cbreak(), term.hidden_cursor():
        for picture in frames(handheld):
            width, height = term.width or 80, term.height or 24  # a serial console gives 0
            if shown != (picture, width, height):
                shown = (picture, width, height)
                advice = "" if width >= 128 and height >= 35 else "   (sharper at 128x35)"
                lines = [*render(*shown), *legend(handheld), "Q: leave" + advice]
                rows = [line[:width] for line in lines[:height]]
                text = "\n".join(term.clear_eol + row for row in rows)
                print(term.home + text, end="", flush=True)
            key = term.inkey(0, esc_delay=0.05)
            if key.lower() == "q":
                return
            button = _BUTTONS.get(key.lower()) or _BUTTONS.get(key.name or "", "")
            if button in handheld.pins:
                now = time.monotonic()
                if not (button == last_button == "a" and now - last_time < _REPEAT_SECONDS):
                    handheld.tap(button)
                last_button, last_time = button, now
