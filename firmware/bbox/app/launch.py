"""The launcher finds the code for each place that a view can ask to go to, and opens it there.

Closing all the views forgets this module too, so it costs no heap while a game is played.
"""

from bbox import const
from bbox.games.table import NAMES, find_game
from bbox.records.profile import MOVE
from bbox.scope import Scope
from bbox.ui.view import (
    CONTINUE,
    ENDLESS,
    FRONT,
    MAIN_MENU,
    MAKER,
    NEW_ENDLESS,
    NEW_GAME,
    SANDBOX,
    Go,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.games.table import GameSpec
    from bbox.seams import Request

_FIRST_LESSON = const("lessons-1")


def read_save(app: "App") -> "Request":
    """Fill the profile from its file. If that is bad, set it aside and return the apology."""
    from bbox.records.save import open_save
    from bbox.records.settings import adopt

    fault = open_save(app.profile, NAMES)
    adopt(app.profile)
    if not fault:
        return None
    from bbox.screens.trouble import reject_save

    return reject_save(app, fault)


def first_screen(app: "App", welcome: bool) -> "Request":
    """Read the save, and open the main menu or else a new player's first lesson."""
    from bbox.records.settings import chosen_model

    apology = read_save(app)
    model = chosen_model(app.profile, app.display.model)
    if model != app.display.model:
        app.display.configure(model)
    if welcome and app.profile.is_new:
        app.profile.changed(MOVE)  # With a save, the player is no longer new.
        lesson = Go(NEW_GAME, puzzle=_FIRST_LESSON, introduce=True)
        return _play(app, find_game("puzzles"), lesson, chosen=False)
    _open_main_menu(app, not apology)
    return apology


def go(app: "App", request: Go) -> "Request":
    place = request.place
    if place == MAIN_MENU:
        app.close_all()
        _open_main_menu(app, False)
        return request.then
    if place == ENDLESS or place == NEW_ENDLESS:
        from bbox.screens.endless import Endless, Making

        return Endless(app) if place == ENDLESS else Making(app)
    spec = find_game(request.game)
    if place == NEW_GAME:
        return _ask_to_replace(app, spec, request) or _play(app, spec, request)
    if place == CONTINUE:
        return _play(app, spec, request)
    if place == FRONT:
        return spec.front(app, request.puzzle) if spec.front else _continue_or_deal(app, spec)
    if place == SANDBOX:
        app.close_all()
        from bbox.screens.sandbox import Sandbox

        return Sandbox(app, spec)
    if place == MAKER:
        app.close_all()
        from bbox.screens.maker import Maker

        return Maker(app, request)
    from bbox.screens.settings import game_settings

    return game_settings(app, spec)


def _open_main_menu(app: "App", at_power_up: bool) -> None:
    from bbox.screens.home import Home

    app.open(Home(app, at_power_up), Scope())


def _stake(app: "App", name: str) -> bytes:
    """What replacing the game in progress would cost. It is empty if it would cost nothing."""
    app.profile.collect()
    if not app.profile.puzzle_in_progress(name):
        return b""
    from bbox.records.starting import at_stake

    loses, has_work = at_stake(app.profile, name)
    if loses:
        return b"A new one would count it as lost."
    return b"A new one would take its place." if has_work else b""


def _ask_to_replace(app: "App", spec: "GameSpec", request: Go) -> "Request":
    stake = b"" if request.agreed else _stake(app, spec.name)
    if not stake:
        return None
    from bbox.ui.menu import question

    text = b"A game is in progress. " + stake
    yes = b"PLAY THIS PUZZLE" if request.puzzle else b"NEW GAME"
    return question(app, spec.title, text, yes, lambda: _play(app, spec, request))


def _continue_or_deal(app: "App", spec: "GameSpec") -> "Request":
    new = Go(NEW_GAME, spec.name, introduce=True, agreed=True)
    if not app.profile.puzzle_in_progress(spec.name):
        return new
    from bbox.ui.menu import Dialog

    items = ((b"CONTINUE", Go(CONTINUE, spec.name)), (b"NEW GAME", new))
    return Dialog(app, spec.title, items, b"A game is in progress. " + _stake(app, spec.name))


def _play(app: "App", spec: "GameSpec", request: Go, chosen: bool = True) -> "Request":
    """Open a game in place of every view. If nobody has `chosen` it, only a move will save it."""
    profile, resumed = app.profile, request.place == CONTINUE
    app.close_all(keep_code=_name_of_open_game(app) == spec.name)
    from bbox.play.screen import PlayScreen

    # The game keeps only the code that it is played with, and not what chooses it or sets it up.
    scope = Scope()
    puzzle = profile.puzzle_in_progress(spec.name) if resumed else request.puzzle or spec.deal(app)
    in_cube = spec.in_cube(puzzle)
    choosers = scope.later_imports()
    field_class, sidebar_class = spec.parts(in_cube)
    scope = Scope(choosers)
    from bbox.records import starting

    if resumed:
        try:
            playthrough = starting.resume(profile, spec)
        except ValueError:
            return Go(MAIN_MENU, then=lambda: _cannot_play(app, spec))
    else:
        assert puzzle
        playthrough = starting.begin(profile, spec, puzzle, app.platform.roll, request.grade)
        playthrough.ranked = app.ranked and (playthrough.ranked or request.grade > 0)
        playthrough.practice = playthrough.practice or request.practice
        playthrough.saved = playthrough.saved and chosen
    profile.work = playthrough
    field = field_class(playthrough.game, profile.ideas == 1)
    play = PlayScreen(app, playthrough, field, sidebar_class(app, playthrough, field))
    app.open(play, scope)
    return spec.opening(play, request.introduce) if spec.opening else None


def _name_of_open_game(app: "App") -> str:
    playthrough = app.views[0].timed if app.views else None
    return playthrough.name if playthrough else ""


def _cannot_play(app: "App", spec: "GameSpec") -> "Request":
    from bbox.ui.menu import Dialog

    items = ((b"OK", None), (b"NEW GAME", Go(NEW_GAME, spec.name, agreed=True)))
    text = b"This BBOX cannot play that game. It is kept, in case a later one can."
    return Dialog(app, b"SORRY", items, text)
