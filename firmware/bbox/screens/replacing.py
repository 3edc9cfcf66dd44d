"""What a player is told before a new game takes the place of one in progress."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.games.table import GameSpec
    from bbox.records.profile import Profile
    from bbox.seams import Puzzle
    from bbox.ui.view import Go


def _name(puzzle: "Puzzle | None", grade: int) -> bytes:
    """What a player calls a daily box or a puzzle. It is empty for any other game."""
    if isinstance(puzzle, int):
        return b"Box %d" % puzzle
    if not isinstance(puzzle, str):
        return b""
    from bbox.records.ladder import title_of

    return title_of(puzzle, grade)


def _name_of_new(spec: "GameSpec", request: "Go") -> bytes:
    puzzle = request.puzzle
    if request.practice:
        return b"A practice game"
    if isinstance(puzzle, tuple) and isinstance(puzzle[1], list) and spec.kind is not None:
        from bbox.engine.codes import encode

        return b"Code " + encode(spec.kind, puzzle[0], puzzle[1])
    return _name(puzzle, request.grade) or b"A new one"


def stake(profile: "Profile", spec: "GameSpec", request: "Go") -> "tuple[bytes, bool]":
    """What a request would do to the game in progress, and whether any work would be lost."""
    from bbox.records.starting import resume

    try:
        old = resume(profile, spec)
    except ValueError:
        return b"This BBOX cannot play the game in progress. A copy of it would be kept.", True
    if isinstance(old.puzzle, str) and old.puzzle != request.puzzle:
        from bbox.records.begun import KEPT, after

        lost = after(profile, old, request.puzzle)[1]
        if not (lost and lost["marks"]):
            return b"%s is in progress. It would keep its marks." % _name(
                old.puzzle, old.grade
            ), False
        words = _name_of_new(spec, request), _name(lost["puzzle"], lost.get("grade", 0)), KEPT + 1
        return b"%s would clear the marks of %s, the oldest of %d begun." % words, True
    from bbox.records.results import counts_if_left

    counts = counts_if_left(old)
    if old.puzzle == request.puzzle:
        new, fate = b"Starting again", b"clear it"
    else:
        new, fate = _name_of_new(spec, request), b"take its place"
    fate = b"count it as lost" if counts and not old.practice else fate
    words = _name(old.puzzle, old.grade) or b"A game", new, fate
    return b"%s is in progress. %s would %s." % words, counts or any(old.game.marks)
