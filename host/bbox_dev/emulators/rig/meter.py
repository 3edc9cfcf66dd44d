"""Runs on the emulated Pico before the game. A pulse on a spare pin makes it report its heap."""

import gc

import micropython
from machine import Pin

bare = [0, 0]  # bytes in use and bytes free, before the game is loaded


def report(_: Pin) -> None:
    gc.collect()
    print("live", gc.mem_alloc() - bare[0], bare[1])
    micropython.qstr_info()


def listen(number: int) -> None:
    Pin(number, Pin.IN, Pin.PULL_UP).irq(report, Pin.IRQ_FALLING)
    gc.collect()
    bare[0], bare[1] = gc.mem_alloc(), gc.mem_free()
