"""Starting a game: a new one, a given puzzle, or the one in progress."""

from bbox import const
from bbox.games import about, title, view_for, view_module
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record, Shell


def choose(app: "Shell", name: str) -> None:
    """What a game's item in the main menu does. A game may have a FRONT screen of its own."""
    front = getattr(about(name), "FRONT", "")
    if front:
        load(front).show(app)
    elif app.profile.game(name):
        items = (
            (b"CONTINUE", lambda: resume(app, name)),
            (b"NEW GAME", lambda: begin(app, name, introduce=True)),
        )
        text = b"A game is in progress. " + _stake(app, name)
        app.open(load("ui.menu").Dialog(app, title(name), items, text))
    else:
        begin(app, name, introduce=True)


def offer(app: "Shell", name: str, puzzle: "Record | None", introduce: bool = False) -> None:
    """Start a game as begin() does, but ask first if that would lose a game in progress."""
    app.update_profile()
    stake = _stake(app, name)
    if stake:
        text = b"A game is in progress. " + stake
        yes = b"PLAY THIS PUZZLE" if puzzle else b"NEW GAME"
        load("ui.menu").ask(
            app, title(name), text, yes, lambda: begin(app, name, puzzle, introduce)
        )
    else:
        begin(app, name, puzzle, introduce)


def _stake(app: "Shell", name: str) -> bytes:
    """What replacing the game in progress would cost. It is empty if it would cost nothing."""
    record = app.profile.game(name) or {}
    if not record.get("moves"):
        return b""
    try:
        played, marked = load("engine.history").effort(load("engine.replay").read(record["moves"]))
    except ValueError:
        return b""
    if played and record.get("practice") is not True and "puzzle" not in record:
        return b"A new one would count it as lost."
    return b"A new one would take its place." if played or marked else b""


def _close_views(app: "Shell", name: str) -> None:
    """Make way for a game. If it is the one that is open, its code is kept."""
    bottom = app.views[0]
    app.close_all(bottom.bookmark if getattr(bottom, "NAME", "") == name else 0)


def begin(app: "Shell", name: str, puzzle: "Record | None" = None, introduce: bool = False) -> None:
    """Deal a game, or play this puzzle, in place of any that is in progress."""
    _close_views(app, name)
    app.afterwards(lambda: _open_new(app, name, puzzle, introduce))


def _retire(app: "Shell", name: str, old: "Record") -> None:
    before = bookmark()
    try:
        view_for(name, app.profile, old)(app, old).replaced()
    except ValueError:
        pass  # An impossible game leaves no record.
    release(before)


def _open_new(app: "Shell", name: str, puzzle: "Record | None", introduce: bool) -> None:
    profile = app.profile
    old = profile.part(name).pop("game", None)
    if old and view_module(name, profile, old) != view_module(name, profile, puzzle):
        _retire(app, name, old)  # There is no room for the code of both at once.
        old = None
    view_class = view_for(name, profile, puzzle)
    if old:
        _retire(app, name, old)
    before = bookmark()
    play = view_class(app, puzzle)
    release(before)
    app.open(play)
    if introduce:
        play.introduce()


def resume(app: "Shell", name: str) -> None:
    _close_views(app, name)
    view_class = view_for(name, app.profile, app.profile.game(name))
    before = bookmark()
    try:
        play = view_class(app, app.profile.game(name))
    except ValueError:
        del app.profile.part(name)["game"]
        app.home()
        load("screens.trouble").reject_save(app, "damaged", app.store.keep_copy())
        return
    release(before)
    app.open(play)
