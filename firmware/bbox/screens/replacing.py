"""What a player is told before a new game takes the place of one in progress.

Each answer has room for four lines.
"""

from bbox import const
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.table import GameSpec
    from bbox.records.playthrough import Playthrough
    from bbox.records.profile import Profile
    from bbox.seams import Puzzle
    from bbox.ui.view import Go


def _name(puzzle: "Puzzle | None", grade: int) -> bytes:
    """The title of a daily box or a puzzle. An endless puzzle has none, nor has any other game."""
    if isinstance(puzzle, int):
        return tf(b"Box {number}", number=puzzle)
    if not isinstance(puzzle, str):
        return b""
    from bbox.records.ladder import place_of, title_of

    return b"" if grade and not place_of(puzzle) else title_of(puzzle)


def _name_of_new(spec: "GameSpec", request: "Go") -> bytes:
    puzzle = request.puzzle
    if request.practice:
        return b""
    if isinstance(puzzle, tuple) and isinstance(puzzle[1], list) and spec.kind is not None:
        from bbox.engine.codes import encode

        return tf(b"Code {code}", code=encode(spec.kind, puzzle[0], puzzle[1]))
    return _name(puzzle, request.grade)


def _in_progress(old: "Playthrough") -> bytes:
    title = _name(old.puzzle, old.grade)
    if title:
        # Translators: The title is such as "Box 9", "Neon 7" or "Lesson 3".
        return tf(b"{title} is in progress.", title=title)
    return t(b"An endless puzzle is in progress.") if old.grade else t(b"A game is in progress.")


def _fate(title: bytes, practice: bool, counts: bool) -> bytes:
    """What a new game would do to the old one."""
    if title and counts:
        # Translators: The title is the new game's, and "it" is the game in progress.
        return tf(b"{title} would count it as lost.", title=title)
    if title:
        return tf(b"{title} would take its place.", title=title)
    if practice and counts:
        return t(b"A practice game would count it as lost.")
    if practice:
        return t(b"A practice game would take its place.")
    if counts:
        return t(b"A new one would count it as lost.")
    return t(b"A new one would take its place.")


def _clearing(title: bytes, other: bytes, total: int) -> bytes:
    """That a new puzzle would push another out of those that keep their marks."""
    if title and other:
        # Translators: Each title may be "Puzzle" and a long code, so be as short as the English.
        text = later(b"{title} would clear the marks of {other}, the oldest of {total} begun.")
    elif title:
        text = later(b"{title} would clear the marks of the oldest of {total} puzzles begun.")
    elif other:
        text = later(b"A new one would clear the marks of {other}, the oldest of {total} begun.")
    else:
        text = later(b"A new one would clear the marks of the oldest of {total} puzzles begun.")
    return tf(text, title=title, other=other, total=total)


def stake(profile: "Profile", spec: "GameSpec", request: "Go") -> "tuple[bytes, bool]":
    """What a request would do to the game in progress, and whether any work would be lost."""
    from bbox.records.starting import resume

    try:
        old = resume(profile, spec)
    except ValueError:
        return t(b"This BBOX cannot play the game in progress. A copy of it would be kept."), True
    if isinstance(old.puzzle, str) and old.puzzle != request.puzzle:
        from bbox.records.begun import KEPT, after

        lost = after(profile, old, request.puzzle)[1]
        if not (lost and lost["marks"]):
            return _in_progress(old) + b" " + t(b"It would keep its marks."), False
        other = _name(lost["puzzle"], lost.get("grade", 0))
        return _clearing(_name_of_new(spec, request), other, KEPT + 1), True
    from bbox.records.results import counts_if_left

    counts = counts_if_left(old)
    lost = counts and not old.practice
    if old.puzzle != request.puzzle:
        fate = _fate(_name_of_new(spec, request), request.practice, lost)
    elif lost:
        fate = t(b"Starting again would count it as lost.")
    else:
        fate = t(b"Starting again would clear it.")
    return _in_progress(old) + b" " + fate, counts or any(old.game.marks)
