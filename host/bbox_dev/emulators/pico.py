"""A handheld on an emulated RP2040, running the stock MicroPython firmware.

The flash cache is not modelled, so code never waits for it, and times are lower bounds.
"""

import random
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from littlefs.context import UserContext
from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice
from rp2040py.peripherals import ssi, timer, watchdog
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.peripherals.usb import SOF_RD

from bbox.records.backup import pack
from bbox.records.profile import SAVE
from bbox_dev.emulators.pico_wires import BitListener, Wires
from bbox_host import paths
from bbox_host.boards.board import Board
from bbox_host.install import download, image, micropython
from bbox_host.install.binary_info import FLASH
from bbox_host.install.build import loose_files, with_archive
from bbox_host.sim.displays import model_of
from bbox_host.sim.flash import BLOCK, Flash
from bbox_host.sim.hands import Hands

PICO = download.PINNED["pico"]
PICO_W = download.Pinned(  # the build with the least heap
    "https://micropython.org/resources/firmware/RPI_PICO_W-20250911-v1.26.1.uf2",
    "710eac1ba5dc10e2cbdf9e070d5b7c662962a57b0ebc4bb0202c87b40413ed85",
)
HOW_TO_GET = f"download {PICO.url} and set MICROPYTHON_UF2 to its path"
HOW_TO_GET_W = f"download {PICO_W.url} into the folder of the file that MICROPYTHON_UF2 names"
LOOK_MS = 275  # that a player takes to look at a new screen
STACK_BYTES = 8192  # at the top of the memory

_TOP_OF_MEMORY = 0x2004_2000
_POLL_MS = 0.37  # between looks at the processor; this is out of step with its millisecond
_LONGEST_WORK_MS = 60_000
# The typical times of the Pico's flash chip, a W25Q16JV.
_FLASH_MS = {ssi.CMD_PAGE_PROGRAM: 0.4, ssi.CMD_SECTOR_ERASE: 45, ssi.CMD_BLOCK_ERASE: 150}


def find_firmware(firmware: download.Pinned) -> Path | None:
    """The file, if it lies beside the plain Pico's or in the cache. Nothing is downloaded."""
    plain = download.local_copy()
    if not plain or firmware == PICO:
        return plain
    for path in (plain.parent / firmware.name, paths.cache_folder() / firmware.name):
        if path.is_file() and firmware.matches(path.read_bytes()):
            return path
    return None


class Signal(NamedTuple):
    """A write to the watchdog's first scratch register, by which a rig can mark a moment."""

    ms: float
    value: int
    erases: int  # so far


class _RingOscillator(BasePeripheral):
    """The emulator's own is constant, and so would every deal be."""

    def __init__(self, mcu: Any) -> None:
        super().__init__(mcu, "ROSC")
        self.noise = random.Random(1)

    def read_uint32(self, offset: int) -> int:
        return self.noise.getrandbits(1) if offset == 0x1C else 0xFFFFFFFF

    def write_uint32(self, offset: int, value: int) -> None:
        pass


