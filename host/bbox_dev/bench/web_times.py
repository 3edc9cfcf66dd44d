"""The web page's first load, measured in Chromium."""

import gzip
from statistics import median
from typing import NamedTuple
from urllib.request import urlopen

from playwright.sync_api import Browser

from bbox_dev.browsers.visit import chromium, fresh_site

_VISITS = 5
# The first words for a screen reader follow the first picture at once.
_STOPWATCH = """window.shown = new Promise((resolve) => {
  new MutationObserver(() => {
    if (document.getElementById("spoken")?.textContent) resolve(performance.now());
  }).observe(document, { childList: true, subtree: true });
});"""


class FirstLoad(NamedTuple):
    compressed_bytes: int  # of all that the page and its service worker ask for, each file gzipped
    menu_ms: float  # from the start of navigation, over loopback


def visit(browser: Browser, address: str, locale: str = "en") -> FirstLoad:
    """With nothing cached or saved."""
    with browser.new_context(locale=locale) as context:
        asked: set[str] = set()
        context.on("request", lambda request: asked.add(request.url))
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(address)
        menu_ms = page.evaluate("shown")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    size = 0
    for url in asked | {address + "worker.js"}:
        with urlopen(url) as response:
            size += len(gzip.compress(response.read(), compresslevel=6))
    return FirstLoad(size, menu_ms)


def first_load() -> FirstLoad:
    """The median of several visits. It needs Chromium: see web_chromium.find()."""
    with fresh_site() as address, chromium() as browser:
        visits = [visit(browser, address) for _ in range(_VISITS)]
    return FirstLoad(visits[0].compressed_bytes, median(each.menu_ms for each in visits))
