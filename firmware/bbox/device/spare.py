"""The spare copy of the save and the learnt wiring, in sectors that an image leaves as they are.

An image has twelve reserved files, of one 4 KiB sector each, which end one sector before the end of
the filesystem. So littlefs never uses those sectors, and they are written here through rp2.Flash.
That is done only while each file reads the same as its sector, and has the sector's number as its
time of modification, which any write through MicroPython replaces.

The sectors are two slots of six. A slot has these fields, with their sizes in little-endian bytes:

    4     The CRC-32 of the next 508 bytes
    4     BBS1
    4     The sequence number, from 1
    2, 2  The sizes of the save and of the wiring, or 0 for none
    496   The wiring's file, and then zeros
    any   The save's file, which ends with its own CRC

The spare copy is the slot with the higher number, of those whose two CRCs are right. A new copy
goes to the other slot, with its first 512 bytes last. It is checked, and then the old slot's first
512 bytes are cleared. A save with a wrong CRC is never copied.

A power-up looks at the slots only if there is no save, or if the file `due` exists. That file is
made before a save is erased or replaced, and removed once the copy is made. If the files have left
their sectors, any whole copy still there is cleared instead. Only an image's first start brings the
copy back as the save. At any other, it is set aside as a numbered save.

storage.py loads this for one call at a time. It has few names, since MicroPython never frees one.
"""

import gc
import os
from binascii import crc32
from struct import pack, unpack

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Callable, Iterator

    from rp2 import Flash

    Read = Callable[[str, int], bytes | None]
    Write = Callable[..., None]

_FOLDER = const("bbox-spare/")
_SAVE = const("bbox-data/save")
_WIRING = const("bbox-data/wiring")
_NEW_IMAGE = const("new")  # An image puts this file among the reserved ones, until it has started.
_DUE = const("bbox-data/due")  # While this file exists, every power-up comes here.

_SECTOR = const(4096)
_SLOT = const(6)  # sectors
_PIECE = const(512)  # Flash is programmed in whole pages, of half this size.
# A slot's first piece is a header and the wiring. The header is the CRC of the rest of that piece,
# a mark, the sequence number, and the sizes of the save and the wiring. The save comes next.
_HEADER = const("<I4sIHH")
_HEADER_SIZE = const(16)
_MARK = const(b"BBS1")
_SEALED = const(0x2144DF1C)  # This is the CRC of any bytes that end with their own, as a save does.
_COUNT, _ERASE = const(4), const(6)  # A block device's ioctl() has these numbers for them.


