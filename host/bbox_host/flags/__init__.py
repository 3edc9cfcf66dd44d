"""The flags of each command. A command's own code is imported only when it runs.

Each module here has `declare(command)`, which adds its commands and sets what each one runs.
"""

import argparse
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

Run = Callable[[argparse.Namespace], int | None]  # it may return an exit status
AddCommand = Callable[[str, str, Run], argparse.ArgumentParser]  # given a name and its purpose

BOARD_HELP = "a name, or a board file (default: pico)"


def path(text: str) -> Path:
    named = Path(os.path.expanduser(text))  # `~nobody` stays a name, as in the shell
    with suppress(FileNotFoundError):
        named.stat()  # so that a loop of links is reported before any work is done
    return named


def counts(text: str) -> range:
    found = re.fullmatch(r"\s*\+?(\d{1,9})\s*(?:(?:[-\N{EN DASH}]|\.\.|to)\s*(\d{1,9})\s*)?", text)
    span = found and range(int(found[1]), int(found[2] or found[1]) + 1)
    if not span:
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a count like 4 or a range like 3-6")
    return span


def language(text: str) -> str:
    """The code of a language. A country, as in pt-BR, is dropped unless it has its own file."""
    from bbox.records.languages import languages

    codes = {code.lower(): code for code, _ in languages()}
    wanted = text.strip().lower().replace("-", "_").partition(".")[0]  # as in de_AT.UTF-8
    code = codes.get(wanted) or codes.get(wanted.partition("_")[0])
    if not code:
        known = ", ".join(codes.values())
        raise argparse.ArgumentTypeError(f"there is no language {text[:20]!r}; use one of {known}")
    return code
