"""Taking up what another tab has saved, while changing as little of this tab's screen as can be."""

from bbox import const
from bbox.app.launch import read_save
from bbox.games.table import NAMES
from bbox.records.starting import moves_in_progress
from bbox.ui.view import CONTINUE, HOME, MAIN_MENU, NEW_GAME, Go

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.records.playthrough import Playthrough
    from bbox.ui.view import View

_PLAYED_ON = "You have played on in another tab. This one has caught up with it."
_REPLACED = "Another tab has started a different game. This one has caught up with it."
_ENDED = "This game is no longer in progress: another tab has ended it, or replaced the save."
_RIVAL = "Another tab has a game of this kind in progress. Only one of the two can be kept."
_DAMAGED = "The stored save has changed, and cannot be read."


class Tabs:
    def __init__(self, app: "App") -> None:
        self._app = app
        # While the player is asked which game to keep: this tab's, and the question.
        self._rival_to: Playthrough | None = None
        self._question: View | None = None

    def _saved(self) -> "tuple[object, ...]":
        """What the profile says of the game that is open, or else what CONTINUE would open."""
        profile, play = self._app.profile, self._app.views[0].timed
        if not play:
            return (profile.latest(NAMES),)
        return profile.puzzle_in_progress(play.name), moves_in_progress(profile, play.name)

    def catch_up(self) -> str:
        """Read the save again. Returns why the screen has changed, or "" if it has not."""
        app, before = self._app, self._saved()
        play, apology = app.views[0].timed, read_save(app)
        if apology:
            app.profile.work = None
            app.follow(Go(MAIN_MENU, then=apology))
            return _DAMAGED
        if self._saved() == before:
            return ""
        if play:
            return "" if play.game.status else self._settle(play)
        if len(app.views) == 1 and not app.profile.work:  # This is the main menu.
            app.follow(HOME)
        return ""

    def _settle(self, play: "Playthrough") -> str:
        """The other tab has changed the game in progress of the kind that is open here."""
        app, name = self._app, play.name
        theirs = app.profile.puzzle_in_progress(name)
        play.saved = False  # From here on, this tab's game must not be saved over theirs.
        if theirs == play.puzzle or play.game.moves:
            app.follow(Go(CONTINUE, name) if theirs else HOME)
            return _ENDED if not theirs else _PLAYED_ON if theirs == play.puzzle else _REPLACED
        if not moves_in_progress(app.profile, name)[0] or self._rival_to is play:
            return ""
        play.finish_dealing()
        app.follow(Go(NEW_GAME, name, play.puzzle))
        self._rival_to, self._question = play, app.views[-1]
        return _RIVAL

    def follow_answer(self) -> bool:
        """If the player has just chosen to keep the other tab's game, open that, and say so."""
        app, play = self._app, self._rival_to
        if not play or (app.views[0].timed is play and self._question in app.views):
            return False
        self._rival_to = self._question = None
        if app.views[0].timed is play and app.profile.puzzle_in_progress(play.name):
            app.follow(Go(CONTINUE, play.name))
        return True
