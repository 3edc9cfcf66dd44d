"""`bbox flash` in BOOTSEL mode, where no serial port works. tests/pico has those that do."""

import errno
import os
import sys

import pytest
import serial

from bbox_host import cli
from bbox_host.boards import boardfile
from bbox_host.install import image, usb
from support_bootsel import Desk, Terminal, port
from support_files import file_size_limit
from support_uf2 import FEATHER, PICO_2, PICO_W, fake_firmware


@pytest.fixture
def desk(tmp_path, monkeypatch):
    return Desk(tmp_path, monkeypatch)


@pytest.fixture
def stock(tmp_path):
    return fake_firmware(tmp_path / "in.uf2")


@pytest.fixture
def at_a_terminal(monkeypatch, capsys):
    def flash(answers, *flags):
        monkeypatch.setattr(sys, "stdin", Terminal(answers))
        return cli.main(["flash", *map(str, flags)]), "".join(capsys.readouterr())

    return flash


def test_with_no_port_and_no_terminal_it_copies_micropython_alone_and_stops(bbox, desk, stock):
    desk.events[35] = desk.hold_bootsel
    error = bbox.refuses("flash", "--firmware", stock, stdin=b"yes\n")
    assert "MicroPython was copied, but not BBOX: no serial port appeared" in error
    assert desk.copied == [stock.read_bytes()]


def test_the_image_is_copied_after_a_yes_once_the_drive_is_back(at_a_terminal, desk, stock):
    desk.events[40] = desk.hold_bootsel
    status, said = at_a_terminal("Yes\n", "--firmware", stock)
    assert status == 0 and "no serial port appeared" in said and "other games too" in said
    assert desk.copied == [stock.read_bytes()]
    assert (desk.folder / "bbox.uf2").read_bytes() == image.make(boardfile.load("pico"), stock)[0]


@pytest.mark.parametrize(
    ("answer", "flags"), [("\n", []), ("no\n", []), ("", []), ("yes\n", ["--beside"])]
)
def test_any_other_answer_or_beside_erases_nothing(at_a_terminal, desk, stock, answer, flags):
    desk.events[10] = desk.hold_bootsel
    status, said = at_a_terminal(answer, "--firmware", stock, *flags)
    assert status == 2 and ("Erase the files?" in said) == (not flags)
    assert desk.copied == [stock.read_bytes()] and not list(desk.folder.glob("*.uf2"))


def test_the_image_goes_to_no_other_picos_drive(at_a_terminal, desk, stock):
    desk.board_id = "RP2350"
    desk.events[40] = desk.hold_bootsel
    status, said = at_a_terminal("y\n", "--firmware", stock)
    assert status == 2 and "did not come back" in said
    assert desk.copied == [stock.read_bytes()]


@pytest.mark.parametrize("serial_number", [None, "e660"])
def test_a_board_that_was_there_is_not_taken_for_the_new_one(bbox, desk, stock, serial_number):
    def restart_under_another_name():
        desk.ports = [port(str(desk.folder.with_name("renamed")), serial_number=serial_number)]

    desk.plug_in(str(desk.folder.with_name("other")), serial_number)
    assert "several Picos" in bbox.refuses("flash")
    assert not list(desk.folder.glob("*.uf2"))
    if serial_number:
        desk.events[2] = restart_under_another_name
    command = ("flash", "--firmware", stock, "--port", desk.folder)
    assert "no serial port appeared" in bbox.refuses(*command)


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_port_that_stays_busy_is_named_with_the_offer(at_a_terminal, desk, stock):
    near, far = os.openpty()
    desk.events[3] = lambda: desk.plug_in(os.ttyname(far))
    with serial.Serial(os.ttyname(far), exclusive=True):
        status, said = at_a_terminal("n\n", "--firmware", stock)
    os.close(near)
    os.close(far)
    assert status == 2 and "is busy; close Thonny" in said.partition("Erase the files?")[0]


def test_a_port_that_is_not_permitted_is_named(bbox, desk, stock, monkeypatch):
    def forbidden(name, **_):  # The tests may run as root, who can open anything.
        raise serial.SerialException(errno.EACCES, f"could not open port {name}")

    monkeypatch.setattr(usb.serial, "Serial", forbidden)
    desk.events[3] = lambda: desk.plug_in("new")
    assert "no permission to open new" in bbox.refuses("flash", "--firmware", stock)


@pytest.mark.parametrize("labels", [PICO_W, FEATHER])
def test_a_build_that_keeps_its_files_elsewhere_needs_a_yes(
    bbox, at_a_terminal, desk, tmp_path, labels
):
    build = fake_firmware(tmp_path / "in.uf2", **labels)
    assert "erases the Pico's files" in bbox.refuses("flash", "--firmware", build)
    assert "nothing was copied" in at_a_terminal("n\n", "--firmware", build)[1]
    assert not desk.copied and not list(desk.folder.glob("*.uf2"))
    at_a_terminal("y\nn\n", "--firmware", build)
    assert desk.copied == [build.read_bytes()]


def test_an_image_does_not_pass_for_micropython_alone(bbox, desk, stock, tmp_path):
    bbox("image", "--firmware", stock, "-o", tmp_path / "whole.uf2")
    assert "already has a filesystem" in bbox.refuses("flash", "--firmware", tmp_path / "whole.uf2")
    assert not desk.copied and not list(desk.folder.glob("*.uf2"))


def test_a_pico_2_needs_its_own_firmware(bbox, tmp_path, monkeypatch, stock):
    desk = Desk(tmp_path, monkeypatch, "RP2350")
    assert "another chip" in bbox.refuses("flash", "--firmware", stock)
    bbox.refuses("flash", "--firmware", fake_firmware(stock, **PICO_2))
    assert desk.copied == [stock.read_bytes()]


@pytest.mark.parametrize("missing", [1, 512, 513, 5000])
def test_a_copy_that_falls_short_is_an_error(bbox, desk, stock, missing):
    with file_size_limit(stock.stat().st_size - missing):
        error = bbox.refuses("flash", "--firmware", stock)
    assert "failed (File too large); hold BOOTSEL" in error


@pytest.mark.parametrize(
    ("missing", "words"), [(0, "MicroPython was copied"), (512, "failed (Input/output error)")]
)
def test_the_drive_may_go_away_after_the_last_block_but_not_before(
    bbox, desk, stock, monkeypatch, missing, words
):
    def fsync(descriptor):
        if os.fstat(descriptor).st_size >= stock.stat().st_size - missing:
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    assert words in bbox.refuses("flash", "--firmware", stock)
