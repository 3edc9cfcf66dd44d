"""How long the solver and the coach take at the emulated Pico's prompt, with no screens.

The emulator is slow, so positions are ranked here by the slices that they take, and only the median
and the hardest are timed.
"""

import json
import random
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bbox.engine.coach import Coach
from bbox.engine.rays import new_box, ports, trace
from bbox_dev.bench import selfplay
from bbox_dev.bench.selfplay import RAYS, Rays
from bbox_dev.emulators.pico import Pico
from bbox_host.boards import boardfile
from bbox_host.install.build import compile_module, firmware_sources, loose_files

_ARCHITECTURE = 2  # the byte of an .mpy file that names its processor, above two bits of version
_RISC_V = 11
_ASKING_THE_INTERPRETER = 'getattr(sys.implementation, "_mpy", 0)'
_PATIENCE_MS = 60_000

_STOPWATCH = """
import gc, time
def timed(task):
    gc.collect()
    longest = 0
    began = last = time.ticks_us()
    for _ in task:
        now = time.ticks_us()
        longest, last = max(longest, time.ticks_diff(now, last)), now
    now = time.ticks_us()
    print([time.ticks_diff(now, began), max(longest, time.ticks_diff(now, last))])
"""


def foreign_machine_code() -> dict[str, bytes]:
    """The files that put a Pico in the place of a RISC-V chip, which cannot run the machine code.

    The game is told that it is on such a chip, and the Pico would refuse the kernels' files.
    """
    root = "bbox/__init__.py"
    source = firmware_sources()[root].replace(_ASKING_THE_INTERPRETER, hex(_RISC_V << 10 | 0x306))
    files = {"bbox/__init__.mpy": compile_module(root, source)}
    for path, data in loose_files(boardfile.load("pico")).items():
        if path.startswith("bbox/native/"):
            foreign = bytearray(data)
            foreign[_ARCHITECTURE] = _RISC_V << 2 | foreign[_ARCHITECTURE] & 3
            files[path] = bytes(foreign)
    return files


class Prompt:
    """An emulated Pico with the game installed but not started."""

    def __init__(self, native: bool = True) -> None:
        files = {"main.py": b""} | ({} if native else foreign_machine_code())
        self.pico = pico = Pico.installed(boardfile.load("pico"), files)
        pico.until(lambda: b">>> " in pico.serial or pico.ms > 300, 2000)
        pico.type(b"\x01")  # for the raw prompt
        pico.until(lambda: pico.serial.endswith(b"exit\r\n>"), 2000)
        self.run(_STOPWATCH)

    def run(self, code: str) -> str:
        """Returns what it printed."""
        serial = self.pico.serial
        serial.clear()
        self.pico.type(code.encode() + b"\x04")
        self.pico.until(lambda: serial.endswith(b"\x04>"), _PATIENCE_MS, step_ms=1)
        printed, error, _ = serial.decode().removeprefix("OK").split("\x04")
        if error:
            raise RuntimeError(error)
        return printed.strip()

    def timed(self, task: str) -> tuple[float, float]:
        """Run the generator that this code makes. Returns its time and longest slice, in ms."""
        total, longest = json.loads(self.run(f"timed({task})"))
        return total / 1000, longest / 1000


class Time(NamedTuple):
    name: str
    ms: float
    longest_slice_ms: float


def _random_rays(seed: int, atoms: int) -> Rays:
    box, chance = new_box(8, selfplay.layout(seed, atoms)), random.Random(f"rays {seed}")
    rays: list[tuple[int, int]] = []
    for port in chance.sample(ports(8), 32):
        if all(port != result for _, result in rays):
            rays.append((port, trace(box, port)))
    return tuple(rays)


@cache
def _slices(atoms: int, rays: Rays) -> tuple[int, int]:
    """Of the count, and of the suggestion; there is none to make with one layout left."""
    coach = Coach(8, atoms, rays, rays_left=RAYS - len(rays))
    return sum(1 for _ in coach.run()), sum(1 for _ in coach.advise())


@cache
def positions(atoms: int, at_random: bool, games: int) -> list[Rays]:
    """After each ray of some games of Classic, fired by the coach or at random."""
    fired = (
        _random_rays(seed, atoms)[:RAYS] if at_random else selfplay.play(seed, atoms).rays[:RAYS]
        for seed in range(games)
    )
    return [rays[:count] for rays in fired for count in range(1, len(rays) + 1)]


def _cases(atoms: int, games: int) -> Iterator[tuple[str, Rays, bool]]:
    """A name, a position, and whether to time the suggestion rather than the count."""
    yield "opening ray", (), True
    for at_random, source in enumerate(("the coach's rays", "random rays")):
        for suggest, work in enumerate(("count", "suggested ray")):
            every = positions(atoms, bool(at_random), games)
            efforts = sorted((_slices(atoms, rays)[suggest], rays) for rays in every)
            ranked = [rays for effort, rays in efforts if effort]
            yield f"{work} after {source}: median", ranked[len(ranked) // 2], bool(suggest)
            yield f"{work} after {source}: hardest", ranked[-1], bool(suggest)


def measure(native: bool, quick: bool = False) -> Iterator[Time]:
    """Times for four atoms and five, in machine code or bytecode.

    Only machine code with four atoms is timed at its hardest; `quick` keeps to four atoms, and in
    bytecode to the coach's own rays.
    """
    prompt = Prompt(native)
    prompt.run("from bbox.engine.coach import Coach")
    for atoms, games in [(4, 20)] if quick else [(4, 200), (5, 40)]:
        for name, rays, suggest in _cases(atoms, games):
            if "hardest" in name and not (native and atoms == 4):
                continue
            if "random" in name and quick and not native:
                continue
            prompt.run(f"coach = Coach(8, {atoms}, {rays}, rays_left={RAYS - len(rays)})")
            times = prompt.timed("coach.run()")
            if suggest:
                times = prompt.timed("coach.advise()")
            yield Time(f"{atoms} atoms, {name}", *times)
