"""Plays a simulated handheld by name and place, and keeps the keys that it pressed."""

from typing import Any

from bbox.records.profile import SAVE
from bbox_dev import reader
from bbox_host.boards import boardfile
from bbox_host.commands.play import report
from bbox_host.commands.play_request import Request, begin
from bbox_host.sim.files import Files
from bbox_host.sim.handheld import Handheld

_UNDER_THE_MAIN_MENU = ("MORE GAMES", "EXTRAS")
_EXTRAS = ("HOW TO PLAY", "SCORES", "SETTINGS", "SLEEP", "EXIT")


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

    def start(self, game: str | None = None, still: bool = True, **flags: Any) -> "Player":
        """As `bbox play` does with these flags."""
        begin(self.boot(still=still), Request(game, **flags))
        return self

    def press(self, keys: str) -> None:
        self.pressed += keys.split()
        super().press(keys)
        if self.errors:
            raise self.errors[0]

    @property
    def view(self) -> Any:
        return self.app.views[-1]

    @property
    def game_view(self) -> Any:
        """What is on top when the game is on show: its play screen, a lesson, or its result."""
        views = self.app.views[:2]
        return views[-1] if hasattr(views[-1], "playthrough") else views[0]

    def english(self, text: bytes) -> str:
        """What a text on the screen means. A player of another language replaces this."""
        return text.decode("latin-1")

    def title(self) -> str:
        return self.english(getattr(self.view, "title", b""))

    def choose(self, *items: str) -> None:
        """Each in turn: from the menu that is open, or else the game's. Its start will do.

        From the main menu, it also finds whatever is in MORE GAMES or EXTRAS.
        """
        for item in items:
            if not hasattr(self.view, "items"):
                self.press("menu")
            if self._place_of(item) is None and self.title() in _UNDER_THE_MAIN_MENU:
                self.press("menu")
            if self._place_of(item) is None and self.title() == "BBOX":
                self.choose("EXTRAS" if any(e.startswith(item) for e in _EXTRAS) else "MORE GAMES")
            place = self._place_of(item)
            if place is None:
                raise LookupError(f"{self.title()} has no item {item}")
            self._steps("up", "down", place - self.view.chosen)
            self.press("enter")

    def _place_of(self, item: str) -> int | None:
        names = [self.english(name) for name, _ in self.view.items]
        return next((n for n, name in enumerate(names) if name.startswith(item)), None)

    def _steps(self, back: str, forward: str, steps: int) -> None:
        self.press(f"{forward} " * steps + f"{back} " * -steps)

    def go(self, place: str) -> None:
        """To a port, a square or a cell of the cube."""
        field = self.play.field if self.play else self.view.field
        game = field.game
        cells = (cell for cell in range(game.SPACE) if game.inside(cell) or game.is_port(cell))
        to = field.place(next(cell for cell in cells if field.name(cell).decode() == place))
        at = field.place(field.cursor)
        if len(to) == 3:
            if to[2] != at[2]:
                self._steps("left", "right", 9 - at[0])
                self._steps("down", "up", to[2] - at[2])
                self.press("left")
                at[0] = 8
            self._steps("left", "right", to[0] - at[0])
            self._steps("up", "down", to[1] - at[1])
            return
        row = at[0] if at[0] == to[0] else min(max(to[0], 1), game.size)
        if at[0] != to[0] and not game.inside(10 * row + at[1]) and row != to[0]:
            self._steps("left", "right", to[1] - at[1])  # off a side, before leaving by an end
            at[1] = to[1]
        self._steps("up", "down", row - at[0])
        self._steps("left", "right", to[1] - at[1])
        self._steps("up", "down", to[0] - row)

    def enter(self, places: str) -> None:
        """Fire or guess at each."""
        self._at_each(places, "enter")

    def note(self, places: str, times: int = 1) -> None:
        """Once for "empty", and twice for "maybe"."""
        self._at_each(places, "note " * times)

    def _at_each(self, places: str, keys: str) -> None:
        for place in places.split():
            self.go(place)
            self.press(keys)
            if (
                keys == "enter"
                and self.app.guard.doubled
                and b"again to fire" in self.view.describe()
            ):
                self.press(keys)
            if self.title() == "ARE YOU SURE?":
                self.choose("YES")

    def state(self) -> dict[str, Any]:
        """As `bbox play --json` prints it."""
        return report(self.play.playthrough, self.play.field)

    def shows(self, text: str) -> bool:
        return reader.shows(self.picture(), text)

    def saved(self) -> dict[str, bytes]:
        """The save, as a file to put on another handheld."""
        return {SAVE: read(self.files, SAVE)}

    def win(self) -> None:
        game, field = self.play.game, self.play.field
        self.enter(" ".join(field.name(a).decode() for a in game.atoms if a not in game.guesses()))
        if not game.status:
            self.choose("MARK MY GUESS")
