"""The keyboard, the pad on the page and a gamepad: three sets of the firmware's own Controls."""

from time import ticks_ms

from bbox import const
from bbox.inputs import scheme
from bbox.inputs.controls import Controls, Switch
from bbox.ui.glyphs import LINES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Mapping, Sequence

    from bbox.device.ticks import Ticks

# The switches of each, besides the arrows, and what the screen calls them.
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
        "hint": "H",
    },
    "pad": {"a": "(A)", "b": "(B)", "menu": "MENU", "undo": "UNDO", "hint": "HINT"},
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

    def set(self, down: bool) -> None:
        if down != self.down:
            self.edge, self.down = ticks_ms(), down
            if down:
                self.press(self.edge)

    def in_use(self, now: "Ticks") -> bool:
        return self.down


class Source(Controls):
    def __init__(self, labels: "dict[str, str]") -> None:
        names = list(scheme.ARROWS) + list(labels)
        prompts = scheme.prompts(names, labels, False)
        if prompts["menu"] == b"MENU":  # the icon on that button reads better than "MENU: MENU"
            prompts["menu"], prompts["back"] = bytes((LINES,)), prompts["note"]
        super().__init__((), (), prompts, lambda: None)
        for number, role in enumerate(scheme.roles(names)):
            self.switches.append(CleanSwitch(self, number, role))
        self.named = dict(zip(names, self.switches))


class Inputs:
    """An Input, as in bbox/platform.pyi, whose prompts are those of the source last pressed."""

    names: "Sequence[bytes]" = ()
    last = 0

    def __init__(self, source: str) -> None:
        self._sources = {name: Source(labels) for name, labels in _SOURCES.items()}
        self._source = self._sources[source]
        self._prompts = dict(self._source.prompts)
        self.prompts: Mapping[str, bytes] = self._prompts

    def set(self, source: str, switch: str, down: bool) -> bool:
        """Returns whether the prompts have changed."""
        used = self._sources[source]
        used.named[switch].set(down)
        if not down or used is self._source:
            return False
        self.stop_repeating()
        self._source = used
        self._prompts.clear()
        self._prompts.update(used.prompts)
        return True

    def any_down(self) -> bool:
        return any(switch.down for switch in self._source.switches)

    def read(self, wants: int) -> int:
        return self._source.read(wants)

    def stop_repeating(self) -> None:
        self._source.stop_repeating()

    def held(self) -> bytes:
        return b""

    def wait(self) -> None:
        """A page may not block; see Page.run()."""
