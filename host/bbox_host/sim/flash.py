"""Real littlefs on simulated flash. Nothing that `bbox play` needs may import this."""

import io
from collections.abc import Generator
from contextlib import contextmanager
from typing import IO, Any, cast

from littlefs import LittleFS, LittleFSError
from littlefs.context import UserContext

BLOCK = 4096
_RP2_SETTINGS: dict[str, Any] = {
    "block_size": BLOCK,
    "prog_size": 256,
    "read_size": 32,
    "lookahead_size": 32,
    "cache_size": 1024,
    "block_cycles": 100,
    "disk_version": 0x20001,
}


def little_fs(context: UserContext, blocks: int, **changes: Any) -> LittleFS:
    """A filesystem with the settings of MicroPython's rp2 port. It is not yet mounted."""
    return LittleFS(context, mount=False, block_count=blocks, **_RP2_SETTINGS | changes)


class Flash:
    def __init__(self, chip: UserContext | None = None) -> None:
        self.chip = chip or UserContext(buffer=bytearray(b"\xff" * 8 * BLOCK))
        self.fs = little_fs(self.chip, len(self.chip.buffer) // BLOCK)
        try:
            self.fs.mount()
        except LittleFSError:
            self.fs.format()
            self.fs.mount()

    @staticmethod
    @contextmanager
    def _errors() -> Generator[None, None, None]:
        try:
            yield
        except LittleFSError as error:
            raise OSError(-error.code, error.name) from None

    @contextmanager
    def open(self, name: str, mode: str) -> Generator[IO[Any], None, None]:
        with self._errors(), cast(IO[bytes], self.fs.open(name, mode[0] + "b")) as file:
            if "w" not in mode:
                yield io.BytesIO(file.read())
                return
            written = io.BytesIO() if "b" in mode else io.StringIO()
            yield written
            data = written.getvalue()
            file.write(data.encode() if isinstance(data, str) else data)

    def rename(self, old: str, new: str) -> None:
        with self._errors():
            self.fs.rename(old, new)

    def mkdir(self, name: str) -> None:
        with self._errors():
            self.fs.mkdir(name)

    def listdir(self, name: str = "") -> list[str]:
        with self._errors():
            return self.fs.listdir("/" + name)
