"""Where things are, in a checkout and in an installed wheel alike."""

from pathlib import Path

import platformdirs

import bbox

_HERE = Path(__file__).parent
_ROOT = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parent.parent

PACKAGE = Path(bbox.__file__).parent
CONTENT = PACKAGE / "content.bin"
LANGUAGES = PACKAGE / "languages"
BOARDS = _ROOT / "boards"
MAIN = _ROOT / "firmware" / "main.py"
TOOLS = _ROOT / "firmware" / "tools"


def data_files() -> dict[str, Path]:
    """The files that the firmware reads as it needs them, by their paths on a board."""
    files = [CONTENT, *sorted(LANGUAGES.glob("*.bin"))]
    return {path.relative_to(PACKAGE.parent).as_posix(): path for path in files}


def data_folder() -> Path:
    return platformdirs.user_data_path("bbox", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("bbox", appauthor=False)
