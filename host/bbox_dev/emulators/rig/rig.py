"""Runs inside MicroPython's WebAssembly build, which has no pins: this stands in for `machine`,
`time` and `random`. Nothing here allocates once the app is running, so the heap is the app's."""

import gc
import sys

import micropython
from dice import Dice

state = [0, 0]  # the time in milliseconds, and how many bytes are in the log
log = bytearray(1 << 17)  # each I2C transfer: its length, then its bytes
levels = bytearray(b"\1" * 128)
handlers = [None] * 128
pins = [None] * 128
apps = [None]


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 2, 1, 4, 8

    def __init__(self, number: int, mode: int = 0, pull: int = 0) -> None:
        self.number = number

    def value(self) -> int:
        return levels[self.number]

    def irq(self, handler: object, trigger: int, hard: bool) -> None:
        handlers[self.number] = handler
        pins[self.number] = self


class I2C:
    def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int) -> None:
        pass

    def writeto(self, address: int, data: memoryview) -> int:
        at = state[1] if state[1] < len(log) - 256 else 0  # a long run keeps only its end
        log[at] = len(data)
        for byte in data:
            at += 1
            log[at] = byte
        state[1] = at + 1
        return len(data)


# The rig is the `pico` board, which needs none of these, but every module must import.
ADC = SPI = SoftI2C = bootsel_button = None


class PWM:
    def __init__(self, pin: Pin, freq: int, duty_u16: int) -> None:
        pass

    def freq(self, value: int) -> None:
        pass

    duty_u16 = freq


def sleep_ms(ms: int) -> None:
    state[0] += ms


def idle() -> None:
    sleep_ms(1)


lightsleep = sleep_ms
mem32 = {0x50110048: 0}  # the count of USB frames, which stands still with no computer attached


def freq(hertz: int = 0) -> int:
    return 125_000_000


def ticks_ms() -> int:
    return state[0]


def ticks_us() -> int:
    return 0


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta


def ticks_diff(later: int, earlier: int) -> int:
    return later - earlier


for name in ("machine", "rp2", "time"):
    sys.modules[name] = sys.modules["rig"]
sys.modules["random"] = Dice()


def wait(ms: int) -> None:
    for _ in range(ms // 25):
        while apps[0].step():
            pass
        sleep_ms(25)
    while apps[0].step():
        pass


def boot(still: bool) -> None:
    from bbox.app.loop import start
    from bbox.device.pico import Pico

    apps[0] = start(Pico(), False)
    apps[0].motion.keep_still(still)
    wait(150)


def press(numbers: bytes) -> None:
    for number in numbers:
        for level in range(2):
            levels[number] = level
            handlers[number](pins[number])
            wait(25)


def tap(number: int) -> None:
    sleep_ms(25)
    for level in range(2):
        levels[number] = level
        handlers[number](pins[number])


def work(steps: int) -> None:
    busy = all(apps[0].step() for _ in range(steps))
    if not busy:
        wait(25)
    print(busy)


def without_heap(numbers: bytes, idle_ms: int) -> None:
    """Any allocation now raises MemoryError, which the app's own guard cannot survive."""
    micropython.heap_lock()
    try:
        wait(idle_ms)
        press(numbers)
    finally:
        micropython.heap_unlock()


def traffic() -> None:
    print(bytes(memoryview(log)[: state[1]]).hex() or "")  # here b"".hex() is b""
    state[1] = 0


def heap() -> None:
    print(gc.mem_alloc())
