"""A save that is full of history, on the board that has the least heap."""

import json

import pytest

from bbox.engine.game import EMPTY, JOINED, MAYBE
from bbox.engine.rays import squares
from bbox.games.table import find_game
from bbox.records import learnt
from bbox.records.backup import pack, profile_of
from bbox.records.profile import LARGEST, SAVE
from bbox.records.starting import resume
from bbox_dev.emulators.pico import HOW_TO_GET_W, PICO_W, Pico, find_firmware
from bbox_host.boards import boardfile
from bbox_host.install import image
from support_install import LEARNT, files_on
from support_saves import parts_of

pytestmark = [pytest.mark.pico, pytest.mark.skipif(not find_firmware(PICO_W), reason=HOW_TO_GET_W)]


def full_save():
    """Two games in which every square has been noted again and again, and two long drafts."""
    marks = [(EMPTY, MAYBE)[turn % 2] for turn in range(18)]
    moves = [512 * (mark + JOINED * (cell > 11)) + cell for mark in marks for cell in squares(8)]
    text = b"".join(move.to_bytes(2, "little") for move in moves).hex()
    game = {"game": {"option": 8, "atoms": [13, 42, 46, 66], "moves": text}}
    draft = {"cells": [], "undo": " ".join(["1,2,3,4,5,6,7,8,10,20,30,40,50,60,70,80"] * 100)}
    drafts = {name: draft | {"redo": ""} for name in ("classic-puzzle", "crystal-puzzle")}
    parts = {"classic": game, "crystal": game, "sandbox": drafts, "settings": {"motion": 0}}
    parts["daily"] = {"tries": {str(n): "q" * 100 for n in range(1, 60)}}
    return pack(parts | {"later": "x" * (LARGEST - len(pack(parts | {"later": ""})))})


def test_a_full_save_opens_and_makes_room_for_the_next_move(tmp_path):
    board, save = boardfile.load("pico"), full_save()
    inputs = {name: [pin, learnt.LOW] for name, pin in board.buttons.items()}
    saved = {SAVE: save, learnt.FILE: json.dumps(LEARNT | {"inputs": inputs}).encode()}
    data, _ = image.make(boardfile.load("auto"), find_firmware(PICO_W), saved=saved)
    (tmp_path / "bbox.uf2").write_bytes(data)
    pico = Pico(board, tmp_path / "bbox.uf2").boot()
    pico.press("enter left enter")  # This continues Classic, and fires from B3.
    assert b"Error" not in pico.serial, pico.serial.decode()
    kept = files_on(pico)[SAVE]
    game = resume(profile_of(parts_of(kept)), find_game("classic")).game
    assert len(kept) < len(save) == LARGEST
    assert (list(game.shots), game.guesses(MAYBE)) == ([93], squares(8))
