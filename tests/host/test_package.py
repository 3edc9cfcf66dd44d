"""Installed outside the checkout, `bbox` plays, flashes and builds images."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from support import LAYOUT, ROOT
from support_uf2 import fake_firmware


def run(*command, **options):
    """Without PYTHONPATH, which could lead to the checkout in place of the installed copy."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, capture_output=True, text=True, env=env, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed(source, tmp_path):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, copy)
        target = next(tmp_path.glob("*.whl"))
    else:
        git = ["git", "-C", copy, "-c", "user.name=t", "-c", "user.email=t@example.com"]
        for words in ("init", "add .", "commit --no-gpg-sign -m copy"):
            run(*git, *words.split())
        target = f"git+{copy.as_uri()}"
    # The new environment borrows the dependencies, but not the path to the checkout.
    home = tmp_path / "env"
    venv.create(home)
    site, scripts = (
        Path(sysconfig.get_path(name, "venv", {"base": home})) for name in ("purelib", "scripts")
    )
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = [scripts / "python", "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    run(*pip, "--no-deps", "--ignore-installed", target)
    shutil.rmtree(copy)

    def bbox(*args):
        return run(scripts / "bbox", *args, cwd=tmp_path)

    where = run(scripts / "python", "-c", "from bbox_host.paths import *; print(PACKAGE, TOOLS)")
    assert all(path.startswith(str(site)) for path in where.split())
    assert (site / "bbox_host" / "data" / "firmware" / "tools" / "swap.py").exists()
    state = json.loads(bbox("play", "classic", "--layout", LAYOUT, "--keys", "enter", "--json"))
    assert state["rays"] == {"B4": "R2"}
    assert json.loads(bbox("play", "--puzzle", "neon-7", "--json"))["rays"]  # from content.bin
    fake_firmware(tmp_path / "in.uf2")
    bbox("image", "--firmware", "in.uf2", "-o", "out.uf2")
    assert (tmp_path / "out.uf2").stat().st_size > (tmp_path / "in.uf2").stat().st_size
