"""Real littlefs on simulated flash. Nothing that `bbox play` needs may import this."""

import io
from collections.abc import Generator
from contextlib import contextmanager, suppress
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
_MODIFIED = 1  # MicroPython keeps a file's time of modification in this attribute, in nanoseconds.
_POWER_UP = 1_609_459_200  # A Pico's calendar starts at the beginning of 2021.


def little_fs(context: UserContext, blocks: int, **changes: Any) -> LittleFS:
    """A filesystem with the settings of MicroPython's rp2 port. It is not yet mounted."""
    return LittleFS(context, mount=False, block_count=blocks, **_RP2_SETTINGS | changes)


def set_modified(fs: LittleFS, name: str, seconds: int) -> None:
    fs.setattr(name, _MODIFIED, (seconds * 10**9).to_bytes(8, "little"))


class Sectors:
    """`rp2.Flash`: the blocks under a filesystem. Like the real one, it reports no failure."""

    def __init__(self, chip: UserContext, fs: LittleFS) -> None:
        self._chip, self._settings = chip, fs.cfg

    def readblocks(self, block: int, buffer: bytearray, offset: int) -> None:
        start = block * BLOCK + offset
        buffer[:] = self._chip.buffer[start : start + len(buffer)]

    def writeblocks(self, block: int, data: bytes, offset: int) -> None:
        """Programming can only clear bits."""
        page = _RP2_SETTINGS["prog_size"]
        if offset % page or len(data) % page:
            raise ValueError("flash is programmed in whole pages")
        before = bytearray(len(data))
        self.readblocks(block, before, offset)
        after = int.from_bytes(before) & int.from_bytes(data)
        self._chip.prog(self._settings, block, offset, after.to_bytes(len(data)))

    def ioctl(self, command: int, block: int) -> int:
        if command == 4:
            return len(self._chip.buffer) // BLOCK
        if command != 6:
            raise ValueError(f"the simulator has no such ioctl: {command}")
        self._chip.erase(self._settings, block)
        return 0


class Flash:
    def __init__(self, chip: UserContext | None = None) -> None:
        self.chip = chip or UserContext(buffer=bytearray(b"\xff" * 8 * BLOCK))
        self.fs = little_fs(self.chip, len(self.chip.buffer) // BLOCK)
        try:
            self.fs.mount()
        except LittleFSError:
            self.fs.format()
            self.fs.mount()

    def sectors(self) -> Sectors:
        return Sectors(self.chip, self.fs)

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
        if self.stat(name)[8]:  # MicroPython dates every file, but only an image's dates are read.
            set_modified(self.fs, name, _POWER_UP)

    def stat(self, name: str) -> tuple[int, ...]:
        """Only the size and the times are filled in."""
        with self._errors():
            size, seconds = self.fs.stat(name).size, 0
        with suppress(LittleFSError):
            seconds = int.from_bytes(self.fs.getattr(name, _MODIFIED), "little") // 10**9
        return (0, 0, 0, 0, 0, 0, size, seconds, seconds, seconds)

    def remove(self, name: str) -> None:
        with self._errors():
            self.fs.remove(name)

    def rename(self, old: str, new: str) -> None:
        with self._errors():
            self.fs.rename(old, new)

    def mkdir(self, name: str) -> None:
        with self._errors():
            self.fs.mkdir(name)

    def listdir(self, name: str = "") -> list[str]:
        with self._errors():
            return self.fs.listdir("/" + name.lstrip("/"))
