"""Starting a game: a new one, a given puzzle, or the one in progress."""

from bbox import const
from bbox.games import about, part, title
from bbox.ui.menu import Dialog, ask

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Record, Shell


def choose(app: "Shell", name: str) -> None:
    """What a game's item in the main menu does. A game may have a FRONT screen of its own."""
    front = getattr(about(name), "FRONT", "")
    if front:
        part(name, front).show(app)
    elif app.profile.game(name):
        items = (
            (b"CONTINUE", lambda: resume(app, name)),
            (b"NEW GAME", lambda: begin(app, name, introduce=True)),
        )
        text = b"A game is in progress. A new one would count it as lost."
        app.open(Dialog(app, title(name), items, text))
    else:
        begin(app, name, introduce=True)


def begin(app: "Shell", name: str, puzzle: "Record | None" = None, introduce: bool = False) -> None:
    """Deal a game, or play this puzzle, in place of any that is in progress."""
    play = part(name, "view").VIEW(app, puzzle)
    if app.profile.game(name):
        app.profile.count(name, False)
        app.save()
    app.replace(play)
    if introduce:
        play.introduce()


def offer(app: "Shell", name: str, puzzle: "Record", introduce: bool = False) -> None:
    """As begin(), but ask before replacing a game."""
    if app.profile.game(name):
        text = b"A game is in progress. Give it up for this puzzle?"
        ask(
            app, title(name), text, b"PLAY THIS PUZZLE", lambda: begin(app, name, puzzle, introduce)
        )
    else:
        begin(app, name, puzzle, introduce)


def resume(app: "Shell", name: str) -> None:
    view = part(name, "view").VIEW
    try:
        app.replace(view(app, app.profile.game(name)))
    except ValueError:
        del app.profile.part(name)["game"]
        app.home()
        app.reject_save("damaged")
