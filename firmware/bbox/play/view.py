"""Playing any game: turning keys into moves, the sidebar's message, and saving."""

from bbox import const
from bbox.engine.game import GUESS, WON
from bbox.games import about
from bbox.keys import CLEAR, ENTER, HINT, MENU, NOTE, NOTES, PLANE, QUIT, REDO, UNDO, G
from bbox.loader import bookmark, load, release
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, wrap
from bbox.ui.view import SIDEBAR, View, plural

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.play.field import Field
    from bbox.seams import Item, Record, Shell

# A tune is pairs of bytes: tens of hertz, and milliseconds.
_CLICK = const(b"\x84\x1e")
_ABSORBED = const(b"\x58\x1e\x2c\x1e\x16\x50")
_REFLECTED = const(b"\x58\x28\xb0\x1e\x58\x28")
_CAME_OUT = const(b"\x58\x28\x6f\x28\x84\x3c")
_FOUND = const(b"\x63\x3c\xc6\x78")
_WRONG = const(b"\x12\x5a\x0f\x96")
_VICTORY = const(b"\x34\x64\x42\x64\x4e\x64\x69\xf0")
_DEFEAT = const(b"\x27\x96\x21\x96\x1a\xfa")

_MANY_MOVES = const(200)  # A longer list of moves is shortened before it is saved.


