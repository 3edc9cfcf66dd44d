"""Making saves, and looking into them."""

import json
from binascii import crc32

from bbox.engine.game import EMPTY, JOINED, MAYBE
from bbox.engine.rays import squares
from bbox.records.backup import pack
from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from bbox_host.sim.flash import Flash

RELEASED_GAMES = ("classic", "crystal", "cube", "puzzles", "daily")  # as in save-c228097


def seal(body):
    return body + crc32(body).to_bytes(4, "little")


def sealed(parts):
    return seal(b"BBOX\x02" + json.dumps(parts).encode())


def parts_of(data):
    return json.loads(data[5:-4])


def saved_parts(player):
    return parts_of(read(player.files, SAVE))


def full_save(size):
    """Crystal and a daily box with each square noted again and again, long drafts, and records."""
    marks = [(EMPTY, MAYBE)[turn % 2] for turn in range(18)]
    moves = [512 * (mark + JOINED * (cell > 11)) + cell for mark in marks for cell in squares(8)]
    text = b"".join(move.to_bytes(2, "little") for move in moves).hex()
    undo = " ".join(["1,2,3,4,5,6,7,8,10,20,30,40,50,60,70,80"] * 100)
    draft = {"cells": [], "undo": undo, "redo": ""}
    tries = {str(n): "q" * 100 for n in range(1, 55)}
    parts = {
        "classic": {"played": 9, "won": 3},
        "crystal": {"game": {"option": 8, "atoms": [13, 42, 46, 66], "moves": text}},
        "daily": {"game": {"daily": 3, "moves": text}, "tries": tries},
        "sandbox": {"classic-puzzle": draft, "crystal-puzzle": draft},
        "settings": {"motion": 0},
    }
    return pack(parts | {"later": "x" * (size - len(pack(parts | {"later": ""})))})


def with_save(data):
    files = Flash()
    files.mkdir("bbox-data")
    with files.open(SAVE, "wb") as file:
        file.write(data)
    return Player(files=files).boot()
