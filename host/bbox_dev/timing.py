"""Times on the emulated Pico, from a button's first edge to the last pixel that changes."""

from pathlib import Path
from typing import NamedTuple

from bbox.engine.coach import Coach
from bbox_dev import selfplay
from bbox_dev.footprint import CUBE_WALK, WALK
from bbox_dev.pico import Pico
from bbox_dev.player import Player
from bbox_dev.reader import shows
from bbox_host import boardfile, notation

_LIGHTING_MS = 100  # from switching a panel on until it is lit


class Press(NamedTuple):
    ms: float
    wire_bytes: int
    changed_bytes: int


def _pico(extra: dict[str, bytes] | None = None, modules: dict[str, str] | None = None) -> Pico:
    return Pico.installed(boardfile.load("pico"), extra, modules).boot()


def _time(pico: Pico, keys: str) -> list[Press]:
    presses: list[Press] = []
    for key in keys.split():
        ms, sent, picture = pico.ms, pico.wire_bytes, pico.picture()
        pico.press(key)
        changed = sum(old != new for old, new in zip(picture, pico.picture(), strict=True))
        presses.append(Press(pico.last_change_ms - ms, pico.wire_bytes - sent, changed))
    return presses


def _tour(pico: Pico, keys: str) -> list[Press]:
    """Time only the keys that have a star."""
    timed = [(word, _time(pico, word.strip("*"))[0]) for word in keys.split()]
    return [press for word, press in timed if word.startswith("*") and press.changed_bytes]


def _eight_rays(pico: Pico) -> list[Press]:
    """Clockwise from B4. A port that a ray came out of changes nothing, and is not counted."""
    presses: list[Press] = []
    for step in ["left"] * 3 + ["up left"] + ["up"] * 7 + ["right up"] + ["right"] * 3:
        presses += _tour(pico, "*enter")
        if len(presses) == 8:
            break
        pico.press(step)
    assert shows(pico.picture(), "NEXT RAY LOSES")
    return presses


def classic() -> dict[str, list[Press]]:
    pico = _pico()
    presses = {
        "load": _time(pico, "enter"),
        "move": _time(pico, WALK),
        "ray": _eight_rays(pico),
        # The menu, the log, two pages of help, the code, giving up, a new game, the main menu.
        "screen": _tour(
            pico,
            "*b *b b down down *enter *b b down down down *enter *enter *b b up up up *enter b "
            "b up up *enter *enter *enter b up *enter up *enter *b up up *enter",
        ),
    }
    began = pico.reset().ms  # now with a save to read
    ready = max(pico.boot().last_change_ms, pico.switched_on_ms + _LIGHTING_MS)
    return presses | {"boot": [Press(ready - began, 0, 0)]}


def relatives() -> dict[str, list[Press]]:
    pico = _pico()
    load = _tour(pico, "down *enter")
    ray = _tour(pico, "*enter left *enter left *enter")
    pico.press("b up enter")
    load += _tour(pico, "down down down *enter")
    screen = _tour(pico, "*enter *b")
    move = _time(pico, CUBE_WALK)
    beam = _tour(pico, "*enter up *enter up *enter")
    return {"load": load, "ray": ray, "screen": screen, "cube move": move, "beam": beam}


def baseline() -> dict[str, list[Press]]:
    source = (Path(__file__).parent / "rig" / "baseline.py").read_text(encoding="utf-8")
    pico = _pico({"main.py": b"import baseline"}, {"baseline.py": source})
    pico.press("enter")
    return {"baseline": _time(pico, "up up left left down")}


def _effort(atoms: int, rays: selfplay.Rays, suggest: bool) -> int:
    """How many slices the count, or the suggestion, takes. Each is a few milliseconds."""
    coach = Coach(8, atoms, rays)
    pauses = sum(1 for _ in coach.run())
    return sum(1 for _ in coach.advise()) if suggest else pauses


def positions(atoms: int, games: int, suggest: bool) -> list[tuple[int, int]]:
    """The seed and ray count of each self-play position, the easiest first."""
    every = sorted(
        (effort, seed, fired)
        for seed in range(games)
        for rays in [selfplay.play(seed, atoms).rays[:8]]
        for fired in range(1, len(rays) + 1)
        for effort in [_effort(atoms, rays[:fired], suggest)]
        if effort  # with one layout left there is no ray to suggest
    )
    return [(seed, fired) for _, seed, fired in every]


def thought(atoms: int, seed: int, fired: int, suggest: bool) -> float:
    """Ask for a hint, as a player does. Returns the seconds of its count, or of its suggestion."""
    layout = " ".join(map(notation.cell_name, selfplay.layout(seed, atoms)))
    player = Player().start("classic", layout=layout, rays=26)
    names = notation.port_names()
    player.enter(" ".join(names[port] for port, _ in selfplay.play(seed, atoms).rays[:fired]))
    pico = _pico(player.saved())
    pico.press("enter b down")
    presses = _time(pico, "enter enter" if suggest else "enter")
    assert shows(pico.picture(), "RAY" if suggest else "LAYOUT")
    return presses[-1].ms / 1000


def stops() -> dict[str, list[Press]]:
    """Presses that interrupt the coach, at many moments of its work."""
    player = Player().start("classic", layout="1,3 4,2 4,6 6,6")
    player.enter("T3 T5")
    pico = _pico(player.saved())
    pico.press("enter b down")
    presses: list[Press] = []
    for step in range(2):
        for pause in (90, 31, 52, 13, 44, 65):
            pico.tap("enter")
            pico.wait(pause)
            assert shows(pico.picture(), "ANY KEY STOPS")
            presses += _time(pico, "up")
        pico.press("enter" * (step == 0))
    return {"stop": presses}
