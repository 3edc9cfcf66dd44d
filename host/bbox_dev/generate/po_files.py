"""Reads a .po file with Babel, and refuses the slips of editing that Babel would misread."""

import codecs
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from bbox_host.errors import UserError

_CODE = re.compile(r"[a-z]{2,3}(_[A-Z][A-Za-z]+)*")
_LINE = re.compile(r'(?:(msg[\w\[\]]+)\s+)?"((?:[^"\\]|\\.)*)"')
_PLURAL_FORMS = re.compile(r"Plural-Forms:(?!\s*nplurals\s*=\s*\d)")


def check_name(path: Path) -> None:
    """The name goes into saves and paths, and is matched with a browser's languages."""
    if path.stem == "en":
        raise UserError(f"{path}: English needs no file, as it stands in the source")
    if not _CODE.fullmatch(path.stem):
        raise UserError(f"{path}: name it with a language's code, as in fr.po or pt_BR.po")


def _lines(path: Path) -> list[str]:
    """In the charset that its header gives, or else in UTF-8."""
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    declared = re.search(rb"charset=(?!CHARSET)([\w-]+)", data)
    lines: list[str] = []
    for number, line in enumerate(data.splitlines(), 1):
        try:
            lines.append(line.decode(declared[1].decode() if declared else "utf-8").strip())
        except (UnicodeError, LookupError):
            advice = "save the file as UTF-8, with charset=UTF-8 in its header"
            raise UserError(f"{path}, line {number}: {advice}") from None
    return lines


def _check(path: Path, lines: list[str]) -> None:
    """Babel drops the ends of a text that lacks its quotes, and the second of two equal entries."""
    entries: list[tuple[int, list[str]]] = []  # The line of each, and its context and its English.
    keyword = ""
    for number, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            continue
        found = _LINE.fullmatch(line)
        if not found:
            advice = 'put the text between two plain quotes, and write any inside it as \\"'
            raise UserError(f"{path}, line {number}: {advice}")
        if _PLURAL_FORMS.search(line):
            example = "nplurals=2; plural=(n != 1);"
            raise UserError(f"{path}, line {number}: fill in its Plural-Forms, as in {example}")
        if found[1] in ("msgctxt", "msgid") and keyword != "msgctxt":
            entries.append((number, ["", ""]))
        keyword = found[1] or keyword
        if keyword in ("msgctxt", "msgid"):
            entries[-1][1][keyword == "msgid"] += found[2]
    first: dict[tuple[str, ...], int] = {}
    for number, entry in entries:
        if (other := first.setdefault(tuple(entry), number)) != number:
            raise UserError(f"{path}, line {number}: this text is already at line {other}")


def _blank(lines: re.Match[str]) -> str:
    return "\n" * lines[0].count("\n")


def read(path: Path) -> Catalog:
    """Raises UserError, with the line, for a mistake."""
    check_name(path)
    # Obsolete entries are of no use, and Babel cannot read those that msgmerge has made fuzzy.
    # Their flags go too, so that the next entry does not get them.
    text = re.sub(r"^(#(?!~).*\n)*#~.*", _blank, "\n".join(_lines(path)), flags=re.MULTILINE)
    lines = text.split("\n")
    _check(path, lines)
    try:
        return read_po(lines, abort_invalid=True)
    except PoFileError as error:  # It counts lines from 0, and ends its message with the number.
        cause = str(error).rpartition(" on ")[0]
        raise UserError(f"{path}, line {error.lineno + 1}: {cause}") from None
    except ValueError as error:
        raise UserError(f"{path}: {error}") from None
