"""A handheld on an emulated RP2040, running the stock MicroPython firmware.

Flash cache misses and erase times are not modelled, so its times are lower bounds.
"""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from littlefs.context import UserContext
from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice
from rp2040py.peripherals.peripheral import BasePeripheral

from bbox.records.profile import Profile
from bbox.records.save import SAVE, pack
from bbox_dev.emulators.pico_wires import BitListener, Wires
from bbox_host.boards.board import Board
from bbox_host.install import download, image, micropython
from bbox_host.install.binary_info import FLASH
from bbox_host.install.build import build
from bbox_host.sim.flash import Flash
from bbox_host.sim.hands import Hands
from bbox_host.sim.oled import Oled

HOW_TO_GET = f"download {download.URL} and set MICROPYTHON_UF2 to its path"
_LOOK_MS = 0.37  # out of step with the firmware's millisecond
_LONGEST_WORK_MS = 30_000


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
    def __init__(self, board: Board, uf2: Path) -> None:
        self.board = board
        self.oled = Oled(board.controller, board.rotation == 180)
        self.address = board.address
        self.serial = bytearray()  # all that it has printed
        self.wire_bytes = 0
        self.timed = False  # whether a bus takes its true time, which is slow to emulate
        self.last_change_ms = 0.0  # when a byte last changed the panel's memory
        self.switched_on_ms = 0.0
        self._device: Any = BaseDevice(board=BoardSpec(image=uf2))
        self._mcu = self._device.mcu
        self._place = micropython.read(uf2).filesystem
        self._mcu.peripherals[0x40060] = _RingOscillator(self._mcu)
        self._stop = self._mcu.clock.create_alarm(self._device.simulator.stop)
        self._typed = bytearray()
        self._control: int | None = None  # I2C's control byte, once it has come
        self.wires = Wires(board, self._mcu)
        self.hands = Hands(self.wires, self.wait)
        self._connect_usb()
        if board.spi:
            self._connect_spi()
        else:
            self._connect_i2c()
        self.wires.update()
        self._mcu.core.pc = FLASH

    @classmethod
    def installed(
        cls,
        board: Board,
        extra: dict[str, bytes] | None = None,
        modules: dict[str, str] | None = None,
    ) -> "Pico":
        """With the game's image in flash, and any extra files or modules. It has not run yet.

        Unless there is another save among them, it has an empty one, and so no offer of lessons.
        """
        firmware = download.local_copy()
        assert firmware, HOW_TO_GET
        with TemporaryDirectory() as folder:
            uf2 = Path(folder, "bbox.uf2")
            files = build(board, modules) | {SAVE: pack(Profile({}, ()))} | (extra or {})
            uf2.write_bytes(image.combine(micropython.read(firmware), files))
            return cls(board, uf2)

    def _connect_usb(self) -> None:
        """Hold each read until there is data: the emulator's empty answers slow the chip."""
        usb, cdc = self._mcu.usb_ctrl, self._device.cdc
        answer, reset = usb.on_endpoint_read, usb.on_reset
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

        usb.on_endpoint_read, usb.on_reset = on_read, on_reset
        cdc.on_serial_data = self.serial.extend

    def _feed_usb(self) -> None:
        if self._held_read and self._typed:
            packet = bytes(self._typed[: self._held_read])
            del self._typed[: len(packet)]
            self._held_read = 0
            self._mcu.usb_ctrl.endpoint_read_done(self._device.cdc._out_endpoint, packet)

    def _receive(self, byte: int, is_data: bool) -> None:
        before, was_on = self.oled.ram.copy(), self.oled.on
        self.oled.write(bytes([byte]), is_data)
        if self.oled.on and not was_on:
            self.switched_on_ms = self.ms
        if before != self.oled.ram:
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
            self._receive(byte, bool(self._control & 0x40))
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

        def high(wire: str) -> bool:
            return self._mcu.gpio[self.board.display[wire]].output_value

        def take(byte: int) -> None:
            wired = all(self._function(wire) == 1 for wire in ("sck", "mosi"))
            if wired and high("reset") and not high("cs") and spi.clock_frequency <= 4e6:
                self._receive(byte, high("dc"))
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

    def settle(self) -> None:
        """Run until the processor has been found asleep a few times: the app has nothing to do.

        MicroPython 1.26 can stay awake even then, and so time this out.
        """
        for _ in range(3):
            self.wait(_LOOK_MS)
            self.until(lambda: self._mcu.core.waiting, _LONGEST_WORK_MS, _LOOK_MS)

    def boot(self) -> "Pico":
        self.until(lambda: any(self.picture()), 2000)
        self.settle()
        return self

    def reset(self) -> "Pico":
        """Pull the power, and put it back."""
        self._device.hard_reset()
        self._typed.clear()
        self.oled.power_up()
        return self

    def set(self, button: str, down: bool) -> None:
        self.hands.set("a" if button == "enter" else button, down)

    def set_bootsel(self, down: bool) -> None:
        self._mcu.qspi[1].set_input_value(not down)

    def tap(self, button: str, ms: float = 5) -> None:
        self.set(button, True)
        self.wait(ms)
        self.set(button, False)
        self.wait(23)

    def press(self, keys: str) -> None:
        """As Handheld.press(), but `menu` and `note` are made with the board's own buttons."""
        dual = "b" if "b" in self.board.buttons else "a"
        for key in keys.split():
            if key == "menu" and key not in self.board.buttons:
                self.tap(dual, 520)
            else:
                self.tap("b" if key == "note" and key not in self.board.buttons else key)
            self.settle()

    def picture(self) -> bytes:
        return self.oled.picture()

    def type(self, text: bytes) -> None:
        self._typed += text

    def files(self) -> Flash:
        """A copy of the filesystem as it is now."""
        data = bytearray(self._mcu.flash[self._place.start - FLASH : self._place.stop - FLASH])
        return Flash(UserContext(buffer=data))

    @property
    def resting(self) -> bool:
        """Asleep, with nothing typed that it has yet to read."""
        return self._mcu.core.waiting and not self._typed
