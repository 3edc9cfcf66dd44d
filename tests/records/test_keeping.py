"""Nothing in a save is lost: what an earlier release wrote, or a later one."""

import pytest

from bbox.engine.game import EMPTY, MAYBE
from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from support import FIXTURES
from support_saves import RELEASED_GAMES, parts_of, saved_parts, sealed, with_save

# Release c228097 wrote this. It has all five games in progress, and every sandbox.
FULL = FIXTURES.joinpath("save-c228097").read_bytes()


def go_on(player, name):
    """From the main menu into a game in progress."""
    player.choose(name.upper())
    player.press("enter")
    return player


# An earlier release


@pytest.mark.parametrize(
    ("name", "guesses", "maybe", "empty", "undone", "seconds"),
    [
        ("classic", [42], 36, 22, 77, 22),
        ("crystal", [77], 36, 22, 61, 20),
        ("cube", [227], 237, 73, 146, 18),
        ("puzzles", [22], 33, 14, 55, 9),
        ("daily", [], 36, 22, 77, 14),
    ],
)
def test_a_released_game_keeps_its_marks_hint_clock_rank_and_redo(
    name, guesses, maybe, empty, undone, seconds
):
    player = go_on(with_save(FULL), name)
    game, playthrough = player.play.game, player.play.playthrough
    assert (game.guesses(), game.guesses(MAYBE), game.guesses(EMPTY)) == (guesses, [maybe], [empty])
    assert game.hinted() and playthrough.seconds() == seconds
    assert playthrough.ranked == (name == "crystal")
    player.press("redo")
    assert game.guesses(EMPTY) == [empty, undone]


@pytest.mark.parametrize(
    ("items", "cells", "cursor"),
    [
        (["CLASSIC"], [13, 42, 46], 88),
        (["CRYSTAL"], [22, 56], 73),
        (["CUBE"], [210, 364], 78),
        (["CLASSIC", "MAKE A PUZZLE"], [1, 7, 93, 94], 97),
    ],
)
def test_a_released_sandbox_keeps_its_cells_cursor_and_history(items, cells, cursor):
    player = with_save(FULL)
    player.choose("SANDBOX", *items)
    assert (player.view.draft.cells, player.view.field.cursor) == (cells, cursor)
    player.press("redo")
    assert player.view.draft.cells == sorted([*cells, cursor])
    player.press("undo undo")
    assert set(player.view.draft.cells) < set(cells)


@pytest.mark.parametrize(
    ("flags", "seconds", "hinted"),
    [
        ({"puzzle": "iron-4"}, 20, True),
        ({"puzzle": "argon-9"}, 41, False),
        ({"puzzle": "quartz-2"}, 9, True),
        ({"puzzle": "salt-20"}, 15, False),
        ({"daily": "5"}, 0, True),
    ],
)
def test_what_was_left_in_a_release_keeps_its_time_and_its_hint(flags, seconds, hinted):
    play = Player(files=with_save(FULL).files).start(**flags).play
    assert (play.playthrough.seconds(), play.game.hinted()) == (seconds, hinted)


def test_a_released_chart_gets_the_par_that_it_was_waiting_for_and_nothing_else_changes():
    player, expected = with_save(FULL), parts_of(FULL)
    player.choose("SCORES")
    del expected["classic"]["waiting"]
    expected["classic"]["recent"][-1][1] = 6
    assert saved_parts(player) == expected


# A later release

LATER = {"a": [1, "two", None, {"b": 0.5}]}


def dicts(value, path=()):
    """Every dict that is reached through dicts alone, by its path."""
    if isinstance(value, dict):
        yield path, value
        for key in value:
            yield from dicts(value[key], (*path, key))


def holders(parts):
    """The paths of the dicts that have the later release's key."""
    return {path for path, each in dicts(parts) if each.get("later") == LATER}


def from_a_later_release():
    parts = parts_of(FULL)
    for _, each in list(dicts(parts)):
        each["later"] = LATER
    return parts


