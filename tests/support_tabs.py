"""Tabs of the web page with no browser. They run its Python, and share a storage and a clock."""

import json
import random
import re
from datetime import date
from types import ModuleType, SimpleNamespace

from bbox.records.profile import SAVE
from bbox_dev.player import Player
from bbox_dev.site.game_files import ROOT
from bbox_host import paths
from bbox_host.sim.clock import Clock
from bbox_host.sim.firmware import Firmware
from support_saves import parts_of

# They are in order of need.
_MODULES = ("text", "files", "inputs", "browser", "holdings", "speech", "tabs", "taps", "page")
_CODE = {
    name: compile((ROOT / f"host/web/bbox_web/{name}.py").read_text(), f"{name}.py", "exec")
    for name in _MODULES
}


class BusyClock(Clock):
    """Time passes as it is looked at, so that slow work takes the page many slices."""

    def ticks_ms(self):
        self.advance(200)
        return super().ticks_ms()


class Computer:
    """It is also the page's Shelf."""

    def __init__(self, save=None, language="en"):
        self.language = language  # The browser's.
        self.clock, self.today, self.tabs = BusyClock(), date(2026, 12, 26), []
        self.storage = {SAVE: save.hex()} if save else {}

    def get(self, name):
        return self.storage.get(name)

    def set(self, name, text):
        self.storage[name] = text
        return True

    def parts(self):
        return parts_of(bytes.fromhex(self.storage[SAVE])) if SAVE in self.storage else {}

    def open(self, link="", beside=False):
        """A new tab, which hides the others unless it is in a window `beside` them."""
        for other in self.tabs:
            other.blur() if beside else other.hide()
        self.tabs.append(Tab(self, link, len(self.tabs)))
        return self.tabs[-1]

    def wait(self, ms):
        self.clock.advance(1000 * ms)


class Host:
    """As in bbox_web/host.pyi."""

    def __init__(self, computer):
        self.shelf, self.language = computer, computer.language
        self.has_fetched = False

    def speak(self, code):
        """Every language's file is at hand."""
        self.has_fetched = True

    def paint(self, pixels, contrast):
        self.pixels = bytes.fromhex(pixels)

    def report(self, words, *_):
        self.words = words

    def today(self):
        return self.shelf.today.isoformat()

    def play(self, *_):
        """Only the picture is looked at."""

    accept = offer = worth_keeping = kept_a_save = play


class Tab(Player):
    """It does what main.js does. Its keys are the keyboard's."""

    def __init__(self, computer, link, seed):
        self.computer, self.host, self.random = computer, Host(computer), random.Random(seed)
        self.pressed, self.notices = [], []
        self.patient = True  # It waits for slow work after each press.
        self.load(link)

    def load(self, link=""):
        stand_ins = {
            "gc": SimpleNamespace(collect=int, threshold=int, mem_free=int),
            "re": re,
            "random": self.random,
            "sys": SimpleNamespace(print_exception=self._crash, implementation=None),
            "time": self.computer.clock,
        }
        functions = {"open": lambda name, mode: paths.data_files()[name].open(mode)}
        firmware = self.firmware = Firmware("", stand_ins, functions)
        stand_ins["sys"].modules = firmware.modules
        self.modules = {name: ModuleType(name) for name in _CODE}
        for name, code in _CODE.items():
            module = stand_ins[f"bbox_web.{name}"] = self.modules[name]
            vars(module)["__builtins__"] = firmware._builtins
            exec(code, vars(module))
        self.page = module.Page(self.host, "keyboard", False)
        self.page.set_still(True)
        assert not link or self.page.open(link)
        self.settle()

    def _crash(self, error):
        raise error

    # What the browser tells the page

    def settle(self):
        while self.page.run() == 0 and self.patient:
            pass
        if self.host.has_fetched:
            self.host.has_fetched = False
            self.page.translate_views()
            self.settle()

    def _catch_up(self):
        news = self.page.catch_up()
        self.notices += [news] * bool(news)
        return bool(news)

    def blur(self):
        self.page.flush()
        self.settle()

    def hide(self):
        self.blur()
        self.page.set_watched(False)
        self.settle()

    def show(self, beside=False):
        """Turn to this tab from the others."""
        for other in self.computer.tabs:
            if other is not self:
                other.blur() if beside else other.hide()
        self._catch_up()
        self.page.set_watched(True)
        self.settle()
        return self

    def reload(self):
        self.page.set_watched(False)
        self.load()

    def press(self, keys, after_ms=300):
        for key in keys.split():
            self.computer.wait(after_ms)
            for down in (True, False):
                if not (down and self._catch_up()):
                    self.page.work("keyboard", "a" if key == "enter" else key, down)
                self.settle()

    def touch(self, x, y, after_ms=600):
        self.computer.wait(after_ms)
        if not self._catch_up():
            self.page.tap(x, y, False, False)
        self.settle()

    # What Player needs

    @property
    def app(self):
        return self.page._app

    def picture(self):
        return self.host.pixels


def holdings(save):
    """What the page says that a save holds."""
    return json.loads(Computer().open().page.inspect(save.hex()))["holds"]
