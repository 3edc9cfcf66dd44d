from collections import deque
from itertools import islice

import pytest

from bbox.engine.beams import inner, shoot
from bbox.engine.game import MAYBE as MAYBE_MARK
from bbox.keys import ENTER
from bbox_dev.bench.cube_coach import play
from bbox_dev.player import Player
from bbox_dev.reader import dots, verdict
from bbox_host.commands.play_request import Request, begin
from support import CUBE_LAYOUT, fresh_redraw, random_keys, vectors, written
from support_screens import watch_text

# Where the cells are drawn: in the layer, and in the small views from the front and the side.
MIDDLES = (4, 12, 19, 26, 33, 40, 47, 55)
FRONT, SIDE, FLOOR, PITCH = 67, 98, 29, 4

ENTRY, EXIT = ["###", "#.#", "###"], ["#.#", ".#.", "#.#"]
ATOM, MAYBE = ["###", "###", "###"], [".#.", "###", ".#."]
SHADE = ["#.#.#", ".....", "#.#.#", ".....", "#.#.#"]


@pytest.fixture
def player():
    return watch_text(Player()).start("cube", layout=CUBE_LAYOUT)


def in_layer(player, x, y, size=5):
    half = size // 2
    return dots(player.picture(), MIDDLES[x - 1] - half, MIDDLES[y - 1] - half, size, size)


def in_small_views(player, x, y, z):
    """What the front view and the side view show at a cell."""
    lefts, top = (FRONT + PITCH * (x - 1), SIDE + PITCH * (y - 1)), FLOOR - PITCH * (z - 1)
    return [dots(player.picture(), left - 1, top - 1, 3, 3) for left in lefts]


def shaded(player):
    """The shaded cells, read from each layer in turn with the cursor out of the way."""
    cells = set()
    for z in range(2, 8):
        player.go(f"8,8,{z}")
        player.press("right")
        span = range(2, 8)
        cells |= {(x, y, z) for x in span for y in span if in_layer(player, x, y) == SHADE}
        player.press("left")
    return cells


def read_hint(player):
    """Take a hint, and return the words of all its pages."""
    pages = []
    player.press("hint")
    while player.view is not player.game_view:
        pages.append(player.view.describe().decode())
        assert player.shows(player.view.page.text.decode())
        player.press("enter")
    return " ".join(pages)


def test_a_wrong_guess_costs_five_and_repeats_are_free(player):
    player.enter("1,4,4 1,4,4 1,7,4 5,5,5 5,5,5 4,5,4 4,5,4")
    assert player.state()["status"] == "playing"
    assert player.state()["rays"] == {"1,4,4": "3,1,4", "1,7,4": "8,7,4"}
    player.win()
    assert (player.state()["status"], player.state()["score"]) == ("won", 93)
    assert verdict(player.picture()) == "won"


def test_giving_up_loses(player):
    player.press("quit")
    assert (verdict(player.picture()), player.state()["score"]) == ("lost", 0)


def test_an_exit_can_be_fired_from(player):
    player.enter("1,4,4 3,1,4")
    assert list(player.state()["rays"]) == ["1,4,4", "3,1,4"]


def test_a_trapped_beam_is_reported():
    vector = next(each for each in vectors("cube") if "trapped" in each["rays"].values())
    entry = next(entry for entry, result in vector["rays"].items() if result == "trapped")
    player = Player().start("cube", layout=written(vector["atoms"]))
    player.enter(entry)
    assert player.shows("Out: never")


@pytest.mark.parametrize(
    ("keys", "cursor"),
    [
        ("left " + "up " * 9 + "j " * 9, [1, 1, 1]),
        ("down " * 9 + "k " * 9, [1, 8, 8]),
        ("right " * 9 + "up up left left", [7, 4, 6]),
        ("right " * 8 + "down enter up", [8, 3, 3]),
    ],
)
def test_the_cursor_and_the_slider(player, keys, cursor):
    player.press(keys)
    assert (player.state()["cursor"], player.state()["rays"]) == (cursor, {})


def test_either_end_repeats_a_beam_and_the_log_has_them_all(player):
    entries = [f"1,{y},4" for y in range(1, 9)]
    player.enter(" ".join(entries))
    player.go("3,1,4")
    assert player.shows("In: 1,4,4 Out: 3,1,4")
    player.choose("BEAM LOG")
    assert all(player.shows(entry) for entry in entries[:6])
    player.press("right")
    assert player.shows("1,8,4")


