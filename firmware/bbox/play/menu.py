"""A game's menu, the modes that shape it, and the questions before a move that cannot be undone."""

from bbox import const
from bbox.keys import CLEAR, NOTE, QUIT, REDO, UNDO, G
from bbox.ui.menu import Dialog, notice, question
from bbox.ui.view import (
    FRONT,
    HOME,
    MAIN_MENU,
    NEW_ENDLESS,
    NEW_GAME,
    RESTART,
    SETTINGS,
    Go,
    duration,
)
from bbox.words import later, t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from bbox.app.loop import App
    from bbox.play.screen import PlayScreen
    from bbox.records.playthrough import Playthrough
    from bbox.seams import Act, GameItem, Guide, Item, Request


class Mode:
    """Where a game came from, which decides how it can be left and what follows it.

    This is the mode of a game that was dealt, or given by a code or a sandbox.
    """

    can_be_lost = True

    def __init__(self, play: "PlayScreen") -> None:
        self.app, self.play, self.playthrough = play.app, play, play.playthrough
        self.guide = self.playthrough.guide

    def after(self) -> "list[GameItem]":
        """The first items of the menu, once the game is over."""
        return [(t(b"NEW GAME"), Go(NEW_GAME, self.playthrough.name)), self.retry()]

    def retry(self) -> "GameItem":
        """The answer may have been seen, so playing this puzzle again is only practice."""
        old = self.playthrough
        return t(b"RETRY"), Go(RESTART, old.name, old.puzzle, practice=True, grade=old.grade)

    def items(self) -> "list[GameItem]":
        """Those that follow the sidebar's."""
        return []

    def has_code(self) -> bool:
        """A match has none, because its code would show the seeker the atoms."""
        return self.playthrough.kind is not None

    def go_on(self) -> "Request":
        """What ENTER does once the game is over. With None, it opens the menu."""

    def leave(self) -> "Request":
        return self.play.act(QUIT)


class DailyMode(Mode):
    def after(self) -> "list[GameItem]":
        another = Go(MAIN_MENU, then=Go(FRONT, self.playthrough.name))
        return [(t(b"SHARE MY RESULT"), self._share), (t(b"ANOTHER BOX"), another), self.retry()]

    def items(self) -> "list[GameItem]":
        return [] if self.has_code() else [(t(b"PUZZLE CODE"), self._no_code_yet)]

    def has_code(self) -> bool:
        """A code could be opened and given up, to see the atoms. So it waits for the first try."""
        return self.playthrough.practice or self.play.game.status > 0

    def _share(self) -> "Request":
        from bbox.records.daily import share_line

        number: Any = self.playthrough.puzzle
        title = t(b"YOUR FIRST TRY") if self.playthrough.practice else t(b"TELL A FRIEND")
        return notice(self.app, title, share_line(self.app.profile, number))

    def _no_code_yet(self) -> "Request":
        number: Any = self.playthrough.puzzle
        text = tf(
            b"A code would show the atoms, so box {number} has none until your first try is over.",
            number=number,
        )
        return notice(self.app, t(b"NO CODE YET"), text)


class PuzzleMode(Mode):
    """A puzzle or a lesson, in the flat box or in the cube."""

    can_be_lost = False

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play)
        self.in_cube = play.game.IN_CUBE
        if self.in_cube:
            self.guide = later(b"CUBE"), "cube-basics cube"

    def after(self) -> "list[GameItem]":
        return [(t(b"NEXT PUZZLE"), self.go_on), self.retry()]

    def items(self) -> "list[GameItem]":
        lesson = self.playthrough
        if self.in_cube or not lesson.lesson:
            return []
        return [(t(b"RESTART THE LESSON"), Go(RESTART, lesson.name, lesson.puzzle, introduce=True))]

    def has_code(self) -> bool:
        return not self.in_cube

    def leave(self) -> "Request":
        return Go(MAIN_MENU, then=Go(FRONT, self.playthrough.name, self.playthrough.puzzle))

    def go_on(self) -> "Request":
        from bbox.records.ladder import Progress, place_of

        app, place = self.app, place_of(self.playthrough.puzzle)
        if not place:
            return Go(NEW_ENDLESS)
        done, pack = Progress(app.profile), place.pack
        if pack in done.endings or (pack.teaches and place.number == pack.length):
            return Go(MAIN_MENU, then=_ending(app, place.name))
        name = done.next_unsolved(self.in_cube, place).name
        return Go(NEW_GAME, self.playthrough.name, name, introduce=True)


