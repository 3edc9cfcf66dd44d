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
    RESTART,
    SANDBOX,
    SETTINGS,
    Go,
)
from bbox.words import t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.games.table import GameSpec
    from bbox.seams import Item, Request
    from bbox.ui.view import View

_FIRST_LESSON = const("lessons-1")


def read_save(app: "App") -> "Request":
    """Fill the profile from its file, and take up its settings and its language.

    If the file is bad, set it aside and return the apology.
    """
    from bbox.records.save import open_save
    from bbox.records.settings import adopt

    fault = open_save(app.profile, NAMES)
    adopt(app.profile)
    app.speak()
    if not fault:
        return None
    from bbox.screens.trouble import reject_save

    return reject_save(app, fault)


def first_screen(app: "App", welcome: bool) -> "Request":
    """Read the save, and open the main menu or else a new player's first lesson."""
    from bbox.records.settings import chosen_model, notice_installed_language

    installed = notice_installed_language(app.profile)
    apology = read_save(app)
    if installed:
        from bbox.records.first_language import keep_installed_language

        keep_installed_language(app.profile, app.language)
    model = chosen_model(app.profile, app.display)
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
    if spec.steps and place != SETTINGS:
        try:
            step = spec.steps(app, spec, request)
        except ValueError:
            return Go(MAIN_MENU, then=lambda: _cannot_play(app, spec))
        return step or _play(app, spec, request)
    if place == NEW_GAME or place == RESTART:
        return _begin(app, spec, request)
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

    settings = game_settings(app, spec)
    if request.introduce:  # They come before a new game, so one press accepts them.
        settings.select(len(spec.settings))
    return settings


def _open_main_menu(app: "App", at_power_up: bool) -> None:
    from bbox.screens.home import Home

    app.open(Home(app, at_power_up), Scope())


def _begin(app: "App", spec: "GameSpec", request: Go) -> "Request":
    profile = app.profile
    profile.collect()
    if spec.front and spec.deal and not request.puzzle:  # The question can then name the puzzle.
        request.puzzle = spec.deal(app)
    in_progress = profile.puzzle_in_progress(spec.name)
    if in_progress and in_progress == request.puzzle and request.place == NEW_GAME:
        return Go(CONTINUE, spec.name)
    question = ask_to_replace(app, request) if in_progress and not request.agreed else None
    return question or _play(app, spec, request)


def ask_to_replace(app: "App", request: Go, always: bool = False) -> "View | None":
    """The question that names both games. Unless `always`, it needs work to be at stake."""
    from bbox.records.starting import has_moves

    spec = find_game(request.game)
    if not (always or has_moves(app.profile, spec.name)):
        return None
    from bbox.screens.replacing import stake

    text, has_work = stake(app.profile, spec, request)
    if not (always or has_work):
        return None
    yes = t(b"PLAY THIS PUZZLE") if request.puzzle else t(b"NEW GAME")
    items = ((t(b"NO, GO BACK"), None), (yes, lambda: _play(app, spec, request)))
    return _about_the_game_in_progress(app, t(spec.title), items, text)


def _continue_or_deal(app: "App", spec: "GameSpec") -> "Request":
    new = Go(NEW_GAME, spec.name, introduce=True, agreed=True)
    if not app.profile.puzzle_in_progress(spec.name):
        return new
    from bbox.screens.replacing import stake

    items = ((t(b"CONTINUE"), Go(CONTINUE, spec.name)), (t(b"NEW GAME"), new))
    return _about_the_game_in_progress(app, t(spec.title), items, stake(app.profile, spec, new)[0])


def _about_the_game_in_progress(
    app: "App", title: bytes, items: "tuple[Item, Item]", text: bytes
) -> "View":
    from bbox.ui.menu import Dialog

    dialog = Dialog(app, title, items, text)
    dialog.shows_records = True
    return dialog


def _play(app: "App", spec: "GameSpec", request: Go, chosen: bool = True) -> "Request":
    """Open a game in place of every view. If nobody has `chosen` it, only a move will save it."""
    profile, resumed = app.profile, request.place == CONTINUE
    app.close_all(keep_code=_name_of_open_game(app) == spec.name)
    from bbox.play.screen import PlayScreen

    # The game keeps only the code that it is played with, and not what chooses it or sets it up.
    scope = Scope()
    puzzle = profile.puzzle_in_progress(spec.name) if resumed else request.puzzle
    if spec.deal and not (resumed or puzzle):
        puzzle = spec.deal(app)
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
    traces_ideas = playthrough.lesson or (profile.ideas == 1 and not playthrough.unaided)
    field = field_class(playthrough.game, traces_ideas)
    play = PlayScreen(app, playthrough, field, sidebar_class(app, playthrough, field))
    app.open(play, scope)
    introduce = request.introduce and playthrough.cursor < 0  # A lesson may have kept its place.
    return spec.opening(play, introduce) if spec.opening else None


def _name_of_open_game(app: "App") -> str:
    playthrough = app.views[0].timed if app.views else None
    return playthrough.name if playthrough else ""


def _cannot_play(app: "App", spec: "GameSpec") -> "Request":
    items = ((t(b"OK"), None), (t(b"NEW GAME"), Go(RESTART, spec.name, agreed=True)))
    text = t(b"This BBOX cannot play that game. It is kept, in case a later one can.")
    return _about_the_game_in_progress(app, t(b"SORRY"), items, text)
