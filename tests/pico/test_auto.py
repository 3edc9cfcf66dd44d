"""`--board auto` on the emulated Pico, which is not told how it is wired."""

import json
import os
from dataclasses import replace

import pytest

from bbox_dev.emulators.pico import Pico
from bbox_dev.emulators.serial_port import serial_port
from bbox_dev.player import read
from bbox_host.boards import boardfile
from bbox_host.boards.board import ARROWS
from support_inputs import board

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]


def teach(pico):
    pico.until(lambda: any(pico.picture()), 2500)
    for switch in (*ARROWS, "a", "b", "a"):
        pico.wait(60)  # for the rest of the picture
        before = pico.picture()
        pico.tap(switch, 80)
        pico.until(lambda before=before: pico.picture() != before, 1500)


def test_it_learns_a_stick_mixed_buttons_and_a_display_on_odd_pins(bbox):
    real = board("bitdoglab", display={"sda": 9, "scl": 6}, buttons={"a": 5, "b": 20}, sound={})
    real = replace(real, name="auto", high=frozenset("b"), inverted=frozenset("y"))
    pico = Pico.installed(replace(real, learns=True))
    teach(pico)
    pico.until(lambda: not any(pico.picture()), 1500)
    pico.boot()
    menu = pico.picture()
    pico.press("down")
    assert any(menu) and pico.picture() != menu
    assert not pico.wires.driven_high
    with serial_port(pico) as port:
        report = bbox("doctor", "--port", port)
    assert "runs machine code" in report
    assert boardfile.parse(report[report.index("# The wiring") :].encode(), "auto") == real


def test_bootsel_has_it_learn_again():
    pins = {name: [10 + n, 0] for n, name in enumerate((*ARROWS, "a"))}
    wiring = dict(sda=4, scl=5, address=0x3C, panel=0, buzzer=None, inputs=pins)
    stored = {"bbox-data/wiring": json.dumps(wiring).encode()}
    pico = Pico.installed(boardfile.load("auto"), stored).boot()
    pico.set_bootsel(True)
    pico.wait(2300)
    pico.set_bootsel(False)
    pico.until(lambda: read(pico.files(), "bbox-data/wiring") == b"null", 500, step_ms=100)
    menu = pico.picture()
    pico.until(lambda: any(pico.picture()) and pico.picture() != menu, 2500)
    assert b"Traceback" not in pico.serial
