"""The flags of `bbox trace`, `bbox solve` and `bbox puzzles`."""

import argparse

from bbox_host.flags import AddCommand, counts
from bbox_host.notation import SIZES, read_position

_NUMBERINGS = ("clockwise", "anticlockwise")


def declare(command: AddCommand) -> None:
    trace = command("trace", "show every ray's result for a layout", _trace)
    purpose = 'as "1,3 4,2", a grid, a game ID of Tatham\'s, a file, or - for one a line on stdin'
    trace.add_argument("layout", nargs="+", help=purpose)
    trace.add_argument("--cube", action="store_true", help="the cube, with atoms as x,y,z")

    solve = command("solve", "say what some rays prove, and which to fire next", _solve)
    purpose = "T1=L3, B2=absorbed, R4=reflected; or a file, or - for stdin, with a drawn box"
    solve.add_argument("rays", nargs="*", metavar="RAY", help=purpose)
    purpose = "a count, or a range like 3-6 (default: what the drawing says, or 4)"
    solve.add_argument("--atoms", type=counts, metavar="N", help=purpose)
    purpose = "ports are numbers: from 0 at T1 (KBlackBox), or from 1 at L1 (the BASIC game)"
    solve.add_argument("--ports", type=str.lower, choices=_NUMBERINGS, help=purpose)
    solve.add_argument("--explain", action="store_true", help="give the reasoning, step by step")

    puzzles = command("puzzles", "list the built-in puzzles", _puzzles)

    for each in (trace, solve):
        purpose = "3 to 12 (default: the drawing's, or 8)"
        each.add_argument("--size", type=int, choices=SIZES, metavar="N", help=purpose)
    for each in (trace, solve, puzzles):
        each.add_argument("--json", action="store_true", help="print JSON")


def _trace(args: argparse.Namespace) -> None:
    from bbox_host.commands import trace

    trace.run(" ".join(args.layout), args.size, args.cube, args.json)


def _solve(args: argparse.Namespace) -> None:
    from bbox_host.commands import solve

    position = read_position(" ".join(args.rays), args.size, args.ports)
    solve.run(position, args.atoms, args.explain, args.json)


def _puzzles(args: argparse.Namespace) -> None:
    from bbox_host.commands import puzzles

    puzzles.run(args.json)
