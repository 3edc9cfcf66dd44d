import io
import json
import sys

import pytest
from hypothesis import settings

from bbox_host import cli, paths
from bbox_host.install import download

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

FIRMWARE = download.local_copy()


def pytest_runtest_setup(item):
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
