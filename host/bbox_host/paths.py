"""Where things are, in a checkout and in an installed wheel alike."""

from pathlib import Path

import platformdirs

import bbox

_HERE = Path(__file__).parent
_ROOT = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parent.parent

PACKAGE = Path(bbox.__file__).parent
CONTENT = PACKAGE / "content.bin"
BOARDS = _ROOT / "boards"
MAIN = _ROOT / "firmware" / "main.py"
TOOLS = _ROOT / "firmware" / "tools"


def data_folder() -> Path:
    return platformdirs.user_data_path("bbox", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("bbox", appauthor=False)
