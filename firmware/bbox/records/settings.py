"""What the player can set. A game's own settings are in its row of games/table.py."""

from bbox import const
from bbox.records.profile import DETAIL, LANGUAGE, MOVE
from bbox.words import later, speak, t

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Sequence

    from bbox.platform import Display
    from bbox.records.profile import Profile

_PART = const("settings")


class Setting:
    """A number that the player chooses. It is shown as a number, unless it is in `words`.

    Its name and its words are in English, and marked with later().
    """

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

    def get(self, profile: "Profile") -> int:
        """A value that is not allowed, perhaps a later release's, counts as the default."""
        value = profile.overruled.get(self.key, profile.read(_PART).get(self.key))
        return value if type(value) is int and value in self.allowed(profile) else self.default

    def set(self, profile: "Profile", value: int) -> None:
        profile.overruled.pop(self.key, None)
        _store(profile, self.key, value, DETAIL)
        adopt(profile)

    def shown(self, profile: "Profile") -> bytes:
        value = self.get(profile)
        return t(self.words[value]) if value in self.words else b"%d" % value


_SWITCH = {0: later(b"OFF"), 1: later(b"ON")}
SHARED = (
    # Translators: Deal only boxes that can be solved. A row has 110 px for a name and its value.
    Setting("fair", later(b"FAIR DEALS"), (0, 1), 1, _SWITCH),
    # Translators: Draw where the rays would go if the player's guesses were right.
    Setting("ideas", later(b"TRACE MY IDEAS"), (0, 1), 1, _SWITCH),
    Setting("contrast", later(b"CONTRAST"), range(1, 6), 3),
    Setting("sound", later(b"SOUND"), (0, 1), 1, _SWITCH),
    # Translators: Animations.
    Setting("motion", later(b"MOTION"), (0, 1), 1, _SWITCH),
)
# A game of Classic that begins with this on has no notes, ideas or hints, and may have a twin.
UNAIDED = Setting("classic.1991", later(b"1991: NO AIDS"), (0, 1), 0, _SWITCH)


def adopt(profile: "Profile") -> None:
    """Give the profile each shared setting, as an attribute with the name of its key."""
    for setting in SHARED:
        setattr(profile, setting.key, setting.get(profile))


def _store(profile: "Profile", key: str, value: object, change: int) -> None:
    part = profile.read(_PART)
    part[key] = value
    profile.write(_PART, part, change)


def adopt_language(profile: "Profile", default: str) -> str:
    """Speak the player's language, or else the default, or else English. Returns its code.

    A choice that is not installed, perhaps a later release's, stays in the save.
    """
    for code in (profile.overruled.get("language"), profile.read(_PART).get("language"), default):
        if isinstance(code, str) and code.replace("_", "").isalpha():  # It goes into a path.
            try:
                speak(code)
                return code
            except OSError:
                pass
    speak("en")
    return "en"


def notice_installed_language(profile: "Profile") -> bool:
    """If an installer has left a language, let it overrule the save's. Returns whether it has."""
    try:
        code = profile.files.read(LANGUAGE, 16)
        if code:
            profile.overruled["language"] = code.decode().strip()
    except (OSError, ValueError):  # The game must start even if that file is damaged.
        return False
    return bool(code)


def choose_language(profile: "Profile", code: str) -> None:
    profile.overruled.pop("language", None)
    _store(profile, "language", code, DETAIL)


def chosen_model(profile: "Profile", display: "Display") -> int:
    """The model that the player has chosen for the display, or else its board file's.

    The save has both, so that a board file with another display overrules the choice.
    """
    chosen = profile.read(_PART).get("panel")
    for model in display.models:
        if chosen == [display.model, model]:
            return model
    return display.model


def choose_model(profile: "Profile", display: "Display", model: int) -> None:
    _store(profile, "panel", [display.model, model], MOVE)
