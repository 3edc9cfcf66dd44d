"""The flags of `bbox play` and `bbox saved`."""

import argparse

from bbox.games.table import NAMES, OPPONENTS
from bbox_host.flags import BOARD_HELP, AddCommand, counts, language, path


def declare(command: AddCommand) -> None:
    play = command("play", "play in a window, in the terminal, or from a list of keys", _play)
    play.add_argument("game", nargs="?", type=str.lower, choices=NAMES)
    purpose = "Classic: 1 to 10; Crystal: 1 to 8, or 3-6; Cube: 1 to 5; a match: 4 or 5"
    play.add_argument("--atoms", type=counts, metavar="N", help=purpose)
    play.add_argument("--rays", type=int, metavar="N", help="Classic: 1 to 26")
    play.add_argument("--size", type=int, metavar="N", help="Crystal: 3 to 8")
    opponents = [word.decode() for word in OPPONENTS.values()]
    play.add_argument("--opponent", type=str.lower, choices=opponents, help="in a match")
    play.add_argument("--rounds", type=int, metavar="N", help="a match: 1 to 3")
    play.add_argument("--layout", help='hide these atoms, as "1,3 4,2" or, in Cube, "2,3,4 5,5,7"')
    play.add_argument("--code", help="play the puzzle of this code, or of a game ID of Tatham's")
    play.add_argument("--puzzle", metavar="NAME", help="play one of `bbox puzzles`")
    purpose = "play the daily box of this number or date (default: today's)"
    play.add_argument("--daily", nargs="?", const="today", metavar="N|YYYY-MM-DD", help=purpose)
    play.add_argument("--save", type=path, metavar="FILE", help="use this save, with --keys too")
    play.add_argument("--seed", type=int, metavar="N", help="deal the same game each time")
    play.add_argument("--terminal", action="store_true", help="do not open a window")
    play.add_argument("--keys", help='press these, as "up enter", with no window and no saves')
    play.add_argument("--png", type=path, metavar="FILE", help="with --keys: save the last frame")
    play.add_argument("--board", metavar="B", help=BOARD_HELP)
    purpose = "the game's language for this run, such as de (default: the one in SETTINGS)"
    play.add_argument("--language", type=language, metavar="L", help=purpose)

    saved = command("saved", "show a save: its games, records and settings", _saved)
    saved.add_argument("file", nargs="?", type=path, metavar="FILE", help="(default: your own)")

    for each in (play, saved):
        each.add_argument("--json", action="store_true", help="print JSON")


def _play(args: argparse.Namespace) -> None:
    from bbox_host.commands import play

    span = args.atoms
    atoms = span and (span[0] if len(span) == 1 else f"{span[0]} to {span[-1]}")
    given = (args.layout, args.code, args.puzzle, args.daily, args.opponent, args.rounds)
    request = play.Request(args.game, atoms, args.rays, args.size, *given)
    setup = play.Setup(args.board, args.seed, args.save, args.language)
    if args.keys is not None or args.png or args.json:
        play.run_script(request, setup, args.keys or "", args.png, args.json)
    else:
        play.run_live(request, setup, args.terminal)


def _saved(args: argparse.Namespace) -> None:
    from bbox_host.commands import saved

    saved.run(args.file, args.json)