class _Slot:
    """`number` is its sequence number, or 0 if it holds no whole copy."""

    def __init__(self, flash: "Flash", start: int) -> None:
        self.flash, self.start = flash, start
        head = self._piece(0, _PIECE)
        check, mark, self.number, self.size, length = unpack(_HEADER, head[:_HEADER_SIZE])
        self.wiring = bytes(head[_HEADER_SIZE:][:length])
        if (check, mark) != (crc32(head[4:]), _MARK) or not _is_whole(self.pieces()):
            self.number, self.size, self.wiring = 0, 0, b""

    def _piece(self, at: int, size: int) -> bytearray:
        piece = bytearray(size)
        self.flash.readblocks(self.start + at // _SECTOR, piece, at % _SECTOR)
        return piece

    def pieces(self) -> "Iterator[bytearray]":
        """Its save. During a game there may be no room for the whole of one."""
        for at in range(0, self.size, _PIECE):
            yield self._piece(_PIECE + at, min(_PIECE, self.size - at))

    def same(self, size: int) -> bool:
        """Whether its save is the one in the file, which has this size."""
        if size != self.size:
            return False
        # Reading the file to its end closes it.
        stored = self.pieces()
        return all([piece == bytes(next(stored)) for piece in _pieces(size)])

    def write(self, at: int, data: bytes) -> None:
        """Program one piece. With an offset, writeblocks() erases nothing."""
        piece = data + bytes(_PIECE - len(data))
        self.flash.writeblocks(self.start + at // _SECTOR, piece, at % _SECTOR)

    def store(self, number: int, size: int, wiring: bytes) -> None:
        """The header goes last, so a power cut leaves either a whole copy or none."""
        for at in range(0, _PIECE + size, _SECTOR):
            self.flash.ioctl(_ERASE, self.start + at // _SECTOR)
        for place, piece in enumerate(_pieces(size)):
            self.write(_PIECE + _PIECE * place, piece)
        head = pack(_HEADER, 0, _MARK, number, size, len(wiring))[4:] + wiring
        head += bytes(_PIECE - 4 - len(head))
        self.write(0, crc32(head).to_bytes(4, "little") + head)


def _pieces(size: int) -> "Iterator[bytes]":
    """The save's file, which need not exist if the size is 0."""
    if size:
        with open(_SAVE, "rb") as file:
            for _ in range(0, size, _PIECE):
                yield file.read(_PIECE)


def _is_whole(pieces: "Iterator[bytes | bytearray]") -> bool:
    """Whether a save has the right CRC. Having no save at all is no fault."""
    check = None
    for piece in pieces:
        check = crc32(piece, check or 0)
    return check in (None, _SEALED)


def _is_reserved(flash: "Flash", first: int, number: int) -> bool:
    """Whether a reserved file still lies in its sector.

    To read the same proves little, since a copy of the file would, and so would any two blank
    sectors. So the image also gives the file its sector's number as its time of modification.
    MicroPython replaces that whenever it writes a file, which is the only way for one to move.
    """
    name, raw = _FOLDER + str(number), bytearray(_PIECE)
    if os.stat(name)[8] != first + number:
        return False
    with open(name, "rb") as file:
        for at in range(0, _SECTOR, _PIECE):
            flash.readblocks(first + number, raw, at)
            if file.read(_PIECE) != raw:
                return False
    return True


def _first_sector(flash: "Flash") -> int:
    return (flash.ioctl(_COUNT, 0) or 0) - 1 - 2 * _SLOT


def _are_reserved(flash: "Flash") -> bool:
    try:
        return all([_is_reserved(flash, _first_sector(flash), n) for n in range(2 * _SLOT)])
    except OSError:  # One has been deleted.
        return False


def _copy(current: _Slot, other: _Slot, size: int, wiring: bytes) -> None:
    """Leave one slot with the save and the wiring, and the other with nothing that could return."""
    same = wiring == current.wiring and current.same(size)
    if same and not other.number:
        return
    if size > _SLOT * _SECTOR - _PIECE or not _is_whole(_pieces(size)):
        return  # The next power-up sets that save aside, and then needs the spare copy.
    if not _are_reserved(current.flash):
        return
    if not same:
        other.store(current.number + 1, size, wiring)
        current, other = _Slot(other.flash, other.start), current
        if not current.number:
            raise OSError("BBOX: no spare copy was made, since the flash is worn out.")
    other.write(0, b"")


def _bring_back(current: _Slot, is_new: bool, read: "Read", write: "Write") -> None:
    """Give a new image the files that it lacks. If the save has gone in any other way, or the
    image has brought another, set the spare one aside, as save.1 or so."""
    if is_new and current.wiring and read(_WIRING, 1) is None:
        write(_WIRING, current.wiring)
    is_missing = read(_SAVE, 1) is None
    if current.size and is_missing and is_new:
        write(_SAVE, *current.pieces())
    elif current.size and (is_missing or (is_new and not current.same(os.stat(_SAVE)[6]))):
        number = 1
        while read("%s.%d" % (_SAVE, number), 1) is not None:
            number += 1
        write("%s.%d" % (_SAVE, number), *current.pieces())
    if is_new:
        os.remove(_FOLDER + _NEW_IMAGE)


def before_replacing() -> None:
    """The save or the wiring is about to be replaced, and no image may bring the old one back."""
    import rp2

    if not hasattr(rp2, "Flash"):
        return
    flash = rp2.Flash()
    if _are_reserved(flash):
        with open(_DUE, "wb"):  # If the power is cut, the next power-up makes the copy.
            return
    # No new copy can be made, so any old one is spoilt. Its two CRCs show that it is no other file.
    for start in (0, _SLOT):
        slot = _Slot(flash, _first_sector(flash) + start)
        if slot.number:
            slot.write(0, b"")


def keep(read: "Read", write: "Write") -> None:
    """Bring the spare copy up to date, with storage.py's functions for files."""
    import rp2

    names = os.listdir(_FOLDER)
    if hasattr(rp2, "Flash") and all(str(number) in names for number in range(2 * _SLOT)):
        flash = rp2.Flash()
        first = _first_sector(flash)
        current, other = _Slot(flash, first), _Slot(flash, first + _SLOT)
        if other.number > current.number:
            current, other = other, current
        _bring_back(current, _NEW_IMAGE in names, read, write)
        start = read(_SAVE, 1)
        if start != b"":  # An empty file is a damaged save, which is not the same as having none.
            size = os.stat(_SAVE)[6] if start else 0
            _copy(current, other, size, read(_WIRING, _PIECE - _HEADER_SIZE) or b"")
    if read(_DUE, 1) is not None:
        os.remove(_DUE)
        gc.collect()  # Otherwise a power-up would scatter the app's code among this garbage.
