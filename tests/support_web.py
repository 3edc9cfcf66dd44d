"""A visitor to the web page, and the simulated handheld to compare it with."""

import json
import re
import zlib
from io import BytesIO

import pytest
from playwright.sync_api import expect

from bbox_dev import reader
from bbox_dev.browsers import visit
from bbox_dev.player import Player
from bbox_host.sim import live
from bbox_host.sim.handheld import Handheld

# One worker runs them all, so that the site is built once.
BUILT = [pytest.mark.node, pytest.mark.xdist_group("web")]
BROWSED = [*BUILT, pytest.mark.chromium]
PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
_PICTURE = """() => {
  const { data } = document.getElementById("screen").getContext("2d").getImageData(0, 0, 128, 64);
  const bytes = Array(1024).fill(0);
  for (let n = 0; n < 8192; n++) {
    if (data[4 * n]) bytes[(n >> 10) * 128 + (n & 127)] |= 1 << ((n >> 7) & 7);
  }
  return bytes.join(" ");
}"""


class Desktop(Player):
    """The simulator, with the desktop window's keyboard."""

    def __init__(self):
        Handheld.__init__(self, live.keyboard(), seed=1)
        self.pressed = []


def code_of(game="classic", layout="1,3 4,2 4,6 6,6"):
    return Player().start(game, layout=layout).state()["code"]


def unbundled(bundle):
    file = BytesIO(zlib.decompress(bundle))
    return {path: file.read(length) for path, length in json.loads(file.readline()).items()}


class Tab:
    def __init__(self, page, address):
        self.page, self.address, self.last_key = page, address, ""

    def open(self, puzzle=""):
        self.page.goto(self.address + (puzzle and "#" + puzzle))
        visit.settle(self.page)
        return self

    def reload(self):
        self.page.reload()
        visit.settle(self.page)

    def press(self, keys):
        for key in keys.split() if isinstance(keys, str) else keys:
            self.pause_before(key)
            visit.press(self.page, [key])

    def pause_before(self, key):
        """The game drops an Enter that follows another too soon for the player to have looked."""
        if key == self.last_key == "enter":
            self.page.wait_for_timeout(260)
        self.last_key = key

    def choose(self, *items):
        for item in items:
            self.point_at(item)
            self.press("enter")

    def point_at(self, item):
        """In the menu that is open."""
        for _ in range(20):
            said = self.page.inner_text("#spoken")
            if (
                item
                in (said.partition(".")[0] if said.startswith("BBOX:") else said).split(": ")[-1]
            ):
                return
            self.press("down")
        raise AssertionError(f"no {item}")

    def picture(self):
        return bytes(map(int, self.page.evaluate(_PICTURE).split()))

    def shows(self, text):
        return reader.shows(self.picture(), text)

    def says(self, text):
        expect(self.page.locator("#spoken")).to_contain_text(text)

    def notifies(self, text):
        expect(self.page.locator("#notice")).to_be_visible()
        expect(self.page.locator("#notice")).to_contain_text(text)

    def download(self):
        with self.page.expect_download() as download:
            self.click("Download save")
        return download.value.path()

    def choose_file(self, button, data, name="my-save"):
        with self.page.expect_file_chooser() as chooser:
            self.click(button)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def load(self, data):
        self.choose_file("Load save", data)
        self.click("Replace it")
        self.says("BBOX:")

    def click(self, button):
        self.page.get_by_role("button", name=re.compile(rf"\b{button}")).click()

    def asks(self, *texts):
        for text in texts:
            expect(self.page.get_by_role("dialog")).to_contain_text(text)

    def fire(self, event):
        self.page.evaluate("(name) => dispatchEvent(new Event(name))", event)
        visit.settle(self.page)

    def spot(self, x, y):
        """Where a pixel of the game's screen is in the window."""
        box = self.page.locator("#screen").bounding_box()
        dot = box["width"] / 128
        return box["x"] + dot * (x + 0.5), box["y"] + dot * (y + 0.5)

    def swipe(self, start, end):
        """Move a finger from one pixel of the game's screen to another."""
        session = self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = self.spot(*start), self.spot(*end)
        for n, kind in enumerate(["touchStart", *["touchMove"] * 8]):
            point = {"x": x + (to_x - x) * n / 8, "y": y + (to_y - y) * n / 8}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        visit.settle(self.page)

    def paste(self, text):
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")
        visit.settle(self.page)

    def copied(self, button="Copy link"):
        self.click(button)
        self.notifies("Copied")
        return self.page.evaluate("navigator.clipboard.readText()")
