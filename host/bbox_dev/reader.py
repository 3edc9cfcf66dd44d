"""Reading a panel's picture as a player does."""

from bbox.ui.grobs import FONT
from bbox_host.sim.picture import lit

_LETTERS = {FONT[at : at + 3]: chr(32 + at // 3) for at in range(0, len(FONT), 3)}
_WIN = [  # dark on light, and every second row
    "..######..##......##..######..",
    "..######..####..####....####..",
    "..##..##..####..####..##..##..",
    "..##..##..####..####..####....",
    "##..##..####......##..######..",
]


def dots(picture: bytes, x: int, y: int, width: int, height: int) -> list[str]:
    return [
        "".join(".#"[lit(picture, x + across, y + down)] for across in range(width))
        for down in range(height)
    ]


def _columns(picture: bytes, y: int, scale: int) -> bytes:
    return bytes(
        sum(lit(picture, x, y + scale * row) << row for row in range(5)) for x in range(128)
    )


def line(picture: bytes, x: int, y: int) -> str:
    """The text that starts at this place."""
    columns = _columns(picture, y, 1)
    return "".join(_LETTERS.get(columns[at : at + 3], "~") for at in range(x, 126, 4)).rstrip()


def shows(picture: bytes, text: str) -> bool:
    """Whether the text is anywhere: small or large, light or dark."""
    wanted = b"\0".join(FONT[3 * ord(letter) - 96 :][:3] for letter in text)
    for scale in (1, 2):
        light = bytes(column for column in wanted for _ in range(scale))
        dark = bytes(column ^ 31 for column in light)
        for y in range(65 - 5 * scale):
            columns = _columns(picture, y, scale)
            if light in columns or dark in columns:
                return True
    return False


def verdict(picture: bytes) -> str | None:
    """Which banner is showing, "won" or "lost", if either is."""
    if any(dots(picture, 95, y, 30, 10)[::2] == _WIN for y in (2, 43)):
        return "won"
    return "lost" if shows(picture, "YOU LOSE") else None
