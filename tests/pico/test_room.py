"""A save that is full of history, on the boards that have the least heap."""

import pytest

from bbox.engine.game import MAYBE
from bbox.engine.rays import squares
from bbox.games.table import find_game
from bbox.records import learnt
from bbox.records.backup import profile_of
from bbox.records.profile import LARGEST, SAVE
from bbox.records.starting import resume
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO, PICO_W, Pico, find_firmware
from bbox_host.boards import boardfile
from bbox_host.install import image
from support_install import PICO_WIRING, files_on
from support_saves import full_save, parts_of

pytestmark = [pytest.mark.pico, pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)]


@pytest.mark.parametrize("firmware", [PICO, PICO_W], ids=["Pico", "Pico W"])
def test_a_full_save_opens_and_makes_room_for_the_next_move(tmp_path, firmware):
    board, save = boardfile.load("pico"), full_save(LARGEST)
    saved = {SAVE: save, learnt.FILE: PICO_WIRING}
    data, _ = image.make(boardfile.load("auto"), find_firmware(firmware), saved=saved)
    (tmp_path / "bbox.uf2").write_bytes(data)
    pico = Pico(board, tmp_path / "bbox.uf2").boot()
    pico.press("enter left enter")  # This continues Crystal, and fires from B3.
    assert b"Error" not in pico.serial, pico.serial.decode()
    kept = files_on(pico)[SAVE]
    game = resume(profile_of(parts_of(kept)), find_game("crystal")).game
    assert len(kept) < len(save) == LARGEST
    assert (list(game.shots), game.guesses(MAYBE)) == ([93], squares(8))
