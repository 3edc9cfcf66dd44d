"""Follows each marked text through a simulated handheld, from its lookup to the screen."""

import codecs
import re
from functools import cache

from bbox_dev.generate import font_codes, languages, messages

SCRAMBLED = "rot13"  # A language for tests, in which any word that is not marked stands out.


@cache
def template():
    return messages.template()


def _name(message):
    """What the firmware looks a message up by: its context and its English."""
    english = languages.forms(message.id)[0]
    if any(path.endswith(".toml") for path, _ in message.locations):
        return b"", font_codes.encode(english, set(font_codes.PLACEHOLDER.findall(english)), True)
    return (message.context or "").encode(), english.encode()


@cache
def game_messages():
    """Each message of the game, by its name."""
    found = [each for each in template() if each.id and languages.is_for_the_game(each)]
    return {_name(each): each for each in found if each.id != messages.OWN_NAME}


def drawn_messages():
    """The names of those that a handheld draws."""
    return {
        name
        for name, each in game_messages().items()
        if messages.WEB_ONLY not in each.auto_comments
    }


def scramble(text):
    pieces = re.split(r"(\{[^{}]*\})", text.decode("latin-1"))
    pieces[::2] = [codecs.encode(piece, "rot13") for piece in pieces[::2]]
    return "".join(pieces).encode("latin-1")


class Translated(bytes):
    """A text that remembers its English, so that a tour can choose an item in any language."""

    def __new__(cls, text, english, name=None):
        self = super().__new__(cls, text)
        self.english, self.name = english, name
        return self

    def __add__(self, other):
        return Translated(bytes(self) + bytes(other), self.english + in_english(other))

    def __radd__(self, other):
        return Translated(bytes(other) + bytes(self), in_english(other) + self.english)


def in_english(text):
    return getattr(text, "english", text)


class Interpreter:
    """It stands between the firmware and its language, English too, and notes what passes."""

    def __init__(self, words, scrambles):
        self.texts = set()  # The name of each message that has been used, and what it became.
        self.language, self.scrambles = None, scrambles
        speak, filled = words.speak, words._filled

        def noting_speak(code):
            speak(code)
            self.language, words.language = words.language, self

        def noting_filled(text, values):
            plain = {key: in_english(value) for key, value in values.items()}
            name = getattr(text, "name", None)
            self.texts.discard((name, bytes(text)))
            return self._noted(filled(text, values), filled(in_english(text), plain), name)

        words.speak, words._filled = noting_speak, noting_filled
        noting_speak("en")

    def close(self):
        if self.language:
            self.language.close()

    def _noted(self, text, english, name):
        self.texts.add((name, bytes(text)))
        return Translated(text, english, name)

    def _translated(self, found, english, name):
        scrambles = self.scrambles and name in game_messages()
        return self._noted(scramble(english) if scrambles else found or english, english, name)

    def find(self, english, context):
        found = self.language and self.language.find(english, context)
        return self._translated(found, bytes(english), (context, bytes(english)))

    def find_plural(self, singular, count):
        found = self.language and self.language.find_plural(singular, count)
        english = game_messages()[b"", singular].id[count != 1].encode()
        return self._translated(found, english, (b"", singular))

    def shown(self, lines):
        """The names of the messages that are whole in these lines, which are given font by font."""
        drawn = b"\n".join(_squeezed(b"".join(each)) for each in lines)
        return {
            name
            for name, text in self.texts
            if all(_squeezed(piece) in drawn for piece in re.split(rb"\{\w+\}|[\t\n]", text))
        }


def _squeezed(text):
    return b"".join(text.upper().split())
