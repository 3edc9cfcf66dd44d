"""Every screen: that its words fit, and that drawing only what changed leaves the right picture."""

import copy
import re

import pytest

from bbox.engine.history import undo
from bbox.engine.rays import new_box
from bbox.records.settings import chosen_model
from bbox_dev.player import Player
from bbox_dev.reader import dots
from support import LAYOUT, fresh_redraw, random_keys
from support_screens import watch_text


def test_the_opening_grid_and_its_inverting_cursor():
    picture = Player().start("classic").picture()
    assert dots(picture, 0, 0, 26, 14) == [
        "..........#....##....##...",
        ".........##......#.....#..",
        "..........#.....#.....#...",
        "..........#....#.......#..",
        "..........#....###...##...",
        "..........................",
        "..........................",
        ".......###################",
        "..#....#.....#.....#.....#",
        ".##....#.....#.....#.....#",
        "..#....#.....#.....#.....#",
        "..#....#.....#.....#.....#",
        "..#....#.....#.....#.....#",
        ".......###################",
    ]
    assert dots(picture, 19, 55, 19, 9) == [
        "###################",
        "...................",
        "......#######......",
        "..##..##.####.###..",
        "....#.##.#.##.#....",
        "...#..##...##.##...",
        "....#.####.##...#..",
        "..##..####.##.##...",
        "......#######......",
    ]


def test_notes_go_from_none_to_empty_to_maybe_and_back():
    player = Player().start("classic", layout=LAYOUT)
    player.go("1,1")
    player.press("note right note note right note note note down")
    assert dots(player.picture(), 7, 7, 19, 7) == [
        "###################",
        "#.....#.##..#.....#",
        "#.....#...#.#.....#",
        "#.###.#..#..#.....#",
        "#.....#.....#.....#",
        "#.....#..#..#.....#",
        "###################",
    ]


@pytest.mark.parametrize(("size", "pitch"), [(3, 12), (5, 8), (6, 8), (8, 6)])
def test_a_smaller_box_has_larger_squares(size, pitch):
    row = dots(Player().start("crystal", size=size).picture(), 5, 29, 53, 1)[0]
    assert row.count("#" + "." * (pitch - 1)) >= size - 1


@pytest.mark.parametrize(
    ("board", "control"), [("pico", "HOLD (B)"), ("picoboy", "HOLD CLICK"), ("macropad", "KEY4")]
)
def test_how_to_play_has_the_controls_of_this_board(board, control):
    player = Player(board).start("classic")
    player.choose("HOW TO PLAY")
    while not player.shows("CONTROLS"):
        player.press("enter")
    assert player.shows(control)


def test_a_long_menu_scrolls_to_every_item():
    player = Player().boot()
    player.choose("SETTINGS")
    for name, _ in player.view.items:
        assert player.shows(name.decode())
        player.press("down")
    assert len(player.view.items) > player.view.rows()


def check(player):
    assert player.picture() == fresh_redraw(player)
    assert player.view.describe()
    play = player.play
    if player.view is play and not play.field.shown_ray:
        standing = play.sidebar.message(play.game.inside(play.field.cursor))
        remarked = play._remark_of == play.game.revision << 9 | play.field.cursor
        said = b" ".join(play.lines)
        assert remarked or said.startswith(b"Up, down") or said.split() == standing.split()
    on_show = play and player.view is player.game_view and not play.field.shown_ray
    if on_show and play.playthrough.name in ("classic", "crystal"):
        check_message(play, player.view.lines)


def check_message(play, lines):
    """Whatever the sidebar claims must hold for the game as it is now."""
    game, said = play.game, b" ".join(lines).decode("latin-1")
    here = play.field.name(play.field.cursor).decode()
    truths = {
        r"(\d) guess(?:es)? missing": lambda n: game.missing() == int(n),
        r"(\d+) guess(?:es)? too many": lambda n: game.missing() == -int(n),
        r"To finish": lambda: not game.missing() and not game.status,
        r"All your rays fit": lambda: not game.unexplained(new_box(game.size, game.guesses())),
        r"does not fit": lambda: game.unexplained(new_box(game.size, game.guesses())),
        r"Atom at (\S+)": lambda place: place == here and play.field.cursor in game.found(),
        r"noted (\S+) as empty": lambda place: place == here and game.marks[play.field.cursor] == 1,
        r"fires\.": lambda: game.is_port(play.field.cursor) and not game.status,
        r"guesses\. A miss": lambda: game.inside(play.field.cursor) and not game.status,
        r"Score (\d+)": lambda score: game.status and game.score() == int(score),
        r"Nothing to take back": lambda: not undo(copy.deepcopy(game)),
        r"Nothing to put back": lambda: not game.undone,
    }
    for claim, holds in truths.items():
        if found := re.search(claim, said):
            assert holds(*found.groups()), said


