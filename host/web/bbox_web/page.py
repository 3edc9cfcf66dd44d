"""The app, as JavaScript drives it. No method runs for long, and garbage is collected between."""

import json
from time import ticks_diff, ticks_ms

from bbox import const
from bbox.app.loop import start
from bbox.games.table import NAMES
from bbox.inputs.scheme import KEYS
from bbox.records import backup
from bbox.records.daily import number_today, share_line
from bbox.records.profile import DETAIL, SAVE, Profile
from bbox.records.save import open_save
from bbox.records.settings import adopt_language
from bbox.records.writing import pieces
from bbox.screens.code import CodeEntry, find
from bbox.ui.view import BACK, CONTINUE, NEW_GAME, Go
from bbox.words import t
from bbox_web.browser import Browser
from bbox_web.files import Files
from bbox_web.holdings import inspect
from bbox_web.speech import Speaker, everything
from bbox_web.tabs import Tabs
from bbox_web.taps import Taps
from bbox_web.text import letters

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox_web.host import Host

_SLICE_MS = const(8)  # The app works for this long before the browser has its turn.
_MOTION_MS = const(4)  # Between two looks at whether a motion's next frame is due.
_IDLE_MS = const(16)  # Between two looks at a held button.
_LINGER_MS = const(500)  # After a press, the app has a little tidying to do in a pause.


def first_language(host: "Host") -> str:
    """The language that the app will start in, so that its file can be fetched first."""
    profile = Profile(Files(host))
    open_save(profile, NAMES)
    return adopt_language(profile, host.language)


