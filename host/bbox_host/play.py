"""`bbox play`: the firmware on a simulated handheld."""

import json
import os
import re
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from bbox.engine import codes, profile, puzzles
from bbox.engine.choices import CHOICES
from bbox_host import boardfile, notation, paths
from bbox_host.errors import UserError
from bbox_host.sim.files import Folder
from bbox_host.sim.handheld import KEYS, Handheld
from bbox_host.sim.live import keyboard
from bbox_host.sim.picture import to_image

GAMES = ("classic", "crystal", "cube")
_REPORTED: list[str] = ["game", "status", "cursor", "rays", "found", "score", "code"]

Puzzle = tuple[int, int, list[int]]  # kind, option, atoms


@dataclass
class Request:
    """What the command line asks to play. With nothing set, the main menu opens."""

    game: str | None = None
    atoms: int | None = None
    rays: int | None = None
    size: int | None = None
    layout: str | None = None
    code: str | None = None

    def settings(self) -> dict[int, int]:
        """The settings that the flags overrule."""
        game = self.game or "classic"
        places = {
            "classic": {"atoms": profile.ATOMS, "rays": profile.RAYS},
            "crystal": {"atoms": profile.CRYSTAL_ATOMS, "size": profile.CRYSTAL_SIZE},
        }.get(game, {})
        changes: dict[int, int] = {}
        for flag, value in (("atoms", self.atoms), ("rays", self.rays), ("size", self.size)):
            if value is None or (game, flag, value) == ("cube", "atoms", 5):
                continue
            if flag not in places:
                raise UserError(f"{game} has no setting for --{flag}; leave it out")
            allowed = [choice for choice in CHOICES[places[flag]] if choice]
            if value not in allowed:
                span = "5, 6 or 8" if flag == "size" else f"{allowed[0]} to {allowed[-1]}"
                raise UserError(f"{game} cannot have --{flag} {value}; use {span}")
            changes[places[flag]] = value
        return changes

    def puzzle(self) -> Puzzle | None:
        if self.code is not None:
            return self._decode(self.code)
        if self.layout is None:
            return None
        kind = GAMES.index(self.game or "classic")
        atoms = notation.parse_layout(self.layout, self.size or 8, cube=kind == 2)
        if len(atoms) > puzzles.MOST_ATOMS:
            raise UserError(f"the layout has {len(atoms)} atoms; use {puzzles.MOST_ATOMS} at most")
        if self.atoms not in (None, len(atoms)):
            raise UserError(f"--atoms is {self.atoms}, but the layout has {len(atoms)}; drop one")
        return kind, (self.rays or 8, self.size or 8, 0)[kind], atoms

    def _decode(self, code: str) -> Puzzle:
        if replace(self, game=None, code=None) != Request():
            raise UserError("a code holds the whole puzzle; drop --layout, --atoms, --rays, --size")
        try:
            puzzle = codes.decode(re.sub(r"[\s-]", "", code).encode(errors="replace"))
        except ValueError:
            letters = codes.ALPHABET.decode()
            raise UserError(f"no puzzle has the code {code[:30]!r}; check it ({letters})") from None
        if self.game not in (None, GAMES[puzzle[0]]):
            raise UserError(f"that code is a puzzle of {GAMES[puzzle[0]]}; leave out {self.game!r}")
        return puzzle


def begin(handheld: Handheld, request: Request, introduce: bool = False) -> None:
    """Go from the main menu to the game asked for."""
    puzzle, changes = request.puzzle(), request.settings()
    if request == Request():
        return
    app = handheld.app
    while len(app.views) > 1:  # a notice about the save, which the serial port has had too
        app.close()
    settings = bytearray(app.profile.settings)
    for place, value in changes.items():
        settings[place] = value
    games = handheld.firmware.load("bbox.ui.games")
    kind = puzzle[0] if puzzle else GAMES.index(request.game or "classic")
    if puzzle:
        games.set_puzzle(app, *puzzle, settings)
    else:
        games.deal(app, kind, settings)
    if introduce:
        games.introduce(app, kind)
    handheld.settle()


def report(view: Any) -> dict[str, Any]:
    """The JSON of a game's view; all null if no game was begun."""
    if view is None:
        return dict.fromkeys(_REPORTED)
    game = view.game
    cube = game.KIND == 2
    shots = list(zip(game.shots, game.results, strict=True))
    if cube:
        rays = {notation.cell_name(a, cube): notation.beam_result_name(a, b) for a, b in shots}
    else:
        names = notation.port_names(game.size)
        rays = {names[a]: notation.result_name(a, b, game.size) for a, b in shots}
    return {
        "game": GAMES[game.KIND],
        "status": ("playing", "won", "lost")[game.status],
        "cursor": notation.coordinates(view.cursor, cube),
        "rays": rays,
        "found": sorted(notation.coordinates(cell, cube) for cell in game.found()),
        "score": game.score() if game.status else None,
        "code": codes.encode(game.KIND, game.option, game.atoms).decode(),
    }


def parse_keys(text: str) -> list[str]:
    keys = re.findall(r"[^\s,]+", text.lower())
    for key in keys:
        if key not in KEYS:
            raise UserError(f"unknown key {key[:20]!r}; use {' '.join(KEYS)}")
    return keys


def run_script(
    request: Request, board: str, script: str, png: Path | None, as_json: bool, seed: int | None
) -> None:
    keys = parse_keys(script)
    handheld = Handheld(boardfile.load(board), seed=seed).boot()
    begin(handheld, request)
    view = handheld.play
    for key in keys:
        handheld.press(key)
        view = handheld.play or view
    if png:
        to_image(handheld.picture(), 4).save(png, "PNG")
    result = report(view)
    if as_json:
        print(json.dumps(result))
    else:
        print("\n".join(f"{key}: {json.dumps(value)}" for key, value in result.items()))


def run_live(request: Request, name: str | None, terminal: bool, seed: int | None) -> None:
    board = boardfile.load(name) if name else keyboard()
    folder = paths.data_folder()
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise UserError("`bbox play` is already running, with the same save; close it") from None
    with lock:
        handheld = Handheld(board, Folder(folder), seed, echo=True).boot()
        begin(handheld, request, introduce=True)
        _show(handheld, terminal)


def _show(handheld: Handheld, terminal: bool) -> None:
    if handheld.board.chip == "linux" and not terminal:
        from bbox_host.sim import bonnet

        bonnet.run(handheld)
        return
    if not terminal and find_spec("pygame"):
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        from bbox_host.sim import window

        if window.available():
            window.run(handheld)
            return
    from bbox_host.sim import terminal as text

    text.run(handheld)
