"""The simulated handheld's filesystem: a folder, or memory. sim/flash.py has real littlefs."""

import errno
import io
import os
from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO, Any, Protocol


class Files(Protocol):
    """Stands in for the firmware's `os` and `open`."""

    def open(self, name: str, mode: str) -> AbstractContextManager[IO[Any]]: ...
    def rename(self, old: str, new: str) -> None: ...
    def remove(self, name: str) -> None: ...
    def mkdir(self, name: str) -> None: ...
    def listdir(self, name: str = "") -> list[str]: ...


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def open(self, name: str, mode: str) -> Generator[IO[Any], None, None]:
        with (self.path / name).open(mode) as file:
            yield file
            if "w" in mode:
                file.flush()
                os.fsync(file.fileno())

    def rename(self, old: str, new: str) -> None:
        (self.path / old).replace(self.path / new)

    def remove(self, name: str) -> None:
        (self.path / name).unlink()

    def mkdir(self, name: str) -> None:
        (self.path / name).mkdir(parents=True)

    def listdir(self, name: str = "") -> list[str]:
        return os.listdir(self.path / name) if self.path.exists() else []


class Memory:
    def __init__(self) -> None:
        self.folders: dict[str, dict[str, bytes]] = {"": {}}

    def _find(self, path: str, must_exist: bool) -> tuple[dict[str, bytes], str]:
        folder, _, name = path.lstrip("/").rpartition("/")
        if folder not in self.folders or (must_exist and name not in self.folders[folder]):
            raise OSError(errno.ENOENT, path)
        return self.folders[folder], name

    @contextmanager
    def open(self, name: str, mode: str) -> Generator[IO[Any], None, None]:
        folder, name = self._find(name, must_exist="w" not in mode)
        data = io.BytesIO(b"" if "w" in mode else folder[name])
        file = data if "b" in mode else io.TextIOWrapper(data, "utf-8", write_through=True)
        yield file
        if "w" in mode:
            folder[name] = data.getvalue()

    def rename(self, old: str, new: str) -> None:
        source, old = self._find(old, must_exist=True)
        target, new = self._find(new, must_exist=False)
        target[new] = source.pop(old)

    def remove(self, name: str) -> None:
        folder, name = self._find(name, must_exist=True)
        del folder[name]

    def mkdir(self, name: str) -> None:
        if name.strip("/") in self.folders:
            raise OSError(errno.EEXIST, name)
        self.folders[name.strip("/")] = {}

    def listdir(self, name: str = "") -> list[str]:
        name = name.strip("/")
        if name not in self.folders:
            raise OSError(errno.ENOENT, name)
        paths = (path.rpartition("/") for path in self.folders if path)
        return sorted([*self.folders[name], *(last for above, _, last in paths if above == name)])
