"""`make content`: each .po file in firmware/content/languages, built into the firmware's own form.

firmware/bbox/language.py explains that form. This also writes the template, bbox.pot.
"""

import argparse
import gettext
import re
import sys
from binascii import crc32
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from struct import pack

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import write_po

from bbox.language import COUNTS
from bbox_dev.generate import messages
from bbox_dev.generate.font_codes import ONLY_LARGE, PLACEHOLDER, encode
from bbox_dev.generate.po_files import check_name, read
from bbox_host import paths
from bbox_host.errors import UserError

FOLDER = messages.ROOT / "firmware" / "content" / "languages"
TEMPLATE = FOLDER / "bbox.pot"
_MILLIONS = re.compile(r"n != 0 && n % 1000000 == 0 \? (\d) : \d")
BUCKETS = 256  # One for each value of a key's low byte.
_LONGEST = 255  # A text's length is one byte. The screen holds far less.

# A header has no date or author, so that a file changes only when a text does.
_HEAD = """\
{about}
msgid ""
msgstr ""
"Project-Id-Version: BBOX\\n"
{fields}"Content-Type: text/plain; charset=UTF-8\\n"

"""


def forms(texts: object) -> list[str]:
    """The one text of a message, or each of its plural forms."""
    return [str(each) for each in texts] if isinstance(texts, tuple | list) else [str(texts or "")]  # pyright: ignore


def _check(english: list[str], text: str, on_screen: bool) -> None:
    """A plural form may leave out {count}, to say "one" in words."""
    known = {name for each in english for name in PLACEHOLDER.findall(each)}
    needed = set(PLACEHOLDER.findall(english[-1])) - ({"{count}"} if english[1:] else set[str]())
    used = set(PLACEHOLDER.findall(text))
    if "\t" in text and "\t" not in english[-1]:
        raise UserError("the English has no tab")
    if used - known:
        raise UserError(f"the English has no {min(used - known)}")
    if needed - used:
        raise UserError(f"{min(needed - used)} is missing")
    words, source = PLACEHOLDER.sub("", text), PLACEHOLDER.sub("", english[-1])
    if on_screen and source.isupper():
        if words != words.upper():
            raise UserError("write it in capitals, as the English is: the small font has no others")
        for letter in sorted(ONLY_LARGE & set(words) - set(source)):
            raise UserError(f"the small font has no {letter!r}")


def is_for_the_game(source: Message) -> bool:
    """The rest are the web page's own, which the browser draws."""
    return any(not path.endswith((".html", ".js")) for path, _ in source.locations)


def _entries(source: Message, texts: list[str]) -> Iterator[tuple[int, bytes]]:
    """The key and the font codes of each form that has been translated."""
    english = forms(source.id)
    kept = {name for each in english for name in PLACEHOLDER.findall(each)} | {"\t"}
    icons = any(path.endswith(".toml") for path, _ in source.locations)
    for number, text in enumerate(texts):
        if not text:
            continue
        _check(english, text, is_for_the_game(source))
        if is_for_the_game(source):
            before = bytes([number]) if source.pluralizable else (source.context or "").encode()
            name = before + (encode(english[0], kept, icons) if icons else english[0].encode())
            yield crc32(name), encode(text, kept, icons)


def translated(catalog: Catalog, template: Catalog) -> Iterator[tuple[Message, Message]]:
    """Each message of the template that a language has, and its entry there. None is fuzzy."""
    for source in template:
        entry = catalog.get(source.id, source.context) if source.id else None
        if entry and not entry.fuzzy and entry.pluralizable == source.pluralizable:
            yield source, entry


def build(path: Path, template: Catalog) -> bytes:
    """The built file of a language. Raises UserError, with the line, for a mistake in its .po."""
    catalog = read(path)
    buckets = [b""] * BUCKETS
    for source, entry in translated(catalog, template):
        try:
            for key, text in _entries(source, forms(entry.string)):
                place = len(buckets[key % BUCKETS])
                if len(text) > _LONGEST:
                    raise UserError(f"a text may have {_LONGEST} characters, not {len(text)}")
                buckets[key % BUCKETS] += pack("<IBB", key, len(text), crc32(text) & 255) + text
                if buckets[key % BUCKETS].find(pack("<I", key)) != place:
                    raise UserError("by chance this text's key is in use. Reword its English")
        except UserError as error:
            raise UserError(f"{path}, line {entry.lineno}: {error}") from None
    try:
        plurals = bytes(map(gettext.c2py(catalog.plural_expr), range(COUNTS)))
    except (ValueError, ZeroDivisionError) as error:
        raise UserError(f"{path}: its Plural-Forms cannot be used: {error}") from None
    if max(plurals) >= catalog.num_plurals:
        raise UserError(f"{path}: its Plural-Forms chooses more forms than its nplurals allows")
    return joined(plurals, buckets)


def joined(plurals: bytes, buckets: list[bytes]) -> bytes:
    starts = accumulate(map(len, buckets), initial=COUNTS + 4 * (BUCKETS + 1))
    return b"".join([plurals, pack(f"<{BUCKETS + 1}I", *starts), *buckets])


def names(folder: Path = FOLDER) -> dict[str, str]:
    """Each language's own name, by its code. English comes first."""
    found = {"en": messages.OWN_NAME}
    for path in sorted(folder.glob("*.po")):
        entry = read(path).get(messages.OWN_NAME)
        found[path.stem] = forms(entry and entry.string)[0] or path.stem
    return found


def _entries_text(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalog, 100, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def template_text(template: Catalog) -> bytes:
    about = "# The texts of BBOX. `make content` writes this file."
    return _HEAD.format(about=about, fields="").encode() + _entries_text(template)


def _new_catalog(code: str) -> Catalog:
    """Babel gives French and others a form for whole millions, which the game would never choose.

    It comes before the ordinary plural, so a translator would take it for that. It is left out.
    """
    try:
        catalog = Catalog(code, header_comment=f"# BBOX in {code}.")
    except ValueError as error:
        raise UserError(f"{code} is not a language's code: {error}") from None
    rule, dropped = _MILLIONS.subn(r"\1", catalog.plural_expr)
    catalog.mime_headers = [
        ("Plural-Forms", f"nplurals={catalog.num_plurals - dropped}; plural={rule};")
    ]
    return catalog


def _update(path: Path, template: Catalog) -> None:
    """As msgmerge does: a text whose English has changed a little is kept, and marked as fuzzy."""
    check_name(path)
    catalog = read(path) if path.exists() else _new_catalog(path.stem)
    about = catalog.header_comment
    fields = f'"Language: {path.stem}\\n"\n"Plural-Forms: {catalog.plural_forms}\\n"\n'
    catalog.update(template)
    path.write_bytes(_HEAD.format(about=about, fields=fields).encode() + _entries_text(catalog))


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the languages from their .po files.")
    parser.add_argument(
        "codes", nargs="*", help="first make these .po files, or give them any new texts"
    )
    codes = parser.parse_args().codes
    try:
        template = messages.template()
        TEMPLATE.write_bytes(template_text(template))
        for code in codes:
            _update(FOLDER / f"{code}.po", template)
        built = {path.stem: build(path, template) for path in sorted(FOLDER.glob("*.po"))}
    except UserError as error:
        sys.exit(str(error))
    paths.LANGUAGES.mkdir(exist_ok=True)
    for path in paths.LANGUAGES.glob("*.bin"):
        path.unlink()
    for code, data in built.items():
        (paths.LANGUAGES / f"{code}.bin").write_bytes(data)


if __name__ == "__main__":
    main()
