"""Loads the firmware's own source files, with stand-ins for MicroPython's modules.

Each Firmware has modules of its own, so several handhelds can run in one process.
"""

import builtins
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from bbox_host import paths

_PORTABLE = ("array", "binascii", "collections", "io", "json", "struct")


@cache
def _code(package: Path, name: str) -> CodeType | None:
    """A module's compiled code, or None for a folder with no code of its own."""
    path = package.joinpath(*name.split(".")[1:])
    if path.is_dir() and not (path / "__init__.py").exists():
        return None
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    if not path.exists():
        raise ImportError(f"no module named {name!r}")
    return compile(path.read_text(encoding="utf-8"), path, "exec")


class Firmware:
    def __init__(
        self, wiring: str, stand_ins: dict[str, object], functions: Mapping[str, object]
    ) -> None:
        """`wiring` is the source of `bbox.wiring`, and `functions` replace built-in ones."""
        self.modules: dict[str, ModuleType] = {}
        self._wiring = wiring
        self._stand_ins = stand_ins
        self._builtins = {**vars(builtins), **functions, "__import__": self._import}

    def load(self, name: str) -> Any:
        if name not in self.modules:
            package, _, short = name.rpartition(".")
            parent = self.load(package) if package else None
            code = self._wiring if name == "bbox.wiring" else _code(paths.PACKAGE, name)
            module = self.modules[name] = ModuleType(name)
            if parent:
                setattr(parent, short, module)
            vars(module)["__builtins__"] = self._builtins
            if code:
                module.__file__ = name.replace(".", "/") + (".py" if package else "/__init__.py")
                exec(code, vars(module))
        return self.modules[name]

    def run(self, source: str) -> None:
        exec(source, {"__builtins__": self._builtins, "__name__": "__main__"})

    def _import(
        self, name: str, _globals: object, _locals: object, names: Sequence[str] | None, _level: int
    ) -> object:
        if name in self._stand_ins:
            return self._stand_ins[name]
        if name in _PORTABLE:
            return builtins.__import__(name)
        if name.partition(".")[0] != "bbox":
            raise ImportError(f"no module named {name!r} on a stock Pico")
        module = self.load(name)
        for item in names or ():
            if not hasattr(module, item):
                self.load(f"{name}.{item}")
        return module
