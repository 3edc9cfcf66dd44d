"""On 32-bit Arm some libraries are left out. Here they are really kept from being imported."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from bbox_host.libraries import PACKAGES
from support import LAYOUT, ROOT

WITHOUT = f"""
import sys
sys.modules.update(dict.fromkeys({list(PACKAGES)}))
from bbox_host import cli
"""

# Blinka's two modules, with Adafruit's real driver on a fake bus. Ctrl-C comes with a picture.
ON_A_PI = """
from types import SimpleNamespace as Space
from bbox_host.sim.oled import Oled
from support_bus import FakeBus
import adafruit_ssd1306

bus, seen = FakeBus(Oled("ssd1306"), 0x3C), []

def get():
    if any(bus.oled.picture()) and not seen:
        seen.append(print("a picture"))
        raise KeyboardInterrupt

keys = Space(events=Space(get=get), deinit=lambda: None)
sys.modules["board"] = Space(I2C=lambda: bus, **{f"D{pin}": pin for pin in range(28)})
sys.modules["keypad"] = Space(Keys=lambda *pins, **settings: keys)
"""


@pytest.fixture
def bare(tmp_path):
    def run(*args, setup=""):
        code = WITHOUT + setup + "sys.exit(cli.main())"
        env = os.environ | {"PYTHONPATH": str(ROOT / "tests"), "HOME": str(tmp_path)}
        options = dict(capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=60)
        return subprocess.run([sys.executable, "-c", code, *args], cwd=tmp_path, env=env, **options)

    return run


def left_out(machine):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    on = {"platform_machine": machine}
    return {need.name for need in needs if need.marker and not need.marker.evaluate(on)}


def test_only_32_bit_arm_goes_without():
    assert not any(map(left_out, ("x86_64", "AMD64", "ARM64", "arm64", "aarch64")))
    assert left_out("armv6l") == set(PACKAGES.values())
    assert left_out("armv7l") == left_out("armv8l") == set(PACKAGES.values()) - {"mpy-cross"}


@pytest.mark.parametrize(
    "command",
    [("trace", LAYOUT), ("solve", "T1=B1"), ("boards",), ("play", "classic", "--keys", "enter")],
    ids=lambda command: command[0],
)
def test_these_need_none_of_them(bare, bbox, command):
    done = bare(*command)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[0] == bbox(*command).splitlines()[0]


@pytest.mark.skipif(os.name == "nt", reason="it would use the real save")
def test_the_bonnet_plays_without_them_and_the_terminal_stands_in_for_the_window(bare):
    done = bare("play", "--board", "oled-bonnet", setup=ON_A_PI)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "a picture")
    assert "no window or terminal" in bare("play").stderr


@pytest.mark.parametrize(
    "command",
    [
        ("image", "--firmware", "in.uf2", "-o", "out.uf2"),
        ("flash", "--port", "."),
        ("play", "classic", "--keys", "enter", "--png", "out.png"),
    ],
    ids=lambda command: command[0],
)
def test_a_command_that_needs_one_says_so(bare, command):
    done = bare(*command)
    assert done.returncode == 2
    assert done.stderr.startswith("bbox: this needs ") and done.stderr.count("\n") == 1
