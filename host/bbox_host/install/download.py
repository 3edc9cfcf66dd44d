"""The official MicroPython for the Pico and the Pico 2: pinned, checked and cached."""

import hashlib
import http.client
import os
import urllib.request
from pathlib import Path
from typing import NamedTuple

from bbox_host import output, paths
from bbox_host.errors import UserError

_SITE = "https://micropython.org/resources/firmware/"
_LARGEST = 8 << 20


class Pinned(NamedTuple):
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


PINNED = {
    "pico": Pinned(
        _SITE + "RPI_PICO-20250415-v1.25.0.uf2",
        "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    ),
    "pico2": Pinned(  # Before 1.26, MicroPython never lets an RP2350 rest.
        _SITE + "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
    ),
}
URL = PINNED["pico"].url  # The emulator runs this one.


def local_copy(model: str = "pico") -> Path | None:
    """The pinned file, if MICROPYTHON_UF2 names it, or it lies beside that one or in the cache."""
    pinned = PINNED[model]
    named = Path(os.path.expanduser(os.environ.get("MICROPYTHON_UF2", "")))
    for path in (named, named.parent / pinned.name, paths.cache_folder() / pinned.name):
        if path.is_file() and pinned.matches(path.read_bytes()):
            return path
    return None


def at_hand() -> dict[str, Path]:
    """The pinned files that need no download, by model."""
    return {model: path for model in PINNED if (path := local_copy(model))}


def stock_firmware(model: str) -> Path:
    if path := local_copy(model):
        return path
    pinned = PINNED[model]
    print(f"Downloading {pinned.url}", flush=True)
    fix = "get it yourself and pass --firmware FILE"
    try:
        with urllib.request.urlopen(pinned.url, timeout=30) as response:
            data = response.read(_LARGEST)
    except (OSError, http.client.HTTPException) as error:
        raise UserError(f"cannot download {pinned.url} ({error}); {fix}") from None
    if not pinned.matches(data):
        raise UserError(f"the download of {pinned.url} has the wrong SHA-256; try again, or {fix}")
    path = paths.cache_folder() / pinned.name
    path.parent.mkdir(parents=True, exist_ok=True)
    output.write(path, data)
    return path


def choose(choice: Path | None, chip: str) -> Path:
    """The file for --firmware: a path, a pinned model's name, or nothing for the chip's own."""
    if choice is None:
        return stock_firmware("pico2" if chip == "rp2350" else "pico")
    if str(choice).lower() in PINNED and not choice.is_file():
        return stock_firmware(str(choice).lower())
    return Path(os.path.expanduser(choice))
