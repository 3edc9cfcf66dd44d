"""Makes a playthrough: of a new game, or of the one in the save, by playing its moves again.

Nothing in a save is taken on trust. Whatever the rules do not allow raises ValueError.
"""

from array import array

from bbox import const
from bbox.engine.game import CELLS, HINT, JOINED, MOST_COUNTED, PLAY, Game
from bbox.records.playthrough import Playthrough
from bbox.records.profile import MOVE
from bbox.records.settings import UNAIDED
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from bbox.games.table import GameSpec
    from bbox.records.profile import Profile
    from bbox.seams import Puzzle, Record, Roll, Task


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("impossible game")


def scatter(cells: "list[int]", count: int, roll: "Roll") -> "list[int]":
    """Take different cells at random out of the list."""
    return [cells.pop(roll(len(cells))) for _ in range(count)]


def with_layout(spec: "GameSpec", option: "Any", atoms: "Any") -> Game:
    """A game with nothing played. Raises ValueError unless it can have the option and the atoms."""
    if not (spec.rules and type(option) is int and type(atoms) is list):
        raise ValueError("impossible game")
    _require(all(type(atom) is int for atom in atoms))
    return spec.rules()(option, atoms)


def _open_box(profile: "Profile", number: int) -> Playthrough:
    from bbox.engine.classic import Classic
    from bbox.records.daily import LAST, RAYS, box, first_try, had_hint

    _require(0 < number <= LAST)
    playthrough = Playthrough(profile, "daily", number, Classic(RAYS, box(number)[0]))
    # Translators: This heads the sidebar, which has room for 15 letters with 4 digits.
    playthrough.heading = tf(b"DAILY {number}", number=number)
    playthrough.practice = first_try(profile, number) is not None
    if had_hint(profile, number):
        playthrough.game.take_hint()
    return playthrough


def _open_puzzle(profile: "Profile", name: str, grade: int) -> Playthrough:
    """Start the puzzle of a name or a code. Raises ValueError if there is none."""
    from bbox.records.ladder import Progress, place_of

    place, progress = place_of(name), Progress(profile)
    if not place:
        from bbox.engine.puzzles.clue_codes import decode
        from bbox.engine.puzzles.puzzle import Puzzle

        playthrough = Playthrough(profile, "puzzles", name, Puzzle(decode(name)))
        playthrough.grade, playthrough.heading = grade, t(b"ENDLESS") if grade else t(b"PUZZLE")
        playthrough.practice = progress.is_solved(name)
        return playthrough
    _require(name == place.name)
    pack = place.pack
    playthrough = Playthrough(profile, "puzzles", name, place.game())
    playthrough.built_in, playthrough.heading = True, b"%s %d" % (pack.heading(), place.number)
    if pack.teaches:
        playthrough.lesson = True
        playthrough.heading = tf(b"LESSON {number}/{total}", number=place.number, total=pack.length)
    playthrough.practice = progress.is_solved(name)  # The answer has been seen.
    playthrough.played_ms = progress.ms_spent(place)
    if progress.hinted(place):
        playthrough.game.take_hint()
    return playthrough


def set_up(profile: "Profile", spec: "GameSpec", puzzle: "Any", grade: int) -> Playthrough:
    """A playthrough with no moves, but for any hint that the puzzle has had before."""
    if type(puzzle) is tuple:
        playthrough = Playthrough(profile, spec.name, puzzle, with_layout(spec, *puzzle))
    elif type(puzzle) is int and spec.name == "daily":
        playthrough = _open_box(profile, puzzle)
    else:
        _require(type(puzzle) is str and spec.name == "puzzles")
        playthrough = _open_puzzle(profile, str(puzzle), grade)
    game = playthrough.game
    playthrough.kind, playthrough.unit = spec.kind, spec.unit
    playthrough.guide, playthrough.has_settings = spec.guide, bool(spec.settings)
    playthrough.category = spec.category(playthrough)
    fires_rays = not (game.IN_CUBE or type(puzzle) is str)
    playthrough.coached = fires_rays and len(game.atoms) <= MOST_COUNTED
    return playthrough


def begin(
    profile: "Profile", spec: "GameSpec", puzzle: "Puzzle", roll: "Roll", grade: int = 0
) -> Playthrough:
    """Start a game, in place of any that is in progress. A puzzle may have kept its marks."""
    playthrough = _reopen(profile, spec, puzzle) if isinstance(puzzle, str) else None
    _retire(profile, spec, puzzle)
    profile.changed(MOVE)
    if playthrough:
        playthrough.has_moved = True
        return playthrough
    dealt = False
    if isinstance(puzzle, tuple) and isinstance(puzzle[1], int) and spec.rules:
        option, dealt = puzzle[0], True
        puzzle = option, sorted(scatter(spec.rules()(option, None).places(), puzzle[1], roll))
    playthrough = set_up(profile, spec, puzzle, grade)
    playthrough.ranked = dealt
    playthrough.saved = playthrough.has_moved = not dealt
    playthrough.unaided = spec.name == "classic" and UNAIDED.get(profile) == 1
    if dealt and playthrough.coached and profile.fair and not playthrough.unaided:
        playthrough.dealing = _deal_fairly(playthrough, roll)
    return playthrough


