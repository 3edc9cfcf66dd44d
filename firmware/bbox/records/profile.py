"""All that outlasts power-off, as named parts. docs/formats.md describes them.

Parts and keys that this release does not know are left as they are.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from bbox.seams import Record

RECENT = const(12)  # games kept for the chart
_PANELS = const(6)  # three controllers, either way up


class Setting:
    """`words` are what some of the choices are shown as. The rest are shown as numbers."""

    def __init__(
        self,
        key: str,
        name: bytes,
        choices: "Sequence[int]",
        default: int,
        words: "dict[int, bytes] | None" = None,
    ) -> None:
        self.key, self.name = key, name
        self.choices, self.default = choices, default
        self.words = words or {}

    def allowed(self, profile: "Profile") -> "Sequence[int]":
        return self.choices

    def shown(self, profile: "Profile") -> bytes:
        value = profile.get(self)
        return self.words.get(value) or b"%d" % value


_SWITCH = {0: b"OFF", 1: b"ON"}
FAIR = Setting("fair", b"FAIR DEALS", (0, 1), 1, _SWITCH)
IDEAS = Setting("ideas", b"TRACE MY IDEAS", (0, 1), 1, _SWITCH)
CONTRAST = Setting("contrast", b"CONTRAST", range(1, 6), 3)
SOUND = Setting("sound", b"SOUND", (0, 1), 1, _SWITCH)


def _whole(values: "Any") -> bool:
    return type(values) is list and all(type(value) is int for value in values)


def _counts(values: "Any", length: int = 0) -> bool:
    """Whether these are whole numbers, none negative, and so many if a length is given."""
    return _whole(values) and length in (0, len(values)) and min(values, default=0) >= 0


def _sound(part: "Any") -> bool:
    """Whether a game's part could be true. Its game in progress is checked when it is resumed."""
    played, won, streak = [part.get(key, 0) for key in ("played", "won", "streak")]
    recent = part.get("recent", [])
    return (
        _counts([played, won, streak] + list(part.get("best", {}).values()))
        and played >= won >= streak
        and type(part.get("game", {})) is dict
        and all(_whole(times) for times in part.get("solved", {}).values())
        and type(part.get("hinted", [])) is list
        and type(recent) is list
        and all(_counts(result, 3) for result in recent)
    )


class Profile:
    def __init__(self, parts: "Any", games: "Sequence[str]") -> None:
        """Raises ValueError if a part that it knows is impossible."""
        try:
            sound = all(_sound(parts.get(name, {})) for name in games)
            sound = sound and type(parts.get("settings", {})) is dict
            sound = sound and type(parts.get("latest", [])) is list
        except AttributeError:  # something else stands where there should be a table
            sound = False
        if not sound:
            raise ValueError("impossible profile")
        self.parts: Record = parts
        self.games = games
        self.settings: Record = self.part("settings")
        self.overruled: dict[str, int] = {}  # settings for this run only

    def part(self, name: str) -> "Record":
        return self.parts.setdefault(name, {})

    def get(self, setting: Setting) -> int:
        """A value that is not allowed, perhaps a later release's, counts as the default."""
        value = self.overruled.get(setting.key, self.settings.get(setting.key))
        return value if type(value) is int and value in setting.allowed(self) else setting.default

    def set(self, setting: Setting, value: int) -> None:
        self.overruled.pop(setting.key, None)
        self.settings[setting.key] = value

    def panel(self, board: int) -> int:
        """What the self-test chose in place of this board's panel. A new board overrules it."""
        chosen = self.settings.get("panel", [])
        holds = _counts(chosen, 2) and chosen[0] == board and chosen[1] < _PANELS
        return chosen[1] if holds else board

    def game(self, name: str) -> "Record | None":
        """The game in progress."""
        return self.parts.get(name, {}).get("game")

    def latest(self) -> str:
        """The name of the game in progress that was played last, or ""."""
        for name in self.parts.get("latest", []) + list(self.games):
            if name in self.games and self.game(name):
                return name
        return ""

    def keep(self, name: str, game: "Record") -> None:
        self.part(name)["game"] = game
        self.parts["latest"] = [name] + [old for old in self.parts.get("latest", []) if old != name]

    def count(self, name: str, won: bool) -> None:
        """A game has ended, or another has replaced it."""
        part = self.part(name)
        part.pop("game", None)
        part["played"] = part.get("played", 0) + 1
        part["won"] = part.get("won", 0) + won
        part["streak"] = part.get("streak", 0) + 1 if won else 0

    def beat(self, name: str, category: str, result: int, fewest: bool) -> bool:
        """Keep a result if it is the best of its category yet."""
        best = self.part(name).setdefault("best", {})
        if category in best and (result >= best[category] if fewest else result <= best[category]):
            return False
        best[category] = result
        return True

    def chart(self, name: str, rays: int, par: int, won: bool) -> None:
        part = self.part(name)
        part["recent"] = (part.get("recent", []) + [[rays, par, int(won)]])[-RECENT:]

    def chart_par(self, name: str, par: int) -> None:
        """Of the game that was charted last."""
        self.part(name)["recent"][-1][1] = par
