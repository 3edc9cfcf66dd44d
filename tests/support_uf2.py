from bbox_host.install import uf2

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


def fake_firmware(path, name="Pico with RP2040", family=RP2040, version="1.25.0"):
    """Laid out and labelled like the real thing, but it does not run."""
    program = f"MicroPython v{version} on 2025-04-15; Raspberry Pi {name}".encode().ljust(5000)
    pages = {0x10000000 + at: program[at : at + 256].ljust(256) for at in range(0, 5000, 256)}
    extra = uf2.Uf2(uf2.ABSOLUTE, {0x10FFFF00: b"\xef" * 256})
    path.write_bytes(uf2.encode(uf2.Uf2(family, pages, uf2.encode(extra) * (family == RP2350))))
    return path
