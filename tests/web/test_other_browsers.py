"""Play, a reload and links, in Firefox and in WebKit. Chromium has the longer tests."""

import time

import pytest

from bbox_dev.browsers import others
from support_web import BUILT, code_of

pytestmark = BUILT
ENTER, RIGHT = "\ue007", "\ue014"  # as WebDriver spells them


class Visitor:
    def __init__(self, send):
        self.send = send

    def evaluate(self, expression):
        return self.send("ExecuteScript", {"script": f"return {expression}", "args": []})

    def hears(self, words):
        deadline = time.monotonic() + 60
        while words not in (said := self.evaluate("document.getElementById('spoken').textContent")):
            assert time.monotonic() < deadline, said
            time.sleep(0.05)

    def press(self, *keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.send("PerformActions", {"actions": [{"type": "key", "id": "k", "actions": strokes}]})


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=getattr(pytest.mark, name)) for name in others.HOW_TO_GET]
)
def test_a_link_is_played_and_survives_a_reload(name, address):
    with others.driving(name) as send:
        visitor = Visitor(send)
        send("Navigate", {"url": f"{address}#{code_of()}"})
        visitor.hears("B4")
        visitor.press(ENTER, RIGHT, ENTER)
        visitor.hears("L7")  # where the ray from B5 comes out

        send("Refresh", {})
        visitor.hears("L7")

        send("Navigate", {"url": f"{address}#neon-7"})
        visitor.hears("atom")
        assert visitor.evaluate("document.getElementById('notice-text').textContent") == ""
