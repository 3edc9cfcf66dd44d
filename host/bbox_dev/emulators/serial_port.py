"""The emulated Pico's USB serial port, on a pseudo-terminal. Windows has none."""

import os
import select
import threading
from collections.abc import Callable, Generator
from contextlib import contextmanager

from bbox_dev.emulators.pico import Pico


@contextmanager
def serial_port(pico: Pico, unplug: Callable[[], bool] = lambda: False) -> Generator[str]:
    """Runs the Pico in the background, and gives the port's name."""
    import tty  # here, so that Windows can import this file

    near, far = os.openpty()
    tty.setraw(far)
    done = threading.Event()

    def serve() -> None:
        sent = len(pico.serial)
        while not done.is_set() and not unplug():
            if select.select([near], [], [], 0.001 if pico.resting else 0)[0]:
                pico.type(os.read(near, 4096))
            pico.wait(0.5)
            if len(pico.serial) > sent:
                sent += os.write(near, pico.serial[sent:])
        os.close(near)

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield os.ttyname(far)
    finally:
        done.set()
        thread.join()
        os.close(far)
