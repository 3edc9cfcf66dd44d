"""Figures that do not depend on time, measured under real MicroPython."""

from collections.abc import Callable
from functools import cache

from bbox.games.table import NAMES
from bbox.records.backup import pack
from bbox.records.profile import SAVE
from bbox_dev import matches
from bbox_dev.emulators.wasm import Wasm
from bbox_dev.player import Player
from bbox_host.boards import boardfile
from bbox_host.install.build import build

# These pass no used port, and end where they began.
WALK = "up " * 8 + "left " * 3 + "down " * 4 + "right " * 3 + "down " * 4
CUBE_WALK = "right " * 6 + "up " * 3 + "left " * 6 + "down " * 3
# Par is quick to find with few atoms.
_FEW_ATOMS = {SAVE: pack({"settings": {"classic.atoms": 2, "crystal.atoms": 2}})}


def plan(play: Callable[[Player], object]) -> str:
    """The keys that do this from power-up with no save. They must not depend on the deal."""
    guide = Player().boot()
    play(guide)
    return " ".join(guide.pressed)


def open_game(player: Player, game: str) -> None:
    """From the main menu, a new game; in Puzzles, one on 8x8."""
    player.choose(game.upper())
    if game == "puzzles":
        player.choose("GOLD")
    if game in ("puzzles", "daily"):
        player.press("enter")
    if game == "match":
        player.press("enter")
        matches.hide(player, "1,3 4,2 4,6 6,6")
        matches.go_on(player)
    while player.view is not player.game_view:
        player.press("menu")  # past any introduction


def one_round(player: Player) -> None:
    """A game of Classic, Crystal and Cube, each with a shot and saves, and back to the menu."""
    for game in NAMES[:3]:
        open_game(player, game)
        player.press("enter quit")
        player.choose("MAIN MENU")


def game_in_english(board: str) -> dict[str, bytes]:
    """The files that the budget for flash counts, which leaves out the other languages."""
    files = build(boardfile.load(board))
    return {path: data for path, data in files.items() if not path.startswith("bbox/languages/")}


def engine_heap() -> tuple[int, int]:
    """Classic's rules with one game; and then the most that a count holds as it works."""
    with Wasm() as wasm:
        wasm.run("from bbox.engine.classic import Classic; game = Classic(8, [13, 42, 46, 66])")
        wasm.run("for port in (3, 5, 40, 60, 92, 96, 19, 49): game.play(port)")
        rules = wasm.heap()
        wasm.run("from bbox.engine.solver import Search; search = task = None")
        code = wasm.heap()
        wasm.run("search = Search(8, 4, zip(game.shots, game.results)); task = search.run()")
        wasm.run("for _ in range(9): next(task)")
        return rules, wasm.heap() - code


def idle_bytes() -> int:
    with Wasm() as wasm:
        wasm.boot().press(plan(lambda player: open_game(player, "classic")))
        wasm.traffic()
        wasm.wait(50_000)
        return wasm.traffic()


def allocates(game: str, language: str = "en") -> bool:
    """Whether resting or moving touches the heap: over used ports, with an idea, or after it."""
    keys = f"{WALK} {CUBE_WALK} {'right ' * 9} up left {'j ' * 34} {'k ' * 9} left left up"
    save = {SAVE: pack({"settings": {"language": language}})}
    with Wasm(every_key=True, extra=save) as wasm:
        wasm.boot().press(plan(lambda player: open_game(player, game)))
        try:
            for moves in (
                "enter j enter j enter",
                "note note",
                {"puzzles": "g", "match": "quit down enter"}.get(game, "quit"),
            ):
                wasm.press(moves)
                wasm.wait(2_000)  # in which the moves are saved
                wasm.press_without_heap(keys, 2_000)
            wasm.wait(61_000)  # The game's clock is saved every 30 s, and as the display dims.
            wasm.press_without_heap("up up", 20_000)
        except RuntimeError:
            return True
    return False


@cache
def round_keys() -> str:
    return plan(one_round)


def soak(games: int) -> tuple[int, int]:
    """Live heap at the main menu, once the chart of recent games is full and after them all."""
    with Wasm(every_key=True, extra=_FEW_ATOMS) as wasm:
        wasm.boot()
        heaps: list[int] = []
        for _ in range(games // 3):
            wasm.press(round_keys())
            heaps.append(wasm.heap())  # this build collects only when asked, between calls
        return heaps[12], heaps[-1]