def read_through(player):
    depth = len(player.app.views)
    while len(player.app.views) == depth and player.view is not player.game_view:
        check(player)
        player.press("enter")


_ROW = " ".join(f"1,{n}" for n in range(1, 9))
_CROWDS = [
    {"game": "classic", "layout": f"{_ROW} 2,1 2,2", "rays": 26},
    {"game": "classic", "layout": "4,4", "rays": 1},
    {"game": "crystal", "layout": _ROW},
    {"game": "crystal", "layout": "3,3 1,1 5,5", "size": 5},
    {"game": "cube", "layout": " ".join(f"{x},{y},7" for x in (6, 7) for y in range(3, 8))},
]


@pytest.mark.parametrize("flags", _CROWDS, ids=range(len(_CROWDS)))
@pytest.mark.parametrize("board", ["pico", "picoboy", "macropad"])
def test_no_text_overflows_at_the_extremes(board, flags):
    player = watch_text(Player(board)).start(**flags)
    game, cube = player.play.game, flags["game"] == "cube"
    for _ in range(32):
        if cube or game.rays_left() != 0:
            player.press("enter up k enter right j down" if cube else "enter j")
        check(player)
    for over in (False, True):
        for item in ["HOW TO PLAY", "PUZZLE CODE"] + ["REVIEW" if over else "HINT"] * (not cube):
            player.choose(item)
            read_through(player)
        if not game.status:
            player.win()
    player.choose("MAIN MENU")
    best = {f"8x8, {atoms} atoms": 100 for atoms in [*range(1, 11), "3 to 6"]}
    recent = [[rays, 7, rays % 3 > 0] for rays in range(1, 27)]
    player.app.profile.write("crystal", dict(best=best, recent=recent, played=65535, won=65535))
    player.choose("SCORES")
    read_through(player)


_STARTS = [
    {"game": "classic", "rays": 26, "atoms": 10},
    {"game": "classic", "layout": "8,4", "rays": 1},
    {"game": "crystal", "layout": "5,4 4,4", "size": 5},
    {"game": "crystal", "size": 6, "atoms": 3},
    {"game": "crystal", "size": 3},
    {"game": "cube", "layout": "2,4,4"},
    {"game": "cube"},
    {"puzzle": "lessons-2"},
    {"puzzle": "neon-3"},
]


@pytest.mark.parametrize("board", ["pico", "picoboy"])
@pytest.mark.parametrize("start", range(2 * len(_STARTS)))
def test_random_keys_never_raise_and_the_display_always_equals_a_fresh_redraw(board, start):
    """From each of those games, and from each item of the main menu."""
    player = watch_text(Player(board, seed=start)).start(
        **({} if start % 2 else _STARTS[start // 2])
    )
    player.press(("down " * (start // 2) + "enter") * (start % 2))
    for key in random_keys(f"{board}{start}", 400):
        player.tap(key)  # this does not wait for the coach, so keys interrupt it
        if player.errors:
            raise player.errors[0]
        display = player.app.display
        if (
            getattr(player.view, "model", chosen_model(player.app.profile, display))
            == display.model
        ):
            player.wait(0 if player.circuit.display.on else 200)
            if not (player.app.busy() or player.app.idle.dark):
                check(player)


def test_a_games_own_settings_are_offered_where_it_starts():
    player = Player().boot()
    player.choose("CLASSIC", "SETTINGS")
    player.choose("CLASSIC ATOMS", "NEW GAME")
    assert len(player.play.game.atoms) == 5
