import pytest

from bbox.engine.puzzles import clue_codes
from bbox.engine.puzzles.clues import Clues
from bbox.keys import ENTER
from bbox.records import ladder
from bbox.ui.glyphs import STAR, TICK
from bbox_dev.player import Player
from support import clues_of
from support_saves import sealed
from support_screens import watch_text

FLAT = [pack for pack in ladder.PACKS if not pack.in_cube]


def solved(player):
    return Player(files=player.files).boot().app.profile.read("puzzles").get("solved")


@pytest.mark.parametrize("pack", FLAT, ids=lambda pack: pack.name)
def test_the_hint_key_alone_solves_puzzles_and_every_page_fits(pack):
    """tests/engine has the reasons for every puzzle; these go through the screen."""
    for number in range(1, pack.length + 1) if pack.name == "lessons" else (1, pack.length):
        player = watch_text(Player()).start(puzzle=f"{pack.name}-{number}")
        for _ in range(400):
            if not player.play.game.status:
                player.press("hint")
                assert b"No short reason" not in player.view.describe()
        assert player.state()["status"] == "won" and solved(player)[pack.name][number - 1] < 0


def test_a_puzzle_fires_nothing_cannot_be_lost_and_is_solved_by_its_last_atom():
    player = Player().start(puzzle="Neon 7")
    game, rays = player.play.game, player.state()["rays"]
    wrong = next(cell for cell in (11, 12, 13, 14) if cell not in game.atoms)
    player.enter(f"T1 T2 T3 T4 {wrong // 10},{wrong % 10}")
    player.press("g quit")
    player.choose("CONTINUE")
    player.enter(" ".join(f"{atom // 10},{atom % 10}" for atom in game.atoms))
    assert player.shows("Too many") and player.state()["rays"] == rays
    player.enter(f"{wrong // 10},{wrong % 10}")
    assert (player.state()["status"], len(player.state()["found"])) == ("won", 3)


def test_enter_on_the_port_of_a_given_ray_shows_that_ray_again():
    player = Player().start(puzzle="boron-3")
    player.go("T4")
    player.press("undo")
    assert not player.shows("Out: Right 2")
    player.press("enter")
    assert player.shows("Out: Right 2")


def test_the_grid_shows_what_is_solved_and_only_an_unseen_answer_earns_a_star():
    player = Player().start(puzzle="boron-1")
    player.press("hint menu")
    player = Player(files=player.files).start(puzzle="boron-1")
    for _ in range(2):
        player.win()
        player.choose("RETRY")
    player = Player(files=player.files).start(puzzle="boron-2")
    player.wait(70_000)
    player.win()
    player.choose("RETRY")
    player.win()
    player.choose("ALL PUZZLES", "BORON")
    assert player.view.chosen == 2
    player.press("left")
    assert all(map(player.shows, ("Solved in 1:1", f"1{TICK:c}", f"2{STAR:c}")))


def test_clearing_a_board_that_passes_through_the_answer_is_saved_whole():
    player = Player().start(puzzle="boron-1")
    atoms = " ".join(player.play.field.name(atom).decode() for atom in player.play.game.atoms)
    player.enter(f"1,1 {atoms}")
    player.choose("CLEAR")
    player.wait(2000)
    player = Player(files=player.files).boot()
    player.choose("CONTINUE", "UNDO")
    assert len(player.play.game.guesses()) == 3 and player.state()["status"] == "playing"


def test_time_spent_before_leaving_counts():
    player = Player().start(puzzle="boron-1")
    player.note("1,1")
    player.wait(100_000)
    player.press("quit")
    player.choose("CONTINUE")
    player.win()
    assert solved(player)["boron"][0] > 100


def test_a_built_in_puzzles_code_opens_it_by_name_so_that_a_hint_there_costs_the_star():
    for pack in FLAT:
        for name in (f"{pack.name}-1", f"{pack.name}-{pack.length}"):
            assert ladder.find(clue_codes.encode(clues_of(name)).decode()) == name
    neon = clues_of("neon-7")
    fewer = clue_codes.encode(Clues(neon.size, neon.atoms, [neon.rays[0][0]])).decode()
    assert ladder.find(fewer) == fewer

    player = Player().start(code=clue_codes.encode(neon).decode())
    player.press("hint menu")
    player = Player(files=player.files).start(puzzle="neon-7")
    player.win()
    assert player.app.profile.read("puzzles")["solved"]["neon"][6] < 0