class Play(View):
    NAME: str  # The game's name in the registry.
    RULES: "type[Game]"
    FIELD: "type[Field]"
    HELP = "games.%s.help"  # The module for HOW TO PLAY. Any %s stands for NAME.
    HAS_CODE = True  # If not, the puzzle is known only by its name.
    ONWARD = b"NEW/RETRY"  # What ENTER offers once the game is over.

    wants = NOTES | PLANE
    new_best = False
    changes = 0  # A game raises this when its sidebar changes without a move or the cursor.

    def __init__(self, app: "Shell", record: "Record | None" = None) -> None:
        """Deal a game, or go on with the puzzle and the moves of a record.

        Raises ValueError if the record is of no possible game.
        """
        super().__init__(app)
        self.timed = self
        self.kept = record is not None  # A dealt game is saved only from its first move.
        self.ranked = app.ranked if record is None else record.get("ranked") is True
        self.practice = record is not None and record.get("practice") is True
        self.game = self.deal() if record is None else self.build(record)
        record = record or {}
        if "moves" in record:
            replay = load("engine.replay")
            moves, undone = replay.read(record["moves"]), replay.read(record.get("undone", ""))
            replay.replay(self.game, moves, undone)
        self.field = self.FIELD(self.game, app.profile)
        seconds, cursor = record.get("seconds", 0), record.get("cursor", self.field.cursor)
        whole = type(seconds) is type(cursor) is int and seconds >= 0
        if not (whole and (self.game.inside(cursor) or self.game.is_port(cursor))):
            raise ValueError("impossible game")
        self.played_ms: int = 1000 * seconds
        self.field.go(cursor)
        self.lines: list[bytes] = []  # The message that is on show.
        self._messages = (self.lines, self.lines)  # For the cursor on a port, and on a square.
        self._messages_of = self._remark_of = -1
        self._remark = self.lines
        self._swaps = 0  # How often the message on show has changed.

    if TYPE_CHECKING:  # Each game supplies these.

        def deal(self) -> "Game": ...

        def message(self, on_square: bool) -> bytes:
            """What the sidebar says. It must follow from the game alone, so that it stays true."""
            ...

        def enter(self) -> None:
            """Play the cell under the cursor."""
            ...

        def draw_scene(self, canvas: Canvas) -> None: ...

        def own_items(self) -> "list[Item]":
            """The game's own part of its menu; see menu.py."""
            ...

    # A game may replace any of the methods in this section.

    def build(self, record: "Record") -> "Game":
        """A new game of a record's puzzle. Raises ValueError if there is no such puzzle."""
        option, atoms = record.get("option", -1), record.get("atoms", [])
        return load("engine.replay").build(self.RULES, option, atoms)

    def puzzle(self) -> "Record":
        """The part of a record that build() reads."""
        return {"option": self.game.option, "atoms": self.game.atoms}

    def code(self) -> bytes:
        self.finish_dealing()
        return load("engine.codes").encode(self.game.KIND, self.game.option, self.game.atoms)

    def link(self) -> bytes:
        """What stands for this puzzle in a web address."""
        return self.code()

    def category(self) -> bytes:
        """The kind of game, such as "4 atoms". Each category has its own best score."""
        return plural(len(self.game.atoms), b"atom")

    def result(self) -> int:
        """What a best score measures."""
        return self.game.score() or 0

    def finish_dealing(self) -> None:
        """Called before anything that depends on the layout."""

    def introduce(self) -> None:
        """Called when a new game is chosen, and not when one is continued or tried again."""

    def risk(self, key: int) -> bytes:
        """A warning of what this key would do that cannot be undone, or empty if it is safe."""
        return b"That ends this game as lost, and shows the atoms." if key == QUIT else b""

    def must_ask(self, key: int) -> bool:
        """Whether a risky key may be a slip, so that the player is asked first."""
        return self.app.repeated

    def hint(self) -> None:
        self.say(b"No hints in this game.")

    def give_up(self) -> None:
        self.game.give_up()

    def submit_guess(self) -> None:
        """Score the placed guesses, in a game that has those."""

    def record_result(self) -> None:
        """Add the game to the records. It has just ended, or another is replacing it."""
        results, part = load("records.results"), self.app.profile.part(self.NAME)
        won = self.game.status == WON
        results.count(part, won)
        if won and self.ranked and not self.game.hinted():
            fewest = hasattr(about(self.NAME), "FEWEST")
            self.new_best = results.beat(part, self.category().decode(), self.result(), fewest)

    def replaced(self) -> None:
        """Called when a new game takes the place of this one, which was in progress."""
        if not self.practice and (self.game.shots or self.game.answered()):
            self.record_result()

    def show_menu(self) -> None:
        load("play.menu").show(self)

    # Keys and moves

    def key(self, key: int) -> None:
        app = self.app
        if key < ENTER:
            if not self.field.move(key, app.modifiers):
                app.input.stop_repeating()
            return
        self.finish_dealing()
        if key == MENU or (key == ENTER and self.game.status and not app.doubled):
            self.show_menu()
        elif self.game.status or (key == ENTER and self.field.leave_margin()):
            return
        elif self.must_ask(key) and self.risk(key):
            load("play.menu").confirm(self, key)
        elif key == ENTER and app.doubled and self.would_fire():
            self.say(b"Press %s again to fire." % app.prompts["enter"])
        else:
            self.act(key)

    def would_fire(self) -> bool:
        cursor = self.field.cursor
        return self.game.is_port(cursor) and not self.game.ray[cursor]

    def act(self, key: int) -> None:
        """Do what a key means, with no question asked."""
        game, cursor = self.game, self.field.cursor
        revision, shots = game.revision, len(game.shots)
        if key == ENTER:
            self.enter()
        elif key == NOTE and not self.field.in_margin:
            game.note(cursor)
        elif key == UNDO or key == REDO or key == CLEAR:
            self._rewind(key)
        elif key == QUIT:
            self.give_up()
        elif key == G:
            self.submit_guess()
        elif key == HINT:
            self.hint()
            return
        if game.revision == revision:
            return
        self.moved()
        if game.status or key != ENTER:
            return
        if len(game.shots) > shots:
            self.fired(cursor, game.results[-1])
        elif game.ANSWERS:  # Cutting the power must not take back an answer that was seen.
            self.app.save_now()
            self.app.beep(_FOUND if game.marks[cursor] == GUESS else _WRONG)
        else:
            self.app.beep(_CLICK)

    def fired(self, port: int, result: int) -> None:
        """Let a new ray be heard and seen, and have it saved."""
        out = self.field.comes_out(result)
        self.app.beep(_REFLECTED if result == port else _CAME_OUT if out else _ABSORBED)
        self.app.save()

    def _rewind(self, key: int) -> None:
        before = bookmark()
        history = load("engine.history")
        release(before)
        if key == CLEAR:
            history.clear(self.game)
            return
        cells = (history.undo if key == UNDO else history.redo)(self.game)
        if len(cells) == 1:
            self.field.leave_margin()
            self.field.go(cells[0])
        if key == UNDO:
            self.say(b"Taken back." if cells else b"No note to take back.")
        else:
            self.say(b"Put back." if cells else b"Nothing to put back.")

    def moved(self) -> None:
        """Call this after any change to the game. Its end is saved before it is shown."""
        app, game = self.app, self.game
        self.kept = True
        if not game.status:
            app.save_when_settled()
            on_square = game.inside(self.field.cursor)
            if self.field.shown_ray and on_square and self._renew_messages():
                self.field.shown_ray = 0  # The new message replaces the last ray's result.
            return
        self.field.shown_ray = 0
        app.profile.part(self.NAME).pop("game", None)
        if not self.practice:
            before = bookmark()
            self.record_result()
            release(before)
        app.save_now()
        app.suspect_repeat()
        app.beep(_VICTORY if game.status == WON else _DEFEAT)
        self.ended()

    def ended(self) -> None:
        """Called once, when the game's end has been saved."""

    def seconds(self) -> int:
        return self.played_ms // 1000

    def update_profile(self) -> None:
        game = self.game
        if game.status or not self.kept:
            return
        if len(game.moves) > _MANY_MOVES:
            before = bookmark()
            load("engine.history").shorten(game)
            release(before)
        record = self.puzzle()
        record["moves"] = bytes(game.moves).hex() or ""  # MicroPython's empty hex() is bytes.
        record["seconds"] = (self.played_ms + 500) // 1000  # Rounded, so that short visits count.
        record["cursor"], record["ranked"] = self.field.cursor, self.ranked
        if game.undone:
            record["undone"] = bytes(game.undone).hex()
        if self.practice:
            record["practice"] = True
        self.app.profile.keep(self.NAME, record)

    # The message

    def say(self, remark: bytes) -> None:
        """Answer a key. The remark stays only while the game and the cursor are as they are now."""
        self.field.shown_ray = 0
        self._remark, self._remark_of = wrap(remark, WIDTH - SIDEBAR), self._moment()

    def _moment(self) -> int:
        return self.game.revision << 9 | self.field.cursor

    def _renew_messages(self) -> bool:
        """Work the messages out again if the game has changed. Returns whether they differ."""
        news, old = self.game.revision + self.changes, self._messages
        if self._messages_of != news:
            self._messages_of = news
            on_port, on_square = self.message(False), self.message(True)
            vertical = not self.game.moves and self.app.prompts.get("vertical")
            if vertical and not self.game.status:  # Nobody would guess how, with so few buttons.
                on_port = b"Up, down: " + vertical
            self._messages = wrap(on_port, WIDTH - SIDEBAR), wrap(on_square, WIDTH - SIDEBAR)
        return self._messages != old

    def _choose_message(self) -> None:
        game = self.game
        if self._messages_of != game.revision + self.changes:
            self._renew_messages()
        if self._remark_of >= 0 and self._remark_of != self._moment():
            self._remark_of = -1
        on_square = game.inside(self.field.cursor)
        lines = self._messages[on_square] if self._remark_of < 0 else self._remark
        if lines is not self.lines:
            self.lines = lines
            self._swaps += 1

    def describe(self) -> bytes:
        field = self.field
        self._choose_message()
        verdict = (b"", b"You win. ", b"You lose. ")[self.game.status]
        message = field.describe_shown_ray() if field.shown_ray else b" ".join(self.lines)
        return field.describe_cursor() + b". " + verdict + message

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene if it has changed. After a plain move of the cursor it has not."""
        field = self.field
        if not field.shown_ray:
            self._choose_message()
        if canvas.renew(SCREEN, field.state(self.changes + self._swaps), False):
            self.draw_scene(canvas)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)
