"""The screen of a game in progress. It turns keys into moves, and chooses the sidebar's message.

Every game uses this one class, which is composed of a playthrough, a field and a sidebar. Its mode
matters only to its menu, so the modes are in menu.py.
"""

from bbox import const
from bbox.keys import CLEAR, ENTER, HINT, MENU, NOTE, NOTES, PLANE, QUIT, REDO, UNDO
from bbox.records.playthrough import ANSWERED, ENDED, FIRED
from bbox.ui.canvas import SCREEN, WIDTH, Canvas, wrap
from bbox.ui.view import SIDEBAR, View
from bbox.words import t, tf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.app.loop import App
    from bbox.play.field import Field
    from bbox.records.playthrough import Playthrough
    from bbox.seams import Request, Sidebar, Tap

# A tune is pairs of bytes: tens of hertz, and milliseconds.
_CLICK = const(b"\x84\x1e")
_ABSORBED = const(b"\x58\x1e\x2c\x1e\x16\x50")
_REFLECTED = const(b"\x58\x28\xb0\x1e\x58\x28")
_CAME_OUT = const(b"\x58\x28\x6f\x28\x84\x3c")
_FOUND = const(b"\x63\x3c\xc6\x78")
_WRONG = const(b"\x12\x5a\x0f\x96")


