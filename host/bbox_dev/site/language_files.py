"""What the page fetches in order to speak a language; see host/web/language.js."""

import json
from pathlib import Path

from babel.messages.catalog import Catalog

from bbox.language import COUNTS
from bbox_dev.generate import languages, messages
from bbox_dev.site import bundle

FOLDER = "languages/"  # In the site.
_EMPTY = languages.joined(bytes(COUNTS), [b""] * languages.BUCKETS)  # A language with no texts.


def sources() -> list[Path]:
    return sorted(languages.FOLDER.glob("*.po"))


def _in_firmware(source: Path) -> str:
    return f"bbox/languages/{source.stem}.bin"


def stand_ins() -> dict[str, bytes]:
    """With these, SETTINGS offers every language before any has been fetched."""
    return {_in_firmware(source): _EMPTY for source in sources()}


def _page_texts(source: Path, template: Catalog) -> dict[str, str]:
    """Each translation by its English. As in gettext, any context comes first, and then U+0004."""
    return {
        f"{english.context}\x04{english.id}" if english.context else str(english.id): entry.string
        for english, entry in languages.translated(languages.read(source), template)
        if isinstance(entry.string, str)
        and entry.string
        and any(path.endswith((".html", ".js")) for path, _ in english.locations)
    }


def files(po_files: list[Path]) -> dict[str, bytes]:
    """A bundle for each language, with the game's texts and the page's own."""
    template = messages.template()
    return {
        f"{FOLDER}{source.stem}.bin": bundle.pack(
            {
                _in_firmware(source): languages.build(source, template),
                "page.json": json.dumps(_page_texts(source, template)).encode(),
            }
        )
        for source in po_files
    }
