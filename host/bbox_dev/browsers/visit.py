"""Visiting the web page, through Playwright."""

from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from bbox_dev.browsers.chromium import HOW_TO_GET, find
from bbox_dev.site import builder
from bbox_dev.site.server import serving

KEYS = {
    **{"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"},
    **{"enter": "Enter", "note": "Space", "menu": "Escape", "quit": "Backspace"},
    **{"j": "j", "k": "k", "g": "g", "undo": "u", "redo": "y", "hint": "h"},
}


@contextmanager
def chromium() -> Generator[Browser]:
    path = find()
    if not path:
        raise RuntimeError(f"no browser: {HOW_TO_GET}")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@contextmanager
def fresh_site() -> Generator[str]:
    """Builds the site, without images, and gives its address."""
    with TemporaryDirectory() as folder:
        builder.write(builder.files([]), Path(folder))
        with serving(Path(folder)) as address:
            yield address


def settle(page: Page) -> None:
    """Wait until the firmware has started, and has no work in hand."""
    page.wait_for_selector("#glass[aria-busy=false]", state="attached")


def press(page: Page, keys: list[str]) -> None:
    """Press keys, named as for `bbox play --keys`, and wait for the whole effect of each."""
    for key in keys:
        page.keyboard.press(KEYS[key])
        settle(page)