def _reopen(profile: "Profile", spec: "GameSpec", name: str) -> "Playthrough | None":
    """A puzzle as it was left, if it was begun. Marks that cannot be read are kept in a copy."""
    for record in profile.read(spec.name).get("begun", ()):
        if record["puzzle"] == name:
            from bbox.records.begun import replay

            try:
                playthrough = _restore(profile, spec, name, record)
                replay(playthrough.game, record)
                return playthrough
            except ValueError:
                from bbox.records.save import keep_copy_or_protect

                keep_copy_or_protect(profile)
    return None


def _deal_fairly(playthrough: Playthrough, roll: "Roll") -> "Task":
    """Deal again for as long as another layout has the very same rays."""
    from bbox.engine.solver import has_twin

    game: Any = playthrough.game
    while (yield from has_twin(game.size, game.atoms, *game.counts())):
        game.hide(scatter(game.places(), len(game.atoms), roll))
    playthrough.puzzle, playthrough.dealing = (game.option, game.atoms), None


def _retire(profile: "Profile", spec: "GameSpec", successor: "Puzzle") -> None:
    """Count the game in progress. One that cannot be played is kept, in a copy of the save."""
    try:
        old = resume(profile, spec) if profile.puzzle_in_progress(spec.name) else None
    except ValueError:
        from bbox.records.save import keep_copy_or_protect

        keep_copy_or_protect(profile)
        old, part = None, profile.read(spec.name)
        del part["game"]
        profile.write(spec.name, part)
    if isinstance(successor, str) and (old or "begun" in profile.read(spec.name)):
        from bbox.records.begun import keep

        keep(profile, old, successor)
    if old:
        from bbox.records.results import close_game

        close_game(old)


def resume(profile: "Profile", spec: "GameSpec") -> Playthrough:
    """The game in progress. Raises ValueError if this release cannot play it."""
    record = profile.read(spec.name).get("game", {})
    return _restore(profile, spec, profile.puzzle_in_progress(spec.name), record)


def _restore(profile: "Profile", spec: "GameSpec", puzzle: "Any", record: "Record") -> Playthrough:
    grade = record["grade"] if record.get("grade") in (1, 2) else 0
    playthrough = set_up(profile, spec, puzzle, grade)
    game = playthrough.game
    _replay(game, _moves(record, "moves"), _moves(record, "undone"))
    seconds, ms = record.get("seconds", playthrough.seconds()), record.get("ms", 0)
    cursor, page = record.get("cursor", -1), record.get("page")
    _require(type(seconds) is type(ms) is type(cursor) is int and min(seconds, ms) >= 0)
    _require("cursor" not in record or game.inside(cursor) or game.is_port(cursor))
    playthrough.played_ms, playthrough.cursor = 1000 * seconds + ms, cursor
    playthrough.page = page if type(page) is int else -1
    playthrough.ranked = record.get("ranked") is True
    playthrough.unaided = record.get("unaided") is True
    playthrough.practice = playthrough.practice or record.get("practice") is True
    return playthrough


def _moves(record: "Record", key: str) -> "Sequence[int]":
    text = record.get(key, "")
    _require(type(text) is str and len(text) % 4 == 0)
    return array("H", bytes.fromhex(text))


def _replay(game: Game, moves: "Sequence[int]", undone: "Sequence[int]") -> None:
    """The moves must be possible, and leave the game in progress."""
    for move in moves:
        action, cell = divmod(move, CELLS)
        if action == HINT:
            game.take_hint()
        elif action == PLAY:
            game.check(cell)
            game.play(cell)
        else:
            _require(_is_possible_mark(game, move))
            # A puzzle's own put() could end it here, when it only looks solved.
            Game.put(game, (cell,), action % JOINED, action & JOINED)
    _require(not game.status and all(_is_possible_mark(game, move) for move in undone))
    game.undone = undone


def _is_possible_mark(game: Game, move: int) -> bool:
    action, cell = divmod(move, CELLS)
    return action < 2 * JOINED and not game.is_answer(action % JOINED) and game.inside(cell)


def has_moves(profile: "Profile", name: str) -> bool:
    """Whether the game in progress has any. This is quick, since it needs none of the rules."""
    record = profile.read(name).get("game", {})
    return bool(record.get("moves") or record.get("undone"))
