import io
import json
import os
import shutil
import sys

import pytest
from hypothesis import settings

from bbox_dev.browsers import chromium, others
from bbox_dev.emulators.wasm import Wasm
from bbox_dev.site import game_files
from bbox_host import cli, paths
from bbox_host.install import download

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

FIRMWARE = download.local_copy()
# What each marker's tests need and this machine lacks. With REQUIRE_TOOLS set, they fail.
LACKING = {}
if not (shutil.which("node") and game_files.INTERPRETER.is_dir()):
    LACKING["node"] = "no Node.js, or no `npm install` yet: install Node.js 18 or newer, with npm"
if not chromium.find():
    LACKING["chromium"] = f"no browser: {chromium.HOW_TO_GET}"
for browser, how_to_get in others.HOW_TO_GET.items():
    if not others.find(browser):
        LACKING[browser] = f"no {browser}: {how_to_get}"


def leave_out(marker):
    (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(LACKING[marker])


if "node" in LACKING:  # whatever starts that interpreter needs no marker
    Wasm.__init__ = lambda *_, **__: leave_out("node")


@pytest.hookimpl(wrapper=True, tryfirst=True)  # so that it has the last word
def pytest_terminal_summary(terminalreporter):
    yield
    skipped = [str(report.longrepr) for report in terminalreporter.stats.get("skipped", [])]
    for reason in LACKING.values():
        if count := sum(reason in text for text in skipped):
            terminalreporter.write_line(f"Left out {count} tests, with {reason}", yellow=True)


def pytest_runtest_setup(item):
    for marker in LACKING:
        if item.get_closest_marker(marker):
            leave_out(marker)
    if item.get_closest_marker("pico") and not FIRMWARE:
        pytest.skip(f"no firmware: download {download.URL} and set MICROPYTHON_UF2 to its path")


@pytest.fixture(autouse=True)
def private_folders(monkeypatch, tmp_path):
    """No test touches the user's saves or cache."""
    monkeypatch.setattr(paths, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(paths, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setenv("MICROPYTHON_UF2", str(FIRMWARE or ""))


class Command:
    def __init__(self, capsys, monkeypatch):
        self.capsys, self.monkeypatch = capsys, monkeypatch

    def run(self, *args, stdin=b""):
        self.monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = cli.main([str(arg) for arg in args])
        return status, *self.capsys.readouterr()

    def __call__(self, *args, stdin=b""):
        status, out, err = self.run(*args, stdin=stdin)
        assert (status, err) == (0, "")
        return out

    def json(self, *args):
        return json.loads(self(*args, "--json"))

    def refuses(self, *args, stdin=b""):
        """The one line of the error."""
        status, _, err = self.run(*args, stdin=stdin)
        assert status == 2
        assert len(err.splitlines()) == 1
        return err


@pytest.fixture
def bbox(capsys, monkeypatch):
    return Command(capsys, monkeypatch)
