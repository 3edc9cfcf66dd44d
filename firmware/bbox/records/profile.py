"""The profile is all that is saved, in named parts. docs/formats.md describes them.

Parts and keys that this release does not know are left as they are.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.seams import Record

_MODELS = const(6)  # There are three controllers, and a display can be either way up.


class Setting:
    """A number that the player chooses. It is shown as a number, unless it is in `words`."""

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
MOTION = Setting("motion", b"MOTION", (0, 1), 1, _SWITCH)
SHARED_SETTINGS = (FAIR, IDEAS, CONTRAST, SOUND, MOTION)


class Profile:
    def __init__(self, parts: "Record", games: "Sequence[str]") -> None:
        self.parts = parts
        self.games = games
        self.settings: Record = self.part("settings")
        self.overruled: dict[str, int] = {}  # Settings from the command line, which are not saved.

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
        """The display model that the self-test chose in place of this one, from the board file.

        The save has both, so that a board file with another display overrules the choice.
        """
        chosen = self.settings.get("panel")
        for model in range(_MODELS):
            if chosen == [board, model]:
                return model
        return board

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
        """Make this the game in progress, and the one that CONTINUE opens."""
        self.part(name)["game"] = game
        self.parts["latest"] = [name] + [old for old in self.parts.get("latest", []) if old != name]
