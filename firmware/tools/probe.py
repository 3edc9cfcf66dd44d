"""Run by `bbox doctor`. Each of its two calls prints one line of JSON."""

import json
from binascii import crc32
from time import sleep_ms

from machine import ADC, I2C, Pin, SoftI2C

WHOLE = 0x2144DF1C  # The CRC-32 of anything that ends with the CRC-32 of the rest.


def damaged() -> bool:
    """Whether the archive of modules has changed since it was built, or the game cannot find it."""
    checksum = 0
    try:
        with open("bbox/code.bin", "rb") as file:
            while piece := file.read(4096):
                checksum = crc32(piece, checksum)
    except OSError:  # An early release has no archive. If this one needs it, the import fails.
        checksum = WHOLE
    try:
        return checksum != WHOLE or not __import__("bbox", None, None, (), 0)
    except (ImportError, ValueError):
        return True


def game() -> None:
    """Whether the installed game is whole and its machine code loads, and any learnt wiring."""
    report: dict[str, object] = {"damaged": damaged(), "native": False, "learnt": None}
    if report["damaged"]:
        print(json.dumps(report))
        return
    try:
        report["native"] = bool(__import__("bbox.native.pixels", None, None, (), 0))
    except (ImportError, ValueError):
        pass
    try:
        from bbox.device import storage
        from bbox.records.learnt import load

        report["learnt"] = load(storage)
    except (ImportError, ValueError):
        pass
    print(json.dumps(report))


def answering(bus: "I2C | SoftI2C") -> "list[int]":
    """The addresses that take a real command. scan() can succeed where transfers fail."""
    found: set[int] = set()
    for address in (0x3C, 0x3C, 0x3D, 0x3D):  # Twice, as one failure can cause a second.
        try:
            bus.writeto(address, b"\0\xe3")
            found.add(address)
        except OSError:
            pass
    return sorted(found)


def failures(bus: "I2C | SoftI2C", address: int) -> int:
    """How many of a hundred transfers fail."""
    failed: list[bool] = []
    for _ in range(101):
        try:
            failed.append(bus.writeto(address, b"\0\xe3\xe3\xe3") < 4)
        except OSError:
            failed.append(True)
    return sum(failed[1:])  # The first may fail only because the other address has just failed.


def display(block: "int | None", sda: int, scl: int) -> "dict[str, object]":
    def bus(speed: int) -> "I2C | SoftI2C":
        if block is None:
            return SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=min(speed, 250_000))
        return I2C(block, sda=Pin(sda), scl=Pin(scl), freq=speed)

    lines = [(number, Pin(number, Pin.IN, Pin.PULL_UP)) for number in (sda, scl)]
    sleep_ms(5)
    low = [number for number, pin in lines if not pin.value()]
    swapped = answering(SoftI2C(sda=Pin(scl), scl=Pin(sda), freq=100_000))
    slow, fast = answering(bus(100_000)), answering(bus(400_000))
    failed = failures(bus(400_000), fast[0]) if fast else 0
    return {"low": low, "swapped": swapped, "slow": slow, "fast": fast, "failed": failed}


def percent(pin: int) -> "int | None":
    """A pin's voltage, as a share of 3.3 V. An RP2350B cannot measure the pins that a Pico can."""
    try:
        return 100 * ADC(Pin(pin)).read_u16() // 65535
    except ValueError:
        return None


def probe(
    i2c: "tuple[int | None, int, int] | None", contacts: "dict[int, int]", axes: "list[int]"
) -> None:
    """`contacts` has each pin's level when it is pressed."""
    stuck = {n: Pin(n, Pin.IN, Pin.PULL_DOWN if contacts[n] else Pin.PULL_UP) for n in contacts}
    sleep_ms(50)
    for _ in range(10):
        stuck = {n: pin for n, pin in stuck.items() if pin.value() == contacts[n]}
        sleep_ms(20)
    report = display(*i2c) if i2c else {}
    report["stuck"] = sorted(stuck)
    report["axes"] = [percent(pin) for pin in axes]
    print(json.dumps(report))
