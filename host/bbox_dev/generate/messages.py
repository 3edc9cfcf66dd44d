"""Finds every text that is marked for translation, and lists them as gettext's template."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

from babel.messages.catalog import Catalog

from bbox_dev.generate import page_texts
from bbox_host.errors import UserError

ROOT = Path(__file__).parents[3]
OWN_NAME = "English"  # Each language translates this to its own name.

_CODE = ("firmware/bbox/**/*.py", "host/web/bbox_web/*.py")
_CONTENT = ("firmware/content/*.toml", "firmware/content/help/*.toml")
_PAGE = ("host/web/*.html", "host/web/*.js")
_MARKS = ("t", "tf", "tn", "later")
_TEXT_KEYS = ("title", "praise", "text", "before", "after")
_NOTE = "# Translators:"
WEB_ONLY = "Only the web page uses this, most often for a screen reader."


class Found(NamedTuple):
    english: str | tuple[str, str]  # A plural has both its forms.
    path: str
    notes: list[str]
    context: str | None = None


def _calls(node: ast.AST, notes: list[str]) -> Iterator[tuple[ast.Call, list[str]]]:
    if isinstance(node, ast.If) and ast.unparse(node.test) == "__debug__":
        notes = [WEB_ONLY]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _MARKS:
        yield node, notes
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, notes)


def _in_code(path: str, source: str) -> Iterator[Found]:
    """A comment for the translators stands on the line above its text."""
    lines = ["", "", *source.splitlines()]
    for call, notes in _calls(ast.parse(source), [WEB_ONLY] * path.startswith("host/")):
        mark = cast(ast.Name, call.func).id
        values = [each.value if isinstance(each, ast.Constant) else None for each in call.args[:2]]
        texts = [each.decode() for each in values if isinstance(each, bytes)]
        if not isinstance(values[0], bytes):
            if mark in ("t", "tf") and isinstance(
                call.args[0], ast.Name | ast.Attribute | ast.Subscript
            ):
                continue  # later() has marked it, or it comes from the content.
            raise UserError(f'{path}, line {call.lineno}: give {mark}() one plain b"text"')
        above = lines[call.lineno].strip()
        notes = notes + [above.removeprefix(_NOTE).strip()] * above.startswith(_NOTE)
        if mark == "tn":
            yield Found((texts[0], texts[1]), path, notes)
        else:
            yield Found(texts[0], path, notes, texts[1] if len(texts) > 1 else None)


def _in_content(path: str, table: dict[str, Any]) -> Iterator[Found]:
    for key, value in table.items():
        if key in _TEXT_KEYS:
            yield Found(value.strip(), path, [])
        elif isinstance(value, list):
            for each in cast(list[Any], value):
                yield from _in_content(path, each)


def _files(root: Path, patterns: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for path in (path for pattern in patterns for path in sorted(root.glob(pattern))):
        yield path.relative_to(root).as_posix(), path.read_text("utf-8-sig")


def find(root: Path = ROOT) -> Iterator[Found]:
    yield Found(
        OWN_NAME, "firmware/content/languages", ["Give your language's own name for itself."]
    )
    for path, source in _files(root, _CODE):
        yield from _in_code(path, source)
    for path, source in _files(root, _CONTENT):
        yield from _in_content(path, tomllib.loads(source))
    for path, source in _files(root, _PAGE):
        read = page_texts.in_html if path.endswith(".html") else page_texts.in_javascript
        for english, notes, context in read(source):
            yield Found(english, path, notes, context)


def template(root: Path = ROOT) -> Catalog:
    catalog = Catalog()
    for english, path, notes, context in find(root):
        catalog.add(english, locations=[(path, 0)], auto_comments=notes, context=context)
    return catalog