def test_unknown_keys_survive_at_every_depth_through_play(bbox, tmp_path):
    parts = from_a_later_release()
    player = with_save(sealed(parts))
    player.choose("SETTINGS", "CONTRAST", "CLASSIC ATOMS", "BACK")
    for name in RELEASED_GAMES:
        go_on(player, name).press("redo note hint menu")
        player.choose("MAIN MENU")
    for items in (["CRYSTAL"], ["CUBE"], ["CLASSIC", "MAKE A PUZZLE"], ["CLASSIC"]):
        player.choose("SANDBOX", *items, "REDO", "MAIN MENU")
    kept = saved_parts(player)
    assert holders(kept) == holders(parts) >= {(), ("daily", "tries"), ("sandbox", "cube")}
    before, after = dict(dicts(parts)), dict(dicts(kept))
    rewritten = [("settings",), *((name, "game") for name in RELEASED_GAMES)]
    rewritten += [("sandbox", name) for name in parts_of(FULL)["sandbox"]]
    assert all(before[path] != after[path] for path in rewritten)
    (tmp_path / "save").write_bytes(read(player.files, SAVE))
    shown = bbox.json("saved", tmp_path / "save")["games"]
    assert [game["status"] for game in shown.values()] == ["playing"] * len(RELEASED_GAMES)


def test_unknown_keys_survive_new_records_but_go_with_the_game_that_has_ended():
    parts = from_a_later_release()
    parts["classic"]["best"]["40 atoms"] = 9
    parts["puzzles"]["solved"] |= {"mist": [3, -4], "zinc": [0] * 29 + [7]}
    player = with_save(sealed(parts))
    for name in RELEASED_GAMES:
        go_on(player, name).choose("CLEAR")
        player.win()
        player.choose("MAIN MENU")
    player.choose("CLASSIC")
    player.press("enter")
    player.win()
    kept = saved_parts(player)
    assert holders(kept) == holders(parts) - {(name, "game") for name in RELEASED_GAMES}
    assert kept["classic"]["best"] == {"4 atoms": 1, "40 atoms": 9, "later": LATER}
    solved = kept["puzzles"]["solved"]
    assert (solved["mist"], solved["zinc"][29]) == ([3, -4], 7) and solved["zinc"][4] < 0
    assert kept["daily"]["tries"]["0"] != parts["daily"]["tries"]["0"]


UNPLAYABLE = [
    ("classic", {"option": 99}),
    ("classic", {"atoms": [999]}),
    ("crystal", {"moves": "ffff"}),
    ("crystal", {"undone": "later"}),
    ("cube", {"cursor": 4096}),
    ("puzzles", {"puzzle": "mist-3"}),
    ("puzzles", {"puzzle": "Lessons-01", "page": 0}),
    ("daily", {"daily": 10_000}),
]


def with_unplayable(name, change):
    parts = parts_of(FULL)
    parts[name]["game"] |= change
    return parts, with_save(sealed(parts))


@pytest.mark.parametrize(("name", "change"), UNPLAYABLE)
def test_an_unplayable_game_is_kept_while_others_are_played(bbox, tmp_path, name, change):
    parts = parts_of(FULL) | {"latest": [name]}
    parts[name]["game"] |= change
    player = with_save(sealed(parts))
    assert player.shows(f"CONTINUE {name.upper()}")
    player.choose("CONTINUE")
    assert player.shows("cannot play that game") and not player.play
    player.press("enter")
    go_on(player, "crystal" if name == "cube" else "cube").press("quit")
    assert saved_parts(player) != parts and saved_parts(player)[name] == parts[name]
    assert player.files.listdir("bbox-data") == ["save"] and not player.serial.getvalue()
    (tmp_path / "save").write_bytes(read(player.files, SAVE))
    assert bbox.json("saved", tmp_path / "save")["games"][name]["status"] == "unplayable"


@pytest.mark.parametrize(("name", "change"), UNPLAYABLE)
def test_replacing_an_unplayable_game_keeps_a_copy_and_counts_nothing(name, change):
    parts, player = with_unplayable(name, change)
    player = Player(files=player.files).start(
        **{"daily": "1"} if name == "daily" else {"game": name}
    )
    assert player.state()["status"] == "playing"
    assert parts_of(read(player.files, f"{SAVE}.1")) == parts
    kept = saved_parts(player)[name]
    assert kept.pop("game", None) != parts[name].pop("game") and kept == parts[name]


def test_an_unplayable_daily_box_does_not_block_its_own_number():
    parts, player = with_unplayable("daily", {"moves": "ffff"})
    player.choose("DAILY")
    player.press("enter")
    player.choose("NEW GAME")
    assert player.state()["status"] == "playing"
    assert parts_of(read(player.files, f"{SAVE}.1")) == parts


def test_an_unplayable_game_that_cannot_be_copied_is_never_written_over():
    def write(name, *pieces):
        if name != SAVE:
            raise OSError("the filesystem is full")
        really_write(name, *pieces)

    parts, player = with_unplayable("classic", {"option": 99})
    really_write, player.platform.files.write = player.platform.files.write, write
    player.choose("CLASSIC", "NEW GAME")
    player.enter("T1")
    assert player.shows("CANNOT SAVE") and saved_parts(player) == parts
