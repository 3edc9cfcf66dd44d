"""Run by `bbox doctor`: look for the panel and at the buttons. Prints one line of JSON."""

import json
from time import sleep_ms

from machine import I2C, Pin, SoftI2C


def answering(bus: "I2C | SoftI2C") -> "list[int]":
    """A real write, of a no-op: scan() can succeed where transfers fail."""
    found: set[int] = set()
    for address in (0x3C, 0x3C, 0x3D, 0x3D):  # the transfer after a timeout can fail too
        try:
            bus.writeto(address, b"\0\xe3")
            found.add(address)
        except OSError:
            pass
    return sorted(found)


def probe(i2c: "list[int] | None", buttons: "list[int]") -> None:
    pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in buttons]
    sleep_ms(50)
    stuck = set(range(len(pins)))
    for _ in range(10):
        stuck = {n for n in stuck if not pins[n].value()}
        sleep_ms(20)
    report = {"stuck": [buttons[n] for n in sorted(stuck)]}
    if i2c:
        bus, sda, scl = i2c
        lines = [(number, Pin(number, Pin.IN, Pin.PULL_UP)) for number in (sda, scl)]
        sleep_ms(5)
        report["low"] = [number for number, pin in lines if not pin.value()]
        report["swapped"] = answering(SoftI2C(sda=Pin(scl), scl=Pin(sda), freq=100_000))
        report["slow"] = answering(I2C(bus, sda=Pin(sda), scl=Pin(scl), freq=100_000))
        report["fast"] = answering(I2C(bus, sda=Pin(sda), scl=Pin(scl), freq=400_000))
    print(json.dumps(report))
