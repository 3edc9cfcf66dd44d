"""Taking up what another tab has saved, while changing as little of this tab's screen as can be.

The page saves every change at once, and catches up before it does anything. So a tab never holds
work of its own that the other has not seen, and only its open views can be out of date.
"""

from bbox import const
from bbox.app.launch import ask_to_replace, read_save
from bbox.games.table import NAMES, find_game
from bbox.records.begun import begun
from bbox.records.comparing import draft_of, game_of, records_of
from bbox.records.profile import Profile
from bbox.records.starting import has_moves, resume, set_up
from bbox.ui.view import BACK, CONTINUE, HOME, MAIN_MENU, RESTART, Go
from bbox.words import later

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.app.loop import App
    from bbox.records.playthrough import Playthrough
    from bbox.ui.view import View

_PLAYED_ON = later(b"You have played on in another tab. This one has caught up with it.")
_REPLACED = later(b"Another tab has started a different game. This one has caught up with it.")
_ENDED = later(
    b"This game is no longer in progress: another tab has ended it, or replaced the save."
)
_RIVAL = later(b"Another tab has a game of this kind in progress. Only one of the two can be kept.")
_EDITED = later(b"Another tab has changed this sandbox. This one has caught up with it.")
_OUT_OF_DATE = later(b"Another tab has changed what this screen showed, so it has closed.")
_DAMAGED = later(b"The stored save has changed, and cannot be read.")


class Tabs:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._question: View | None = None  # It asks which of two tabs' games to keep.

    def catch_up(self) -> bytes:
        """Read the save again. Returns why the screen has changed, if it has, still in English."""
        app, profile = self._app, self._app.profile
        app.game_clock.count()
        before = Profile(profile.files)
        before.parts = profile.parts
        apology = read_save(app)
        if apology:
            profile.work = None
            app.follow(Go(MAIN_MENU, then=apology))
            return _DAMAGED
        news = b""
        if any(records_of(profile, name) != records_of(before, name) for name in NAMES):
            news = self._close_views_of_records()
        play = app.views[0].timed
        if play:
            news = self._follow_game(play, before) or news
        elif profile.work:
            news = self._follow_draft(app.views[0], before) or news
        elif len(app.views) == 1 and profile.latest(NAMES) != before.latest(NAMES):
            app.follow(HOME)  # Its first row continues another game now.
        app.redraw()  # The settings may have changed.
        return news

    def _close_views_of_records(self) -> bytes:
        app, news = self._app, b""
        while any(view.shows_records for view in app.views):
            app.follow(BACK)
            news, self._question = _OUT_OF_DATE, None
        return news

    def _follow_draft(self, editor: "Any", before: Profile) -> bytes:
        profile, name = self._app.profile, editor.draft.name
        if draft_of(profile, name) == draft_of(before, name):
            return b""
        profile.work = None
        self._app.follow(editor.reopen())
        return _EDITED

    def _follow_game(self, play: "Playthrough", before: Profile) -> bytes:
        app, profile, name = self._app, self._app.profile, play.name
        if play.game.status:
            return b""
        theirs = profile.puzzle_in_progress(name)
        if play.saved and game_of(profile, name) == game_of(before, name):
            _catch_up_with_clock(play, resume(profile, find_game(name)))
            return b""
        # The other tab may have seen this game's answer, and it must not be saved over theirs.
        play.ranked, play.saved = play.ranked and not play.saved, False
        if theirs == play.puzzle or not _can_start_again(play):
            app.follow(Go(CONTINUE, name) if theirs else HOME)
            return _ENDED if not theirs else _PLAYED_ON if theirs == play.puzzle else _REPLACED
        if self._question or not has_moves(profile, name):
            return b""
        play.finish_dealing()
        again = Go(RESTART, name, play.puzzle, introduce=play.lesson, practice=play.practice)
        self._question = ask_to_replace(app, again, always=True)
        app.follow(self._question)
        return _RIVAL

    def follow_answer(self) -> bool:
        """If the player has just chosen to keep the other tab's game, open that, and say so."""
        app = self._app
        if not self._question or self._question in app.views:
            return False
        self._question, play = None, app.views[0].timed
        if play and not play.saved:
            app.follow(Go(CONTINUE, play.name))
        return True


def _catch_up_with_clock(play: "Playthrough", saved: "Playthrough") -> None:
    """Two windows may show a game at once, so their times are not added together."""
    play.played_ms = max(play.played_ms, saved.played_ms)


def _can_start_again(play: "Playthrough") -> bool:
    """Whether this tab's game, which is not the one in progress, is as a new start would be."""
    if play.game.moves or play.game.undone or play.name == "match":  # A turn is only part of one.
        return False
    if isinstance(play.puzzle, str):  # Puzzles keep their marks, so there is nothing to ask.
        kept = [record["puzzle"] for record in begun(play.profile)]
        if play.puzzle in kept or has_moves(play.profile, play.name):
            return False
    new = set_up(play.profile, find_game(play.name), play.puzzle, play.grade)
    _catch_up_with_clock(play, new)
    return (play.practice or not new.practice) and not new.game.hinted()
