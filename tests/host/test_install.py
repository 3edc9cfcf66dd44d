"""`bbox flash` and `bbox doctor`, as far as they go without a Pico. tests/pico has the rest."""

import ast
import errno
import json
import os
import sys
from pathlib import Path

import pytest
import serial

import support_inputs
from bbox_dev.player import Player
from bbox_host.boards import boardfile, wiring
from bbox_host.errors import UserError
from bbox_host.install import build as building
from bbox_host.install import doctor, download, fit, remote, usb
from bbox_host.install.build import build, loose_files
from support_bootsel import port
from support_install import survey


def test_the_pico_is_picked_by_its_usb_id(monkeypatch):
    def found(*ports):
        others = [port("/dev/ttyS0", None, None), port("/dev/ttyACM0", 0x2E8A, 0x000C)]
        monkeypatch.setattr(usb, "comports", lambda: [*others, *ports])
        return usb.find_port()

    assert found() is None
    assert found(port("/dev/ttyACM1")) == "/dev/ttyACM1"
    assert found(port("COM7", 0x239A, 0x80F2)) == "COM7", "the Feather's build"
    with pytest.raises(UserError, match=r"ttyACM1, /dev/ttyACM2.*--port"):
        found(port("/dev/ttyACM1"), port("/dev/ttyACM2"))


@pytest.mark.parametrize("command", ["flash", "doctor", "backup"])
def test_with_no_board_it_says_what_to_do(bbox, monkeypatch, command):
    monkeypatch.setattr(usb, "comports", list)  # a developer's own Pico must not be flashed
    monkeypatch.setattr(usb, "_mount_points", list)
    assert "no board found; plug in a Pico" in bbox.refuses(command)
    assert "press a button to wake it" in bbox.refuses(command)
    assert "no board at /dev/nothing" in bbox.refuses(command, "--port", "/dev/nothing")


@pytest.mark.parametrize("command", [["flash"], ["flash", "--firmware", "any.uf2"], ["doctor"]])
def test_a_port_that_is_a_plain_or_missing_folder_is_named(bbox, tmp_path, monkeypatch, command):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert f"folder {tmp_path} is not a Pico's drive" in bbox.refuses(*command, "--port", "~")
    missing = tmp_path / "RPI-RP2"
    assert f"no board at {missing}, as a serial port or" in bbox.refuses(
        *command, "--port", missing
    )


@pytest.mark.parametrize("typed", ["COM12", "com12", "COM12:", r"\\.\COM12"])
def test_a_windows_port_reaches_mpremote_as_a_bare_name(typed):
    assert usb.port_name(typed) == "COM12"


def test_a_busy_windows_port_is_recognised_in_any_language():
    def failure(error):  # as pyserial words it there
        return serial.SerialException(f"could not open port 'COM3': {error!r}")

    assert "busy" in str(usb.explain("COM3", failure(OSError(errno.EACCES, "Zugriff verweigert"))))
    assert "no board" in str(usb.explain("COM3", failure(OSError(errno.ENOENT, "Nicht gefunden"))))


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_busy_port_and_a_forbidden_one_are_told_apart(bbox):
    near, far = os.openpty()
    with serial.Serial(os.ttyname(far), exclusive=True):
        assert "is busy; close Thonny" in bbox.refuses("flash", "--port", os.ttyname(far))
    os.close(near)
    os.close(far)
    denied = serial.SerialException(errno.EACCES, "could not open port")
    assert "no permission to open P; join its group" in str(usb.explain("P", denied))


@pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")
def test_a_port_that_never_answers_is_given_up(bbox, monkeypatch):
    monkeypatch.setattr(remote, "_SILENCE_SECONDS", 1)
    near, far = os.openpty()
    status, out, error = bbox.run("doctor", "--port", os.ttyname(far))
    os.close(near)
    os.close(far)
    assert (status, out) == (2, "") and "lost the board" in error


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": [1, 24, 1]}, "MicroPython too old"),
        ({"platform": "esp32"}, "needs a Pico"),
        ({"bytecode": 7}, "cannot load"),
    ],
)
def test_an_unfit_board_is_named(changes, cause):
    survey().check()
    with pytest.raises(UserError, match=cause):
        survey(**changes).check()


def test_another_boards_install_is_not_taken_for_the_default():
    pico = boardfile.load("pico")
    survey().check_board(pico)
    survey(board=build(pico)["bbox/board.txt"].hex()).check_board(pico)
    with pytest.raises(UserError, match=r"BBOX for 'PicoBoy.*--board"):
        survey(board=build(boardfile.load("picoboy"))["bbox/board.txt"].hex()).check_board(pico)


def test_the_macropad_needs_the_feathers_build_from_1_26(capsys):
    def warns(machine, *version):
        fit.warn_of_another_build(boardfile.load("macropad"), machine, version)
        return "RP2040 build of 1.26 or newer" in capsys.readouterr().out

    feather = "Adafruit Feather RP2040 with RP2040"
    assert warns(feather, 1, 25, 0) and warns("Raspberry Pi Pico with RP2040", 1, 26, 0)
    assert not warns(feather, 1, 26, 0)


