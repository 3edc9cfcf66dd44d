"""The flags of `bbox trace`, `bbox solve` and `bbox puzzles`."""

import argparse

from bbox_host.errors import UserError
from bbox_host.flags import AddCommand, counts
from bbox_host.notation import SIZES, read_position

_NUMBERINGS = ("clockwise", "anticlockwise")


def declare(command: AddCommand) -> None:
    trace = command("trace", "show every ray's result for a layout", _trace)
    purpose = 'as "1,3 4,2", a grid, a game ID of Tatham\'s, a file, or - for one a line on stdin'
    trace.add_argument("layout", nargs="+", help=purpose)
    trace.add_argument("--cube", action="store_true", help="the cube, with atoms as x,y,z")

    solve = command("solve", "say what some rays prove, and which to fire next", _solve)
    purpose = "as T1=L3 B2=absorbed R4=reflected; or a file (- for stdin) with a list or a drawing"
    solve.add_argument("rays", nargs="*", metavar="RAY", help=purpose)
    purpose = "a count, or a range like 3-6 (default: what the text says, or 4; in the cube, 5)"
    solve.add_argument("--atoms", type=counts, metavar="N", help=purpose)
    purpose = "ports are numbers: from 0 at T1 (KBlackBox), or from 1 at L1 (the BASIC game)"
    solve.add_argument("--ports", type=str.lower, choices=_NUMBERINGS, help=purpose)
    solve.add_argument("--explain", action="store_true", help="give the reasoning, step by step")
    solve.add_argument("--cube", action="store_true", help="the cube, with beams like 1,4,4=3,1,4")
    for flag, purpose in (("--found", "the atoms found"), ("--wrong", "the wrong guesses")):
        purpose = f'with --cube: {purpose}, as "2,3,4 5,5,7"'
        solve.add_argument(flag, action="append", default=[], metavar="CELLS", help=purpose)

    puzzles = command("puzzles", "list the built-in puzzles", _puzzles)
    puzzles.add_argument("--cube", action="store_true", help="the cube's puzzles")

    for each in (trace, solve):
        purpose = "3 to 12 (default: the drawing's, or 8)"
        each.add_argument("--size", type=int, choices=SIZES, metavar="N", help=purpose)
    for each in (trace, solve, puzzles):
        each.add_argument("--json", action="store_true", help="print JSON")


def _trace(args: argparse.Namespace) -> None:
    from bbox_host.commands import trace

    trace.run(" ".join(args.layout), args.size, args.cube, args.json)


def _solve(args: argparse.Namespace) -> None:
    from bbox_host.commands import cube, solve

    if args.cube:
        if args.ports or args.explain or args.size not in (None, 8):
            raise UserError("--size, --ports and --explain are for the flat box, not for --cube")
        cube.solve(" ".join(args.rays), args.atoms, args.found, args.wrong, args.json)
        return
    if args.found or args.wrong:
        raise UserError("--found and --wrong are for the cube; add --cube")
    position = read_position(" ".join(args.rays), args.size, args.ports)
    solve.run(position, args.atoms, args.explain, args.json)


def _puzzles(args: argparse.Namespace) -> None:
    from bbox_host.commands import cube, puzzles

    if args.cube:
        cube.list_puzzles(args.json)
    else:
        puzzles.run(args.json)
