"""Figures that do not depend on time, measured under real MicroPython."""

from bbox.engine.beams import inner
from bbox.games import GAMES
from bbox_dev.player import Player
from bbox_dev.wasm import Wasm
from bbox_host import boardfile
from bbox_host.install.build import build

# From the main menu, with no game saved.
OPEN = {"classic": "enter", "crystal": "down enter", "cube": "down down enter menu"}
# These pass no used port, and end where they began.
WALK = "up " * 8 + "left " * 3 + "down " * 4 + "right " * 3 + "down " * 4
CUBE_WALK = "right " * 6 + "up " * 3 + "left " * 6 + "down " * 3

# One game of each kind, with a ray, a save and a hint, from the main menu and back to it.
_LEAVE = "quit menu up enter"
ROUND = (
    f"{OPEN['classic']} enter menu down enter menu {_LEAVE} "
    f"{OPEN['crystal']} enter menu down down down enter menu {_LEAVE} "
    f"{OPEN['cube']} enter {_LEAVE}"
)


def game_heap(game: str, before: str = "") -> int:
    """After power-up, any keys given, a fair deal and three shots."""
    with Wasm(every_key=bool(before)) as wasm:
        step = "up" if game == "cube" else "left"
        wasm.boot().press(f"{before} {OPEN[game]} enter {step} enter {step} enter")
        return wasm.heap()


def full_cube() -> Player:
    """With all 296 beams fired, and saved."""
    player = Player().start("cube")
    for cell in range(512):
        if not inner(cell):
            player.play.game.play(cell)
    player.press("enter")
    return player


def full_cube_heap() -> int:
    with Wasm(extra=full_cube().saved()) as wasm:
        wasm.boot().press("enter enter")
        return wasm.heap()


def coach_heap() -> int:
    """The peak through a hint and a review, in Crystal with five atoms."""
    player = Player().start("crystal", layout="1,3 4,2 4,6 6,6 7,2")
    player.enter("T3 T5 L4 B4")
    with Wasm(every_key=True, extra=player.saved()) as wasm:
        wasm.boot().press("enter menu down down down")
        peaks = [wasm.peak_heap("enter") for _ in range(2)]
        wasm.press("menu quit menu down down")
        return max(*peaks, wasm.peak_heap("enter"))


def move_bytes(game: str) -> list[int]:
    """On the wire, for each plain cursor move."""
    sizes: list[int] = []
    with Wasm() as wasm:
        wasm.boot().press(OPEN[game])
        wasm.traffic()
        for key in (CUBE_WALK if game == "cube" else WALK).split():
            wasm.press(key)
            sizes.append(wasm.traffic())
    return sizes


def idle_bytes() -> int:
    with Wasm() as wasm:
        wasm.boot().press("enter")
        wasm.traffic()
        wasm.press_without_heap("", 50_000)
        return wasm.traffic()


def allocating_games() -> list[str]:
    """Those in which resting, or moving over used ports or among the paths, touches the heap."""
    failed: list[str] = []
    for game in GAMES:
        with Wasm(every_key=True) as wasm:
            wasm.boot().press(f"{OPEN[game]} enter j enter j enter up note")
            keys = f"{WALK} {CUBE_WALK} {'right ' * 9} up left {'j ' * 34} {'k ' * 9}"
            try:
                wasm.press_without_heap(keys, 200_000)
                wasm.press("quit")
                wasm.press_without_heap(keys, 5_000)
            except RuntimeError:
                failed.append(game)
    return failed


def soak(games: int) -> tuple[int, int]:
    """Live heap at the main menu, after the first round of three games and after them all."""
    with Wasm(every_key=True) as wasm:
        wasm.boot().press(ROUND)
        first = wasm.heap()
        for _ in range(games // 3):
            wasm.press(ROUND)
            wasm.heap()  # this build collects only when asked, between calls
        return first, wasm.heap()


def flash_bytes() -> int:
    """For the board that needs most."""
    boards = [boardfile.load(name) for name in boardfile.names()]
    return max(sum(map(len, build(board).values())) for board in boards)
