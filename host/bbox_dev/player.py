"""Plays a simulated handheld by name and place, and keeps the keys that it pressed."""

from typing import Any

from bbox.app.save import SAVE
from bbox_dev import reader
from bbox_host import boardfile, notation
from bbox_host.play import Request, begin, report
from bbox_host.sim.files import Files
from bbox_host.sim.handheld import Handheld


def read(files: Files, name: str) -> bytes:
    with files.open(name, "rb") as file:
        return file.read()


class Player(Handheld):
    """Uses only the arrows, `enter` and `menu`, so that its keys replay on any board."""

    def __init__(
        self, board: str = "pico", files: Files | None = None, seed: int = 1, start_ms: int = 0
    ) -> None:
        super().__init__(boardfile.load(board), files, seed, start_ms)
        self.pressed: list[str] = []

    def start(self, game: str | None = None, **flags: Any) -> "Player":
        """As `bbox play` does with these flags."""
        begin(self.boot(), Request(game, **flags))
        return self

    def press(self, keys: str) -> None:
        self.pressed += keys.split()
        super().press(keys)
        if self.errors:
            raise self.errors[0]

    def choose(self, item: str) -> None:
        """From the menu that is open, or else the game's."""
        if not hasattr(self.app.views[-1], "items"):
            self.press("menu")
        menu = self.app.views[-1]
        steps = [name for name, _ in menu.items].index(item.encode()) - menu.chosen
        self.press("down " * steps + "up " * -steps + "enter")

    def _steps(self, back: str, forward: str, steps: int) -> None:
        self.press(f"{forward} " * steps + f"{back} " * -steps)

    def go(self, place: str) -> None:
        """To a port, a square or a cell of the cube."""
        play = self.app.views[0]
        if play.game.KIND == 2:
            x, y, z = map(int, place.split(","))
            at = notation.coordinates(play.cursor, cube=True)
            if z != at[2]:
                self._steps("left", "right", 9 - at[0])
                self._steps("down", "up", z - at[2])
                self.press("left")
                at[0] = 8
            self._steps("left", "right", x - at[0])
            self._steps("up", "down", y - at[1])
            return
        size = play.game.size
        ports = {name: port for port, name in notation.port_names(size).items()}
        row, column = divmod(ports.get(place) or notation.parse_layout(place)[0], 10)
        inner_row = min(max(row, 1), size)
        if play.cursor // 10 != row:
            self._steps("up", "down", inner_row - play.cursor // 10)
        self._steps("left", "right", column - play.cursor % 10)
        self._steps("up", "down", row - play.cursor // 10)

    def enter(self, places: str) -> None:
        """Fire or guess at each."""
        for place in places.split():
            self.go(place)
            self.press("enter")

    def state(self) -> dict[str, Any]:
        """As `bbox play --json` prints it."""
        return report(self.play)

    def shows(self, text: str) -> bool:
        return reader.shows(self.picture(), text)

    def saved(self) -> dict[str, bytes]:
        """The save, as a file to put on another handheld."""
        return {SAVE: read(self.files, SAVE)}

    def win(self) -> None:
        game = self.play.game
        left = [atom for atom in game.atoms if atom not in game.guesses()]
        self.enter(" ".join(notation.cell_name(atom, game.KIND == 2) for atom in left))
        if game.KIND == 1:
            self.choose("MARK MY GUESS")