def test_a_cell_is_chosen_by_its_coordinates(player):
    player.choose("CHOOSE A CELL")
    player.press("down right up right down down enter")
    assert list(player.state()["rays"]) == ["8,5,2"]
    player.choose("CHOOSE A CELL")
    player.press("down menu")
    assert (player.state()["cursor"], len(player.state()["rays"])) == ([7, 5, 2], 1)


def test_the_number_of_atoms_is_a_setting():
    assert [len(Player().start("cube", atoms=n).play.game.atoms) for n in (1, 4)] == [1, 4]


def test_deals_use_the_whole_inner_cube():
    deals = [Player(seed=seed).start("cube").play.game.atoms for seed in range(30)]
    assert all(len(set(atoms)) == 5 and all(map(inner, atoms)) for atoms in deals)
    for shift in (0, 3, 6):
        assert {atom >> shift & 7 for atoms in deals for atom in atoms} == set(range(1, 7))


def test_a_beams_two_ends_show_in_all_three_views_from_any_layer():
    player = Player().start("cube", layout="4,5,5")
    player.enter("1,4,4")
    player.press("right right right right right down down down k k k")
    assert [in_layer(player, 1, 4, 3), in_layer(player, 3, 1, 3)] == [ENTRY, EXIT]
    assert in_small_views(player, 1, 4, 4) == [ENTRY, ENTRY]
    assert in_small_views(player, 3, 1, 1) == [EXIT, EXIT]


def test_marks_stay_on_their_layers_and_show_in_the_small_views(player):
    player.enter("4,5,4")
    player.note("6,7,4", 2)
    player.go("2,2,4")
    assert in_layer(player, 4, 5, 3) == ATOM
    player.press("k")
    assert in_layer(player, 4, 5, 3) == ["...", ".#.", "..."]
    assert in_small_views(player, 4, 5, 4) + in_small_views(player, 6, 7, 4) == [
        *[ATOM] * 2,
        *[MAYBE] * 2,
    ]


def test_a_straight_beam_shades_its_tube_and_a_turned_one_waits_for_its_atom():
    player = Player().start("cube", layout="4,5,4 7,7,7")
    player.enter("1,4,4")
    assert shaded(player) == set()
    player.enter("1,3,7 7,7,1")
    tube = {(x, y, z) for x in range(2, 8) for y in (2, 3, 4) for z in (6, 7)}
    assert shaded(player) == tube
    player.enter("4,5,4")
    assert {(2, 5, 3), (4, 2, 5)} <= shaded(player) - tube


def test_the_sidebar_counts_the_beams_that_an_idea_explains_and_the_menu_finds_the_rest():
    player = watch_text(Player()).start("cube", layout="4,5,5 7,2,2")
    player.enter("1,2,2 1,7,7 7,8,2 1,4,4")
    player.note("4,5,4", 2)
    player.go("1,4,4")
    assert all(map(player.shows, ("Out: 3,1,1", "NO", "Fits 1/4")))
    player.press("undo undo")
    player.note("4,5,5", 2)
    player.go("1,4,4")
    assert player.shows("Fits 2/4") and b"fits 2 of 4" in player.view.describe()
    for entry in ([1, 2, 2], [7, 8, 2], [1, 2, 2]):
        player.choose("NEXT UNEXPLAINED")
        assert player.state()["cursor"] == entry
    player.note("7,2,2", 2)
    player.choose("NEXT UNEXPLAINED")
    assert player.shows("Every beam")


def test_the_count_catches_up_with_hundreds_of_beams(player):
    game = player.play.game
    for cell in [cell for cell in range(512) if not inner(cell)] + game.atoms[1:]:
        game.play(cell)
    player.note(player.play.field.name(game.atoms[0]).decode(), 2)
    player.go("1,4,4")
    assert player.shows("Fits") and player.shows("296/296")
    assert player.picture() == fresh_redraw(player)


def test_an_idea_may_change_while_the_beams_are_being_checked(player):
    game, field = player.play.game, player.play.field
    for cell in filter(game.is_port, range(200)):
        game.play(cell)
    game.put([game.atoms[0]], MAYBE_MARK)
    deque(islice(field.work(), 4), 0)
    game.put([game.atoms[0]], 0)
    deque(field.work(), 0)
    assert list(field.fits) == [shoot([], at) == shoot(game.atoms, at) for at in game.shots]


