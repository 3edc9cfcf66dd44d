"""Files, as in bbox/platform.pyi, in the browser's storage, which other tabs share."""

from bbox import const
from bbox.records.profile import SAVE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox_web.host import Host


class Files:
    """Each file is stored as hexadecimal text."""

    def __init__(self, host: "Host") -> None:
        self._host, self._shelf = host, host.shelf
        self._seen: str | None = None  # The stored save, as this tab last read or wrote it.
        self._refused: dict[str, str] = {}  # Files that the browser would not store, by name.

    def stale(self) -> bool:
        """Whether another tab has saved since this one last looked.

        If the browser has erased the save, this tab's is the only one left, so it is not stale.
        """
        return self._shelf.get(SAVE) not in (self._seen, None)

    def read(self, name: str, most: int) -> "bytes | None":
        text = self._shelf.get(name)
        if name == SAVE and text != self._seen:
            self._seen = text
            self._refused.pop(SAVE, None)
        text = self._refused.get(name, text)
        try:
            return None if text is None else bytes.fromhex(text)[:most]
        except ValueError:
            raise OSError("not hexadecimal")

    def write(self, name: str, *pieces: bytes) -> None:
        """A file that the browser refuses can still be read, for as long as this visit lasts."""
        if name == SAVE and self.stale():
            raise OSError("another tab has saved")
        text = self._refused[name] = b"".join(pieces).hex()
        if name.startswith(SAVE + "."):
            self._host.kept_a_save()
        self._store(name, text)
        del self._refused[name]
        if name == SAVE:
            self._seen = text

    def remove(self, name: str) -> None:
        self._store(name, None)

    def set_aside(self, name: str) -> str:
        kept = "%s.%d" % (name, len(self._kept(name)) + 1)
        self._store(kept, self._refused.get(name) or self._shelf.get(name))
        self._store(name, None)
        self._refused.pop(name, None)
        self._seen = self._shelf.get(SAVE)
        self._host.kept_a_save()
        return kept

    def keep_spare(self) -> None:
        """An update of the page leaves the browser's storage alone."""

    def earlier_saves(self) -> "list[str]":
        """The saves that have been replaced or set aside, in hexadecimal, the latest first."""
        return list(reversed(self._kept(SAVE)))

    def keep(self, save: bytes) -> None:
        """Add one to the earlier saves, unless it is there already."""
        kept = self._kept(SAVE)
        if save.hex() not in kept:
            self.write("%s.%d" % (SAVE, len(kept) + 1), save)

    def _kept(self, name: str) -> "list[str]":
        """The files that have this name and a number, from 1 on."""
        texts: list[str] = []
        while True:
            numbered = "%s.%d" % (name, len(texts) + 1)
            text = self._refused.get(numbered, self._shelf.get(numbered))
            if text is None:
                return texts
            texts.append(text)

    def _store(self, name: str, text: "str | None") -> None:
        if not self._shelf.set(name, text):
            raise OSError("refused")
