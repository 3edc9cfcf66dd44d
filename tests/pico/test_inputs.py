"""Each kind of input on the emulated Pico: from the main menu to the last move of a saved game."""

import pytest

from bbox_dev.emulators.pico import Pico
from bbox_dev.player import Player
from bbox_dev.reader import verdict
from support import LAYOUT
from support_guide import Guide, player
from support_inputs import KINDS

pytestmark = pytest.mark.pico


@pytest.mark.parametrize("wiring", KINDS)
def test_the_menus_are_worked_and_a_game_is_won(wiring, tmp_path):
    begun = Player().start("classic", layout=LAYOUT)
    begun.enter("1,3 4,2 4,6 B4")
    guide = player(wiring, tmp_path, Guide, files=begun.files).boot()
    pico = Pico.installed(guide.board, begun.saved()).boot()
    guide.press("down up")
    guide.choose("CONTINUE")
    guide.press("menu")
    guide.lead(pico)
    assert pico.picture()[128:] == guide.picture()[128:]  # The top row has each one's own time.
    guide.press("menu")
    guide.win()
    guide.lead(pico)
    assert verdict(pico.picture()) == "won"
