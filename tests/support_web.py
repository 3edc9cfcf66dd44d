"""A visitor to the web page, and the simulated handheld to compare it with."""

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


class Tab:
    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, puzzle=""):
        self.page.goto(self.address + (puzzle and "#" + puzzle))
        visit.settle(self.page)
        return self

    def reload(self):
        self.page.reload()
        visit.settle(self.page)

    def press(self, keys):
        visit.press(self.page, keys.split() if isinstance(keys, str) else keys)

    def choose(self, item):
        """From the menu that is open."""
        for _ in range(20):
            if item in self.page.inner_text("#spoken").rpartition(": ")[2]:
                return self.press("enter")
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
            self.page.get_by_role("button", name="Download save").click()
        return download.value.path()

    def load(self, data, name="my-save"):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Load save", exact=True).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.notifies(name)
