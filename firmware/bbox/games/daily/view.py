"""The daily box's screen, which is Classic's."""

from bbox import const
from bbox.engine.classic import Classic
from bbox.engine.game import WON
from bbox.games.classic.view import ClassicPlay
from bbox.loader import load

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.seams import Item, Record, Row

_FRONT = "games.daily.front"


class DailyPlay(ClassicPlay):
    NAME = "daily"
    ONWARD = b"SHARE"

    def deal(self) -> Classic:
        return self.build({"daily": load(_FRONT).offered_number(self.app)})

    def build(self, record: "Record") -> Classic:
        daily, front, number = load("engine.daily"), load(_FRONT), record.get("daily")
        if type(number) is not int or not 0 < number <= daily.LAST:
            raise ValueError("impossible game")
        self.number = number
        self.ranked = False  # The boxes differ too much for a best score to mean anything.
        self.practice = front.first_try(self.app.profile, number) is not None
        game = Classic(daily.RAYS, front.box(number)[0])
        if number in self.app.profile.part(self.NAME).get("hinted", []):
            game.take_hint()
        return game

    def puzzle(self) -> "Record":
        return {"daily": self.number}

    def link(self) -> bytes:
        return b"daily-%d" % self.number

    def record_result(self) -> None:
        super().record_result()
        game = self.game
        result = len(game.shots), game.status == WON, game.hinted()
        load(_FRONT).record_try(self.app.profile, self.number, *result)

    def replaced(self) -> None:
        """A box that is left before any ray is still untried, but its hint is remembered."""
        if self.game.hinted() and not self.practice:
            hinted = self.app.profile.part(self.NAME).setdefault("hinted", [])
            if self.number not in hinted:
                hinted.append(self.number)
        super().replaced()

    def share(self) -> bytes:
        """The line to share, of the first try at this box. It is empty until the game is over."""
        return load(_FRONT).share_line(self.app.profile, self.number) if self.game.status else b""

    def _show_line(self) -> None:
        title = b"YOUR FIRST TRY" if self.practice else b"TELL A FRIEND"
        load("ui.menu").tell(self.app, title, self.share())

    def _choose_another(self) -> None:
        self.app.home()
        load(_FRONT).show(self.app)

    @property
    def HAS_CODE(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        """A code could be opened and given up, to see the atoms. So it waits for the first try."""
        return self.practice or self.game.status > 0

    def _explain_no_code(self) -> None:
        text = b"A code would show the atoms, so box %d has none until your first try is over."
        load("ui.menu").tell(self.app, b"NO CODE YET", text % self.number)

    def own_items(self) -> "list[Item]":
        withheld: list[Item] = [] if self.HAS_CODE else [(b"PUZZLE CODE", self._explain_no_code)]
        return super().own_items() + withheld

    def show_menu(self) -> None:
        menu = load("play.menu")
        first: list[Item] = [
            (b"SHARE MY RESULT", self._show_line),
            (b"ANOTHER BOX", self._choose_another),
            (b"RETRY", lambda: menu.retry(self)),
        ]
        menu.show(self, first if self.game.status else [])

    def body(self) -> "list[Row]":
        if self.game.shots:
            return super().body()
        return [(b"DAILY %d" % self.number, b""), (b"PRACTICE" * self.practice, b"")]


VIEW = DailyPlay
