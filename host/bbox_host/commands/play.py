"""`bbox play`: the firmware on a simulated handheld."""

import json
import os
import re
import signal
from dataclasses import dataclass
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from bbox.play.menu import code_of
from bbox.records.daily import share_line
from bbox.records.profile import LANGUAGE
from bbox_host import output
from bbox_host.boards import boardfile
from bbox_host.commands import play_match
from bbox_host.commands.play_request import Request, begin
from bbox_host.errors import UserError
from bbox_host.sim import live, save_file
from bbox_host.sim.handheld import KEYS, Handheld
from bbox_host.sim.learner import Learner
from bbox_host.sim.picture import enlarged

_REPORTED: list[str] = ["game", "status", "cursor", "rays", "found", "score", "code"]
# Closing the terminal, or shutting down, saves as Ctrl-C does. Windows lacks the first signal.
_ENDINGS = [sign for sign in signal.Signals if sign.name in ("SIGHUP", "SIGTERM")]


@dataclass
class Setup:
    """The handheld to play on."""

    board: str | None = None
    seed: int | None = None
    save: Path | None = None
    language: str | None = None


def _outcome(field: Any, port: int, result: int) -> str:
    """The name of a ray's exit, or else a word for its end, which is never translated."""
    if not field.comes_out(result):
        return "trapped" if field.game.IN_CUBE else "absorbed"
    return "reflected" if result == port else field.name(result).decode()


def report(playthrough: Any, field: Any) -> dict[str, Any]:
    """The JSON of a game."""
    game, puzzle = playthrough.game, playthrough.puzzle
    shots = zip(game.shots, game.results, strict=True)
    state: dict[str, Any] = {
        "game": playthrough.name,
        "status": ("playing", "won", "lost")[game.status],
        "cursor": field.place(field.cursor),
        "rays": {field.name(a).decode(): _outcome(field, a, b) for a, b in shots},
        "found": sorted(field.place(cell) for cell in game.found()),
        "score": game.score() if game.status else None,
    }
    if playthrough.name == "match":
        return play_match.report_turn(playthrough, state)
    state["code"] = code_of(playthrough).decode()
    if isinstance(puzzle, int):  # A daily box is a game of Classic, which is only saved apart.
        line = share_line(playthrough.profile, puzzle).decode() if game.status else None
        return state | {"game": "classic", "daily": puzzle, "share": line}
    is_named = isinstance(puzzle, str) and puzzle != state["code"]
    return state | {"puzzle": puzzle} if is_named else state


def state_of(handheld: Handheld) -> dict[str, Any] | None:
    """The JSON of the game that is open, if one is."""
    if play := handheld.play:
        return report(play.playthrough, play.field)
    return play_match.report_view(handheld.app.views)


def parse_keys(text: str) -> list[str]:
    keys = re.findall(r"[^\s,]+", text.lower())
    for key in keys:
        if key not in KEYS:
            raise UserError(f"unknown key {key[:20]!r}; use {' '.join(KEYS)}")
    return keys


def _start(handheld: Handheld, request: Request, setup: Setup, scripted: bool) -> None:
    handheld.app.ranked = setup.seed is None
    handheld.app.guard.scripted = scripted
    begin(handheld, request, introduce=not scripted)


def run_script(
    request: Request, setup: Setup, script: str, png: Path | None, as_json: bool
) -> None:
    keys = parse_keys(script)
    request.check()
    if png and not png.parent.is_dir():
        raise UserError(f"cannot write {png}: there is no such folder")
    if png and setup.save and png.resolve() == setup.save.resolve():
        raise UserError("--png would overwrite the save; choose another name")
    if png:
        output.check_not_a_save(png)
    handheld = Handheld(boardfile.load(setup.board or "pico"), seed=setup.seed, echo=True)
    handheld.speaks = setup.language or ""
    with save_file.playing(handheld, setup.save):
        _start(handheld, request, setup, scripted=True)
        result = state_of(handheld) or dict.fromkeys(_REPORTED)
        for key in keys:
            handheld.press(key)
            result = state_of(handheld) or result
    if handheld.errors:
        raise handheld.errors[0]  # a bug, which the firmware has caught and printed
    if png:
        picture = BytesIO()
        enlarged(handheld.circuit.display.image(), 4).save(picture, "PNG")
        output.write(png, picture.getvalue())
    if as_json:
        print(json.dumps(result))
    else:
        print("\n".join(f"{key}: {json.dumps(value)}" for key, value in result.items()))


def run_live(request: Request, setup: Setup, terminal: bool) -> None:
    request.check()
    board = boardfile.load(setup.board) if setup.board else live.keyboard()
    if board.learns and request == Request() and not setup.save:  # a new Pico, just switched on
        learner = Learner(board, seed=setup.seed, echo=True)
        if setup.language:  # as `bbox flash --language` leaves it
            learner.firmware.load("bbox.device.storage").write(LANGUAGE, setup.language.encode())
        _front(learner, terminal)(learner.boot())
        return
    handheld = Handheld(board, seed=setup.seed, echo=True)
    handheld.speaks = setup.language or ""
    show = _front(handheld, terminal)
    for ending in _ENDINGS:
        if signal.getsignal(ending) == signal.SIG_DFL:  # Under nohup it is ignored, and stays so.
            signal.signal(ending, signal.default_int_handler)
    with save_file.playing(
        handheld, setup.save or save_file.usual(), request == Request(), still=False
    ):
        _start(handheld, request, setup, scripted=False)
        show(handheld)
    if request.given[0] == "daily":
        _print_line_to_share(handheld, request)


def _print_line_to_share(handheld: Handheld, request: Request) -> None:
    """After the window has closed, where it can be copied."""
    _, number = request.given
    assert number
    if line := share_line(handheld.app.profile, number):
        print(line.decode())


def _front(handheld: Handheld, terminal: bool) -> Any:
    """What runs the handheld: the bonnet, a window or the terminal."""
    if handheld.board.chip == "linux" and not terminal:
        from bbox_host.sim import bonnet

        return bonnet.run
    if not terminal and find_spec("pygame"):
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        from bbox_host.sim import window

        if window.available():
            return window.run
    from bbox_host.sim import terminal as text

    text.check()
    return text.run
