"""Gives the firmware's own names, in its compiled files, names that cost no heap.

MicroPython keeps each identifier that it loads for ever, at about 17 bytes, unless the same
word is already in its flash. So each of ours takes one of those words instead. Only the table
of names at the head of each .mpy file changes: in a traceback the module and the line number
stay true, but the function's name does not.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

_WORDS = Path(__file__).with_name("rom_words.txt")
_ENTRY_POINTS = {"start", "run", "step"}  # called from files that are not compiled with the rest


def _number(data: bytes, at: int) -> tuple[int, int]:
    """An .mpy file's variable-length number, and where it ends."""
    value = data[at] & 127
    while data[at] & 128:
        at += 1
        value = value << 7 | data[at] & 127
    return value, at + 1


def _split(data: bytes) -> list[bytes | str]:
    """The file in pieces. Each name that is spelled out in its table is a str."""
    names, at = _number(data, 4)
    at = _number(data, at)[1]
    pieces: list[bytes | str] = [data[:at]]
    for _ in range(names):
        code, start = _number(data, at)
        length = code >> 1
        if code & 1 or length > 63:  # one of the interpreter's own, by number; or too long for ours
            end = start if code & 1 else start + length + 1
            pieces.append(data[at:end])
        else:
            end = start + length + 1
            pieces.append(data[start : end - 1].decode())
        at = end
    return [*pieces, data[at:]]


def _spell(name: str) -> bytes:
    return bytes([2 * len(name.encode())]) + name.encode() + b"\0"


def _own_names(sources: Iterable[str]) -> set[str]:
    """What the sources define, less what they also use as a string or in a module's name."""
    defined: set[str] = set()
    fixed: set[str] = set()
    for source in sources:
        nodes = list(ast.walk(ast.parse(source)))
        types = {getattr(node, part, None) for node in nodes for part in ("annotation", "returns")}
        for node in nodes:
            match node:
                case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.arg(arg=name):
                    defined.add(name)
                case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                    defined.add(name)
                case ast.Constant(value=str(text)) if node not in types:
                    fixed.add(text)
                case _:
                    pass
    return defined - fixed


def shrink(compiled: dict[str, bytes], sources: dict[str, str]) -> dict[str, bytes]:
    """Both are keyed by module name."""
    words = [line for line in _WORDS.read_text(encoding="utf-8").split("\n") if line[:1] != "#"]
    in_flash = " ".join(words).split()
    written = set(re.findall(r"\w+", " ".join(sources.values())))
    spare = [word for word in in_flash if word not in written]
    modules = {part for module in sources for part in module.split(".")}
    own = _own_names(sources.values()) - set(in_flash) - modules - _ENTRY_POINTS
    files = {module: _split(data) for module, data in compiled.items()}
    uses = Counter(piece for pieces in files.values() for piece in pieces if piece in own)
    # If the words run out, the rarest names keep their own spelling.
    alias = dict(zip((name for name, _ in uses.most_common()), spare, strict=False))
    return {
        module: b"".join(_spell(alias.get(p, p)) if isinstance(p, str) else p for p in pieces)
        for module, pieces in files.items()
    }
