"""How a board's own switches make each key, for a terminal, which cannot say what is held down."""

from typing import NamedTuple

from bbox import keys
from bbox.inputs.scheme import KEYS, KNOB
from bbox_host.boards import controls
from bbox_host.boards.board import ARROWS, Board
from bbox_host.sim.handheld import Handheld

_WANTED = {
    **{name: KEYS[name] for name in (*ARROWS, "note", "menu")},
    **{f"shift {arrow}": KEYS[arrow] + keys.SHIFTED for arrow in ARROWS},
    "enter": keys.ENTER,
}
# Two buttons alone make these together, when both stay down for this many milliseconds.
_BOTH_MS = {"enter": 60, "menu": 650}


class Gesture(NamedTuple):
    """Switches that go down in turn, stay down for a time, and come up in the opposite order."""

    switches: tuple[str, ...]
    ms: int = 0
    repeats: bool = False  # Whether the board repeats the same move if they stay down.

    def begin(self, handheld: Handheld) -> None:
        for switch in self.switches:
            handheld.work(switch, True)
        handheld.wait(self.ms)

    def end(self, handheld: Handheld) -> None:
        for switch in reversed(self.switches):
            handheld.work(switch, False)


def _ways(board: Board) -> dict[int, Gesture]:
    """The simplest gesture for each key that the board has: a tap, or else a hold or a chord."""
    names, ways = board.switches, list[tuple[int, Gesture]]()
    for name, (made, long_key, long_ms, partner) in zip(names, controls.roles(board), strict=True):
        # A role has the keys for a list and for a field, and then the same two for a chord.
        tapped = made[:2][-1]
        repeats = name not in KNOB and 0 < tapped < keys.ENTER and long_key in (0, tapped)
        ways.append((tapped, Gesture((name,), 0, repeats)))
        ways.append((long_key, Gesture((name,), long_ms, long_key < keys.ENTER)))
        if partner >= 0 and len(made) > 3:
            repeats &= made[3] & ~keys.SHIFTED < keys.ENTER
            ways.append((made[3], Gesture((names[partner], name), 0, repeats)))
    ways.sort(key=lambda way: (len(way[1].switches), way[1].ms))
    return dict(reversed(ways))


def of(board: Board) -> dict[str, Gesture]:
    """The board's gestures, by names such as "up", "shift up", "enter", "note" and "menu"."""
    ways = _ways(board)
    gestures = {name: ways[key] for name, key in _WANTED.items() if key in ways}
    if controls.has_two_buttons(board):
        return {name: Gesture(("a", "b"), ms) for name, ms in _BOTH_MS.items()} | gestures
    return gestures


def _words(board: Board, gesture: Gesture) -> str:
    labels = ("TURN" if name in KNOB else board.label(name) for name in gesture.switches)
    return "HOLD " * bool(gesture.ms) + "+".join(labels)


def legend(board: Board) -> list[str]:
    """Which of the keyboard's keys make the board's holds and chords."""
    gestures, prompts = of(board), controls.prompts(board)
    arrows: dict[str, list[str]] = {}
    for arrow in ARROWS:
        if gestures[arrow].ms or len(gestures[arrow].switches) > 1:
            arrows.setdefault(_words(board, gestures[arrow]), []).append(arrow.capitalize())
    items = [f"{', '.join(names)}: {words}" for words, names in arrows.items()]
    if "menu" not in board.switches:
        items.append(f"Esc: {prompts['menu'].decode()}")
    if "shift" in board.switches:
        items.append("Shift+arrow, or Tab then arrow: jump")
    elif "shift" in prompts:
        items.append(f"Shift+arrow, or Tab then arrow: {prompts['shift'].decode()}+arrow")
    return items
