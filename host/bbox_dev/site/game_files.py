"""The files that the page needs in order to play, which are also those that it keeps offline."""

import hashlib
import json
import re
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from bbox_dev.site import bundle, language_files
from bbox_host.errors import UserError
from bbox_host.install.build import compile_all, firmware_sources
from bbox_host.sim.picture import LIT

Files = dict[str, bytes]  # Each file's contents, by its path.

ROOT = Path(__file__).parents[3]
INTERPRETER = ROOT / "node_modules" / "@micropython" / "micropython-webassembly-pyscript"
_SOURCES = ROOT / "host" / "web"
_SERVED = (".html", ".css", ".js", ".webmanifest")
_WORKER = "worker.js"
_NOTE = re.compile(r"<!-- Translators:.*?-->\s*", re.DOTALL)
_PICO_ONLY = ("bbox/device/", "bbox/inputs/", "bbox/auto/")
_SHARED = ("bbox/inputs/controls.py", "bbox/inputs/scheme.py")
_MICROPYTHON = """
MicroPython, in this page and in the UF2 files, is under the same licence, and is
Copyright (c) Damien P. George and its other contributors. The libraries built into it have
their own, which it lists at https://github.com/micropython/micropython/blob/master/LICENSE
"""


def _firmware() -> bytes:
    """The compiled modules and the content. WebAssembly cannot run machine code."""
    sources = {
        path: text
        for path, text in firmware_sources().items()
        if path in _SHARED or not path.startswith(_PICO_ONLY)
    }
    for path in sorted(_SOURCES.glob("bbox_web/*.py")):
        sources[path.relative_to(_SOURCES).as_posix()] = path.read_text("utf-8")
    modules = {
        path: data
        for path, data in compile_all(sources).items()
        if not path.startswith(("bbox/native/", "bbox/languages/"))
    }
    return bundle.pack(modules | language_files.stand_ins())


def _index() -> bytes:
    """The page, with the languages' codes, and without the notes for translators."""
    codes = " ".join(source.stem for source in language_files.sources())
    page = _NOTE.sub("", (_SOURCES / "index.html").read_text("utf-8"))
    return page.replace("<!-- languages -->", codes).encode()


def _icon(size: int) -> bytes:
    """A ray that is turned by an atom, well inside whatever shape a phone cuts out."""
    image = Image.new("RGB", (32, 32), "#ffb526")
    draw = ImageDraw.Draw(image)
    draw.rectangle((7, 7, 24, 24), "black")
    draw.rectangle((7, 14, 15, 15), LIT)
    draw.rectangle((14, 7, 15, 15), LIT)
    draw.rectangle((18, 17, 20, 21), LIT)
    draw.rectangle((17, 18, 21, 20), LIT)
    png = BytesIO()
    image.resize((size, size), Image.Resampling.NEAREST).save(png, "PNG", optimize=True)
    return png.getvalue()


def files() -> Files:
    if not INTERPRETER.is_dir():
        raise UserError("MicroPython's WebAssembly build is missing; run `npm install`")
    own = [path for path in sorted(_SOURCES.iterdir()) if path.suffix in _SERVED]
    return {path.name: path.read_bytes() for path in own} | {
        "index.html": _index(),
        "micropython.js": (INTERPRETER / "micropython.mjs").read_bytes(),
        "micropython.wasm": (INTERPRETER / "micropython.wasm").read_bytes(),
        "firmware.bin": _firmware(),
        **language_files.files(language_files.sources()),
        "icon-192.png": _icon(192),
        "icon-512.png": _icon(512),
        "licences.txt": (ROOT / "LICENSE").read_bytes() + _MICROPYTHON.encode(),
    }


def worker(page: Files) -> Files:
    """The service worker for these files. Its version changes whenever one of them does."""
    version = hashlib.sha256(b"".join(page.values())).hexdigest()[:16]
    languages = [name for name in page if name.startswith(language_files.FOLDER)]
    first = [name for name in page if name not in (_WORKER, *languages)]
    kept = ["./" if name == "index.html" else name for name in first]
    release = json.dumps({"version": version, "files": kept, "languages": languages})
    return {_WORKER: f"const RELEASE = {release};\n".encode() + page[_WORKER]}
