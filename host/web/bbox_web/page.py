"""The app, as JavaScript drives it. No method runs for long, and garbage is collected between."""

from time import ticks_diff, ticks_ms

from bbox import const
from bbox.app.start import start
from bbox.games import GAMES
from bbox.loader import load
from bbox.records.reading import unpack
from bbox.records.save import SAVE, pack
from bbox.screens.code import find
from bbox.screens.launch import begin, offer, resume
from bbox_web.browser import Browser
from bbox_web.speech import spoken

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.seams import Record
    from bbox_web.host import Host

_SLICE_MS = const(8)  # of work, before the browser has its turn
_FRAME_MS = const(16)
_LINGER_MS = const(2_000)  # after a press: long enough for a changed setting to be saved


class Page:
    def __init__(self, host: "Host", source: str, welcome: bool) -> None:
        self._host = host
        self._browser = Browser(host, source)
        self._start(welcome)

    def _start(self, welcome: bool = False) -> None:
        app = start(self._browser, welcome)
        assert app
        self._app = app
        self._apology = app.views[-1] if app.store.fault else None  # for a save set aside
        self._linked: Any = None  # the view that the address opened
        self._touched = ticks_ms()

    def _game(self) -> "Any":
        """The view of the game that is open, or None."""
        return next((view for view in self._app.views if hasattr(view, "NAME")), None)

    def run(self) -> int:
        """Work for a while. Returns the milliseconds until there is more, or -1 to rest."""
        began, working = ticks_ms(), True
        while working and 0 <= ticks_diff(ticks_ms(), began) < _SLICE_MS:
            working = self._app.step()
        self._show()
        if working:
            return 0
        lingering = 0 <= ticks_diff(ticks_ms(), self._touched) < _LINGER_MS
        return _FRAME_MS if lingering or self._browser.input.any_down() else -1

    def _show(self) -> None:
        display, game = self._browser.display, self._game()
        if display.changed:
            display.changed = False
            self._host.paint(display.pixels.hex(), display.contrast)
            on_link = game is not None and game is self._linked and not game.game.status
            self._host.report(spoken(self._app.views[-1].describe()), game is not None, on_link)

    def work(self, source: str, switch: str, down: bool) -> None:
        """Press or release a switch."""
        self._touched = ticks_ms()
        if self._browser.input.set(source, switch, down):
            self._app.canvas.clear()  # so that the next frame is drawn whole, with the new prompts

    def link(self) -> str:
        return self._game().link().decode()

    def open(self, text: str, again: bool) -> str:
        """Play the puzzle of an address. One that is opened `again` asks before replacing a game.

        Returns "unknown", "opened", or "replaced" if another game was in progress.
        """
        app = self._app
        try:
            name, puzzle = find(text)
        except ValueError:
            return "unknown"
        saved = app.profile.game(name)
        unread = self._apology if self._apology in app.views else None
        same = saved is not None and self._link_of(name, saved) == self._link_of(name, puzzle)
        if same:
            resume(app, name)
        else:
            (offer if again else begin)(app, name, puzzle)
        self._linked = self._game()
        if unread:
            app.open(unread)
        return "replaced" if saved and not same and not again else "opened"

    def _link_of(self, name: str, record: "Record") -> bytes:
        """Empty if the record is of no possible game."""
        try:
            return load("games.%s.view" % name).VIEW(self._app, record).link()
        except ValueError:
            return b""

    def flush(self) -> None:
        """The page may be about to close, or another tab to be used."""
        if not self._browser.files.stale():
            self._app.save_now()

    def catch_up(self) -> bool:
        """If another tab has saved, start again from its save, in the game that was open."""
        if not self._browser.files.stale():
            return False
        was = self._game()
        self._start()
        app = self._app
        if was and not self._apology:
            if app.profile.game(was.NAME):
                resume(app, was.NAME)
            elif not was.game.moves and not was.game.status:  # so no save has it yet
                begin(app, was.NAME, was.puzzle())
        return True

    def save(self) -> str:
        return pack(self._app.profile).hex()

    def load(self, text: str) -> str:
        """Take a file as the save. Returns what is wrong with it, or ""."""
        data = bytes.fromhex(text)
        try:
            profile = unpack(data, GAMES)
        except ValueError as error:
            return str(error)
        for name in GAMES:
            record = profile.game(name)
            if record and not self._link_of(name, record):
                return "damaged"
        try:
            self._browser.files.write(SAVE, data)
        except OSError:
            pass  # the page has said so, and the file is kept for this visit
        self._start()
        return ""
