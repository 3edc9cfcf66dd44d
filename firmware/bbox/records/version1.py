"""Turning a save of version 1 into the parts of version 2, which docs/reference.md describes.

Version 1 has these fields, with their sizes in bytes. Numbers are unsigned and little-endian.

    4    BBOX
    1    The version
    9    The _SETTINGS, then the display model in use and the board file's
    50   Best scores, ten for each of Classic, Crystal 5x5, 6x6 and 8x8, and Cube, by number of
         atoms. Each is the score plus 1, or 0 for none. Classic's score is 100 less the rays.
    12   Games played and won, in 16 bits each, for Classic, Crystal and Cube
    any  The game in progress, if there is one
    4    The CRC-32 of all the above

The game is 16-bit words: its kind; its option; 1 if it sets no best score; the cursor; the number
of atoms; each atom; each shot's entry, in order; and each mark, as 512 * mark + cell. Marks are
1 empty, 2 maybe, 3 guess and 4 wrong guess.
"""

from binascii import hexlify
from struct import calcsize, pack, unpack

from bbox import const
from bbox.engine.game import CELLS, GUESS, PLAY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record

_PROFILE = "<7sBB50s12s"  # Settings, two display models, best scores, and games played and won.
_GAME_HEAD = const(5)  # This many words come before the atoms.
_SETTINGS = (
    "classic.atoms",
    "classic.rays",
    "crystal.size",
    "crystal.atoms",
    "fair",
    "contrast",
    "sound",
)
_GAMES = ("classic", "crystal", "cube")
_BOXES = (("classic", ""), ("crystal", "5x5, "), ("crystal", "6x6, "), ("crystal", "8x8, "))
_COUNTS = const(10)  # Each box has this many best scores.


def _add_best(parts: "Record", slot: int, merit: int) -> None:
    name, box = (_BOXES + (("cube", ""),))[slot // _COUNTS]
    atoms = slot % _COUNTS + 1
    category = "%s%d atom%s" % (box, atoms, "s" * (atoms > 1))
    parts[name].setdefault("best", {})[category] = 100 - merit if name == "classic" else merit


def _add_game(parts: "Record", data: bytes) -> None:
    if len(data) % 2 or len(data) < 2 * _GAME_HEAD:
        raise ValueError("a cut game")
    words = list(unpack("<%dH" % (len(data) // 2), data))
    kind, option, unranked, cursor, count = words[:_GAME_HEAD]
    if kind >= len(_GAMES):
        raise ValueError("no such game")
    # A note is the same word as its move. A shot has no mark, and a guess must be played.
    moves = [
        word if 0 < word // CELLS < GUESS else PLAY * CELLS + word % CELLS
        for word in words[_GAME_HEAD + count :]
    ]
    parts[_GAMES[kind]]["game"] = {
        "option": option,
        "atoms": words[_GAME_HEAD : _GAME_HEAD + count],
        "moves": hexlify(pack("<%dH" % len(moves), *moves)).decode(),
        "cursor": cursor,
        "ranked": not unranked,
    }


def migrate(body: bytes) -> "Record":
    """The parts that a save's body stands for. Raises ValueError if it is cut short."""
    size = calcsize(_PROFILE)
    if len(body) < size:
        raise ValueError("a cut profile")
    settings, panel, board, best, tallies = unpack(_PROFILE, body[:size])
    parts: Record = {"settings": dict(zip(_SETTINGS, settings))}
    parts["settings"]["panel"] = [board, panel]
    counts = unpack("<6H", tallies)
    for kind, name in enumerate(_GAMES):
        parts[name] = {"played": counts[2 * kind], "won": counts[2 * kind + 1]}
    for slot, merit in enumerate(best):
        if merit:
            _add_best(parts, slot, merit - 1)
    if body[size:]:
        _add_game(parts, body[size:])
    return parts
