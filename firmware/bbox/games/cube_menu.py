"""Cube's part of a game's menu, and what it offers a newcomer: the lessons, or an easy game."""

from bbox import const
from bbox.keys import HINT
from bbox.ui.view import FRONT, MAIN_MENU, NEW_GAME, Go
from bbox.words import later, t, tn

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.play.screen import PlayScreen
    from bbox.seams import GameItem, Item, Request

_EASY = const(2)  # The atoms in the first game that is offered.
_FIRST_LESSON = const("cube-lessons-1")


def cube_items(play: "PlayScreen", sidebar: "Any") -> "list[GameItem]":
    def picker() -> "Request":
        from bbox.play.picker import Picker

        return Picker(play)

    def log() -> "Request":
        from bbox.play.log import Log

        return Log(play.app, play.field)

    def lesson() -> "Request":
        from bbox.games.cube_lesson import CubeLesson

        return CubeLesson(play, 0)

    def packs() -> "Request":
        from bbox.records.ladder import Progress

        first = Progress(play.app.profile).next_unsolved(True)
        return Go(MAIN_MENU, then=Go(FRONT, "puzzles", first.name))

    items: list[GameItem] = []
    if not play.game.status:
        items += [
            (t(b"HINT"), HINT),
            (t(b"NEXT UNEXPLAINED BEAM"), lambda: play.say(sidebar.next_beam())),
        ]
    items += [(t(b"CHOOSE A CELL"), picker), (t(b"BEAM LOG"), log)]
    if play.game.ANSWERS:
        items += [
            (t(b"INTRODUCTION"), lambda: introduction(play, False)),
            (t(b"LESSONS AND PUZZLES"), packs),
        ]
    elif play.playthrough.lesson:
        items.append((t(b"THE LESSON AGAIN"), lesson))
    return items


def introduction(play: "PlayScreen", of_new_game: bool) -> "Request":
    """It opens a new game only until a lesson is solved. For a newcomer, easier starts follow."""
    from bbox.records.ladder import Progress, place_of
    from bbox.records.results import is_newcomer

    profile = play.app.profile
    first = place_of(_FIRST_LESSON)
    if of_new_game and first and any(Progress(profile).times(first.pack)):
        return None
    from bbox.play.manual import Manual

    manual = Manual(play.app, (later(b"CUBE"), "cube-basics"), True)
    if of_new_game and is_newcomer(profile, play.playthrough.name):
        manual.then = lambda: _easier_starts(play)
    return manual


def _easier_starts(play: "PlayScreen") -> "Request":
    """The last choice keeps the game that has been dealt."""
    from bbox.ui.menu import Dialog

    atoms = len(play.game.atoms)
    lessons = Go(NEW_GAME, "puzzles", _FIRST_LESSON, introduce=True)
    items: list[Item] = [(t(b"TAKE THE LESSONS"), lessons)]
    if atoms > _EASY:
        easy = tn(b"START WITH {count} ATOM", b"START WITH {count} ATOMS", _EASY)
        items.append((easy, Go(NEW_GAME, "cube", (0, _EASY))))
    items.append((tn(b"PLAY WITH {count} ATOM", b"PLAY WITH {count} ATOMS", atoms), None))
    text = t(b"Eight short lessons teach you to read a beam. They are in PUZZLES too.")
    return Dialog(play.app, t(b"NEW TO THE CUBE?"), items, text)