class PlayScreen(View):
    wants = NOTES | PLANE

    def __init__(
        self, app: "App", playthrough: "Playthrough", field: "Field", sidebar: "Sidebar"
    ) -> None:
        super().__init__(app)
        self.playthrough = self.timed = playthrough
        self.game, self.field, self.sidebar = playthrough.game, field, sidebar
        field.go(field.cursor if playthrough.cursor < 0 else playthrough.cursor)
        playthrough.pointer = field
        self.lines: list[bytes] = []  # The message that is on show.
        self._swaps = 0  # How often that has changed.
        self._messages = (self.lines, self.lines)  # For the cursor on a port, and on a square.
        self._remark = self.lines
        self._messages_of = self._remark_of = -1  # When each was worked out.

    def revealed(self) -> None:
        self.task = self.playthrough.dealing or self.field.work()

    # Keys and moves

    def key(self, key: int) -> "Request":
        app, field, guard = self.app, self.field, self.app.guard
        if key < ENTER:
            if not field.move(key, app.modifiers):
                app.input.stop_repeating()
            return None
        self.playthrough.finish_dealing()
        if key == MENU or key == QUIT:
            from bbox.play.menu import game_menu, give_up

            if key == MENU:
                return game_menu(self, self.act)
            return give_up(self, guard.repeated or bool(self.sidebar.risk(key)))
        if key == NOTE and guard.doubled and not guard.scripted:  # A note would end any redo.
            return None
        if key == ENTER and field.leave_margin():
            return None
        blind = key == ENTER and not (self.game.shots or guard.scripted)
        may_be_a_slip = guard.repeated or (blind and self.sidebar.ASKS_BEFORE_A_BLIND_GUESS)
        if may_be_a_slip and self.sidebar.risk(key):
            from bbox.play.menu import confirm

            return confirm(self, key)
        if key == ENTER and guard.doubled and field.would_fire():
            # Translators: A sidebar's message has 62 pixels by 3 lines, or in the cube 2.
            return self.say(tf(b"Press {enter} again to fire.", enter=app.prompts["enter"]))
        return self.act(key)

    def act(self, key: int) -> "Request":
        """Do what a key means, with no question asked."""
        field, cursor = self.field, self.field.cursor
        refusal = self.sidebar.refusal(key)
        if refusal:
            return self.say(refusal)
        if key == HINT:
            from bbox.play.above import hint_of

            return hint_of(self)
        if key == UNDO or key == REDO or key == CLEAR:
            from bbox.play.undo import rewind

            return rewind(self, key)
        event = 0 if key == NOTE and field.in_margin else self.playthrough.apply(key)
        if event == ENDED:
            return self.result
        if key == ENTER:
            if not self.game.inside(cursor):
                field.go(cursor)  # This shows the ray.
            self.say(self.sidebar.entered(event > 0))
            self._announce(event, cursor)
        if event:
            self.moved()
        return None

    def _announce(self, event: int, cell: int) -> None:
        app, game = self.app, self.game
        if event == FIRED:
            out = self.field.comes_out(game.results[-1])
            app.beep(_REFLECTED if game.results[-1] == cell else _CAME_OUT if out else _ABSORBED)
            app.motion.start(self.field.draw_pulse, self.field.PULSE_MS)
        elif event == ANSWERED:
            app.beep(_FOUND if cell in game.atoms else _WRONG)
        elif event:
            app.beep(_CLICK)

    def moved(self) -> None:
        """Call this after a change to the game. A new message replaces the last ray's result."""
        field, old = self.field, self._messages[True]
        # In the cube a mark is tried against the beam on show, so that must stay.
        if field.shown_ray and self.game.inside(field.cursor) and not self.game.IN_CUBE:
            self._renew_messages()
            if self._messages[True] != old:
                field.shown_ray = 0
        self.task = field.work()

    def result(self) -> View:
        from bbox.play.above import result

        return result(self)

    # The message

    def say(self, remark: bytes) -> None:
        """Answer a key. The remark stays only while the game and the cursor are as they are now."""
        if remark:
            self.field.shown_ray = 0
            self._remark, self._remark_of = wrap(remark, WIDTH - SIDEBAR), self._moment()

    def _moment(self) -> int:
        return self.game.revision << 9 | self.field.cursor

    def _renew_messages(self) -> None:
        self._messages_of = self.game.revision
        on_port, on_square = self.sidebar.message(False), self.sidebar.message(True)
        if not self.game.moves:  # On a board with few buttons, nobody would guess how to move.
            on_port = self.app.prompts.get("help", on_port)
        self._messages = wrap(on_port, WIDTH - SIDEBAR), wrap(on_square, WIDTH - SIDEBAR)

    def _choose_message(self) -> None:
        if self._messages_of != self.game.revision:
            self._renew_messages()
        if self._remark_of >= 0 and self._remark_of != self._moment():
            self._remark_of = -1
        on_square = self.game.inside(self.field.cursor)
        lines = self._messages[on_square] if self._remark_of < 0 else self._remark
        if lines is not self.lines:
            self.lines = lines
            self._swaps += 1

    def draw(self, canvas: Canvas) -> None:
        """Draw the scene if it has changed. After a plain move of the cursor it has not."""
        field = self.field
        if not field.shown_ray:
            self._choose_message()
        if canvas.renew(SCREEN, field.state(self._swaps), False):
            self.sidebar.draw(canvas, self)

    def draw_cursor(self, canvas: Canvas) -> None:
        self.field.draw_cursor(canvas)

    if __debug__:

        def describe(self) -> bytes:
            self._choose_message()
            return b"\n".join([self.field.describe(b"", self.lines), self.sidebar.warning()])

        def counts(self) -> "list[bytes]":
            playthrough = self.playthrough
            practice = t(b"PRACTICE") * playthrough.practice
            return [playthrough.heading, practice] + self.sidebar.counts()

        def details(self) -> "list[bytes]":
            return self.sidebar.details() + self.field.details()

        def tap(self, tap: "Tap") -> int:
            return self.field.tap(tap)

        def link(self) -> bytes:
            from bbox.play.menu import code_of

            playthrough, puzzle = self.playthrough, self.playthrough.puzzle
            if isinstance(puzzle, tuple):  # A match has no kind, so its link shows no atoms.
                is_secret = playthrough.kind is None
                return playthrough.name.encode() if is_secret else code_of(playthrough)
            return b"daily-%d" % puzzle if isinstance(puzzle, int) else puzzle.encode()