class Pico:
    def __init__(self, board: Board, uf2: Path, before: bytes = b"") -> None:
        """`before` is what the flash held when the file was dragged onto it, if it is not new."""
        self.board = board
        self.display = model_of(board.panel, lambda: self.ms)
        self.address = board.address
        self.serial = bytearray()  # all that it has printed
        self.wire_bytes = 0
        self.timed = False  # whether a bus takes its true time, which is slow to emulate
        self.flash_timed = False  # whether erasing and programming the flash take theirs
        self.computer = False  # whether the USB frames that show a computer to be there go by
        self.erases = 0  # of flash sectors
        self.signals: list[Signal] = []
        self.last_change_ms = 0.0  # when a byte last changed the display's memory
        self.switched_on_ms = 0.0
        self._device: Any = BaseDevice(board=BoardSpec(image=uf2))
        self._mcu = self._device.mcu
        firmware = micropython.read(uf2)
        self._place = firmware.filesystem
        self.on_flash_change: Callable[[], object] = lambda: None  # after each erase or page
        if before:
            self._mcu.flash[: len(before)] = before
            self.write_pages(firmware.program.pages)
        self._mcu.peripherals[0x40060] = _RingOscillator(self._mcu)
        self._stop = self._mcu.clock.create_alarm(self._device.simulator.stop)
        self._typed = bytearray()
        self._last_key = ""
        self._control: int | None = None  # I2C's control byte, once it has come
        self.wires = Wires(board, self._mcu)
        self.hands = Hands(self.wires, self.wait)
        self._connect_usb()
        self._watch_flash()
        self._watch_alarms()
        self._watch_signals()
        if board.spi:
            self._connect_spi()
        else:
            self._connect_i2c()
        self.wires.watch_display(self.display)
        self.wires.update()
        self._mcu.core.pc = FLASH

    @classmethod
    def installed(
        cls,
        board: Board,
        extra: dict[str, bytes] | None = None,
        modules: dict[str, str] | None = None,
        firmware: download.Pinned = PICO,
    ) -> "Pico":
        """With the game's image in flash, and any extra files or modules. It has not run yet.

        Unless there is another save among them, it has one that only turns motion off.
        """
        stock = find_firmware(firmware)
        assert stock, HOW_TO_GET if firmware == PICO else HOW_TO_GET_W
        with TemporaryDirectory() as folder:
            uf2 = Path(folder, "bbox.uf2")
            save = pack({"settings": {"motion": 0}})
            files = with_archive(loose_files(board, modules) | {SAVE: save} | (extra or {}))
            uf2.write_bytes(image.combine(micropython.read(stock), files, reserve=True))
            return cls(board, uf2)

    def _watch_flash(self) -> None:
        """MicroPython waits for the flash with interrupts off, so its time can pass in one jump."""
        chip = self._mcu.ssi
        apply = chip._apply_command

        def apply_command() -> None:
            command = chip._tx_buffer[0] if chip._tx_buffer else 0
            apply()
            self.erases += command in (ssi.CMD_SECTOR_ERASE, ssi.CMD_BLOCK_ERASE)
            if self.flash_timed and command in _FLASH_MS:
                self._mcu.clock.tick(1e6 * _FLASH_MS[command])
            if command in _FLASH_MS:
                self.on_flash_change()

        chip._apply_command = apply_command

    def _watch_alarms(self) -> None:
        """Notice when MicroPython sets an alarm, as it does whenever it means to sleep."""
        write = self._mcu.timer.write_uint32
        self._alarm_set = False

        def write_uint32(offset: int, value: int) -> None:
            self._alarm_set |= offset in timer.ALARM_REGS
            write(offset, value)

        self._mcu.timer.write_uint32 = write_uint32

    def _watch_signals(self) -> None:
        write = self._mcu.watchdog.write_uint32

        def write_uint32(offset: int, value: int) -> None:
            if offset == watchdog.SCRATCH0:
                self.signals.append(Signal(self.ms, value, self.erases))
            write(offset, value)

        self._mcu.watchdog.write_uint32 = write_uint32

    def _connect_usb(self) -> None:
        """Hold each read until there is data: the emulator's empty answers slow the chip."""
        usb, cdc = self._mcu.usb_ctrl, self._device.cdc
        answer, reset, read = usb.on_endpoint_read, usb.on_reset, usb.read_uint32
        self._held_read = 0

        def on_read(endpoint: int, size: int) -> None:
            if endpoint == cdc._out_endpoint:
                self._held_read = size
                self._feed_usb()
            else:
                answer(endpoint, size)

        def on_reset() -> None:
            self._held_read = 0
            reset()

        def read_uint32(offset: int) -> int:
            return int(self.ms) % 2048 if self.computer and offset == SOF_RD else read(offset)

        usb.read_uint32 = read_uint32
        usb.on_endpoint_read, usb.on_reset = on_read, on_reset
        cdc.on_serial_data = self.serial.extend

    def _feed_usb(self) -> None:
        if self._held_read and self._typed:
            packet = bytes(self._typed[: self._held_read])
            del self._typed[: len(packet)]
            self._held_read = 0
            self._mcu.usb_ctrl.endpoint_read_done(self._device.cdc._out_endpoint, packet)

    def _receive(self, write: Callable[[], None]) -> None:
        """Give the display some bytes, and note when they change it."""
        changes, was_on = self.display.changes, self.display.on
        write()
        if self.display.on and not was_on:
            self.switched_on_ms = self.ms
        if self.display.changes != changes:
            self.last_change_ms = self.ms

    def _later(self, bits: float, hertz: float, then: Callable[[], None]) -> None:
        """The emulator's buses take no time, so each byte is completed from an alarm."""

        def done() -> None:
            self.wire_bytes += 1
            then()

        self._mcu.clock.create_alarm(done).schedule(1e9 * bits / hertz if self.timed else 1)

    def _addressed(self, address: int) -> bool:
        self._control = None
        return address == self.address

    def _take(self, byte: int) -> None:
        if self._control is None:
            self._control = byte
        else:
            self._receive(partial(self.display.write, bytes([byte]), bool(self._control & 0x40)))
            self._control = None if self._control & 0x80 else self._control

    def _connect_i2c(self) -> None:
        i2c = self._mcu.i2c[self.board.bus]

        def hertz() -> float:
            return 125e6 / (i2c.scl_low_period + i2c.scl_high_period)

        def on_connect(address: int, _mode: object) -> None:
            wired = all(self._function(wire) == 3 for wire in ("sda", "scl"))
            heard = self._addressed(address) and wired
            self._later(11, hertz(), partial(i2c.complete_connect, heard))

        def take(byte: int) -> None:
            self._take(byte)
            i2c.complete_write(True)

        def on_write(byte: int) -> None:
            self._later(9, hertz(), partial(take, byte))

        i2c.on_connect, i2c.on_write_byte = on_connect, on_write
        self.wires.pulled_up |= {self.board.display["sda"], self.board.display["scl"]}
        BitListener(self.wires, self._mcu, self._addressed, self._take)

    def _connect_spi(self) -> None:
        spi = self._mcu.spi[self.board.bus]
        self._mcu.clk_peri = 48_000_000  # as MicroPython sets it; the emulator does not notice

        pins, transfer = self.board.display, bytearray()

        def level(wire: str, unwired: bool) -> bool:
            return self._mcu.gpio[pins[wire]].output_value if wire in pins else unwired

        def take(byte: int) -> None:
            """The display is given the bytes when the bus has no more to send."""
            transfer.append(byte)
            if spi.tx_fifo.empty:
                wired = all(self._function(wire) == 1 for wire in ("sck", "mosi"))
                if wired and level("reset", True) and not level("cs", False):
                    control = spi.read_uint32(0)  # The emulator's own spi_mode swaps 2 and 3.
                    mode = (control >> 6 & 1) * 2 + (control >> 7 & 1)
                    signals = (level("dc", True), spi.clock_frequency, mode, "cs" in pins)
                    self._receive(partial(self.display.spi, bytes(transfer), *signals))
                transfer.clear()
            spi.complete_transmit(0)

        def on_transmit(byte: int) -> None:
            self._later(8, spi.clock_frequency, partial(take, byte))

        spi.on_transmit = on_transmit

    def _function(self, wire: str) -> int:
        return self._mcu.gpio[self.board.display[wire]].function_select

    @property
    def ms(self) -> float:
        return self._mcu.clock.nanos / 1e6

    def wait(self, ms: float) -> None:
        simulator = self._device.simulator
        self._feed_usb()
        self._stop.schedule(1e6 * ms)
        simulator.stopped = False
        while not simulator.stopped:
            simulator._execute_batch()

    def until(self, happened: Callable[[], object], limit_ms: float, step_ms: float = 5) -> None:
        end = self.ms + limit_ms
        while not happened():
            if self.ms > end:
                raise TimeoutError(f"after {limit_ms} ms; it printed {bytes(self.serial[-500:])}")
            self.wait(step_ms)

    def settle(self, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Run until the app has nothing to do: it has slept, or tried to, a few times of late.

        Trying counts because of MicroPython 1.26. There the first two calls of machine.idle()
        in each millisecond return at once, so a loop with much to check may never sleep.
        """
        looks: deque[bool] = deque(maxlen=16)

        def rests() -> bool:
            meanwhile()
            looks.append(self._mcu.core.waiting or self._alarm_set)
            self._alarm_set = False
            return looks[-1] and sum(looks) >= 3

        self._alarm_set = False
        self.wait(_POLL_MS)
        self.until(rests, _LONGEST_WORK_MS, _POLL_MS)

    def awake_share(self, ms: float) -> float:
        """Run for this long, and return the fraction of the time that the processor was awake."""
        cycles = self._mcu.core.cycles
        self.wait(ms)
        return (self._mcu.core.cycles - cycles) / (125_000 * ms)

    @property
    def stack(self) -> int:
        """The bytes of its stack that are in use now."""
        return _TOP_OF_MEMORY - self._mcu.core.sp

    def deepest_stack(self) -> int:
        """The most bytes of its stack that it has used. Emulated memory starts as zeros."""
        return len(bytes(self._mcu.sram[-STACK_BYTES:]).lstrip(b"\0"))

    def boot(self) -> "Pico":
        self.until(lambda: any(self.picture()), 2000)
        self.settle()
        return self

    def reset(self) -> "Pico":
        """Pull the power, and put it back."""
        self._device.hard_reset()
        self._typed.clear()
        self.display.power_up()
        return self

    def set(self, button: str, down: bool) -> None:
        self.hands.set("a" if button == "enter" else button, down)

    def pulse(self, pin: int) -> None:
        """Pull a pin that is wired to nothing low for an instant."""
        self._mcu.gpio[pin].set_input_value(False)
        self._mcu.gpio[pin].set_input_value(True)

    def set_bootsel(self, down: bool) -> None:
        self._mcu.qspi[1].set_input_value(not down)

    def tap(self, button: str, ms: float = 5) -> None:
        self.set(button, True)
        self.wait(ms)
        self.set(button, False)
        self.wait(23)

    def look_before(self, key: str) -> None:
        """The app takes an ENTER that comes hard on another for half of a double press."""
        if key == self._last_key == "enter":
            self.wait(LOOK_MS)
        self._last_key = key

    def push(self, key: str) -> None:
        """Press a key and let go. `menu` and `note` are made with the board's own buttons."""
        self.look_before(key)
        if key == "menu" and key not in self.board.buttons:
            self.tap("b" if "b" in self.board.buttons else "a", 520)
        else:
            self.tap("b" if key == "note" and key not in self.board.buttons else key)

    def press(self, keys: str) -> None:
        """Push each key in turn, and wait for its work. A motion may still be running."""
        for key in keys.split():
            self.push(key)
            self.settle()

    def picture(self) -> bytes:
        self.display.backlight = self.wires.backlight()
        return self.display.picture()

    def type(self, text: bytes) -> None:
        self._typed += text

    def write_pages(self, pages: dict[int, bytes]) -> None:
        """Take a UF2 file's pages as the boot ROM does, which erases only their sectors."""
        flash = self._mcu.flash
        for sector in {(address - FLASH) // BLOCK * BLOCK for address in pages}:
            flash[sector : sector + BLOCK] = b"\xff" * BLOCK
        for address, page in pages.items():
            flash[address - FLASH : address - FLASH + len(page)] = page

    def flash(self) -> bytes:
        """What the flash would hold if the power were cut now."""
        return bytes(self._mcu.flash[: self._place.stop - FLASH])

    def files(self) -> Flash:
        """A copy of the filesystem as it is now."""
        data = bytearray(self._mcu.flash[self._place.start - FLASH : self._place.stop - FLASH])
        return Flash(UserContext(buffer=data))

    @property
    def resting(self) -> bool:
        """Asleep, with nothing typed that it has yet to read."""
        return self._mcu.core.waiting and not self._typed