def test_the_doctor_finds_no_fault_with_the_pico_2s_pinned_build():
    def spares_the_battery(version):
        findings = doctor.software(survey(machine="Pico2 with RP2350", version=version), True)
        return not any("never rests" in text for _, text in findings)

    pinned = download.PINNED["pico2"].name.removesuffix(".uf2").partition("-v")[2]
    assert spares_the_battery([int(number) for number in pinned.split(".")])
    assert not spares_the_battery([1, 25, 0])


def test_on_macos_a_drive_that_may_not_be_read_names_the_permission(tmp_path, monkeypatch):
    def denied(path):
        raise PermissionError(errno.EPERM, "Operation not permitted", path)

    monkeypatch.setattr(Path, "read_bytes", denied)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(usb, "_mount_points", lambda: [tmp_path / "Time Machine"])
    assert usb.find_drive() is None
    monkeypatch.setattr(usb, "_mount_points", lambda: [tmp_path / "RPI-RP2"])
    with pytest.raises(UserError, match=r"read .*RPI-RP2.*Removable Volumes"):
        usb.find_drive()


def test_an_old_mpy_cross_is_named(monkeypatch):
    monkeypatch.setattr(building, "version", lambda _: "1.25.0.post2")
    building._compiler.cache_clear()
    with pytest.raises(UserError, match=r"mpy-cross 1\.25.*>=1\.29"):
        building.compile_module("new.py", "never_compiled = 1")


def test_a_source_that_does_not_compile_is_named():
    with pytest.raises(UserError, match=r"(?s)cannot compile bad\.py.*SyntaxError"):
        building.compile_module("bad.py", "def")


@pytest.mark.parametrize(
    ("name", "drivers"),
    [
        ("pico", "buzzer controls i2c i2c_faults"),
        ("macropad", "buzzer controls encoder spi"),
        ("auto", "buzzer controls finder high i2c i2c_faults scheme setup stick watcher"),
    ],
)
def test_a_board_gets_only_its_own_drivers(name, drivers):
    every = "battery buzzer controls encoder finder high i2c matrix scheme setup spi stick"
    paths = [Path(path) for path in loose_files(boardfile.load(name))]
    installed = {path.stem for path in paths if path.parent.name in ("auto", "device", "inputs")}
    assert sorted(installed & {*every.split(), "i2c_faults", "watcher"}) == drivers.split()


def test_every_module_but_the_loader_is_in_the_archive():
    board = boardfile.load("auto")
    files, loose = build(board), loose_files(board)
    assert [path for path in files if path.endswith(".mpy")] == ["bbox/__init__.mpy"]
    for path in loose.keys() - files.keys():
        assert path.removeprefix("bbox").encode() + loose[path] in files["bbox/code.bin"], path
        assert not path.endswith("/__init__.mpy"), "the loader passes over a folder's own module"


def imported(node):
    """The full names of all that is imported when this code runs, inside functions too."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


@pytest.mark.parametrize("name", ["auto", *boardfile.names(), *support_inputs.KINDS])
def test_a_board_gets_every_module_that_its_files_import(name):
    board = (support_inputs.board if name in support_inputs.KINDS else boardfile.load)(name)
    wires = wiring.LEARNING.read_text("utf-8") if board.learns else wiring.source(board)
    sources = building.firmware_sources() | {"bbox/wiring.py": wires}
    built = {path.replace(".mpy", ".py") for path in loose_files(board)}
    if board.panel.controller in ("sh1107", "st7567"):
        # Their drivers give Oled.configure() its setup, so it never imports this.
        del sources["bbox/device/controllers.py"]
    for path in built & sources.keys():
        wanted = {name.replace(".", "/") + ".py" for name in imported(ast.parse(sources[path]))}
        assert wanted & sources.keys() <= built, path


@pytest.mark.parametrize(
    ("fault", "well", "words"),
    [
        ({}, True, "answers at 0x3C"),
        ({"address": 0x3D}, True, "answers at 0x3D"),
        ({"swapped": True}, False, "swapped; SDA goes to GP4 and SCL to GP5"),
        ({"fastest": 100_000}, False, "only at 100 kHz"),
        ({"bad_transfers": set(range(39, 999, 40))}, False, "2 of 100 transfers"),
        ({"plugged": False}, False, "no display answers"),
        ({"plugged": False, "grounded": {5}}, False, "GP5 is held low"),
        ({"grounded": {12}}, False, "button left (GP12) is stuck"),
    ],
)
def test_the_doctor_finds_each_fault(fault, well, words):
    player = Player()
    vars(player.circuit).update(fault)
    player.firmware.run(remote.tool("probe") + doctor.probe_call(player.board))
    findings = list(doctor.hardware(player.board, json.loads(player.serial.getvalue())))
    assert all(ok for ok, _ in findings) == well
    assert any(words in text for _, text in findings)
