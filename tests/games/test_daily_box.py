"""The daily box, on the handheld and from the command line."""

import re
from datetime import date

import pytest

from bbox.engine.classic import Classic
from bbox.engine.game import LOST, WON
from bbox.records import daily
from bbox.records.backup import profile_of
from bbox.screens.code import find
from bbox_dev.player import Player
from support import LAYOUT
from support_screens import watch_text


def par(number):
    return daily.box(number)[1]


def at_chooser(files=None, board="pico"):
    player = watch_text(Player(board, files)).boot()
    player.choose("DAILY")
    return player


@pytest.mark.parametrize("board", ["pico", "picoboy", "macropad"])
def test_a_handheld_offers_the_next_number_and_lets_you_choose_any(board):
    player = at_chooser(board=board)
    assert player.shows("BOX 1") and player.shows("1 Dec 2026")
    player.press("left down up right right")
    assert player.shows("BOX 33") and player.shows("2 Jan 2027")
    player.press("enter")
    assert player.shows("DAILY 33") and player.play.game.atoms == daily.box(33)[0]
    player.enter("T1 T2")
    assert at_chooser(player.files, board).shows("You have begun this box.")
    player.win()
    line = f"BBOX daily 33: won with 2 rays, par {par(33)}, no hint"
    player.press("enter enter")
    assert player.shows(line)
    player.press("enter")
    player.choose("ANOTHER BOX")
    assert player.shows("BOX 34")
    player = at_chooser(player.files, board)
    player.press("left")
    assert player.shows(line)


def test_a_platform_with_a_calendar_offers_todays_box():
    player = Player().boot()
    player.platform.today = lambda: (2027, 3, 1)
    player.choose("DAILY")
    assert player.shows("BOX 91") and player.shows("Today")


def test_it_ignores_classics_settings_and_leaves_its_game_and_records_alone():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("T1")
    player.choose("MAIN MENU", "SETTINGS", "CLASSIC ATOMS", "CLASSIC RAYS", "BACK")
    classic = repr(player.app.profile.read("classic"))
    player.choose("DAILY")
    player.press("enter")
    assert (len(player.play.game.atoms), player.play.game.rays_left()) == (4, 8)
    player.win()
    assert repr(player.app.profile.read("classic")) == classic


def test_only_the_first_try_is_recorded():
    player = Player().start(daily="7")
    player.enter("T1")
    player.press("hint menu")
    player.choose("GIVE UP", "YES")
    line = f"BBOX daily 7: lost after 1 ray, par {par(7)}, with a hint"
    player.choose("RETRY")
    assert player.shows("PRACTICE") and player.state()["share"] is None
    player.win()
    player = Player(files=player.files).start(daily="7")
    player.win()
    part = player.app.profile.read("daily")
    assert (player.state()["share"], part["played"], part["won"]) == (line, 1, 0)


def test_leaving_a_box_for_another_after_a_ray_is_its_first_try():
    player = at_chooser()
    player.press("enter")
    player.choose("MAIN MENU", "DAILY")
    player.press("right enter")
    player.enter("T1")
    player.choose("MAIN MENU", "DAILY")
    player.press("right enter")
    assert player.shows("count it as lost")
    player.choose("PLAY")
    tries = [daily.first_try(player.app.profile, number) for number in (1, 2, 3)]
    assert tries == [None, (1, False, False), None]


@pytest.mark.parametrize("number", [1, 500, 1461])
def test_following_the_hints_wins_with_no_gamble(number):
    player = Player().start(daily=str(number))
    while not player.play.game.status:
        player.press("hint")
        while player.view is not player.game_view:
            said = player.view.describe()
            player.press("enter")
        assert b"No square is sure" not in said
        player.press("enter" if b"A good ray" in said else "")
    assert re.fullmatch(
        r"BBOX daily \d+: won with \d rays, par \d, with a hint", player.state()["share"]
    )


