"""The words beside a field, in a language other than English."""

import pytest

from bbox_dev.player import Player
from bbox_host.commands.play_request import Request, begin
from support import CUBE_LAYOUT, LAYOUT


class Phrasebook:
    """A language of a few texts, which notes each text that it is asked for."""

    def __init__(self, texts):
        self.texts, self.asked = texts, []

    def find(self, english, context):
        self.asked.append(english)
        return self.texts.get(english, b"")

    def close(self):
        """It has no file."""


def playing(language, game, layout):
    player = Player().boot(still=True)
    player.firmware.load("bbox.words").language = language
    begin(player, Request(game, layout=layout))
    player.settle()
    return player


def test_a_ports_number_may_stand_anywhere_in_its_name():
    names = {b"Bottom {number}": b"{number} unten", b"Right {number}": b"re {number} x"}
    player = playing(Phrasebook(names), "classic", LAYOUT)
    player.enter("B4")
    assert player.shows("4 unten Out: re 2 x")
    assert b"Ray from 4 unten: out at re 2 x" in player.view.describe()
    assert player.state()["rays"] == {"B4": "R2"}


@pytest.mark.parametrize(
    ("game", "layout", "shots", "idea", "keys"),
    [
        ("classic", LAYOUT, "T2 T3 T7 B3 L4", "5,5", "j " * 33 + "right right"),
        ("cube", CUBE_LAYOUT, "1,4,4 8,4,4", "4,4,4", "right " * 5 + "up " + "left " * 9),
    ],
)
def test_moving_the_cursor_looks_up_no_text(game, layout, shots, idea, keys):
    """A lookup can read a file, which takes time and allocates."""
    language = Phrasebook({})
    player = playing(language, game, layout)
    player.enter(shots)
    player.note(idea, 2)
    assert b"Out:" in language.asked
    language.asked.clear()
    player.press(keys)
    assert language.asked == []
