"""The benchmark's baseline: on any change, redraw the whole view and send the whole frame, in the
transfers that MicroPython's stock SSD1306 driver makes."""

from bbox.app.loop import start
from bbox.device.pico import Pico

app = start(Pico())
while app.step():
    pass
i2c, draw = app.display.bus._i2c, app._draw
i2c.writeto(0x3C, b"\x00\x20\x00")  # horizontal addressing


def whole_view() -> None:
    app.canvas.clear()
    draw()


def whole_frame(changed: bool) -> bool:
    if changed:
        for command in b"\x21\x00\x7f\x22\x00\x07":
            i2c.writeto(0x3C, bytes((0x80, command)))
        i2c.writevto(0x3C, (b"\x40", app.display.pixels))
    return changed


app._draw, app.display.show = whole_view, whole_frame
app.run()
