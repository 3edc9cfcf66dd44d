"""The languages that are installed. Only SETTINGS needs the list."""

from bbox import const, content
from bbox.language import Language

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Iterator


def languages() -> "Iterator[tuple[str, bytes]]":
    """The code of each, and its own name for itself. English comes first."""
    for index in range(content.count("languages")):
        item = content.read("languages", index).split(b" ", 1)
        code = item[0].decode()
        try:
            if index:
                Language(code).close()
        except OSError:  # Its file has been deleted, or was not copied whole.
            continue
        yield code, item[1]