class Page:
    def __init__(self, host: "Host", source: str, welcome: bool) -> None:
        self._host = host
        self._browser = Browser(host, source)
        self._taps, self._speaker = Taps(), Speaker()
        self._still = self._hidden = self._scrolled_away = False
        self._start(welcome)
        self._first_visit = self._app.profile.is_new
        self._language = self._app.language  # The last that the host knows of.

    def _start(self, welcome: bool) -> None:
        app = start(self._browser, welcome)
        assert app
        app.motion.keep_still(self._still)
        app.game_clock.watched = not (self._hidden or self._scrolled_away)
        self._app, self._tabs = app, Tabs(app)
        # A damaged save opens with an apology on top of the main menu.
        self._apology = app.views[-1] if len(app.views) > 1 and not app.views[0].timed else None
        self._address: Any = None  # The game and puzzle in the address, while that is being played.
        self._question: Any = None  # The view that asks whether to give up a game for that puzzle.
        self._news = b""  # Why another tab has changed this screen, until the player is told.
        self._ended: Any = None  # The last game whose end the host was told of.
        self._touched = ticks_ms()

    # Running

    def run(self) -> int:
        """Work for a while. Returns the milliseconds until there is more, or -1 to rest."""
        app, began, working = self._app, ticks_ms(), True
        if self._hidden:
            return -1  # Nor does a hidden tab save, as the one in use may do at the same moment.
        self._read_other_tabs()
        while working and 0 <= ticks_diff(ticks_ms(), began) < _SLICE_MS:
            working = app.step()
            working = self._tabs.follow_answer() or working
        if app.profile.due <= DETAIL:  # Storage does not wear, and another tab may need it next.
            app.profile.save()
            app.update_warning()
        if app.language != self._language:
            self._language = app.language
            self._host.speak(app.language)
        self._show()
        if working or app.busy():
            return 0 if working else _MOTION_MS
        lingering = 0 <= ticks_diff(ticks_ms(), self._touched) < _LINGER_MS
        return _IDLE_MS if lingering or self._browser.input.any_down() else -1

    def _show(self) -> None:
        app, display, play = self._app, self._browser.display, self._app.views[0].timed
        if not display.changed:
            return
        display.changed = False
        self._host.paint(display.pixels.hex(), display.contrast)
        if play and play.game.status and play is not self._ended:
            self._ended = play
            self._host.worth_keeping()
        if self._address and self._question not in app.views:
            if not play or play.game.status or (play.name, play.puzzle) != self._address:
                self._address = None
        view = app.views[-1]
        can_link = app.profile.work is not None or bool(view.link())
        self._host.report(self._speaker.news(view), can_link, bool(self._address))
        self._host.accept(view.takes_swipes(), isinstance(view, CodeEntry))
        number = self._box_to_share()
        self._host.offer(letters(share_line(app.profile, number)) if number else "", number)

    def _box_to_share(self) -> int:
        """The open daily box, after its first try. In the menus it is the chosen or today's."""
        app = self._app
        view: Any = app.views[-1]
        if app.profile.work is None:
            chosen = hasattr(view, "daily_box")
            return view.daily_box() if chosen else number_today(self._browser.today())
        play = app.views[0].timed
        number = play.puzzle if play and (play.practice or play.game.status) else 0
        return number if isinstance(number, int) else 0

    def set_still(self, still: bool) -> None:
        """Follow the browser's setting for reduced motion."""
        self._still = still
        self._app.motion.keep_still(still)

    def translate_views(self) -> None:
        """The language has changed, and its file has come. A view keeps the texts that it has
        made, so open the game in progress again, or else have the top view make them afresh."""
        self._read_other_tabs()
        app, play = self._app, self._app.views[0].timed
        app.speak()
        if play and play.saved and not play.game.status and self._question not in app.views:
            app.follow(Go(CONTINUE, play.name))
        else:
            app.views[-1].revealed()

    # The player's controls

    def work(self, source: str, switch: str, down: bool) -> None:
        """Press or release a switch."""
        if down:
            self._taps.forget()
            self._speaker.pressed()
            self._use(source)
        self._touched = ticks_ms()
        self._browser.input.set(source, switch, down)

    def tap(self, x: int, y: int, long: bool, finger: bool) -> None:
        """Tap a pixel of the screen. A right click counts as a long tap."""
        self._speaker.pressed()
        if finger:
            self._use("pad")
        self._touched = ticks_ms()
        self._browser.input.tapped = self._taps.key_for(self._app.views[-1], x, y, long)

    def swipe(self, arrow: str, goes_on: bool) -> None:
        """Move a finger over the screen by one row; see View.swipe()."""
        self._touched = ticks_ms()
        key = self._taps.key_for_swipe(self._app.views[-1], KEYS[arrow], goes_on)
        if key:  # Several steps may come before the app has read the first.
            self._browser.input.tapped = key

    def read_out(self) -> str:
        """All that the screen shows, in words."""
        return everything(self._app.views[-1])

    def _use(self, source: str) -> None:
        if self._browser.input.use(source):
            self._app.speak()  # It translates the new prompts, and has the next frame drawn whole.

    # Links

    def is_first_visit(self) -> bool:
        return self._first_visit

    def link(self) -> str:
        """What follows the # in a link to the open puzzle. An empty sandbox has none."""
        views = self._app.views
        return (views[0].link() or views[-1].link() or b"").decode()

    def open(self, text: str) -> bool:
        """Play the puzzle of an address, asking first if that would lose any work.

        Returns whether there is such a puzzle.
        """
        try:
            name, puzzle = find(text, self._browser.today())
        except ValueError:
            return False
        self.catch_up()
        app = self._app
        unread = self._apology if self._apology in app.views else None
        if self._question is app.views[-1]:
            app.follow(BACK)
        self._address = name, puzzle
        lowest = app.views[0]
        app.follow(Go(NEW_GAME, name, puzzle, introduce=name == "puzzles"))  # A lesson has pages.
        self._question = app.views[-1] if app.views[0] is lowest else None
        app.follow(unread)
        return True

    # Leaving, and other tabs

    def set_watched(self, watched: bool) -> None:
        """A hidden tab saves, and its game's clock stops."""
        self._hidden = not watched
        self._follow_attention()

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock also stops while the screen is scrolled out of the window."""
        self._scrolled_away = not in_sight
        self._follow_attention()

    def _follow_attention(self) -> None:
        self._read_other_tabs()
        self._app.set_watched(not (self._hidden or self._scrolled_away))
        self.redraw()

    def redraw(self) -> None:
        """The date may have changed."""
        self._app.redraw()

    def flush(self) -> None:
        """Save the cursor and the clock, because another tab may be about to be used."""
        self._read_other_tabs()
        self._app.game_clock.count()
        self._app.profile.save()

    def catch_up(self) -> str:
        """Take up what another tab has saved. Returns why the screen has changed, if it has."""
        self._read_other_tabs()
        news, self._news = self._news, b""
        return letters(news and t(news))

    def _read_other_tabs(self) -> None:
        if self._browser.files.stale():
            self._news = self._tabs.catch_up() or self._news

    # Saves, which cross to and from JavaScript in hexadecimal

    def save(self) -> str:
        self._read_other_tabs()
        self._app.profile.collect()
        return b"".join(pieces(self._app.profile)).hex()

    def inspect(self, save: str) -> str:
        """What is wrong with a save, or else what it holds, as JSON."""
        fault, holds = inspect(save)
        return json.dumps({"fault": letters(fault), "holds": [letters(line) for line in holds]})

    def load(self, save: str) -> None:
        """Start again from a save that inspect() has passed, and keep the present one."""
        files, present = self._browser.files, bytes.fromhex(self.save())
        new = backup.split(bytes.fromhex(save), NAMES)[SAVE]
        for store in (lambda: files.keep(present), lambda: files.write(SAVE, new)):
            try:
                store()
            except OSError:
                pass  # The page has said that storage is refused. The file lasts for this visit.
        self._app.close_all()
        self._start(False)
        self._host.worth_keeping()

    def earlier_saves(self) -> str:
        return json.dumps(self._browser.files.earlier_saves())

    def join_backup(self, save: str, wiring: str) -> str:
        return backup.join(bytes.fromhex(save) or None, bytes.fromhex(wiring), NAMES).hex()

    def split_backup(self, data: str) -> str:
        """The handheld's files, by their names in firmware/tools/saves.py."""
        files = backup.split(bytes.fromhex(data), NAMES)
        return json.dumps({path.split("/")[-1]: files[path].hex() for path in files})
