"""What playing any game involves: its keys, its menu, saving it, and its end."""

from bbox import const
from bbox.engine.game import WON
from bbox.engine.replay import build, replay, require, spell
from bbox.games import about, screen, title
from bbox.keys import ENTER, HINT, MENU, NOTE, NOTES, PLANE, QUIT, UNDO, G
from bbox.loader import borrow
from bbox.play.sidebar import draw_footer, plural, show_code
from bbox.screens.launch import begin
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, wrap
from bbox.ui.menu import Dialog, ask, nothing
from bbox.ui.view import SIDEBAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.play.field import Field
    from bbox.seams import Item, Record, Shell

# Tunes are pairs of bytes: tens of hertz, and milliseconds.
_CLICK = const(b"\x84\x1e")
_VICTORY = const(b"\x34\x64\x42\x64\x4e\x64\x69\xf0")
_DEFEAT = const(b"\x27\x96\x21\x96\x1a\xfa")


class Play(View):
    NAME: str  # in the registry
    RULES: "type[Game]"
    FIELD: "type[Field]"
    ONWARD = b"NEW/RETRY"  # what ENTER offers once the game is over

    wants = NOTES | PLANE
    new_best = False
    changes = 0  # goes up when the sidebar has news that neither the game nor the field has

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        """Deal a game, or go on with the puzzle and the moves of a record.

        Raises ValueError if the record is of no possible game.
        """
        super().__init__(app)
        self.ranked = app.ranked if record is None else record.get("ranked") is True
        self.game = self.deal() if record is None else self.build(record)
        record = record or {}
        replay(self.game, record.get("moves", ""))
        self.field = self.FIELD(self.game, app.profile)
        vertical = not self.game.moves and app.prompts.get("vertical")  # nobody would guess it
        self.say(b"Up, down: " + vertical if vertical else self.greeting())
        self.seconds = record.get("seconds", 0)
        self._counted_ms = app.active_ms
        cursor = record.get("cursor", self.field.cursor)
        require(type(self.seconds) is int and self.seconds >= 0 and type(cursor) is int)
        require(self.game.inside(cursor) or self.game.is_port(cursor))
        self.field.go(cursor)

    if TYPE_CHECKING:  # subclasses supply these

        def deal(self) -> "Game": ...

        def greeting(self) -> bytes: ...

        def enter(self) -> None:
            """Play the cell under the cursor, and say what came of it."""
            ...

        def draw_scene(self, canvas: Canvas) -> None: ...

        def own_items(self) -> "list[Item]":
            """For the menu, after BACK."""
            ...

    def build(self, record: "Record") -> "Game":
        return build(self.RULES, record.get("option", -1), record.get("atoms", []))

    def puzzle(self) -> "Record":
        """What build() takes."""
        return {"option": self.game.option, "atoms": self.game.atoms}

    def code(self) -> bytes:
        self.finish_dealing()
        return borrow("engine.codes").encode(self.game.KIND, self.game.option, self.game.atoms)

    def link(self) -> bytes:
        """What stands for this puzzle in an address."""
        return self.code()

    def category(self) -> bytes:
        """A best score stands only against games of the same category."""
        return plural(len(self.game.atoms), b"atom")

    def result(self) -> int:
        """What a best score measures."""
        return self.game.score() or 0

    def finish_dealing(self) -> None:
        """Called before anything that depends on the layout."""

    def introduce(self) -> None:
        """Called when a new game is chosen, rather than continued or repeated."""

    def hint(self) -> None:
        self.say(b"No hints in this game.")

    def give_up(self) -> None:
        self.game.give_up()
        self.say(b"You gave up.")

    def mark(self) -> None:
        """What the key G does."""

    def ended(self) -> None:
        """Called once, after the game has been counted and before that is saved."""

    def say(self, message: bytes) -> None:
        self.field.shown_ray = 0
        self.changes += 1
        self.message = wrap(message, WIDTH - SIDEBAR)

    def describe(self) -> bytes:
        verdict = (b"", b"You win. ", b"You lose. ")[self.game.status]
        told = self.field.describe_shown_ray() if self.field.shown_ray else b" ".join(self.message)
        return self.field.describe_cursor() + b". " + verdict + told

    def key(self, key: int) -> None:
        if key < ENTER:
            if not self.field.move(key, self.app.modifiers):
                self.app.input.stop_repeating()
            return
        self.finish_dealing()
        game = self.game
        if key == MENU or (key == ENTER and game.status):
            self.app.open(Dialog(self.app, title(self.NAME), self.items()))
        elif not game.status:
            revision = game.revision
            self.act(key)
            if game.revision != revision:
                self.moved()

    def act(self, key: int) -> None:
        game, field = self.game, self.field
        if key == ENTER and field.leave_margin():
            return
        if key == ENTER:
            self.app.beep(_CLICK)
            self.enter()
        elif key == NOTE and not field.in_margin:
            game.note(field.cursor)
            if not field.shown_ray:  # the last message may no longer be true
                self.say(self.greeting())
        elif key == UNDO:
            cells = game.undo()
            if len(cells) == 1:
                field.go(cells[0])
            self.say(b"Taken back." if cells else b"No note to take back.")
        elif key == QUIT:
            self.give_up()
        elif key == HINT:
            self.hint()
        elif key == G:
            self.mark()

    def moved(self) -> None:
        """Save the game as it is now. Its end is saved before it is shown."""
        app, game = self.app, self.game
        if not game.status:
            app.save(self._keep)
            return
        self._count_time()
        won = game.status == WON
        app.profile.count(self.NAME, won)
        if won and self.ranked and not game.hinted():
            fewest = hasattr(about(self.NAME), "FEWEST")
            category = self.category().decode()
            self.new_best = app.profile.beat(self.NAME, category, self.result(), fewest)
        self.ended()
        app.save_now()
        app.beep(_VICTORY if won else _DEFEAT)

    def _count_time(self) -> None:
        whole = (self.app.active_ms - self._counted_ms) // 1000
        self.seconds += whole
        self._counted_ms += 1000 * whole

    def _keep(self) -> None:
        self._count_time()
        state = {"moves": spell(self.game), "cursor": self.field.cursor, "seconds": self.seconds}
        self.app.profile.keep(self.NAME, dict(self.puzzle(), ranked=self.ranked, **state))

    def items(self) -> "list[Item]":
        """These stay in their places, wherever the cursor is."""
        app = self.app
        items: list[Item] = [(b"BACK", nothing)] + self.own_items()
        if self.game.status:
            items[:0] = self.next_items()
        else:
            items.append((b"UNDO", lambda: self.key(UNDO)))
            if "note" not in app.prompts:
                items.insert(0, (b"NOTE", lambda: self.key(NOTE)))
        items.append((b"HOW TO PLAY", lambda: screen(self.NAME, "help").show(app)))
        items.append((b"PUZZLE CODE", lambda: show_code(app, self.code())))
        return items + self.leaving_items() + [(b"MAIN MENU", self.leave)]

    def next_items(self) -> "list[Item]":
        """Once the game is over."""
        return [(b"NEW GAME", lambda: begin(self.app, self.NAME)), (b"RETRY", self.retry)]

    def retry(self) -> None:
        begin(self.app, self.NAME, self.puzzle())

    def leave(self) -> None:
        """The time since the last move counts too."""
        if self.game.moves and not self.game.status:
            self._keep()
            self.app.save()
        self.app.home()

    def leaving_items(self) -> "list[Item]":
        return [] if self.game.status else [(b"GIVE UP", self.ask_to_give_up)]

    def ask_to_give_up(self) -> None:
        text = b"That ends this game as lost, and shows the atoms."
        ask(self.app, b"GIVE UP?", text, b"YES, GIVE UP", lambda: self.key(QUIT))

    def log_item(self, name: bytes) -> "Item":
        return name, lambda: borrow("play.log").show(self.app, name, self.field)

    def draw(self, canvas: Canvas) -> None:
        """After a plain move of the cursor, one comparison finds that there is nothing to do."""
        if canvas.renew(SCREEN, self.field.state(self.changes), False):
            self.draw_scene(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)

    def draw_footer(self, canvas: Canvas, warning: bytes = b"") -> None:
        app = self.app
        onward = self.ONWARD if self.game.status else b""
        draw_footer(canvas, app.prompts, app.warning or warning, onward)
