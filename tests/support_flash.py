"""A small flash chip on which images are dragged, the power is cut, and the board's scripts run."""

import random
from functools import cache

from littlefs.context import UserContext

from bbox_dev.player import Player, read
from bbox_host.install import filesystem
from bbox_host.sim.flash import BLOCK, Flash

BLOCKS = 56  # The simulator reads the game's code from this computer, so it needs few.
RESERVED = slice(-13 * BLOCK, -BLOCK)


class Chip(UserContext):
    """Flash that keeps what a power cut would leave, before and part way through each change."""

    def __init__(self, data=b"\xff" * BLOCKS * BLOCK):
        super().__init__(buffer=bytearray(data))
        self.changes, self.worn_out = [], ()
        self._first = bytes(data)

    def _change(self, block, offset, data):
        if block not in self.worn_out:
            start = block * BLOCK + offset
            self.changes.append((start, bytes(data)))
            self.buffer[start : start + len(data)] = data
        return 0

    def prog(self, cfg, block, off, data):
        return self._change(block, off, data)

    def erase(self, cfg, block):
        return self._change(block, 0, b"\xff" * BLOCK)

    def cuts(self):
        rng, state = random.Random(1), bytearray(self._first)
        for start, data in self.changes:
            for length in (rng.randrange(1, len(data)), len(data)):
                state[start : start + length] = data[:length]
                yield bytes(state)


@cache
def _image(*files):
    return filesystem.image_blocks(filesystem.NEW_IMAGE | dict(files), BLOCKS, reserve=True)


def dragged(state=b"\xff" * BLOCKS * BLOCK, files=None):
    """What the flash holds once an image with these files has been copied over it."""
    after = bytearray(state)
    for number, block in _image(*(files or {}).items()).items():
        after[number * BLOCK : (number + 1) * BLOCK] = block
    return bytes(after)


class Board:
    """The firmware's storage on a chip, without the rest of the game."""

    def __init__(self, state):
        self.chip = Chip(state)
        self.disk = Flash(self.chip)
        self.player = Player(files=self.disk)
        self.storage = self.player.firmware.load("bbox.device.storage")

    def power_up(self):
        self.storage.keep_spare(True)
        return self

    @property
    def state(self):
        return bytes(self.chip.buffer)

    @property
    def printed(self):
        return self.player.serial.getvalue()

    def data(self):
        """The files in bbox-data."""
        names = self.disk.listdir("bbox-data") if "bbox-data" in self.disk.listdir() else []
        return {name: read(self.disk, f"bbox-data/{name}") for name in names}

    def put(self, name, data):
        """As mpremote would."""
        with self.disk.open(name, "wb") as file:
            file.write(data)

    def run(self, *scripts):
        """Run scripts as the REPL does, and return the lines that they print."""
        start = len(self.printed)
        self.player.firmware.run("\n".join(scripts))
        return self.printed[start:].splitlines()
