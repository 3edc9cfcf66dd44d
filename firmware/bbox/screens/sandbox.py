"""The sandbox: place atoms in the open and watch the paths, or set a puzzle for a friend."""

from bbox import const
from bbox.engine.codes import encode
from bbox.engine.game import MOST_HIDDEN
from bbox.games import GAMES, about, title
from bbox.keys import ENTER, MENU, PLANE, QUIT
from bbox.loader import load
from bbox.play.menu import show_code
from bbox.play.sidebar import draw_menu_prompt
from bbox.screens.launch import offer
from bbox.ui.canvas import WIDTH, Area, Canvas
from bbox.ui.glyphs import SMALL
from bbox.ui.menu import Dialog, Menu, nothing, tell
from bbox.ui.view import SIDEBAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.field import Field
    from bbox.seams import Shell

_TIP = Area(SIDEBAR, 49, WIDTH, 15)


class Sandbox(View):
    wants = PLANE

    def __init__(self, app: "Shell", name: str) -> None:
        super().__init__(app)
        self.name = name
        view = load("games.%s.view" % name).VIEW
        self.game = view.RULES(about(name).SANDBOX, ())
        self.game.give_up()  # a game that is over hides nothing
        self.field: Field = view.FIELD(self.game, app.profile)
        self.field.sandbox = True
        self.field.go(self.field.cursor)

    def key(self, key: int) -> None:
        game, field = self.game, self.field
        if key < ENTER:
            if not field.move(key, self.app.modifiers):
                self.app.input.stop_repeating()
        elif key == MENU or key == QUIT:
            items = (
                (b"BACK", nothing),
                (b"PLAY THIS", lambda: self.share(True)),
                (b"CODE", lambda: self.share(False)),
                (b"CLEAR", lambda: self.place([])),
                (b"MAIN MENU", self.app.home),
            )
            self.app.open(Dialog(self.app, b"SANDBOX", items))
        elif key == ENTER and not field.leave_margin() and game.inside(field.cursor):
            others = [atom for atom in game.atoms if atom != field.cursor]
            if others != game.atoms:
                self.place(others)
            elif len(others) < MOST_HIDDEN:
                self.place(others + [field.cursor])
            else:
                tell(self.app, b"SANDBOX", b"A box holds %d atoms at most." % MOST_HIDDEN)

    def place(self, atoms: "list[int]") -> None:
        self.game.hide(atoms)
        self.game.revision += 1

    def share(self, play: bool) -> None:
        game = self.game
        if not game.atoms:
            tell(self.app, b"SANDBOX", b"Place an atom first.")
        elif play:
            offer(self.app, self.name, {"option": game.option, "atoms": game.atoms})
        else:
            show_code(self.app, encode(game.KIND, game.option, game.atoms))

    def describe(self) -> bytes:
        atom = b", atom. " if self.field.cursor in self.game.atoms else b". "
        return self.field.describe_cursor() + atom + self.field.describe_shown_ray()

    def draw(self, canvas: Canvas) -> None:
        self.field.draw(canvas)
        self.field.draw_shown_ray(canvas)
        if canvas.renew(_TIP, 0):
            canvas.text(SIDEBAR, _TIP.y, self.app.prompts["enter"] + b": AN ATOM", SMALL)
            draw_menu_prompt(canvas, self.app.prompts["back"])
        self.field.draw_heading(canvas, b"SANDBOX")

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)


def show(app: "Shell") -> None:
    names = [name for name in GAMES if hasattr(about(name), "SANDBOX")]
    items = [(title(name), lambda name=name: app.open(Sandbox(app, name))) for name in names]
    app.open(Menu(app, b"A SANDBOX FOR", items + [(b"BACK", app.close)]))
