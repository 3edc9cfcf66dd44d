"""A computer's drives and serial ports, with a Pico in BOOTSEL mode plugged into it."""

import io
import shutil

from serial.tools.list_ports_common import ListPortInfo

from bbox_host.install import bootsel, uf2, usb


def port(device, vid=0x2E8A, pid=0x0005, serial_number=None):
    info = ListPortInfo(device)
    info.vid, info.pid, info.serial_number = vid, pid, serial_number
    return info


class Desk:
    """It is the clock too, so that waiting takes no time. Things happen only during a wait."""

    def __init__(self, tmp_path, monkeypatch, board_id="RPI-RP2"):
        self.folder, self.board_id = tmp_path / "drive", board_id
        self.ports = []
        self.copied = []  # Each UF2 file that the Pico has taken.
        self.events = {}  # What happens after each number of seconds.
        self.seconds = 0
        self.hold_bootsel()
        monkeypatch.setattr(usb, "comports", lambda: self.ports)
        monkeypatch.setattr(usb, "_mount_points", lambda: [self.folder])
        monkeypatch.setattr(bootsel, "time", self)

    def hold_bootsel(self):
        self.folder.mkdir()
        info = f"UF2 Bootloader v3.0\nBoard-ID: {self.board_id}\n"
        (self.folder / "INFO_UF2.TXT").write_text(info)

    def plug_in(self, device, serial_number=None):
        self.ports.append(port(device, serial_number=serial_number))

    def monotonic(self):
        return self.seconds

    def sleep(self, seconds):
        self.seconds += seconds
        for file in list(self.folder.glob("*.uf2")):  # The Pico restarts, and its drive goes.
            self.copied.append(file.read_bytes())
            shutil.rmtree(self.folder)
        for due in sorted(due for due in self.events if due <= self.seconds):
            self.events.pop(due)()


class Terminal(io.StringIO):
    """Standard input, with these answers to come."""

    def isatty(self):
        return True


def take_uf2(pico, data):
    """Copy a file to an emulated Pico in BOOTSEL mode, which then restarts."""
    pico.write_pages(uf2.decode(data).pages)
    pico.reset().wait(600)
