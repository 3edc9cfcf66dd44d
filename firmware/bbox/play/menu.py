"""A game's menu, and the questions that it asks before a move that cannot be undone."""

from bbox import const
from bbox.games import about, title
from bbox.keys import CLEAR, ENTER, NOTE, QUIT, REDO, UNDO, G
from bbox.loader import load
from bbox.ui.menu import Dialog, ask, nothing, tell
from bbox.ui.view import duration

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.play.view import Play
    from bbox.seams import Item, Shell

_QUESTIONS = {
    ENTER: (b"ARE YOU SURE?", b"YES, GO ON"),
    QUIT: (b"GIVE UP?", b"YES, GIVE UP"),
    G: (b"MARK MY GUESS?", b"YES, MARK IT"),
}


def confirm(play: "Play", key: int) -> None:
    question, yes = _QUESTIONS[key]
    ask(play.app, question, play.risk(key), yes, lambda: play.act(key))


def show_code(app: "Shell", code: bytes) -> None:
    groups = b" ".join([code[at : at + 4] for at in range(0, len(code), 4)])
    tell(app, b"THIS PUZZLE'S CODE", groups + b"\n\nENTER A CODE, on any BBOX, gives this puzzle.")


def retry(play: "Play") -> None:
    """Play this layout again. Its answer may have been seen, so the game is only practice."""
    load("screens.launch").offer(play.app, play.NAME, dict(play.puzzle(), practice=True))


def _first_items(play: "Play") -> "list[Item]":
    app, name = play.app, play.NAME
    if play.game.status:
        new: Item = (b"NEW GAME", lambda: load("screens.launch").offer(app, name, None))
        return [new, (b"RETRY", lambda: retry(play))]
    return []


def _last_items(play: "Play") -> "list[Item]":
    return [] if play.game.status else [(b"GIVE UP", lambda: confirm(play, QUIT))]


def show(
    play: "Play", first: "Sequence[Item] | None" = None, last: "Sequence[Item] | None" = None
) -> None:
    """Open a game's menu. The game may give `first` items, to stand above BACK, and `last` ones."""
    app, name, game = play.app, play.NAME, play.game
    items = list(_first_items(play) if first is None else first)
    if not game.status and "note" not in app.prompts:
        # It is always first, so it is easy to hit.
        items.insert(0, (b"NOTE", lambda: play.act(NOTE)))
    items.append((b"BACK", nothing))
    if about(name).SETTINGS and (game.status or not play.kept):
        items.append((b"SETTINGS", lambda: load("screens.settings").show_game(app, name)))
    items += play.own_items()
    for label, key in () if game.status else ((b"UNDO", UNDO), (b"REDO", REDO), (b"CLEAR", CLEAR)):
        items.append((label, lambda key=key: play.act(key)))
    items.append((b"HOW TO PLAY", lambda: load(play.HELP.replace("%s", name)).show(app)))
    if play.HAS_CODE:
        items.append((b"PUZZLE CODE", lambda: show_code(app, play.code())))
    items += _last_items(play) if last is None else last
    items.append((b"MAIN MENU", app.home))
    app.count_time()
    state = b"" if game.status else b": PAUSED AT " + duration(play.seconds())
    app.open(Dialog(app, title(name) + state, items))
