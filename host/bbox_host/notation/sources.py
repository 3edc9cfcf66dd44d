"""Text from a file or from standard input."""

import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TextIO

from bbox_host.errors import UserError

LONGEST = 64_000  # The most characters in one puzzle. The largest drawing has about 2,000.
_ENCODING = "utf-8-sig"
_LIKE_A_PATH = re.compile(r"/|\w\.[A-Za-z]\w*$")


def _lines(stream: TextIO, name: str) -> Iterator[str]:
    try:
        while line := stream.readline(LONGEST + 1):
            if "\0" in line:
                raise UserError(f"{name} is not UTF-8 text; save it as that")
            if len(line) > LONGEST:
                raise UserError(f"{name} has a line of over {LONGEST:,} characters; check it")
            yield line
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror or error}") from None


def standard_input() -> Iterator[str]:
    """The lines of standard input, each as soon as it arrives."""
    stream = sys.stdin
    if not isinstance(stream, io.TextIOWrapper):
        raise UserError("standard input is closed; pipe the puzzle in, or name a file")
    stream.reconfigure(encoding=_ENCODING, errors="replace", newline=None)
    return _lines(sys.stdin, "standard input")


def bounded(lines: Iterable[str]) -> Iterator[str]:
    """The lines of one puzzle. An endless input is refused before it fills the memory."""
    length = 0
    for line in lines:
        length += len(line)
        if length > LONGEST:
            raise UserError(f"the input has over {LONGEST:,} characters; give only the puzzle")
        yield line


def is_source(argument: str) -> bool:
    """Whether an argument stands for standard input or for a file, even a missing one."""
    is_like_path = "\n" not in argument and bool(_LIKE_A_PATH.search(argument))
    return argument == "-" or is_like_path or os.path.lexists(os.path.expanduser(argument))


def read(source: str) -> str:
    if source == "-":
        return "".join(bounded(standard_input()))
    with open(os.path.expanduser(source), encoding=_ENCODING, errors="replace") as file:
        return "".join(bounded(_lines(file, source)))
