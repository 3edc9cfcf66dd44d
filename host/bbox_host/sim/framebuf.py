"""As much of MicroPython's `framebuf` as the firmware uses. Tests compare it with the real one."""

MONO_VLSB = 0
GS8 = 6


class FrameBuffer:
    def __init__(self, buffer: bytearray | memoryview, width: int, height: int, mode: int) -> None:
        self.buffer, self.width, self.height, self.mode = buffer, width, height, mode
        self.clipped = 0  # one-bit drawings that did not fit

    def pixel(self, x: int, y: int, colour: int) -> None:
        self.fill_rect(x, y, 1, 1, colour)

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.hline(x, y, width, colour)
        self.hline(x, y + height - 1, width, colour)
        self.vline(x, y, height, colour)
        self.vline(x + width - 1, y, height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        top, bottom = max(y, 0), min(y + height, self.height)
        self.clipped += (right - left, bottom - top) != (width, height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        for page in range(top >> 3, (bottom + 7) >> 3):
            span = slice(page * self.width + left, page * self.width + right)
            table = (_SET if colour else _CLEAR)[rows >> 8 * page & 255]
            self.buffer[span] = bytes(self.buffer[span]).translate(table)

    def line(self, x: int, y: int, x2: int, y2: int, colour: int) -> None:
        across, down = abs(x2 - x), abs(y2 - y)
        if not across or not down:
            self.fill_rect(min(x, x2), min(y, y2), across + 1, down + 1, colour)
            return
        step_x, step_y = (1 if x2 > x else -1), (1 if y2 > y else -1)
        steps = max(across, down)
        for n in range(steps + 1):  # halves round away from the start
            along_x, along_y = ((2 * n * size + steps) // (2 * steps) for size in (across, down))
            self.pixel(x + step_x * along_x, y + step_y * along_y, colour)

    def blit(self, source: "FrameBuffer", x: int, y: int) -> None:
        """Between two grey buffers, or from a one-bit buffer up to eight pixels high."""
        if self.mode == GS8:
            left, right = max(x, 0), min(x + source.width, self.width)
            for row in range(max(y, 0), min(y + source.height, self.height)):
                to, start = row * self.width, (row - y) * source.width - x
                self.buffer[to + left : to + right] = source.buffer[start + left : start + right]
            return
        if not (0 <= x <= self.width - source.width and 0 <= y <= self.height - source.height):
            self.clipped += 1
            for column in range(source.width):
                for row in range(source.height):
                    self.pixel(x + column, y + row, source.buffer[column] >> row & 1)
            return
        buffer, width, shift = self.buffer, self.width, y & 7
        mask = ((1 << source.height) - 1) << shift
        at = (y >> 3) * width + x
        for column in source.buffer[: source.width]:
            bits = column << shift & mask
            buffer[at] = buffer[at] & ~mask | bits & 255
            if mask > 255:
                buffer[at + width] = buffer[at + width] & ~(mask >> 8) | bits >> 8
            at += 1


_SET = [bytes(byte | mask for byte in range(256)) for mask in range(256)]
_CLEAR = [bytes(byte & ~mask for byte in range(256)) for mask in range(256)]
