"""Puts a text into the player's language. The English stands in the source, marked as in gettext.

Mark whole sentences, and give each value a name in braces, so that a translation can put it
anywhere. Translate a text when it is shown, never on import, since the language can change.
"""

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.language import Language

language: "Language | None" = None  # English needs none.


def speak(code: str) -> None:
    """Change to a language, such as "de". Views that are open keep the words that they have.

    Raises OSError, and leaves the game in English, if the language's file is missing or cut short.
    """
    global language
    if language:
        language.close()
    language = None
    if code != "en":
        from bbox.language import Language

        language = Language(code)


def t(text: bytes, context: bytes = b"") -> bytes:
    """A context tells apart two meanings of the same English, and the player never sees it."""
    return (language and language.find(text, context)) or text


def tf(text: bytes, **values: "bytes | int") -> bytes:
    """Translate and fill in, as in tf(b"No atom at {square}.", square=name)."""
    return _filled(t(text), values)


def tn(one: bytes, many: bytes, count: int, **values: "bytes | int") -> bytes:
    """Translate and fill in the form that suits a number, which the texts may show as {count}."""
    values["count"] = count
    text = (language and language.find_plural(one, count)) or (one if count == 1 else many)
    return _filled(text, values)


def later(text: bytes, context: bytes = b"") -> bytes:
    """Mark a text in a table for the translators. Whatever shows it gives it to t() or tf()."""
    return text


def _filled(text: bytes, values: "dict[str, bytes | int]") -> bytes:
    for name in values:
        value = values[name]
        shown = b"%d" % value if isinstance(value, int) else value
        text = text.replace(b"{%s}" % name.encode(), shown)
    return text
