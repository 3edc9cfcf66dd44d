"""Starting a game: a new one, a given puzzle, or the one in progress."""

from bbox import const
from bbox.games import about, title
from bbox.loader import bookmark, load, release

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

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
    """As begin(), but ask first if that would lose any work."""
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
        played, marked = load("engine.history").effort(record["moves"])
    except ValueError:
        return b""
    if played and record.get("practice") is not True:
        return b"A new one would count it as lost."
    return b"A new one would take its place." if played or marked else b""


def _view_class(app: "Shell", name: str) -> "Any":
    """Close every view, and load a game. If it was already open, its code is kept."""
    bottom = app.views[0]
    app.close_all(bottom.bookmark if getattr(bottom, "NAME", "") == name else 0)
    return load("games.%s.view" % name).VIEW


def begin(app: "Shell", name: str, puzzle: "Record | None" = None, introduce: bool = False) -> None:
    """Deal a game, or play this puzzle, in place of any that is in progress."""
    view_class = _view_class(app, name)
    before = bookmark()
    old = app.profile.part(name).pop("game", None)
    try:
        if old:
            view_class(app, old).replaced()
    except ValueError:
        pass  # An impossible game leaves no record.
    play = view_class(app, puzzle)
    release(before)
    app.open(play)
    if introduce:
        play.introduce()


def resume(app: "Shell", name: str) -> None:
    view_class = _view_class(app, name)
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
