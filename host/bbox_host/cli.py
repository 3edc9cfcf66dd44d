"""The `bbox` command line. Each command's code is imported only when it runs."""

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn, TextIO

from bbox.games import GAMES
from bbox_host import libraries
from bbox_host.errors import UserError
from bbox_host.notation import SIZES, read_position

_NUMBERINGS = ("clockwise", "anticlockwise")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


def _path(text: str) -> Path:
    path = Path(os.path.expanduser(text))  # `~nobody` stays a name, as in the shell
    with suppress(FileNotFoundError):
        path.stat()  # so that a loop of links is reported before any work is done
    return path


def _counts(text: str) -> range:
    found = re.fullmatch(r"\s*\+?(\d{1,9})\s*(?:(?:[-\N{EN DASH}]|\.\.|to)\s*(\d{1,9})\s*)?", text)
    counts = found and range(int(found[1]), int(found[2] or found[1]) + 1)
    if not counts:
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a count like 4 or a range like 3-6")
    return counts


def _arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="bbox", description="Black Box on a Raspberry Pi Pico handheld.")
    parser.add_argument("--version", action="version", version=version("bbox-handheld"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    play = command("play", "play in a window, in the terminal, or from a list of keys")
    play.add_argument("game", nargs="?", type=str.lower, choices=GAMES)
    purpose = "Classic: 1 to 10; Crystal: 1 to 8, or 3-6; Cube: 1 to 5"
    play.add_argument("--atoms", type=_counts, metavar="N", help=purpose)
    play.add_argument("--rays", type=int, metavar="N", help="Classic: 1 to 26")
    play.add_argument("--size", type=int, metavar="N", help="Crystal: 3 to 8")
    play.add_argument("--layout", help='hide these atoms, as "1,3 4,2" or, in Cube, "2,3,4 5,5,7"')
    play.add_argument("--code", help="play the puzzle of this code, or of a game ID of Tatham's")
    play.add_argument("--puzzle", metavar="NAME", help="play one of `bbox puzzles`")
    play.add_argument("--save", type=_path, metavar="FILE", help="use this save, with --keys too")
    play.add_argument("--seed", type=int, metavar="N", help="deal the same game each time")
    play.add_argument("--terminal", action="store_true", help="do not open a window")
    play.add_argument("--keys", help='press these, as "up enter", with no window and no saves')
    play.add_argument("--png", type=_path, metavar="FILE", help="with --keys: save the last frame")

    trace = command("trace", "show every ray's result for a layout")
    purpose = 'as "1,3 4,2", a grid, a game ID of Tatham\'s, a file, or - for one a line on stdin'
    trace.add_argument("layout", nargs="+", help=purpose)
    trace.add_argument("--cube", action="store_true", help="the cube, with atoms as x,y,z")

    solve = command("solve", "say what some rays prove, and which to fire next")
    purpose = "T1=L3, B2=absorbed, R4=reflected; or a file, or - for stdin, with a drawn box"
    solve.add_argument("rays", nargs="*", metavar="RAY", help=purpose)
    purpose = "a count, or a range like 3-6 (default: what the drawing says, or 4)"
    solve.add_argument("--atoms", type=_counts, metavar="N", help=purpose)
    purpose = "ports are numbers: from 0 at T1 (KBlackBox), or from 1 at L1 (the BASIC game)"
    solve.add_argument("--ports", type=str.lower, choices=_NUMBERINGS, help=purpose)
    solve.add_argument("--explain", action="store_true", help="give the reasoning, step by step")

    puzzles = command("puzzles", "list the built-in puzzles")
    saved = command("saved", "show a save: its games, records and settings")
    saved.add_argument("file", nargs="?", type=_path, metavar="FILE", help="(default: your own)")

    flash = command("flash", "install or upgrade the game on a Pico, and start it")
    image = command("image", "make one .uf2 file of MicroPython and the game")
    image.add_argument("-o", "--output", type=_path, required=True, metavar="OUT.uf2")
    doctor = command("doctor", "find out why a handheld does not work")
    boards = command("boards", "list the boards, or show how one is wired")
    boards.add_argument("board", nargs="?", metavar="B", help="a name, or a board file")

    for each in (play, flash, image, doctor):
        each.add_argument("--board", metavar="B", help="a name, or a board file (default: pico)")
    for each in (flash, doctor):
        each.add_argument("--port", metavar="P", help="the serial port, if there are several")
    for each in (flash, image):
        purpose = "the MicroPython for an image: a file, or pico or pico2 to download 1.25"
        each.add_argument("--firmware", type=_path, metavar="FILE.uf2", help=purpose)
    for each in (trace, solve):
        purpose = "3 to 12 (default: the drawing's, or 8)"
        each.add_argument("--size", type=int, choices=SIZES, metavar="N", help=purpose)
    for each in (play, trace, solve, puzzles, saved):
        each.add_argument("--json", action="store_true", help="print JSON")

    # A grid may begin with dashes, and argparse takes a word for a flag unless it has a space.
    words = [f"{word} " if "\n" in word else word for word in argv]
    if words and words[0] in ("trace", "solve"):  # their flags may stand among their other words
        chosen = argparse.Namespace(command=words[0])
        return commands.choices[words[0]].parse_intermixed_args(words[1:], chosen)
    parser.set_defaults(print_help=parser.print_help)
    return parser.parse_args(words)


def _play(args: argparse.Namespace) -> None:
    from bbox_host import play

    counts = args.atoms
    atoms = counts and (counts[0] if len(counts) == 1 else f"{counts[0]} to {counts[-1]}")
    given = (args.layout, args.code, args.puzzle)
    request = play.Request(args.game, atoms, args.rays, args.size, *given)
    setup = play.Setup(args.board, args.seed, args.save)
    if args.keys is not None or args.png or args.json:
        play.run_script(request, setup, args.keys or "", args.png, args.json)
    else:
        play.run_live(request, setup, args.terminal)


def _run(args: argparse.Namespace) -> int:
    match args.command:
        case "play":
            _play(args)
        case "trace":
            from bbox_host import trace

            trace.run(" ".join(args.layout), args.size, args.cube, args.json)
        case "solve":
            from bbox_host import solve

            position = read_position(" ".join(args.rays), args.size, args.ports)
            solve.run(position, args.atoms, args.explain, args.json)
        case "puzzles":
            from bbox_host import puzzles

            puzzles.run(args.json)
        case "saved":
            from bbox_host import saved

            saved.run(args.file, args.json)
        case "boards":
            from bbox_host import boards

            boards.run(args.board)
        case "flash":
            from bbox_host.install import flash

            flash.run(args.board, args.port, args.firmware)
        case "image":
            from bbox_host.install import image

            image.run(args.board or "pico", args.firmware, args.output)
        case "doctor":
            from bbox_host.install import doctor

            return 0 if doctor.run(args.board, args.port) else 1
        case _:
            args.print_help()
    return 0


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
