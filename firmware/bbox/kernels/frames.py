"""Finding what changed in a frame."""

from bbox import const

ptr8 = bytearray

_GAP = const(12)  # Sending fewer unchanged bytes than this is quicker than starting a transfer.
_SHORT = const(16)
_HEADER = const(7)


def gather(pixels: ptr8, shown: ptr8, packet: ptr8, at: int, offset: int) -> int:
    """Make a packet of the next run of changes from `at` to the end of its page, and note the run
    in `shown`. Returns 256 times where the run ends, plus its length; or 0 if there is none.

    A run is padded to an even length, or a long one to a multiple of 8. The driver then needs only
    a few views of the packet.

    The packet is as I2C wants it: three commands, each after a control byte, and then the data.
    """
    limit = (at | 127) + 1
    while pixels[at] == shown[at]:
        at += 1
        if at == limit:
            return 0
    end = at + 1
    ahead = end
    while ahead < limit and ahead - end < _GAP:
        ahead += 1
        if pixels[ahead - 1] != shown[ahead - 1]:
            end = ahead
    step = 2 if end - at <= _SHORT else 8
    while (end - at) & (step - 1):
        if end < limit:
            end += 1
        else:
            at -= 1
    column = (at & 127) + offset
    packet[1] = 0xB0 + (at >> 7)
    packet[3] = column & 15
    packet[5] = 0x10 + (column >> 4)
    length = end - at
    to = _HEADER
    while at < end:
        byte = pixels[at]
        packet[to] = byte
        shown[at] = byte
        to += 1
        at += 1
    return (end << 8) + length
