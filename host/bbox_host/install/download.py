"""The official MicroPython for the Pico: pinned, checked and cached."""

import hashlib
import http.client
import os
import urllib.request
from pathlib import Path

from bbox_host import paths
from bbox_host.errors import UserError

NAME = "RPI_PICO-20250415-v1.25.0.uf2"
URL = f"https://micropython.org/resources/firmware/{NAME}"
SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
_LARGEST = 8 << 20


def _matches(data: bytes, sha256: str) -> bool:
    return hashlib.sha256(data).hexdigest() == sha256


def local_copy(sha256: str = SHA256) -> Path | None:
    """The file that MICROPYTHON_UF2 names or that the cache holds, if it is the pinned one."""
    for path in (Path(os.environ.get("MICROPYTHON_UF2", "")), paths.cache_folder() / NAME):
        if path.is_file() and _matches(path.read_bytes(), sha256):
            return path
    return None


def stock_firmware(url: str = URL, sha256: str = SHA256) -> Path:
    if path := local_copy(sha256):
        return path
    print(f"Downloading {url}")
    fix = "get it yourself and pass --firmware FILE"
    try:
        with urllib.request.urlopen(url, timeout=30) as response:
            data = response.read(_LARGEST)
    except (OSError, http.client.HTTPException) as error:
        raise UserError(f"cannot download {url} ({error}); {fix}") from None
    if not _matches(data, sha256):
        raise UserError(f"the download of {url} has the wrong SHA-256; try again, or {fix}")
    path = paths.cache_folder() / NAME
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path
