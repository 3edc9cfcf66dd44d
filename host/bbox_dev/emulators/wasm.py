"""The compiled firmware under real MicroPython: its WebAssembly build, which is 32-bit too."""

import json
import subprocess
from pathlib import Path
from typing import Self

from bbox_host.boards import boardfile, wiring
from bbox_host.install.build import compile_module, loose_files
from bbox_host.sim.handheld import spare_pins
from bbox_host.sim.oled import Oled

RIG = Path(__file__).parent / "rig"


class Wasm:
    """The `pico` board. With `every_key` it has the simulator's spare buttons too."""

    def __init__(
        self,
        every_key: bool = False,
        extra: dict[str, bytes] | None = None,
        modules: dict[str, str] | None = None,
    ) -> None:
        board = boardfile.load("pico")
        spare = spare_pins(board) if every_key else {}
        self.pins = {"enter": board.buttons["a"], "menu": board.buttons["b"]}
        self.pins |= {"note": board.buttons["b"]} | board.buttons | spare
        self.display = Oled(board.panel.controller)
        self._node = subprocess.Popen(
            ["node", str(RIG / "serve.mjs")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        sources = {"bbox/wiring.py": wiring.source(board, spare)} | (modules or {})
        files = loose_files(board, sources) | (extra or {})
        for name in ("rig", "dice"):
            source = (RIG / f"{name}.py").read_text("utf-8")
            files[f"{name}.mpy"] = compile_module(f"{name}.py", source)
        for name, data in files.items():
            self._ask(path=f"/pico/{name}", data=data.hex())
        # A Pico has these modules built in, but here they are partly Python and take up heap.
        self.run("import binascii, collections, gc, os, struct")
        self.run("os.chdir('/pico'); import rig")
        self._bare = 0
        self._bare = self.heap()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._node.communicate()

    def _ask(self, **request: str) -> str:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        if not line:
            raise RuntimeError("MicroPython stopped; `make test` installs it with npm")
        reply = json.loads(line)
        if reply["error"] or "Traceback" in reply["printed"]:
            raise RuntimeError(f"{reply['printed']}\n{reply['error']}")
        return reply["printed"]

    def run(self, code: str) -> str:
        """Returns what it printed."""
        return self._ask(code=code)

    def boot(self, still: bool = True) -> Self:
        """`still` stops all motion."""
        self.run(f"rig.boot({still})")
        return self

    def _numbers(self, keys: str) -> bytes:
        return bytes(self.pins[key] for key in keys.split())

    def press(self, keys: str) -> None:
        for key in keys.split():
            self._look_before(key)
            self.run(f"rig.press({self._numbers(key)!r})")

    def _look_before(self, key: str) -> None:
        """The app takes an ENTER that comes hard on another for half of a double press."""
        if key == "enter":
            self.wait(275)

    def wait(self, ms: int) -> None:
        self.run(f"rig.wait({ms})")

    def peak_heap(self, key: str) -> int:
        """The most live heap seen while the work that a key starts is being done."""
        self._look_before(key)
        self.run(f"rig.tap({self.pins[key]})")
        peak = self.heap()
        while self.run("rig.work(40)") == "True":
            peak = max(peak, self.heap())
        return peak

    def press_without_heap(self, keys: str, idle_ms: int = 0) -> None:
        self.run(f"rig.without_heap({self._numbers(keys)!r}, {idle_ms})")

    def traffic(self) -> int:
        """Pass what was sent since the last call to the display. Returns the bytes on the wire."""
        log = bytes.fromhex(self.run("rig.traffic()"))
        at = 0
        while at < len(log):  # each length byte counts for the address byte
            self.display.i2c(log[at + 1 : at + 1 + log[at]])
            at += 1 + log[at]
        return len(log)

    def picture(self) -> bytes:
        self.traffic()
        return self.display.picture()

    def heap(self) -> int:
        """Live bytes above the bare interpreter's. A collection runs only between calls."""
        self.run("gc.collect()")
        return int(self.run("rig.heap()")) - self._bare