def test_every_result_is_kept_apart_from_its_neighbours():
    part = {}
    results = [(rays, won, hint) for rays in range(9) for won in (0, 1) for hint in (0, 1)]
    tries = dict(zip([daily.LAST, *range(130, 60, -2)], results, strict=True))
    for number, (rays, won, hint) in tries.items():
        game = Classic(daily.RAYS, None)
        for port in range(1, rays + 1):
            game.play(port)
        if hint:
            game.take_hint()
        game.status = WON if won else LOST
        daily.close_box(part, number, game, True)
    profile = profile_of({"daily": part})
    assert all(daily.first_try(profile, n) == tries.get(n) for n in range(1, daily.LAST + 1))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("daily-26", 26),
        ("DAILY 026", 26),
        ("daily", 3),
        ("daily-0", 0),
        ("daily-10000", 0),
        ("daily-2x2", 0),
        ("26", 0),
    ],
)
def test_a_link_names_a_box(text, number):
    if number:
        assert find(text, (2026, 12, 3)) == ("daily", number)
    else:
        with pytest.raises(ValueError, match="no such puzzle"):
            find(text, (2026, 12, 3))


def test_the_command_takes_a_number_a_date_or_today(bbox):
    state = bbox.json("play", "--daily", "32")
    assert (state["game"], state["daily"], state["share"]) == ("classic", 32, None)
    assert bbox.json("play", "classic", "--daily", "2027-01-01") == state
    assert bbox.json("play", "--puzzle", "daily-32") == state
    assert bbox.json("play", "--daily", "1493")["code"] == state["code"]


def test_the_command_without_a_number_uses_the_date(bbox, monkeypatch):
    class Christmas(date):
        @classmethod
        def today(cls):
            return cls(2026, 12, 25)

    monkeypatch.setattr("bbox_host.commands.play_request.date", Christmas)
    assert bbox.json("play", "--daily")["daily"] == bbox.json("play", "daily")["daily"] == 25


def test_the_command_goes_on_with_a_box_that_was_begun(bbox, tmp_path):
    play = ("play", "--daily", "5", "--save", tmp_path / "save", "--keys")
    first = bbox.json(*play, "enter")
    assert bbox.json(*play, "") == first
    assert bbox.json(*play, "left enter quit")["share"].startswith(
        "BBOX daily 5: lost after 2 rays"
    )
    saved = bbox.json("saved", tmp_path / "save")
    assert saved["daily"] == {"5": {"rays": 2, "won": False, "hinted": False}}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--daily 0", "they run from 1 (2026-12-01) to 9999 (2054-04-16)"),
        ("--daily 10000", "no daily box for 10000"),
        ("--daily 2026-11-30", "no daily box for 2026-11-30"),
        ("--daily 2027-02-30", "a date as YYYY-MM-DD"),
        ("--daily soon", "a date as YYYY-MM-DD"),
        ("cube --daily 1", "gives the whole puzzle"),
        ("--daily 1 --atoms 5", "gives the whole puzzle"),
        ("--daily 1 --puzzle neon-1", "gives the whole puzzle"),
        ("daily --rays 9", "no setting for --rays"),
    ],
)
def test_a_bad_request_is_refused(bbox, args, cause):
    assert cause in bbox.refuses("play", *args.split(), "--json")


def test_the_code_is_withheld_until_the_first_try_is_over():
    player = watch_text(Player()).start(daily="7")
    start = player.state()["code"][:4]
    player.choose("PUZZLE CODE")
    assert player.shows("NO CODE YET") and not player.shows(start)
    player.press("enter")
    player.choose("GIVE UP", "YES", "PUZZLE CODE")
    assert player.shows(start)
    player.press("enter")
    player.choose("RETRY", "PUZZLE CODE")
    assert player.shows(start)


def test_a_hint_is_remembered_when_a_box_is_left_before_any_ray():
    player = Player().start(daily="7")
    player.press("hint menu")
    for number in ("8", "7", "7"):
        player.choose("MAIN MENU")
        player = Player(files=player.files).start(daily=number)
    player.enter("T1")
    player = Player(files=player.files).start(daily="7")
    player.win()
    assert player.state()["share"].endswith(f"won with 1 ray, par {par(7)}, with a hint")
    assert not player.app.profile.read("daily").get("hinted")
