"""Finds the texts of the web page's own HTML and JavaScript, each with its notes for translators.

In JavaScript, t() and later() mark them. In HTML nothing needs a mark: every text is translated,
unless it is within an element that has lang="en" or translate="no". words.js has the same rule.
So a sentence must have no element inside it. data-context gives gettext's context to all within.
"""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from typing import NamedTuple

from babel.messages.extract import extract_javascript

Text = tuple[str, list[str], str | None]  # The English, its notes, and its context.

_NOTE = "Translators:"
_ATTRIBUTES = ("aria-label", "placeholder")
_UNCLOSED = ("meta", "link", "input", "img", "br", "hr")
_WORD = re.compile(r"\w\w")  # A key's letter or an arrow is the same in every language.


class _Within(NamedTuple):
    """What holds for the texts within an element."""

    translated: bool
    notes: list[str]
    context: str | None


class _Reader(HTMLParser):
    """A comment for the translators goes with every text in the element after it."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Text] = []
        self._next_notes: list[str] = []
        self._open = [_Within(True, [], None)]

    def handle_comment(self, data: str) -> None:
        comment = " ".join(data.split())
        if comment.startswith(_NOTE):
            self._next_notes = [comment.removeprefix(_NOTE).strip()]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        translated, notes, context = self._open[-1]
        context = dict(attrs).get("data-context", context)
        stays = ("lang", "en") in attrs or ("translate", "no") in attrs
        self._open.append(_Within(translated and not stays, self._next_notes or notes, context))
        self._next_notes = []
        for name, value in attrs:
            if name in _ATTRIBUTES and value:
                self.handle_data(value)
        if tag in _UNCLOSED:
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        if tag not in _UNCLOSED:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        translated, notes, context = self._open[-1]
        if translated and _WORD.search(data):
            self.found.append((" ".join(data.split()), notes, context))


def in_html(source: str) -> list[Text]:
    reader = _Reader()
    reader.feed(source)
    return reader.found


def in_javascript(source: str) -> Iterator[Text]:
    """A comment for the translators stands on the line above its text."""
    marks: dict[str, None] = {"t": None, "later": None}
    calls = extract_javascript(BytesIO(source.encode()), marks, [_NOTE], {"jsx": False})
    for _, _, arguments, comments in calls:
        english = arguments if isinstance(arguments, str) else arguments[0]
        if english:  # Otherwise later() has marked it.
            yield english, [comment.removeprefix(_NOTE).strip() for comment in comments or ()], None
