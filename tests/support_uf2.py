import struct

import pytest

from bbox_host.install import download, uf2

RP2040, RP2350, RISC_V = 0xE48BFF56, 0xE48BFF59, 0xE48BFF5A
FLASH = 0x10000000
PICO_2 = {"name": "Raspberry Pi Pico2 with RP2350", "family": RP2350, "place": (0x100000, 768)}
PICO_W = {"name": "Raspberry Pi Pico W with RP2040", "place": (0x12C000, 212), "text": b"[CYW43]"}
FEATHER = {"name": "Adafruit Feather RP2040 with RP2040", "place": (0x100000, 1792)}

REAL = {  # each file's filesystem: its offset, and its number of blocks
    "RPI_PICO-20250415-v1.25.0.uf2": (0x0A0000, 352),
    "RPI_PICO-20260409-v1.29.0-preview.32.g8c6dfa5bd4.uf2": (0x0A0000, 352),
    "RPI_PICO_W-20250911-v1.26.1.uf2": (0x12C000, 212),
    "RPI_PICO2-20250415-v1.25.0.uf2": (0x100000, 768),
    "RPI_PICO2_W-20241129.uf2": (0x100000, 768),
    "RPI_PICO2_W-20260406-v1.28.0.uf2": (0x180000, 640),
}


def real(name):
    """A real firmware file from beside the emulator's. Without it, the test is skipped."""
    stock = download.local_copy()
    if not stock or not stock.with_name(name).is_file():
        pytest.skip(f"no {name} beside the file that MICROPYTHON_UF2 names")
    return stock.with_name(name)


def fake_firmware(
    path,
    name="Raspberry Pi Pico with RP2040",
    family=RP2040,
    version="v1.25.0",
    place=(0xA0000, 352),
    program="MicroPython",
    text=b"",
):
    """Labelled like the real thing, with pico-sdk's binary_info, but it does not run.

    `place` is the filesystem's offset and its number of blocks.
    """
    flash = bytearray(0x400)

    def add(data):
        flash.extend(data + b"\0")
        return FLASH + len(flash) - len(data) - 1

    def string(key, value):
        return add(struct.pack("<H2sII", 6, b"RP", key, add(value.encode())))

    def device(label, offset, blocks):
        fields = (add(label.encode()), FLASH + offset, 4096 * blocks, 0, 3)
        return add(struct.pack("<H2s4IH", 7, b"MP", *fields))

    add(f"{program} {version} on 2025-04-15\0; {name}\0".encode() + text)
    records = [string(0x02031C86, program), string(0x11A9BC3A, version), 0x20000100]
    records += [device(program, *place)] if place else []
    records += [device("ROMFS", 0x80000, 32)]
    start = add(struct.pack(f"<{len(records)}I", *records))
    header = (0x7188EBF2, start, start + 4 * len(records), add(bytes(4)), 0xE71AA390)
    struct.pack_into("<5I", flash, {RP2350: 0x124, RISC_V: 0}.get(family, 0x1D4), *header)
    pages = {FLASH + at: bytes(flash[at : at + 256]).ljust(256) for at in range(0, 5000, 256)}
    extra = uf2.encode(uf2.Uf2(uf2.ABSOLUTE, {0x10FFFF00: b"\xef" * 256}))
    path.write_bytes(uf2.encode(uf2.Uf2(family, pages, extra * (family in (RP2350, RISC_V)))))
    return path