def test_letters_stand_clear_of_the_wall_each_other_and_the_cursor():
    player = Player().start("cube", layout="4,2,4 4,7,4 6,3,2")
    player.enter("1,3,4 1,6,4 3,1,4 3,8,4 5,1,4 5,8,4 6,1,1")
    player.go("6,6,4")
    for x, y in ((1, 3), (1, 6), (3, 1), (5, 1), (3, 8), (5, 8)):
        top, *rows, bottom = in_layer(player, x, y, 7)
        assert top + bottom + "".join(row[0] + row[-1] for row in rows) == "." * 24
        assert "".join(rows).count("#") > 8


@pytest.mark.parametrize("keys", ["down right right j", "right", "undo", "k"])
def test_the_answer_to_a_guess_is_not_left_on_another_cell(keys):
    player = Player().start("cube", layout="2,4,4 7,7,7")
    player.press("right enter")
    assert player.shows("Right!")
    player.press(keys)
    assert not player.shows("Right!")


@pytest.mark.parametrize("flags", [{"game": "cube", "atoms": 2}, {"puzzle": "cube-lessons-6"}])
@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_left_behind_on_the_display(seed, flags):
    """The layer and the small views are neighbours, and a beam's end can lie between them."""
    player = watch_text(Player(seed=seed)).start(**flags)
    edges = "up " * 3 + "enter j j j enter k enter " + "k " * 7 + "enter j quit" * seed
    for key in edges.split() + random_keys(seed, 150):
        player.press(key)
        assert player.picture() == fresh_redraw(player)


def test_following_hints_wins_with_par_but_sets_no_best():
    player = watch_text(Player()).start("cube")
    assert player.play.playthrough.ranked
    hints = []
    while player.state()["status"] == "playing":
        hints.append(read_hint(player))
        assert player.play.field.name(player.play.field.cursor).decode() in hints[-1]
        player.app.follow(player.play.act(ENTER))
        player.press("note")
    score = player.state()["score"]
    assert score == play(player.play.game.atoms).score()
    assert player.shows(f"PAR {score}") and not player.shows("NEW BEST")
    assert all(words in " ".join(hints) for words in ("Perhaps", "probably", "No other cell"))


def test_a_hint_tells_nothing_of_atoms_that_no_beam_has_met():
    def hint(layout):
        player = Player().start("cube", layout=layout)
        player.enter("1,4,4 8,4,4")
        return read_hint(player), player.state()["cursor"], player.picture()

    assert hint("4,5,4 7,7,7") == hint("4,5,4 2,7,2")


def test_one_press_too_many_after_a_hint_does_not_guess():
    player = Player().start("cube", layout="4,5,4 7,7,7")
    player.enter("1,4,4 8,4,4")
    assert "an atom at 4,5,4" in read_hint(player)
    player.press("enter enter")
    assert player.play.game.guesses() == [] and player.view is player.play


def test_a_hint_is_saved_before_it_is_shown(player):
    player.press("hint")
    again = Player(files=player.files).boot()
    again.press("enter")
    assert again.play.game.hinted()


@pytest.mark.parametrize("flags", [{"game": "cube", "atoms": 1}, {"puzzle": "salt-1"}])
def test_a_practice_try_is_marked_as_one_to_its_end(flags):
    player = watch_text(Player()).start(**flags)
    assert not player.shows("PRACTICE")
    player.win()
    assert not player.shows("PRACTICE")
    player.choose("RETRY")
    for key in ("right", "note", "k", "menu menu"):
        player.press(key)
        assert player.shows("PRACTICE")
    player.win()
    assert player.shows("PRACTICE") and b"PRACTICE" in player.view.describe()


def test_only_a_true_path_is_a_line_and_no_path_hides_a_note():
    def between_cells():
        return dots(player.picture(), MIDDLES[2] + 1, MIDDLES[3], 4, 1)[0]

    player = Player().start("cube", layout="7,5,4")
    player.enter("1,4,4")
    player.note("7,5,4", 2)
    player.note("2,4,4")
    player.go("1,4,4")
    assert between_cells() in ("#.#.", ".#.#")
    assert in_layer(player, 2, 4, 7) == ["." * 7] * 3 + ["..###.."] + ["." * 7] * 3
    player.press("quit down up")
    assert between_cells() == "####"


@pytest.mark.parametrize("end", ["win", "quit"])
def test_the_end_shows_the_whole_cube_until_the_cursor_moves(player, end):
    player.win() if end == "win" else player.press("quit")
    for atom in CUBE_LAYOUT.split():
        assert in_small_views(player, *map(int, atom.split(","))) == [ATOM, ATOM]
        assert atom.encode() in player.view.describe()
    whole = player.picture()
    assert player.shows("PAR") == (end == "win") and not player.shows("X")
    player.press("up")
    assert player.picture() != whole
    player.choose("THE WHOLE CUBE")
    assert player.picture() == whole


