"""Catches text that is drawn outside the screen, or outside the area that it belongs to."""

from bbox_dev.reader import columns


def watch_text(handheld):
    """Make the handheld raise if its firmware ever does that."""
    canvas = handheld.firmware.load("bbox.ui.canvas")
    renew, keep, write = canvas.Canvas.renew, canvas.Canvas.keep_scene, canvas.kernel.write
    areas = []

    def noting_renew(self, area, *rest):
        renewed = renew(self, area, *rest)
        areas.extend([area] * renewed)
        return renewed

    def forgetting_keep(self):
        areas.clear()
        keep(self)

    def checked_write(pixels, font, text, length, x, y):
        assert min(text, default=32) >= 32, text
        dots = columns(text.decode("latin-1"), font)
        rows = [y + row for row in range(8) if any(column >> row & 1 for column in dots)]
        for area in [canvas.SCREEN, *areas[-1:]] if rows else ():
            across = area.x <= x <= area.x + area.width - len(dots)
            assert across and area.y <= rows[0] <= rows[-1] < area.y + area.height, text
        return write(pixels, font, text, length, x, y)

    canvas.Canvas.renew, canvas.Canvas.keep_scene = noting_renew, forgetting_keep
    canvas.kernel.write = checked_write
    menu = handheld.firmware.load("bbox.ui.menu").Menu
    draw = menu.draw

    def checked_draw(self, canvas):
        assert self.rows() >= min(len(self.items), 2), self.lines
        draw(self, canvas)

    menu.draw = checked_draw
    return handheld
