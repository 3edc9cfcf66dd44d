"""A board's wiring as SVG, which follows the page's colours. guide.css styles it."""

from html import escape

from bbox_host.boards.board import Board
from bbox_host.commands.boards import HEADER

_PITCH = 21  # The distance from one pin to the next.
_LEFT, _RIGHT, _TOP = 160, 290, 34  # The x of each row of pins, and the y of the first pin.
_SIDE = len(HEADER) // 2
_WIDTH, _BOTTOM = _LEFT + _RIGHT, _TOP + _SIDE * _PITCH
_GROUND = 37  # This is the ground pin beside 3V3, which the table names too.
# How far out from its pin a part's box begins and ends, and the ground wire runs.
_NEAR, _FAR, _RAIL = 26, 134, 154


def _place(index: int) -> tuple[int, int, int]:
    """A pin's x and y, and which way is outward from it: -1 for left, and 1 for right."""
    if index < _SIDE:
        return _LEFT, _TOP + _PITCH * index, -1
    return _RIGHT, _TOP + _PITCH * (len(HEADER) - 1 - index), 1


def _pin(index: int) -> str:
    x, y, out = _place(index)
    anchor = "start" if out < 0 else "end"
    name = f'<text class="pin" x="{x - 11 * out}" y="{y}" text-anchor="{anchor}">{HEADER[index]}'
    return f'<circle cx="{x}" cy="{y}" r="5"/>{name}</text>'


def _part(index: int, name: str) -> str:
    """A named box, and the wire from its pin."""
    x, y, out = _place(index)
    left, width = min(x + _NEAR * out, x + _FAR * out), _FAR - _NEAR
    return (
        f'<g class="part {name.split()[0].lower()}"><path d="M{x} {y}h{_NEAR * out}"/>'
        f'<rect x="{left}" y="{y - 9}" width="{width}" height="18" rx="4"/>'
        f'<text x="{left + width // 2}" y="{y}" text-anchor="middle">{escape(name)}</text></g>'
    )


def _ground(legs: list[int]) -> str:
    """A wire round the foot of the Pico, from the far side of these pins' parts to ground."""
    path = ""
    for x, y, out in map(_place, [*legs, _GROUND]):
        path += f"M{x + _FAR * out} {y}H{x + _RAIL * out}V{_BOTTOM + 14}H{_WIDTH // 2}"
    words = "Each other leg goes to ground (GND)"
    text = f'<text x="{_WIDTH // 2}" y="{_BOTTOM + 28}" text-anchor="middle">{words}</text>'
    return f'<path class="ground" d="{path}"/>{text}'


def picture(board: Board) -> str:
    """The Pico from above, with its USB socket at the top."""
    parts = {HEADER.index(f"GP{pin}"): part for part, pin in board.connections}
    parts |= {HEADER.index("3V3"): "Display VCC", _GROUND: "Display GND"}
    grounded = [pin for name, pin in board.buttons.items() if name not in board.high]
    grounded += [pin for name, pin in board.sound.items() if name == "buzzer"]
    label = "The Pico from above, with the connections that the table lists"
    return "".join(
        [
            f'<svg class="pico" viewBox="0 0 {_WIDTH} {_BOTTOM + 40}" role="img" ',
            f'aria-label="{label}"><rect class="pcb" x="{_LEFT - 9}" y="14" ',
            f'width="{_RIGHT - _LEFT + 18}" height="{_BOTTOM - 14}" rx="8"/>',
            f'<rect class="metal" x="{_WIDTH // 2 - 20}" y="2" width="40" height="26" rx="3"/>',
            _ground([HEADER.index(f"GP{pin}") for pin in grounded]),
            *(_part(index, name) for index, name in parts.items()),
            *map(_pin, range(len(HEADER))),
            "</svg>",
        ]
    )
