"""Making saves, and looking into them, without the firmware's own code for that."""

import json
from binascii import crc32

from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from bbox_host.sim.flash import Flash


def seal(body):
    return body + crc32(body).to_bytes(4, "little")


def sealed(parts):
    return seal(b"BBOX\x02" + json.dumps(parts).encode())


def parts_of(data):
    return json.loads(data[5:-4])


def saved_parts(player):
    return parts_of(read(player.files, SAVE))


def with_save(data):
    files = Flash()
    files.mkdir("bbox-data")
    with files.open(SAVE, "wb") as file:
        file.write(data)
    return Player(files=files).boot()