def _ending(app: "App", name: str) -> "Request":
    """Its code is loaded only once the game has closed, and nothing here keeps the game alive."""

    def open_it() -> "Request":
        from bbox.play.ending import after_puzzle

        return after_puzzle(app, name)

    return open_it


def mode_of(play: "PlayScreen") -> Mode:
    puzzle = play.playthrough.puzzle
    mode = PuzzleMode if isinstance(puzzle, str) else DailyMode if isinstance(puzzle, int) else Mode
    return mode(play)


def confirm(play: "PlayScreen", key: int) -> Dialog:
    title = t(b"MARK MY GUESS?") if key == G else t(b"ARE YOU SURE?")
    yes = t(b"YES, MARK IT") if key == G else t(b"YES, GO ON")
    return question(play.app, title, play.sidebar.risk(key), yes, lambda: play.act(key))


def give_up(play: "PlayScreen", asks: bool) -> "Request":
    """A puzzle cannot be lost, so it is only left, with no question."""
    mode = mode_of(play)
    if not (asks and mode.can_be_lost):
        return mode.leave()
    text = play.sidebar.risk(QUIT) or t(b"That ends this game as lost, and shows the atoms.")
    return question(play.app, t(b"GIVE UP?"), text, t(b"YES, GIVE UP"), mode.leave)


def code_of(playthrough: "Playthrough") -> bytes:
    """A puzzle in the cube has no code, so for that this is its name."""
    playthrough.finish_dealing()
    game = playthrough.game
    if playthrough.kind is not None:
        from bbox.engine.codes import encode

        return encode(playthrough.kind, game.option, game.atoms)
    from bbox.engine.puzzles import clue_codes
    from bbox.records.ladder import place_of

    place = place_of(playthrough.puzzle)
    if place and not place.pack.in_cube:
        return clue_codes.encode(place.clues())
    return str(playthrough.puzzle).encode()


def in_fours(code: bytes) -> bytes:
    return b" ".join([code[at : at + 4] for at in range(0, len(code), 4)])


def show_code(app: "App", code: bytes) -> Dialog:
    text = in_fours(code) + b"\n\n" + t(b"ENTER A CODE, on any BBOX, gives this puzzle.")
    return notice(app, t(b"THIS PUZZLE'S CODE"), text)


def _how_to_play(app: "App", guide: "Guide") -> "Request":
    from bbox.play.manual import Manual

    return Manual(app, guide)


def game_menu(play: "PlayScreen", act: "Act", extra: "Sequence[GameItem]" = ()) -> Dialog:
    """The view that opens it says what to `act` on a key with, and may have `extra` items."""
    app, playthrough, mode, over = play.app, play.playthrough, mode_of(play), play.game.status
    first, own = play.sidebar.items(play)
    has_notes = not (over or playthrough.unaided)
    # A board with no button for notes has them first, where they are easy to hit.
    items: list[GameItem] = [(t(b"NOTE"), NOTE)] if has_notes and "note" not in app.prompts else []
    items += first + (mode.after() if over else []) + [(t(b"BACK"), None)]
    if playthrough.has_settings and (over or not playthrough.saved):
        items.append((t(b"SETTINGS"), Go(SETTINGS, playthrough.name)))
    items += list(extra) + own + mode.items()
    if has_notes:
        items += [(t(b"UNDO"), UNDO), (t(b"REDO"), REDO), (t(b"CLEAR"), CLEAR)]
    items.append((t(b"HOW TO PLAY"), lambda: _how_to_play(app, mode.guide)))
    if mode.has_code():
        items.append((t(b"PUZZLE CODE"), lambda: show_code(app, code_of(playthrough))))
    if not mode.can_be_lost:
        items.append((t(b"ALL PUZZLES"), mode.leave))
    elif not over:
        items.append((t(b"GIVE UP"), lambda: give_up(play, True)))
    items.append((t(b"MAIN MENU"), HOME))
    title = t(playthrough.guide[0])
    if not over:
        title = tf(b"{title}: PAUSED AT {time}", title=title, time=duration(playthrough.seconds()))
    menu = Dialog(app, title, [_with_request(item, act) for item in items])
    menu.ignores_double_enter = over > 0  # Its first item would leave the game, and its review.
    return menu


def _with_request(item: "GameItem", act: "Act") -> "Item":
    label, meaning = item
    return label, (lambda: act(meaning)) if isinstance(meaning, int) else meaning
