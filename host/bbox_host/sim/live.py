"""What the window, the terminal and the bonnet share."""

import time
from collections.abc import Iterator

from bbox_host.sim.handheld import Handheld

_FRAME = 1 / 60


def legend(handheld: Handheld) -> list[str]:
    """The keyboard's keys, in two lines."""
    board = handheld.board
    enter = "fire or guess" if board.label("a") == "ENTER" else board.label("a")
    extra = f"   B: {board.label('b')}" if "b" in board.buttons else ""
    return [
        f"Arrows: move   Enter: {enter}{extra}   Space: note   Esc: menu",
        "J, K: round the rim, or layer   G: mark guess   Backspace: give up",
    ]


def frames(handheld: Handheld) -> Iterator[bytes]:
    """Keep the handheld's clock up with the real one, and yield its picture after each tick."""
    last = time.monotonic()
    while True:
        yield handheld.picture()
        while handheld.app.task and time.monotonic() - last < _FRAME:
            handheld.app.step()
        time.sleep(max(0.0, last + _FRAME - time.monotonic()))
        now = time.monotonic()
        handheld.wait(min(round(1000 * (now - last)), 200))
        last = now
