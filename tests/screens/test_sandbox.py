"""A sandbox's history and its save, and making a puzzle in it."""

import random

import pytest

from bbox.engine.puzzles import clue_codes, making
from bbox.engine.puzzles.clues import Clues, first_ports
from bbox.engine.rays import squares
from bbox.engine.reasoning.reasons import Reasoner
from bbox.engine.solver import Search
from bbox.keys import ENTER, LEFT
from bbox_dev.player import Player, read
from bbox_host.notation import port_names
from bbox_host.sim.handheld import KEYS
from support import LAYOUT, cells, finish, fresh_redraw, vectors, written
from support_saves import parts_of, sealed, with_save
from support_screens import watch_text


def answer(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def hints_solve(size, count, rays):
    known = Reasoner(size, count, rays)
    while not known.solved():
        finish(known.run())
        if not known.step:
            return False
        known.settle(known.step.atoms, known.step.empty)
    return True


def sandbox(layout="", game="CLASSIC", files=None):
    player = Player(files=files).boot()
    player.choose("SANDBOX", game)
    player.enter(layout)
    return player


def maker(layout=LAYOUT):
    player = sandbox(layout)
    player.choose("MAKE A PUZZLE")
    return player


def restarted(player, game="CLASSIC"):
    player.wait(2000)
    return sandbox("", game, player.files)


def shown(player):
    return " ".join(port_names()[port] for port in player.view.draft.cells)


def test_every_grade_vector():
    for vector in vectors("grades"):
        ports = {name: port for port, name in port_names(vector["size"]).items()}
        puzzle = Clues(vector["size"], cells(vector["atoms"]), map(ports.get, vector["rays"]))
        assert answer(making.grade(puzzle)) == vector["grade"]


@pytest.mark.parametrize("count", range(1, 6))
def test_hints_need_every_ray_that_is_chosen_and_no_other(count):
    atoms = random.Random(count).sample(squares(8), count)
    rays = answer(making.few_rays(Clues(8, atoms, first_ports(8, atoms))))
    assert hints_solve(8, count, rays)
    for spared in rays:
        assert not hints_solve(8, count, [ray for ray in rays if ray != spared])


@pytest.mark.parametrize(("game", "layout"), [("CRYSTAL", "2,2 5,6"), ("CUBE", "3,3,4 5,6,6")])
def test_a_sandbox_survives_a_restart_with_its_cursor_and_its_history(game, layout):
    player = sandbox(layout, game)
    atoms, link = player.view.game.atoms, player.view.link()
    assert link.decode() == Player().start(game.lower(), layout=layout).state()["code"]
    player.choose("CLEAR")
    player = restarted(player, game)
    assert (player.view.game.atoms, player.view.link()) == ([], b"")
    player.choose("UNDO")
    player.press("note")  # This stops the repeating.
    assert player.view.game.atoms == atoms
    assert restarted(player, game).view.field.cursor == player.view.field.cursor
    assert restarted(player, "CLASSIC").view.game.atoms == []


def test_undo_and_redo_walk_through_the_layouts_and_take_the_cursor_along():
    player = sandbox("2,2 5,6 2,2")
    for key, atoms, cursor in [
        ("undo", [22, 56], 22),
        ("undo", [22], 56),
        ("undo", [], 22),
        ("undo", [], 22),
        ("redo", [22], 22),
        ("redo", [22, 56], 56),
    ]:
        player.press(key)
        assert (player.view.game.atoms, player.view.field.cursor) == (atoms, cursor)
    player.enter("8,8")
    player.choose("REDO")
    assert player.shows("NO MORE REDO") and player.app.views[0].game.atoms == [22, 56, 88]


def test_the_last_hundred_changes_can_be_undone():
    player = sandbox("1,1 2,2")
    player.press("enter " * 100 + "undo " * 100)
    assert player.view.game.atoms == [11, 22]
    player.press("undo")
    assert player.shows("NO MORE UNDO")


GOOD = {"cells": [22], "cursor": 22, "undo": "22", "redo": ""}


@pytest.mark.parametrize(
    ("part", "atoms"),
    [
        ({"classic": GOOD}, [22]),
        ({"classic": GOOD | {"cursor": 999}}, [22]),
        ({"classic": GOOD | {"cursor": None}}, [22]),
        (7, []),
        ({"classic": []}, []),
        ({"classic": {}}, []),
        *(
            ({"classic": GOOD | fault}, [])
            for fault in (
                {"cells": [0]},
                {"cells": [22.0]},
                {"cells": "22"},
                {"cells": squares(8)},
                {"undo": "x"},
                {"undo": 3},
                {"redo": "-5"},
            )
        ),
    ],
)
def test_a_sandbox_in_a_save_opens_empty_if_its_cells_or_changes_are_impossible(part, atoms):
    player = sandbox("8,8", files=with_save(sealed({"sandbox": part})).files)
    assert restarted(player).view.game.atoms == [*atoms, 88]


def test_a_sandbox_that_cannot_be_read_is_copied_before_it_is_replaced():
    parts = {"sandbox": {"classic": GOOD | {"cells": [99, 100]}}}
    player = sandbox("8,8 7,7", files=with_save(sealed(parts)).files)
    assert parts_of(read(player.files, "bbox-data/save.1")) == parts
    assert sorted(player.files.listdir("bbox-data")) == ["save", "save.1"]


TWINS = next(v["layouts"] for v in vectors("twins") if len(v["layouts"][0]) < 6)
WITH_A_TWIN = written(TWINS[0])
TEN_WITH_A_TWIN = "3,3 3,4 3,5 3,6 4,3 4,6 5,3 5,6 6,4 4,4"  # No ray reaches 4,4 or 4,5.


@pytest.mark.parametrize("layout", [WITH_A_TWIN, TEN_WITH_A_TWIN])
def test_classics_sandbox_tells_of_a_twin_before_it_gives_a_code_or_a_game(layout):
    player = watch_text(Player()).boot()
    player.choose("SANDBOX", "CLASSIC")
    player.enter(layout)
    assert player.shows("IT HAS A TWIN") and b"no ray can tell" in player.view.describe()
    assert restarted(player).shows("IT HAS A TWIN")
    code = player.view.link()[:4].decode()
    player.choose("CODE")
    assert player.shows("No ray can tell") and not player.shows(code)
    player.choose("USE IT ANYWAY")
    assert player.shows(code)
    player.press("enter")
    player.choose("PLAY THIS")
    assert player.shows("No ray can tell") and not player.play
    player.choose("MOVE AN ATOM", "CLEAR")
    assert not player.shows("IT HAS A TWIN") and fresh_redraw(player) == player.picture()
    player.choose("UNDO", "PLAY THIS", "USE IT ANYWAY")
    assert player.state()["code"].startswith(code)


@pytest.mark.parametrize(("game", "layout"), [("CLASSIC", LAYOUT), ("CRYSTAL", WITH_A_TWIN)])
def test_a_layout_that_reasoning_can_win_is_played_at_once(game, layout):
    player = sandbox(layout, game)
    assert not player.shows("TWIN")
    player.choose("PLAY THIS")
    assert player.play


def asked_for_a_code_at_once(layout):
    player = sandbox(layout)
    view = player.view
    view.changed()
    player.app.follow(dict(view.own_items())[b"CODE"])
    player.app.step()
    assert player.shows("Looking for a twin")
    return player, view.link()[:4].decode()


def test_a_code_waits_for_the_search_for_a_twin():
    player, code = asked_for_a_code_at_once(LAYOUT)
    player.settle()
    assert player.shows(code)
    player, code = asked_for_a_code_at_once(WITH_A_TWIN)
    player.settle()
    assert player.shows("No ray can tell") and not player.shows(code)


def test_the_search_for_a_twin_goes_on_if_the_player_stops_waiting():
    player, _ = asked_for_a_code_at_once(WITH_A_TWIN)
    player.app.step()
    player.app.follow(player.view.key(ENTER))
    assert not player.view.caution
    player.settle()
    assert player.shows("SANDBOX") and player.shows("IT HAS A TWIN")


def test_a_long_search_for_a_twin_claims_nothing_and_need_not_be_waited_for():
    player = watch_text(Player()).boot()
    player.choose("SANDBOX", "CLASSIC")
    player.enter("1,2 2,8 3,3 4,3 5,6 5,7 6,1 6,2 6,8 8,6")
    assert player.shows("MAYBE A TWIN") and len(restarted(player).view.game.atoms) == 10
    player.app.follow(dict(player.view.own_items())[b"PLAY THIS"])
    player.tap("down")
    assert player.shows("Looking for a twin")
    player.tap("enter")
    assert len(player.play.game.atoms) == 10


def test_a_made_puzzle_starts_unique_and_its_code_plays_it():
    player = maker()
    rays = shown(player).split()
    assert player.shows("UNIQUE") and player.shows(f"{len(rays)} RAYS SHOWN")
    code = player.view.link()
    puzzle = clue_codes.decode(code)
    assert puzzle.atoms == [13, 42, 46, 66] and hints_solve(8, 4, puzzle.rays)
    assert player.shows(f"GRADE {answer(making.grade(puzzle))}")
    player.choose("CODE")
    assert player.shows(code[:4].decode())
    player.press("enter")
    player.choose("PLAY THIS")
    assert (list(player.state()["rays"]), player.state()["code"]) == (rays, code.decode())
    player.win()
    assert player.state()["status"] == "won"


def test_hiding_rays_counts_the_layouts_and_withholds_the_code():
    player = maker()
    player.enter(shown(player))
    assert player.shows("635,376") and player.shows("LAYOUTS FIT") and player.view.link() == b""
    player.enter("L3")  # the far end of T1
    search = Search(8, 4, [(1, 30)])
    finish(search.run())
    assert player.view.draft.cells == [1] and player.shows(f"{search.layouts:,}")
    player.choose("CODE")
    assert player.shows("Show more rays")
    player.press("enter")
    player.choose("ALL RAYS")
    assert player.shows("UNIQUE") and player.shows("24 RAYS SHOWN")
    player.choose("FEW RAYS")
    assert shown(player) == shown(maker())
    player.choose("UNDO")
    player.press("enter")  # Each further step is one press.
    assert player.app.views[0].draft.cells == [1]


def test_a_layout_that_hints_cannot_solve_still_gets_few_rays():
    player = maker("1,1 2,4 2,6 2,8 8,1")
    assert player.shows("UNIQUE") and player.shows("7 RAYS SHOWN")
    rays = clue_codes.decode(player.view.link()).rays
    for spared in rays:
        search = Search(8, 5, [ray for ray in rays if ray != spared])
        finish(search.run())
        assert search.layouts > 1


def test_a_layout_with_a_twin_says_to_move_an_atom():
    player = maker(WITH_A_TWIN)
    assert player.view.layouts == len(TWINS)
    player.choose("PLAY THIS")
    assert player.shows("move an atom") and not player.play


def test_a_puzzle_being_made_survives_a_restart_until_its_atoms_move():
    player = maker()
    player.enter("B3 R5")
    rays, picture = shown(player), player.picture()
    player = restarted(player)
    player.choose("MAKE A PUZZLE")
    assert (shown(player), player.picture()) == (rays, picture)
    player.choose("MOVE THE ATOMS")
    player.enter("6,6")
    player.choose("MAKE A PUZZLE")
    assert shown(player) == shown(maker("1,3 4,2 4,6"))
    player.press("undo")
    assert player.shows("NO MORE UNDO")


def test_keys_are_answered_while_the_rays_are_chosen():
    player = sandbox(LAYOUT)
    player.app.follow(player.view.make_puzzle())
    view, app = player.view, player.app
    for key in (LEFT, ENTER):
        app.step()
        view.key(key)
    assert view.choosing and view.field.cursor == 93 and not view.draft.cells
    app.follow(view.own_items()[1][1])  # CODE, which must wait for the count
    assert player.view is view
    player.settle()
    assert player.shows(view.link()[:4].decode())


def test_what_cannot_be_made_is_refused_and_the_makers_code_is_unloaded():
    player = sandbox("1,1 2,2 3,3 4,4 5,5 6,6")
    player.choose("MAKE A PUZZLE")
    assert player.shows("5 atoms at most")
    player.press("enter")
    player.enter("6,6")
    player.choose("MAKE A PUZZLE")
    loaded = player.firmware.modules
    assert "bbox.engine.puzzles.making" in loaded and "bbox.games.classic" not in loaded
    player.choose("MOVE THE ATOMS")
    assert "bbox.engine.puzzles.making" not in loaded and len(player.view.game.atoms) == 5


@pytest.mark.parametrize("board", ["pico", "picoboy", "macropad"])
def test_random_keys_leave_a_true_picture_whose_words_fit(board):
    player, rng = watch_text(Player(board)).boot(), random.Random(board)
    player.choose("SANDBOX", "CRYSTAL")
    player.press("enter undo")
    player.enter("2,2 5,6 7,3")
    player.choose("MAKE A PUZZLE")
    for _ in range(150):
        player.press(rng.choice([*KEYS, "j", "enter", "j", "enter"]).replace("quit", "k"))
        assert fresh_redraw(player) == player.picture()
        assert player.view.describe()
