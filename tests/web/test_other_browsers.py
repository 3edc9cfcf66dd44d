"""Play, a reload and links, in Firefox and in WebKit. Chromium has the longer tests."""

import time

import pytest
from selenium.webdriver import Keys

from bbox_dev.browsers import others
from support_web import BUILT, code_of

pytestmark = BUILT


def text_of(browser, name):
    return browser.execute_script(f"return document.getElementById('{name}').textContent")


def hears(browser, words):
    deadline = time.monotonic() + 60
    while words not in (said := text_of(browser, "spoken")):
        assert time.monotonic() < deadline, said
        time.sleep(0.05)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=getattr(pytest.mark, name)) for name in others.HOW_TO_GET]
)
def test_a_link_is_played_and_survives_a_reload(name, address):
    with others.driving(name) as browser:
        browser.get(f"{address}#{code_of()}")
        hears(browser, "Bottom 4")
        browser.find_element("tag name", "body").send_keys(Keys.ENTER, Keys.RIGHT, Keys.ENTER)
        hears(browser, "Left 7")  # where the ray from B5 comes out

        browser.refresh()
        hears(browser, "Left 7")

        browser.get(f"{address}#neon-7")
        hears(browser, "atom")
        assert text_of(browser, "notice-text") == ""
