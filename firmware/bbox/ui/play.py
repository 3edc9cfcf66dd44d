"""What playing any of the games involves: keys, saving, the ending, and the panel's frame.

The panel on the right has a header, a two-line message, four lines of body and a footer.
"""

from bbox import const
from bbox.engine.game import LOST, WON
from bbox.engine.profile import FAIR
from bbox.keys import ENTER, MENU, NOTE, QUIT
from bbox.ui.view import BAR, View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.engine.game import Game
    from bbox.seams import Shell, Task

NOTES = b"\0-?"  # how none, "empty" and "maybe" look

# Tunes are pairs of bytes: tens of hertz, and milliseconds.
_CLICK = const(b"\x84\x1e")
_VICTORY = const(b"\x34\x64\x42\x64\x4e\x64\x69\xf0")
_DEFEAT = const(b"\x27\x96\x21\x96\x1a\xfa")


class Play(View):
    RULES: "type[Game]"
    START = 0  # where the cursor begins

    def __init__(
        self, app: "Shell", game: "Game | None" = None, settings: "bytearray | None" = None
    ) -> None:
        super().__init__(app)
        self.settings = settings or app.profile.settings
        self.begin(game)

    def begin(self, game: "Game | None" = None) -> None:
        """Start on this game, or deal one."""
        if game is None:
            game = self.RULES.deal(self.settings, self.app.roll)
            if self.settings[FAIR] and game.coached():
                self.app.task = self.vet()
        self.game = game
        self.cursor = self.START
        self.told = 0  # what the message is about; if nothing, it is `message`
        self.message = self.app.labels[0] + b" FIRES RAYS\nOR GUESSES ATOMS"

    if TYPE_CHECKING:  # subclasses supply these

        def vet(self) -> "Task":
            """Make the deal fair. This runs while the player is already moving the cursor."""
            ...

        def move(self, key: int) -> None: ...

        def go(self, to: int) -> None: ...

        def act(self, key: int) -> None:
            """Make the move of ENTER, NOTE or G, and draw it unless it ends the game."""
            ...

        def draw_message(self) -> None: ...

    def takes_note(self) -> bool:
        return not self.game.status and self.game.inside(self.cursor)

    def key(self, key: int) -> None:
        if key < ENTER:
            self.move(key)
            return
        app, game = self.app, self.game
        app.finish()
        if key == MENU or (key == ENTER and game.status):
            from bbox.ui.pause import Pause

            app.open(Pause(app, self))
        elif not game.status and (key != NOTE or self.takes_note()):
            if key == QUIT:
                game.status = LOST
                self.message = b"YOU GAVE UP"
            else:
                self.act(key)
            if game.status:
                app.beep(_VICTORY if game.status == WON else _DEFEAT)
                self.told = 0
                self.draw()
            elif key == ENTER:
                app.beep(_CLICK)
            if game.status or key <= NOTE:
                app.save(game, self.cursor)

    def say(self, message: bytes) -> None:
        self.told = 0
        self.message = message
        self.draw_message()

    def draw_footer(self, warning: bytes = b"") -> None:
        screen, labels = self.screen, self.app.labels
        screen.clear(64, 57, 64, 7)
        if self.app.unsaved and not warning:
            warning = b"CANNOT SAVE"
        if warning:
            screen.text(65, 58, warning)
            screen.invert(64, 57, BAR)
        else:
            screen.text(screen.text(64, 58, b"MENU: "), 58, labels[0 if self.game.status else 1])
