"""Starting a game. Its code is loaded only now, after that of the last one has been dropped."""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Shell
    from bbox.ui.play import Play


def load(app: "Shell", kind: int) -> "type[Play]":
    app.reset()
    if kind == 0:
        from bbox.ui.classic import ClassicPlay

        return ClassicPlay
    if kind == 1:
        from bbox.ui.crystal import CrystalPlay

        return CrystalPlay
    from bbox.ui.cube import CubePlay

    return CubePlay


def deal(app: "Shell", kind: int, settings: "bytearray | None" = None) -> None:
    app.open(load(app, kind)(app, None, settings))


def introduce(app: "Shell", kind: int) -> None:
    """Cube, alone, opens with an introduction."""
    if kind == 2:
        from bbox.ui.help_cube import CubeHelp

        app.open(CubeHelp(app, True))


def set_puzzle(
    app: "Shell", kind: int, option: int, atoms: "list[int]", settings: "bytearray | None" = None
) -> None:
    """Play a given layout. The player may have seen it, so it stays out of the best scores."""
    view = load(app, kind)
    game = view.RULES(option, atoms)
    game.unranked = True
    app.open(view(app, game, settings))


def resume(app: "Shell") -> None:
    play = load(app, app.profile.game[0][0])(app)
    app.open(play)  # first, so that what is loaded below is not kept for the whole game
    app.task = None
    from bbox.engine.records import game_record, join
    from bbox.engine.restore import restore

    try:
        game, cursor = restore(play.RULES, join(app.profile.game))
    except ValueError:
        app.reject_game()
        return
    app.profile.game = game_record(game, cursor)
    play.begin(game)
    play.go(cursor)
