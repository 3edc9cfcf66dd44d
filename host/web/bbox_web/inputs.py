"""The keyboard, the pad on the page and a gamepad: three sets of the firmware's own Controls."""

from bbox import const
from bbox.inputs import scheme
from bbox.inputs.controls import Controls, Switch
from bbox.ui.glyphs import LINES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping, Sequence

# Each source's switches, besides the arrows, and what the screen calls them.
_SOURCES = {
    "keyboard": {
        "a": "ENTER",
        "note": "SPACE",
        "menu": "ESC",
        "quit": "BKSP",
        "shift": "SHIFT",
        "j": "J",
        "k": "K",
        "g": "G",
        "undo": "U",
        "redo": "Y",
        "hint": "H",
    },
    "pad": {"a": "(A)", "b": "(B)", "menu": "MENU", "undo": "UNDO", "redo": "REDO", "hint": "HINT"},
    "gamepad": {
        "a": "(A)",
        "b": "(B)",
        "menu": "START",
        "j": "LB",
        "k": "RB",
        "undo": "(X)",
        "hint": "(Y)",
    },
}


class CleanSwitch(Switch):
    """It never bounces, so every press counts, however soon it follows the last."""

    quiet_ms = 0


class Source(Controls):
    """The keyboard, the pad or a gamepad."""

    def __init__(self, labels: "dict[str, str]") -> None:
        names = list(scheme.ARROWS) + list(labels)
        prompts = scheme.prompts(names, labels, False)
        if prompts["menu"] == b"MENU":  # the icon on that button reads better than "MENU: MENU"
            prompts["menu"], prompts["back"] = bytes((LINES,)), prompts["note"]
        super().__init__((), (), prompts, lambda: None)
        roles = scheme.roles(names)
        if "b" not in names:  # the keyboard's B is the pad's B, but Shift is what makes its chords
            roles += scheme.roles(names + ["b"])[-1:]
            names.append("b")
        for number, role in enumerate(roles):
            self.switches.append(CleanSwitch(self, number, role))
        self.named = dict(zip(names, self.switches))


class Inputs:
    """An Input, as in bbox/platform.pyi, whose prompts are those of the source last pressed."""

    names: "Sequence[bytes]" = ()
    last = 0
    tapped = 0  # The key that a tap on the screen stands for, until the app reads it.

    def __init__(self, source: str) -> None:
        self._sources = {name: Source(labels) for name, labels in _SOURCES.items()}
        self._source = self._sources[source]
        self._prompts = dict(self._source.prompts)
        self.prompts: Mapping[str, bytes] = self._prompts

    def use(self, source: str) -> bool:
        """Take keys from a source, and name its buttons. Returns whether the prompts changed."""
        used = self._sources[source]
        if used is self._source:
            return False
        self.stop_repeating()
        self._source = used
        self._prompts.clear()
        self._prompts.update(used.prompts)
        return True

    def set(self, source: str, switch: str, down: bool) -> None:
        named = self._sources[source].named[switch]
        if down != named.down:
            named.set(bool(down))

    def any_down(self) -> bool:
        return any(switch.down for switch in self._source.switches)

    def read(self, wants: int) -> int:
        key, self.tapped = self.tapped, 0
        return key or self._source.read(wants)

    def stop_repeating(self) -> None:
        self._source.stop_repeating()

    def wait(self) -> None:
        """A page may not block; see Page.run()."""
