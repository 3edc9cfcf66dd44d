"""Writing a game's record into the profile, and the profile into its file.

docs/reference.md describes both. This is in memory only for the moment of a save.
"""

import json
from binascii import crc32

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Record

_MANY_MOVES = const(200)  # A longer list of moves is shortened before it is saved.


def _identity(playthrough: "Playthrough") -> "Record":
    """The keys of a record that say which puzzle it is."""
    puzzle = playthrough.puzzle
    if isinstance(puzzle, tuple):
        return {"option": puzzle[0], "atoms": puzzle[1]}
    return {"daily": puzzle} if isinstance(puzzle, int) else {"puzzle": puzzle}


def write_game(playthrough: "Playthrough") -> None:
    """Write the moves only if one has been made here, and otherwise the cursor and the time."""
    profile, name, game = playthrough.profile, playthrough.name, playthrough.game
    playthrough.unsaved_ms = 0
    if game.status or not playthrough.saved:
        return
    part = profile.read(name)
    if profile.puzzle_in_progress(name) != playthrough.puzzle:
        part["game"] = _identity(playthrough)
    record = part["game"]
    record["seconds"], record["ms"] = divmod(playthrough.played_ms, 1000)
    record["cursor"] = playthrough.pointer.cursor
    if playthrough.has_moved:
        playthrough.has_moved = False
        _write_moves(playthrough, record)
    profile.write(name, part)
    note_latest(profile, name)


def note_latest(profile: "Profile", name: str) -> None:
    """Make this the game that CONTINUE leads to."""
    profile.write("latest", [name] + [other for other in profile.read("latest") if other != name])


def _write_moves(playthrough: "Playthrough", record: "Record") -> None:
    game = playthrough.game
    if len(game.moves) > _MANY_MOVES:
        from bbox.engine.history import shorten

        shorten(game)
    for key, value, is_needed in (
        ("moves", bytes(game.moves).hex(), game.moves),
        ("undone", bytes(game.undone).hex(), game.undone),
        ("ranked", True, playthrough.ranked),
        ("unaided", True, playthrough.unaided),
        ("practice", True, playthrough.practice),
        ("grade", playthrough.grade, playthrough.grade),
        ("page", playthrough.page, playthrough.page >= 0),
    ):
        if is_needed:
            record[key] = value
        else:
            record.pop(key, None)


def write_file(profile: "Profile", name: str, largest: int) -> bool:
    """Returns whether it has been written."""
    every = pieces(profile)
    if sum(map(len, every)) > largest:
        from bbox.records.room import make_room

        every.clear()  # Each part's long text can then be freed as soon as it is replaced.
        make_room(profile, largest)
        every = pieces(profile)
    if profile.protected or sum(map(len, every)) > largest:
        return False
    try:
        profile.files.write(name, *every)
    except OSError:
        return False
    return True


def pieces(profile: "Profile") -> "list[bytes]":
    """The file in pieces, because during a hint there may be no room to join them."""
    every = [profile.HEAD, b"{"]
    for name in sorted(profile.parts):
        every += (b"," * (len(every) > 2), json.dumps(name).encode(), b":", profile.parts[name])
    every.append(b"}")
    check = 0
    for piece in every:
        check = crc32(piece, check)
    return every + [check.to_bytes(4, "little")]