def test_an_endless_puzzle_is_made_can_be_stopped_and_has_a_code(bbox):
    player = watch_text(Player()).boot()
    player.choose("PUZZLES", "ENDLESS", "GRADE")
    player.press("down")
    player.app.follow(player.view.key(ENTER))
    player.app.step()
    assert player.shows("STOPS")
    player.press("left")
    assert not player.app.busy() and not player.play
    player.press("enter")
    state = player.state()
    assert bbox.json("play", "--code", state["code"].lower()) == state
    assert player.shows("ENDLESS") and Player().start(code=state["code"]).shows("PUZZLE")
    player.wait(70_000)
    player.win()
    assert player.shows("NEW BEST")
    player.press("enter")
    assert player.state()["code"] != state["code"]
    player.choose("ALL PUZZLES")
    player.press("enter")
    assert player.shows("BEST TIME 1:1")
    player.choose("GRADE")
    assert player.shows("NO BEST TIME YET")


def test_one_press_goes_from_a_solved_puzzle_to_the_next_unsolved_one():
    player = Player().start(puzzle="boron-24")
    player.win()
    player = Player(files=player.files).start(puzzle="boron-23")
    player.win()
    assert player.shows("(A) NEXT")
    player.press("enter")
    assert player.view is player.play and player.state()["puzzle"] == "neon-1"


def test_the_list_of_packs_keeps_its_place():
    player = Player().start(puzzle="iron-2")
    player.choose("ALL PUZZLES")
    assert b"IRON" in player.view.describe()
    player.press("enter enter")
    player.win()
    player = Player(files=player.files).boot()
    player.choose("PUZZLES")
    assert b"IRON" in player.view.describe()


@pytest.mark.parametrize("board", ["pico", "picoboy", "macropad"])
def test_the_grid_names_its_buttons_and_the_time_spent_on_a_puzzle(board):
    player = watch_text(Player(board)).start(puzzle="neon-2")
    player.wait(70_000)
    player.choose("ALL PUZZLES", "NEON")
    enter, back = (player.app.prompts[key].decode() for key in ("enter", "back"))
    assert all(map(player.shows, (f"{enter} PLAYS", f"{back} BACK", "Paused at 1:1")))
    player.press("right enter")
    player.choose("ALL PUZZLES", "NEON")
    player.press("left")
    assert player.shows("Left after 1:1")


@pytest.mark.parametrize("pack", ladder.PACKS, ids=lambda pack: pack.name)
def test_every_pack_opens_on_the_field_that_can_play_it_and_only_lessons_have_pages(pack):
    player = Player().boot()
    player.choose("PUZZLES", pack.title.decode().upper())
    player.press("enter")
    assert player.play.playthrough.puzzle == f"{pack.name}-1"
    assert len(player.state()["cursor"]) == (3 if pack.in_cube else 2)
    assert (player.view is not player.play) == (pack.name in ("lessons", "cube-lessons"))


def test_saved_lists_the_cubes_solved_puzzles_too(bbox, tmp_path):
    save = tmp_path / "save"
    save.write_bytes(sealed({"puzzles": {"solved": {"salt": [0, -8]}}}))
    assert bbox.json("saved", save)["solved"] == {"salt-2": {"seconds": 7, "hinted": True}}


@pytest.mark.parametrize("name", ["boron-2", "lessons-7"])
def test_a_double_press_on_the_winning_square_does_not_skip_the_result(name):
    player = Player().start(puzzle=name)
    *others, last = [player.play.field.name(atom).decode() for atom in player.play.game.atoms]
    player.enter(" ".join(others))
    player.go(last)
    for _ in range(2):
        player.tap("enter")
        player.wait(60)
    assert (player.state()["puzzle"], player.state()["status"]) == (name, "won")
    player.press("enter")
    assert player.state()["status"] == "playing"


def test_the_result_tells_of_a_hint_that_was_taken_before_the_puzzle_was_left():
    player = Player().start(puzzle="boron-1")
    player.press("hint menu")
    for name in ("boron-2", "boron-1"):
        player.choose("MAIN MENU")
        player = Player(files=player.files).start(puzzle=name)
    player.win()
    assert player.shows("HINT") and solved(player)["boron"][0] < 0


@pytest.mark.parametrize(("guess", "won"), [("3,3", True), ("5,3", True), ("3,4", False)])
def test_any_answer_to_a_made_up_code_counts_and_leaves_the_code_as_it_was(guess, won):
    code = clue_codes.encode(Clues(5, [33], [3])).decode()
    player = Player().start(code=code)
    player.enter(guess)
    assert (player.state()["status"] == "won", player.state()["code"]) == (won, code)


def test_a_hint_lists_three_rays_as_a_person_would():
    player = Player().start(puzzle="lead-24")
    said = set()
    while not player.play.game.status:
        player.press("hint")
        said.add(player.view.describe())
    assert b"Hint: Think about rays Right 7, Bottom 5 and Bottom 1." in said
    assert b"Hint: Think about rays Right 4 and Right 7." in said
