"""Files, as in bbox/platform.pyi, in the browser's storage, which other tabs share."""

from bbox import const
from bbox.records.save import SAVE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox_web.host import Shelf


class Files:
    def __init__(self, shelf: "Shelf") -> None:
        self._shelf = shelf
        self._seen: str | None = None  # the stored save, as this tab last read or wrote it
        self._refused: str | None = None  # a newer one, which the browser would not store

    def stale(self) -> bool:
        """Whether another tab has saved since."""
        return self._shelf.get(SAVE) != self._seen

    def read(self, name: str, most: int) -> "bytes | None":
        text = self._shelf.get(name)
        if name == SAVE:
            if text != self._seen:
                self._seen, self._refused = text, None
            text = self._refused or text
        try:
            return None if text is None else bytes.fromhex(text)[:most]
        except ValueError:
            raise OSError("not hexadecimal")

    def write(self, name: str, *pieces: bytes) -> None:
        text = b"".join(pieces).hex()
        if name != SAVE:
            self._store(name, text)
            return
        if self.stale():
            raise OSError("another tab has saved")
        self._refused = text
        self._store(name, text)
        self._seen, self._refused = text, None

    def set_aside(self, name: str) -> str:
        number = 1
        while self._shelf.get("%s.%d" % (name, number)) is not None:
            number += 1
        kept = "%s.%d" % (name, number)
        self._store(kept, self._shelf.get(name))
        self._store(name, None)
        self._seen = self._shelf.get(SAVE)
        return kept

    def _store(self, name: str, text: "str | None") -> None:
        if not self._shelf.set(name, text):
            raise OSError("refused")
