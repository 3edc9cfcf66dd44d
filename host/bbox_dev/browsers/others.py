"""Driving the system's Firefox and WebKit, which Playwright cannot: it needs its own builds.

Selenium drives WebKit. For Firefox it would need geckodriver, which Debian 12 lacks, so Mozilla's
Marionette client does that. Neither downloads anything, as each is given its program's path.
"""

import os
import shutil
import subprocess
from collections.abc import Generator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from marionette_driver.marionette import Marionette
from selenium.webdriver.webkitgtk.service import Service
from selenium.webdriver.webkitgtk.webdriver import WebDriver as WebKit

HOW_TO_GET = {
    "firefox": "install Firefox, such as Debian's firefox-esr",
    "webkit": "install Debian's webkit2gtk-driver and xvfb",
}
# Firefox may reach the page under test, by its numeric address, and nothing else.
# Marionette's own preferences already turn off its other connections.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "toolkit.telemetry.enabled": False,
    "app.normandy.enabled": False,
}


class Firefox(Marionette):
    def get(self, address: str) -> None:
        """Open a page, by the name that Selenium has for that."""
        self.navigate(address)


def find(browser: str) -> str | None:
    """The program that starts one of the browsers in HOW_TO_GET."""
    if browser == "firefox":
        return shutil.which("firefox-esr") or shutil.which("firefox")
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


@contextmanager
def _firefox(program: str, home: str) -> Generator[Firefox]:
    downloads = {"browser.download.folderList": 2, "browser.download.dir": home}  # not ~/Downloads
    firefox = Firefox(
        bin=program,
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=_FIREFOX_PREFERENCES | downloads,
        workspace=home,
        gecko_log="-",
    )
    try:
        firefox.start_session()
        yield firefox
    finally:
        firefox.cleanup()


@contextmanager
def _webkit(program: str, home: str) -> Generator[WebKit]:
    """WebKit needs a screen. Xvfb makes one in memory, and prints its number when it is ready."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            own = {"HOME": home, "DISPLAY": f":{int(screen.stdout.readline())}"}
            environment = {name: value for name, value in os.environ.items() if "XDG_" not in name}
            with WebKit(service=Service(program, env=environment | own)) as webkit:
                yield webkit
        finally:
            screen.terminate()


@contextmanager
def driving(browser: str) -> Generator[Firefox | WebKit]:
    """Starts one of the browsers in HOW_TO_GET, with a new profile."""
    program = find(browser)
    if not program:
        raise RuntimeError(f"no {browser}: {HOW_TO_GET[browser]}")
    start = _firefox if browser == "firefox" else _webkit
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, start(program, home) as driver:
        yield driver
