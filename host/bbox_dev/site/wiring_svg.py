"""A board's wiring as SVG, which follows the page's colours. guide.css styles it."""

from html import escape

from bbox_host.boards.board import Board
from bbox_host.commands.boards import HEADER, connections

_PITCH = 21
_LEFT, _RIGHT, _TOP = 150, 280, 34
_SIDE = len(HEADER) // 2
_WIDTH, _HEIGHT = _LEFT + _RIGHT, _TOP + _SIDE * _PITCH
_GROUND = 37  # the one beside 3V3


def _text(x: int, y: int, way: int, text: str, kind: str = "") -> str:
    """Running right from x, or with `way` -1, left."""
    anchor = "start" if way > 0 else "end"
    return f'<text class="{kind}" x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'


def _pin(index: int, part: str | None) -> str:
    x, out, row = (_LEFT, -1, index) if index < _SIDE else (_RIGHT, 1, len(HEADER) - 1 - index)
    y = _TOP + _PITCH * row
    pin = f'<circle cx="{x}" cy="{y}" r="5"/>' + _text(x - 11 * out, y, -out, HEADER[index], "pin")
    if not part:
        return pin
    line = f'<line x1="{x}" y1="{y}" x2="{x + 34 * out}" y2="{y}"/>'
    return (
        f'<g class="{part.split()[0].lower()}">{line}{_text(x + 40 * out, y, out, part)}</g>{pin}'
    )


def picture(board: Board) -> str:
    """The Pico from above, with its USB socket at the top."""
    parts = {HEADER.index(f"GP{pin}"): part for part, pin in connections(board)}
    parts |= {HEADER.index("3V3"): "Display VCC", _GROUND: "Display GND"}
    label = "The Pico from above, with the connections that the table lists"
    return f"""<svg class="pico" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{label}">
<rect class="pcb" x="{_LEFT - 9}" y="14" width="{_RIGHT - _LEFT + 18}" height="{_HEIGHT - 14}" \
rx="8"/><rect class="metal" x="{_WIDTH // 2 - 20}" y="2" width="40" height="26" rx="3"/>
{"".join(_pin(index, parts.get(index)) for index in range(len(HEADER)))}</svg>"""
