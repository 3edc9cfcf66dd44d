"""A save that is a file on this computer."""

import hashlib
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bbox.records.profile import LARGEST, SAVE, Profile
from bbox.records.save import MAGIC
from bbox_host import output, paths
from bbox_host.errors import UserError
from bbox_host.sim.handheld import Handheld


def usual() -> Path:
    return paths.data_folder() / SAVE


class SaveFile:
    """The firmware's Files, as in platform.pyi, with the save at a path of the user's choosing."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.problem = ""  # What went wrong with the last write, if anything.

    def _path_of(self, name: str) -> Path:
        """The path of the save, or of a copy such as save.1, for the firmware's name of it."""
        return self.path.with_name(self.path.name + name.removeprefix(SAVE))

    def read(self, name: str, most: int) -> bytes | None:
        if not name.startswith(SAVE) or not self._path_of(name).exists():
            return None
        with self._path_of(name).open("rb") as file:
            return file.read(most)

    def write(self, name: str, *pieces: bytes) -> None:
        if not name.startswith(SAVE):  # The log of an error has gone to standard error.
            return
        try:
            output.write(self._path_of(name), b"".join(pieces))
            self.problem = ""
        except UserError as error:
            self.problem = str(error)
            raise OSError(self.problem) from None

    def set_aside(self, name: str) -> str:
        kept = output.name_for_a_copy(self.path)
        self.path.rename(kept)
        return kept.name

    def keep_spare(self) -> None:
        """An update of `bbox` leaves the file alone."""


def _lock(path: Path) -> FileLock:
    if path == usual().resolve():
        return FileLock(paths.data_folder() / "lock")
    digest = hashlib.sha256(bytes(path)).hexdigest()[:16]
    return FileLock(Path(tempfile.gettempdir(), f"bbox-{digest}.lock"))


def _check_named(path: Path) -> None:
    """Refuse a --save that is some other file. A damaged save is later set aside as usual."""
    if path.exists() and not path.is_file():
        raise UserError(f"{path} is not a file; give --save the name of a save")
    data = SaveFile(path).read(SAVE, len(MAGIC)) or b""
    if not MAGIC.startswith(data):
        raise UserError(f"{path} is not a save, or is damaged; give --save another name")


def _why_not_saved(profile: Profile, path: Path) -> str:
    if profile.protected:
        return f"cannot save to {path}: it must be kept, and no copy of it can be made beside it"
    return f"cannot save to {path}: its records alone would pass the limit of {LARGEST:,} bytes"


@contextmanager
def playing(
    handheld: Handheld, path: Path | None, welcome: bool = False, still: bool = True
) -> Generator[None]:
    """Boot the handheld on this save, or on none, and have the save whole at the end."""
    if path is None:
        handheld.boot(still=still)
        yield
        return
    if path != usual():
        _check_named(path)
    file = SaveFile(path)
    file.path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = _lock(file.path).acquire(blocking=False)
    except Timeout:
        raise UserError("`bbox play` is already running, with the same save; close it") from None
    with lock:
        file.read(SAVE, 1)  # A save that cannot be read is reported here, and not set aside.
        handheld.boot(welcome, file, still)
        try:
            yield
        finally:
            handheld.app.game_clock.count()
            handheld.app.profile.save()
    if handheld.app.profile.failed:
        raise UserError(file.problem or _why_not_saved(handheld.app.profile, path))