def frames(player, key):
    """The different pictures that follow a key, and last the one that stays."""
    player.tap(key)
    seen = [player.picture()]
    while player.app.busy():
        player.wait(40)
        seen.append(player.picture())
    return len(set(seen)), seen[-1]


def test_a_beam_pulses_and_the_solved_cube_turns_and_both_come_to_rest():
    moving, still = (Player().start("cube", layout="2,4,4", still=each) for each in (False, True))
    for least in (4, 20):
        count, last = frames(moving, "enter")
        still.press("enter")
        assert count >= least and dots(last, 0, 0, 64, 64) == dots(still.picture(), 0, 0, 64, 64)
        moving.press("right")
        still.press("right")


def test_the_introduction_comes_first_and_can_be_opened_again():
    player = watch_text(Player()).boot()
    player.choose("CUBE")
    assert player.shows("Atoms hide") and player.shows("SKIPS")
    player.press("menu")
    player.choose("PLAY WITH 5 ATOMS", "INTRODUCTION")
    for words in ("Head on", "a right angle", "a layer a step", "small views", "together"):
        player.press("enter")
        assert player.shows(words)
    player.press("enter")
    assert player.shows("SCORE") and player.state()["rays"] == {}


def test_a_newcomer_is_offered_two_atoms_once_and_the_default_stays_five():
    player = Player().boot()
    player.choose("CUBE")
    player.press("menu")
    player.choose("START WITH 2 ATOMS")
    assert len(player.play.game.atoms) == 2
    player.win()
    player.choose("NEW GAME")
    assert len(player.play.game.atoms) == 5
    player.choose("MAIN MENU", "CUBE")
    player.press("menu")
    assert player.view is player.play


def solved(player, pack):
    return Player(files=player.files).boot().app.profile.read("puzzles")["solved"][pack]


def test_a_puzzle_fires_nothing_and_its_surface_leads_from_beam_to_beam():
    player = watch_text(Player()).start(puzzle="salt-7")
    assert player.shows("SALT 7") and player.shows("NEXT BEAM") and player.shows("Fits 0/2")
    visited = []
    for _ in range(3):
        visited.append(player.state()["cursor"])
        player.press("enter")
    assert visited == [[8, 4, 5], [8, 6, 3], [8, 4, 5]] and len(player.state()["rays"]) == 2


def test_a_puzzle_is_saved_cannot_be_lost_and_earns_a_star():
    player = Player().start(puzzle="salt-7")
    player.enter("7,7,2")
    player.press("quit")
    player = Player(files=player.files).boot()
    assert not player.app.profile.read("puzzles").get("played")
    player.press("enter")
    assert player.state()["cursor"] == [7, 7, 2]
    player.enter("6,5,6")
    assert verdict(player.picture()) == "won" and solved(player, "salt")[6] > 0


@pytest.mark.parametrize("name", ["cube-lessons-6", "salt-24", "quartz-24"])
def test_hints_alone_solve_a_puzzle_even_after_a_mistake(name):
    player = watch_text(Player()).start(puzzle=name)
    player.enter("2,2,2")
    assert "do not all fit with an atom at 2,2,2" in read_hint(player)
    for _ in player.play.game.atoms:
        assert read_hint(player).startswith("Hint: Beam ")
    pack, _, number = name.rpartition("-")
    assert verdict(player.picture()) == "won" and solved(player, pack)[int(number) - 1] < 0


def test_leaving_a_puzzle_and_starting_it_again_does_not_hide_a_hint():
    player = Player().start(puzzle="salt-7")
    read_hint(player)
    for name in ("boron-1", "salt-7"):
        begin(player, Request(puzzle=name))
    player.win()
    assert solved(player, "salt")[6] < 0 and player.shows("HINT")


def test_the_first_atom_placed_leaves_its_beam_on_show():
    player = Player().start(puzzle="cube-lessons-1")
    player.press("right enter")
    assert player.shows("Out: back") and player.shows("Fits 1/2")


def test_one_press_too_many_does_not_skip_a_puzzles_result():
    player = Player().start(puzzle="cube-lessons-2")
    player.go("6,3,4")
    player.tap("enter")
    player.tap("enter")
    assert verdict(player.picture()) == "won"
    player.press("enter")
    assert player.play.link() == b"cube-lessons-3"


def test_the_slider_does_not_offer_to_fire(player):
    player.press("right " * 8 + "up")
    assert player.view.describe().startswith(b"Layer 5.") and not player.shows("fires")
