"""The `bbox` command line. It turns every fault into one line and an exit status."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn, TextIO

from bbox_host import libraries
from bbox_host.errors import UserError
from bbox_host.flags import Run, installing, playing, solving


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


def _arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="bbox", description="Black Box on a Raspberry Pi Pico handheld.")
    parser.add_argument("--version", action="version", version=version("bbox-handheld"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str, run: Run) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(run=run)
        return added

    for group in (playing, solving, installing):
        group.declare(command)

    # A grid may begin with dashes, and argparse takes a word for a flag unless it has a space.
    words = [f"{word} " if "\n" in word else word for word in argv]
    if words and words[0] in ("trace", "solve"):  # their flags may stand among their other words
        chosen = argparse.Namespace(command=words[0])
        return commands.choices[words[0]].parse_intermixed_args(words[1:], chosen)
    parser.set_defaults(print_help=parser.print_help)
    return parser.parse_args(words)


def _run(args: argparse.Namespace) -> int:
    if args.command is None:
        args.print_help()
        return 0
    return args.run(args) or 0


def _abandon(stream: TextIO) -> None:
    """What it still holds would fail again at exit, noisily and with another status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _flush_output() -> None:
    """Python would flush at exit, too late for a failure to be reported in one line."""
    try:
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        error.filename = "standard output"
        raise


def _problem(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.filename is None:
        return f"reading or writing failed: {cause}"
    fix = "make room" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "check the path"
    return f"cannot use {error.filename}: {cause}; {fix}"


def main(argv: Sequence[str] | None = None) -> int:
    try:
        if sys.stdout is None:
            raise UserError("standard output is closed; send it to a file or to /dev/null")
        if isinstance(sys.stdout, io.TextIOWrapper):  # a board's name may not fit the locale
            sys.stdout.reconfigure(errors="replace")
        try:
            return _run(_arguments(sys.argv[1:] if argv is None else argv))
        finally:
            _flush_output()
    except UserError as error:
        problem = str(error)
    except ModuleNotFoundError as error:
        problem = libraries.explain(error)
    except BrokenPipeError:  # as in `bbox trace - | head`
        return 1
    except OSError as error:
        problem = _problem(error)
    except KeyboardInterrupt:
        return 130
    if sys.stderr:
        try:
            print("bbox:", " ".join(problem.splitlines()), file=sys.stderr)
        except OSError:  # then only the status can tell
            _abandon(sys.stderr)
    return 2
