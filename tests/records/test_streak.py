"""The daily streak, and the boxes that are on offer."""

import pytest

from bbox.records import daily
from bbox.records.backup import profile_of
from bbox.records.results import Results
from bbox_dev.player import Player
from support_saves import sealed


@pytest.mark.parametrize(
    ("tries", "streak"),
    [
        ("", 0),
        ("1 2 20 91", 1),
        ("1 2 3", 3),
        ("3 1 2", 3),
        ("1 3 4 2", 4),
        ("1 -2 3 4", 2),
        ("1 2 -3", 0),
        ("2 3 -1", 2),
        ("-3 1 2 3", 0),
        ("98 99 100 101", 4),
        ("97 98 100", 1),
        ("9998 9999 5", 2),
    ],
)
def test_the_streak_is_of_consecutive_boxes_up_to_the_highest_tried(tries, streak):
    """A minus sign stands for a loss."""
    player = Player().boot()
    for number in map(int, tries.split()):
        player = Player(files=player.files).start(daily=str(abs(number)))
        player.win() if number > 0 else player.press("quit")
    assert Results(player.app.profile, "daily").streak == streak


def test_the_streak_that_a_released_version_stored_is_put_right(bbox, tmp_path):
    tries = {"0": " qq" + " " * 17 + "q" + " " * 70 + "q"}
    path = tmp_path / "save"
    path.write_bytes(sealed({"daily": {"played": 4, "won": 4, "streak": 4, "tries": tries}}))
    saved = bbox.json("saved", path)
    assert list(saved["daily"]) == ["1", "2", "20", "91"] and saved["streak"]["daily"] == 1


@pytest.mark.parametrize(
    ("today", "last", "offered"),
    [(None, 9999, 41), ((2026, 12, 25), 25, 25), ((2026, 6, 1), 1, 1), ((2060, 1, 1), 9999, 9999)],
)
def test_no_box_from_the_future_is_offered_where_the_date_is_known(today, last, offered):
    profile = profile_of({"daily": {"last": 40}})
    assert (daily.last_on_offer(today), daily.offered_number(profile, today)) == (last, offered)
