"""Taking up what another tab has saved, while changing as little of this tab's screen as can be."""

from bbox import const
from bbox.games import GAMES, view_for
from bbox.loader import load
from bbox.records.save import Store
from bbox.screens.launch import offer, resume

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App
    from bbox.seams import Record

_PLAYED_ON = "You have played on in another tab. This one has caught up with it."
_REPLACED = "Another tab has started a different game. This one has caught up with it."
_ENDED = "This game is no longer in progress: another tab has ended it, or replaced the save."
_RIVAL = "Another tab has a game of this kind in progress. Only one of the two can be kept."
_DAMAGED = "The stored save has changed, and cannot be read."


def open_game(app: "App") -> "Any":
    """The view of the game that is open, or None."""
    return next((view for view in app.views if hasattr(view, "NAME")), None)


def link_of(app: "App", name: str, record: "Record | None") -> bytes:
    """What a record's puzzle is known by. It is empty if the record is of no possible game."""
    try:
        return view_for(name, app.profile, record)(app, record).link() if record else b""
    except ValueError:
        return b""


def _essence(record: "Record | None") -> "Record":
    """Only looking at a game changes its cursor and its clock."""
    return {key: value for key, value in (record or {}).items() if key not in ("cursor", "seconds")}


class Tabs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._rival_to: Any = None  # This tab's game, while the player is asked which one to keep.

    def catch_up(self) -> str:
        """Read the save again. Returns why the screen has changed, or "" if it has not."""
        app, play = self._app, open_game(self._app)
        before = app.profile
        app.store = Store(app.platform.files, GAMES)
        app.profile = app.store.profile
        if app.store.fault:
            app.views = []
            app.home()
            load("screens.trouble").reject_save(app, app.store.fault, app.store.set_aside())
            return _DAMAGED
        if not play:
            if len(app.views) == 1 and before.latest() != app.profile.latest():
                self._refresh_main_menu()
            return ""
        theirs = app.profile.game(play.NAME)
        if play.game.status or _essence(theirs) == _essence(before.game(play.NAME)):
            return ""
        return self._settle(play, theirs)

    def _refresh_main_menu(self) -> None:
        """Its first item continues the latest game."""
        if type(self._app.views[0]).__name__ == "Home":
            self._app.home()

    def _settle(self, play: "Any", theirs: "Record | None") -> str:
        """The other tab has changed the game in progress of the kind that is open here."""
        app, name = self._app, play.NAME
        same = link_of(app, name, theirs) == play.link()
        play.kept = False  # From here on, this tab's copy must not be saved over theirs.
        if same or play.game.moves:
            if theirs:
                resume(app, name)
                return _PLAYED_ON if same else _REPLACED
            app.home()
            return _ENDED
        if not (theirs and theirs.get("moves")) or self._rival_to is play:
            return ""
        self._rival_to = play
        offer(app, name, play.puzzle())
        return _RIVAL

    def follow_answer(self) -> bool:
        """If the player has just chosen to keep the other tab's game, open that, and say so."""
        app, play = self._app, self._rival_to
        if not play or (play in app.views and play is not app.views[-1]):
            return False
        self._rival_to = None
        if play in app.views and app.profile.game(play.NAME):
            resume(app, play.NAME)
        return True
