"""What the tests of installing share."""

import json
import shlex
import subprocess
import sys

from bbox.records import learnt
from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import read
from bbox_dev.site import builder, mip
from bbox_dev.site.server import serving
from bbox_host.boards import boardfile
from bbox_host.install import download, image, micropython
from bbox_host.install.remote import Survey
from support import ROOT

SAVE_V1, SAVE_V2 = (ROOT / "tests" / "fixtures" / name for name in ("save-v1", "save-v2"))
_INPUTS = {name: [10 + n, 0] for n, name in enumerate(("up", "down", "left", "right", "a", "b"))}
LEARNT = dict(sda=4, scl=5, address=0x3C, panel=0, buzzer=None, inputs=_INPUTS)
LEARNT_FILE = {"bbox-data/wiring": json.dumps(LEARNT).encode()}
# The `pico` board's own wiring, as `auto` would learn it.
PICO_INPUTS = {name: [pin, learnt.LOW] for name, pin in boardfile.load("pico").buttons.items()}
PICO_WIRING = json.dumps(LEARNT | {"inputs": PICO_INPUTS}).encode()


def survey(**changes):
    """An empty Pico's."""
    pico = dict(name="micropython", version=[1, 25, 0], bytecode=6, platform="rp2", machine="Pico")
    empty = dict(files=[], board=None, radio=False, starts_game=False, beside=False)
    space = dict(free=1 << 20, room=1 << 20, hidden_files=False)
    return Survey(**pico | empty | space | changes)


def holding(files, tmp_path, uf2=None):
    """An emulated Pico with these files and no others, once its USB is up."""
    firmware = micropython.read(uf2 or download.local_copy())
    (tmp_path / "holding.uf2").write_bytes(image.combine(firmware, files))
    pico = Pico(boardfile.load("pico"), tmp_path / "holding.uf2")
    pico.wait(400)
    return pico


def files_on(pico):
    flash = pico.files()
    paths = [f"{folder}/{name}" for folder, _, names in flash.fs.walk("/") for name in names]
    return {path.lstrip("/"): read(flash, path.lstrip("/")) for path in paths}


def printed_at_reset(pico):
    pico.reset().wait(400)
    pico.serial.clear()
    pico.type(b"\x04")
    pico.until(lambda: b">>> " in pico.serial, 2000)
    return pico.serial.decode()


def install_by_mip(pico, package, folder, beside=False):
    """By the command that the page shows. Returns what it printed."""
    builder.write(package, folder)
    with serving(folder) as address, serial_port(pico) as port:
        program, *words = shlex.split(mip.command(address, beside))
        # With `resume`, mpremote makes no soft reset of its own, which is how 1.30 always behaves.
        command = [sys.executable, "-m", program, "connect", port, "resume", *words]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
