"""A package for `mpremote mip install`, and the command that installs it.

mip overwrites files blindly, and never removes one. So main.py is not in the package. A setup
script runs first: it checks MicroPython, and uses the same steps as `bbox flash` to put main.py in
place and clear the old release away.
"""

import json
from base64 import b64encode

from bbox_host import paths
from bbox_host.install.build import LOADER, OLDEST, compile_module

_SETUP = "bbox_setup"
_UNFINISHED = 'raise ImportError("the copy did not finish")'
_RUN = """

def run(beside=None):
    import sys

    os.remove("/{setup}.py")
    if sys.platform != "rp2" or sys.implementation.version < {oldest}:
        raise OSError("BBOX needs a Pico with MicroPython {oldest[0]}.{oldest[1]} or newer")
    prepare(False)
    for name, base64 in {files}:
        put(name, base64)
    commit(beside)
"""


def command(folder_url: str, beside: bool = False) -> str:
    """The mpremote command that installs the package at `folder_url`, which ends with a slash.

    A soft reset frees the stopped game's heap. From 1.30, mpremote makes one only when told to.
    """
    install = f"mip install --target / {folder_url}"
    call = f"import {_SETUP}; {_SETUP}.run({'beside=True' if beside else ''})"
    steps = (f"{install}{_SETUP}.py", f'exec "{call}"', f"{install}package.json")
    return f"mpremote soft-reset {' + '.join(steps)} + reset"


def _setup_script(files: dict[str, bytes]) -> bytes:
    first = [
        (name, b64encode(files[name])) for name in ("main.py", "blackbox.py", "bbox/board.txt")
    ]
    steps = (paths.TOOLS / "swap.py").read_text(encoding="utf-8")
    return (steps + _RUN.format(setup=_SETUP, oldest=OLDEST, files=first)).encode()


def package(files: dict[str, bytes]) -> dict[str, bytes]:
    """The package's own files, for a board that is to have these.

    Until the last file is in, `import bbox` fails, so that half a release never starts.
    """
    game = {path: data for path, data in files.items() if path != "main.py"}
    urls = [[path, path] for path in sorted(game, key=lambda path: path == LOADER)]
    return game | {
        f"{_SETUP}.py": _setup_script(files),
        "unfinished.mpy": compile_module("bbox/__init__.py", _UNFINISHED),
        "package.json": json.dumps({"urls": [[LOADER, "unfinished.mpy"], *urls]}).encode(),
    }
