"""The `bbox` command line. Each command's code is imported only when it runs."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from bbox_host.errors import UserError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see `{self.prog} --help`")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="bbox", description="Black Box on a Raspberry Pi Pico handheld.")
    parser.add_argument("--version", action="version", version=version("bbox-handheld"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    play = command("play", "play in a window, in the terminal, or from a list of keys")
    play.add_argument("game", nargs="?", type=str.lower, choices=("classic", "crystal", "cube"))
    play.add_argument("--atoms", type=int, metavar="N", help="Classic: 1 to 10; Crystal: 3 to 8")
    play.add_argument("--rays", type=int, metavar="N", help="Classic: 1 to 26")
    play.add_argument("--size", type=int, metavar="N", help="Crystal: 5, 6 or 8")
    play.add_argument("--layout", help='hide these atoms, as "1,3 4,2" or, in Cube, "2,3,4 5,5,7"')
    play.add_argument("--code", help="play the puzzle of this code")
    play.add_argument("--seed", type=int, metavar="N", help="deal the same game each time")
    play.add_argument("--terminal", action="store_true", help="do not open a window")
    play.add_argument("--keys", help='press these, as "up enter", with no window and no saves')
    play.add_argument("--png", type=Path, metavar="FILE", help="with --keys: save the last frame")

    trace = command("trace", "show every ray's result for a layout")
    trace.add_argument("layout", nargs="+", help='as "1,3 4,2", or - for one a line on stdin')
    trace.add_argument("--cube", action="store_true", help="the cube, with atoms as x,y,z")

    solve = command("solve", "say what some rays prove, and which to fire next")
    solve.add_argument("rays", nargs="*", metavar="RAY", help="T1=L3, B2=absorbed, R4=reflected")
    solve.add_argument("--atoms", type=int, default=4, metavar="N", help="1 to 5 (default: 4)")
    solve.add_argument("--size", type=int, default=8, choices=(5, 6, 8), help="(default: 8)")

    flash = command("flash", "install or upgrade the game on a Pico, and start it")
    image = command("image", "make one .uf2 file of MicroPython and the game")
    image.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.uf2")
    doctor = command("doctor", "find out why a handheld does not work")
    boards = command("boards", "list the boards, or show how one is wired")
    boards.add_argument("board", nargs="?", metavar="B", help="a name, or a board file")

    for each in (play, flash, image, doctor):
        each.add_argument("--board", metavar="B", help="a name, or a board file (default: pico)")
    for each in (flash, doctor):
        each.add_argument("--port", metavar="P", help="the serial port, if there are several")
    for each in (flash, image):
        purpose = "the MicroPython for an image (default: download 1.25 for the Pico)"
        each.add_argument("--firmware", type=Path, metavar="FILE.uf2", help=purpose)
    for each in (play, trace, solve):
        each.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _play(args: argparse.Namespace) -> None:
    from bbox_host import play

    request = play.Request(args.game, args.atoms, args.rays, args.size, args.layout, args.code)
    if args.keys is not None or args.png or args.json:
        board = args.board or "pico"
        play.run_script(request, board, args.keys or "", args.png, args.json, args.seed)
    else:
        play.run_live(request, args.board, args.terminal, args.seed)


def _run(argv: Sequence[str] | None) -> int:
    parser = _parser()
    args = parser.parse_args(argv)
    match args.command:
        case "play":
            _play(args)
        case "trace":
            from bbox_host import trace

            trace.run(" ".join(args.layout), args.cube, args.json)
        case "solve":
            from bbox_host import solve

            solve.run(args.size, args.atoms, " ".join(args.rays), args.json)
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
            parser.print_help()
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a board's name may not fit the locale
        sys.stdout.reconfigure(errors="replace")
    try:
        return _run(argv)
    except UserError as error:
        problem = str(error)
    except BrokenPipeError:  # as in `bbox trace - | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        if error.filename is None:
            raise
        problem = f"cannot use {error.filename}: {error.strerror}; check the path"
    except KeyboardInterrupt:
        return 130
    print("bbox:", " ".join(problem.splitlines()), file=sys.stderr)
    return 2
