"""The flags of the commands that work on a handheld."""

import argparse

from bbox_host.flags import BOARD_HELP, AddCommand, language, path


def declare(command: AddCommand) -> None:
    flash = command("flash", "install or upgrade the game on a Pico, and start it", _flash)
    image = command("image", "make one .uf2 file of MicroPython and the game", _image)
    image.add_argument("-o", "--output", type=path, required=True, metavar="OUT.uf2")
    doctor = command("doctor", "find out why a handheld does not work", _doctor)
    backup = command("backup", "copy a handheld's save to a file", _backup)
    purpose = "where to write it (default: a new file, named by the date)"
    backup.add_argument("file", nargs="?", type=path, metavar="FILE", help=purpose)
    restore = command("restore", "put a save on a handheld, keeping the one it had", _restore)
    restore.add_argument("file", type=path, metavar="FILE", help="a backup, or any save")
    boards = command("boards", "list the boards, or show how one is wired", _boards)
    boards.add_argument("board", nargs="?", metavar="B", help="a name, or a board file")

    for each in (flash, image, doctor):
        each.add_argument("--board", metavar="B", help=BOARD_HELP)
    for each in (flash, doctor, backup, restore):
        each.add_argument("--port", metavar="P", help="the serial port, if there are several")
    for each in (flash, image):
        purpose = "the MicroPython to put on the Pico: a file, or pico or pico2 to download it"
        each.add_argument("--firmware", type=path, metavar="FILE.uf2", help=purpose)
        each.add_argument("--save", type=path, metavar="FILE", help="a backup or save to put in")
        purpose = "the game's language, such as de (default: what the player has, or English)"
        each.add_argument("--language", type=language, metavar="L", help=purpose)
    for each in (flash, image, restore):
        purpose = "also use the backup's learnt wiring, if it is this handheld's"
        each.add_argument("--wiring", action="store_true", help=purpose)
    purpose = "leave main.py alone, for a board with a menu of games; upgrades remember the choice"
    flash.add_argument("--beside", action=argparse.BooleanOptionalAction, help=purpose)


def _flash(args: argparse.Namespace) -> None:
    from bbox_host.install import flash

    flash.run(
        args.board, args.port, args.firmware, args.beside, args.save, args.wiring, args.language
    )


def _image(args: argparse.Namespace) -> None:
    from bbox_host.install import image

    image.run(
        args.board or "pico", args.firmware, args.output, args.save, args.wiring, args.language
    )


def _backup(args: argparse.Namespace) -> None:
    from bbox_host.install import backup

    backup.backup(args.file, args.port)


def _restore(args: argparse.Namespace) -> None:
    from bbox_host.install import backup

    backup.restore(args.file, args.port, args.wiring)


def _doctor(args: argparse.Namespace) -> int:
    from bbox_host.install import doctor

    return 0 if doctor.run(args.board, args.port) else 1


def _boards(args: argparse.Namespace) -> None:
    from bbox_host.commands import boards

    boards.run(args.board)
