"""The benchmark's baseline: on any change, redraw the view and send the whole frame, in the
transfers that MicroPython's stock SSD1306 driver makes."""

from bbox.app.start import start

app = start()
while app.step():
    pass
i2c = app.panel.bus.i2c
i2c.writeto(0x3C, b"\x00\x20\x00")  # horizontal addressing


def whole_frame() -> bool:
    if not app.screen.dirty:
        return False
    app.views[-1].draw()
    app.screen.dirty = 0
    for command in b"\x21\x00\x7f\x22\x00\x07":
        i2c.writeto(0x3C, bytes((0x80, command)))
    i2c.writevto(0x3C, (b"\x40", app.screen.pixels))
    return True


app.panel.show = whole_frame
app.run()
