"""No route replaces a game that has work in it, unless it has asked and named both games."""

import pytest

from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.records.ladder import PACKS, Place
from bbox_dev.player import Player
from bbox_host.commands.play_request import Request, begin
from support import LAYOUT, clues_of
from support_saves import saved_parts, sealed, with_save
from support_screens import watch_text


def from_the_command_line(earlier, game=None, **flags):
    """As `bbox play` starts in a window, after an earlier run."""
    earlier.choose("MAIN MENU")
    player = watch_text(Player(files=earlier.files).boot())
    begin(player, Request(game, **flags), introduce=True)
    return player


def begun(place, game=None, **flags):
    player = Player().start(game, **flags)
    player.enter(place)
    return player


def own_code(name, extra=1):
    """The code of a puzzle that is in no pack: a built-in one, with more rays on show."""
    clues = clues_of(name)
    shown = [port for port, _ in clues.rays]
    more = [port for port in first_ports(clues.size, clues.atoms) if port not in shown]
    return clue_codes.encode(Clues(clues.size, clues.atoms, shown + more[:extra])).decode()


@pytest.mark.parametrize("flags", [{"puzzle": "neon-7"}, {"code": "3UNNJJ59"}, {"daily": "9"}])
def test_naming_the_one_in_progress_continues_it(bbox, tmp_path, flags):
    ((flag, name),) = flags.items()
    first = Player().start(**flags)
    first.note("2,2")
    assert from_the_command_line(first, **flags).play.game.marks[22]
    for keys in ("up note", ""):
        bbox("play", f"--{flag}", name, "--save", tmp_path / "save", "--keys", keys)
    (game,) = with_save((tmp_path / "save").read_bytes()).app.profile.read("latest")
    assert with_save((tmp_path / "save").read_bytes()).app.profile.read(game)["game"]["moves"]


@pytest.mark.parametrize(
    ("old", "place", "new", "words"),
    [
        ({"daily": "9"}, "B4", {"daily": "10"}, "Box 9 is in progress. Box 10 would count it"),
        ({"game": "classic"}, "B4", {"game": "classic"}, "A new one would count it as lost."),
        ({"game": "classic"}, "B4", {"code": "3UNNJJ59"}, "Code 3UNNJJ59 would count it as lost."),
        ({"game": "cube"}, "1,4,4", {"game": "cube", "atoms": 2}, "A new one would count it"),
        ({"layout": LAYOUT}, "B4", {"layout": LAYOUT}, "Starting again would count it as lost."),
    ],
)
def test_the_command_line_asks_before_it_replaces_a_game(old, place, new, words):
    first = begun(place, **old)
    name, state = first.play.playthrough.name, first.state()
    player = from_the_command_line(first, **new)
    assert player.shows(words) and not player.play
    player.press("enter")  # The first answer keeps the game.
    if not player.play:
        player.choose("CONTINUE")
    assert player.state() == state and not saved_parts(player)[name].get("played")

    player = from_the_command_line(player, **new)
    player.press("down enter")
    assert not player.play.game.moves


def test_the_longest_names_fit_the_question():
    longest = sorted((own_code(f"lead-{n}", 8) for n in range(1, 25)), key=len)[-2:]
    pack = max(PACKS, key=lambda pack: len(pack.title))
    for old in (longest[0], Place(pack, pack.length).name):
        names = [old] + [f"neon-{n}" for n in range(1, 8)]
        part = {"begun": [{"puzzle": name, "marks": "01"} for name in names]}
        first = Player(files=with_save(sealed({"puzzles": part})).files).start(puzzle="iron-1")
        first.note("1,1")
        player = from_the_command_line(first, code=longest[1])
        assert player.shows(f"Puzzle {longest[1]} would clear the marks of")


def test_a_game_that_cannot_be_played_is_not_said_to_be_lost():
    game = {"option": 99, "atoms": [11], "moves": "5e0a"}
    player = with_save(sealed({"classic": {"game": game}}))
    player.choose("CLASSIC")
    assert player.shows("A copy of it would be kept.") and not player.shows("lost")


# What counts, and how often


@pytest.mark.parametrize("name", ["neon-7", own_code("neon-7")])
def test_a_puzzle_counts_once_however_it_is_reached(name):
    files = None
    for code in (name, name.lower(), name):
        player = Player(files=files).start(code=code)
        player.win()
        files = player.files
    assert player.state()["status"] == "won"
    assert [saved_parts(player)["puzzles"][key] for key in ("played", "won", "streak")] == [1, 1, 1]


def test_an_endless_puzzle_does_not_count_again_by_its_code():
    player = Player().boot()
    player.choose("PUZZLES", "ENDLESS", "MAKE")
    player.win()
    again = Player(files=player.files).start(code=player.state()["code"])
    again.win()
    assert saved_parts(again)["puzzles"]["won"] == 1


@pytest.mark.parametrize(
    ("game", "atom", "items"),
    [
        ("classic", "4,4", ["PLAY THIS"]),
        ("crystal", "4,4", ["PLAY THIS"]),
        ("cube", "4,4,4", ["PLAY THIS"]),
        ("classic", "4,4", ["MAKE A PUZZLE", "PLAY THIS"]),
    ],
)
@pytest.mark.parametrize("wins", [True, False])
def test_a_game_that_was_hidden_in_a_sandbox_changes_no_record(game, atom, items, wins):
    player = Player().boot()
    player.choose("SANDBOX", game.upper())
    player.enter(atom)
    player.choose(*items, "MAIN MENU")
    player = Player(files=player.files).boot()
    player.choose("CONTINUE")
    name = player.play.playthrough.name
    player.win() if wins else player.press("quit")
    assert saved_parts(player)[name].keys() <= {"game"}


def test_a_double_press_on_the_verdict_does_not_leave_the_game():
    player = begun("B4", layout=LAYOUT)
    player.win()
    player.wait(1000)
    player.tap("enter")
    player.tap("enter")
    player.choose("REVIEW")
    assert player.state()["status"] == "won"


def test_short_visits_to_a_puzzle_add_up_with_another_opened_between():
    files = None
    for _ in range(4):
        player = Player(files=files).start(puzzle="boron-1")
        player.wait(700)
        begin(player, Request(puzzle="boron-2"))
        files = player.files
    begin(player, Request(puzzle="boron-1"))
    assert player.play.playthrough.played_ms == pytest.approx(2_800, abs=150)
