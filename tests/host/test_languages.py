"""From a marked text, through a .po file and its built form, to the words that the game gets."""

import unicodedata

import pytest

from bbox import language, words
from bbox.ui import glyphs
from bbox_dev.generate import font_codes, languages, messages
from bbox_host import paths
from bbox_host.errors import UserError
from support_words import game_messages, template

SOURCE = """
NAMES = (later(b"SOUND"),)
def texts(name, count):
    # Translators: It has room for six letters.
    return t(b"BACK"), t(b"Left", b"side"), t(b"Left"), t(NAMES[0])
def sentences(name, count):
    tn(b"{count} ray", b"{count} rays", count)
    if __debug__:
        return tf(b"From {port} to {other}.", port=name, other=name)
"""
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
POLISH = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
LATIN_1 = "Content-Type: text/plain; charset=ISO-8859-1\\n"
OBSOLETE = (
    '#, fuzzy\n#~| msgid "Lift"\n#~ msgid "Left"\n#~ msgstr "Alt"\n\n'  # As msgmerge leaves it.
)
CODES = [code for code in languages.names() if code != "en"]


def template_of(root, source=SOURCE):
    (root / "firmware/bbox").mkdir(parents=True, exist_ok=True)
    (root / "firmware/content").mkdir(exist_ok=True)
    (root / "firmware/bbox/game.py").write_text(source)
    (root / "firmware/content/lessons.toml").write_text('[[page]]\ntext = "An {atom}: {enter}"')
    return messages.template(root)


@pytest.fixture
def speak(tmp_path, monkeypatch):
    """Builds a .po file for the texts of SOURCE, and has the game speak it."""
    monkeypatch.setattr(language, "FOLDER", f"{tmp_path.as_posix()}/")
    (tmp_path / "languages").mkdir(exist_ok=True)

    def speak(entries, header=HEADER, save=str.encode):
        (tmp_path / "xx.po").write_bytes(save(header + entries))
        built = languages.build(tmp_path / "xx.po", template_of(tmp_path))
        (tmp_path / "languages/xx.bin").write_bytes(built)
        words.speak("xx")

    yield speak
    words.speak("en")


def test_english_is_filled_in_and_has_its_plurals():
    assert words.tf(b"{port} and {count}", port=b"T3", count=12) == b"T3 and 12"
    rays = [words.tn(b"{count} ray", b"{count} rays", count) for count in (0, 1, 2)]
    assert rays == [b"0 rays", b"1 ray", b"2 rays"]


def test_a_translation_may_change_the_order_of_the_values(speak):
    speak('msgid "From {port} to {other}."\nmsgstr "Nach {other} von {port}."')
    assert words.tf(b"From {port} to {other}.", port=b"T1", other=b"L2") == b"Nach L2 von T1."


def test_a_context_tells_two_meanings_apart(speak):
    speak('msgctxt "side"\nmsgid "Left"\nmsgstr "Links"\n\nmsgid "Left"\nmsgstr "Rest"')
    assert (words.t(b"Left", b"side"), words.t(b"Left")) == (b"Links", b"Rest")


def test_a_missing_empty_or_fuzzy_entry_falls_back_to_english(speak):
    speak('#, fuzzy\nmsgid "BACK"\nmsgstr "FALSCH"\n\nmsgid "SOUND"\nmsgstr ""')
    assert [words.t(text) for text in (b"BACK", b"SOUND", b"Left")] == [b"BACK", b"SOUND", b"Left"]
    assert words.tn(b"{count} ray", b"{count} rays", 2) == b"2 rays"


def test_a_language_has_its_own_plural_forms(speak):
    forms = "".join(f'msgstr[{n}] "{{count}} {form}"\n' for n, form in enumerate("abc"))
    header = f'msgid ""\nmsgstr "Plural-Forms: nplurals=3; plural={POLISH};\\n"\n\n'
    speak('msgid "{count} ray"\nmsgid_plural "{count} rays"\n' + forms, header)
    counts = (0, 1, 2, 5, 12, 22, 101, 201, 212, 63_522)
    said = [words.tn(b"{count} ray", b"{count} rays", count)[-1:] for count in counts]
    assert b"".join(said) == b"cabccbcccb"


@pytest.mark.parametrize(
    ("code", "expected"), [("fr", [0, 0, 1, 1]), ("it", [1, 0, 1, 1]), ("pl", [2, 0, 1, 2])]
)
def test_a_new_language_is_asked_only_for_the_plural_forms_in_use(tmp_path, code, expected):
    path, texts = tmp_path / f"{code}.po", template_of(tmp_path)
    languages._update(path, texts)
    chosen = languages.build(path, texts)
    assert [chosen[count] for count in (0, 1, 2, 5)] == expected
    assert path.read_text("utf-8").count("msgstr[") == len(set(expected))


def test_a_lessons_text_may_move_its_icons(speak):
    speak('msgid "An {atom}: {enter}"\nmsgstr "{enter} {atom}"')
    ball = bytes([glyphs.BALL])
    assert words.t(b"An " + ball + b": {enter}") == b"{enter} " + ball


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("'", "\u2019").replace("...", "\u2026").encode(),
        lambda text: text.replace('"Plural', f'"{LATIN_1}Plural').encode("latin-1"),
        lambda text: text.replace('msgid "Left"', OBSOLETE + 'msgid "Left"').encode(),
    ],
)
def test_a_file_means_the_same_however_an_editor_saves_it(speak, save):
    speak('msgid "Left"\nmsgstr "Übrig gibt\'s..."\n', save=save)
    assert font_codes.decode(words.t(b"Left")) == "Übrig gibt's..."


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ('msgid "Left"\nmsgstr "Zostało"', "line 4: the font has no 'ł'"),
        ('msgid "BACK"\nmsgstr "[ZURÜCK"', "line 4: the small font has no '['"),
        ('msgid "BACK"\nmsgstr "Zurück"', "line 4: write it in capitals"),
        ('msgid "From {port} to {other}."\nmsgstr "Von {port}."', "line 4: {other} is missing"),
        ('msgid "Left"\nmsgstr "Links {tor}"', "line 4: the English has no {tor}"),
        ('msgid "Left"\nmsgstr "Links {"', "line 4: the font has no '{'"),
        ('msgid "Left"\nmsgstr "Links\\trechts"', "line 4: the English has no tab"),
        ('msgid "Left"\nLinks', "xx.po, line 5: put the text between two plain quotes"),
        ('msgid "Left"\nmsgstr "Links', "line 5: put the text between"),
        ('msgid "Left"\nmsgstr "Die "Linke""', "line 5: put the text between"),
        ('msgid "Left"\nmsgtsr "Links"', "line 5: Unknown or misformatted keyword"),
        (
            'msgid "Left"\nmsgstr ""\nmsgid ""\n"Left"\nmsgstr "Rest"',
            "line 6: this text is already at line 4",
        ),
    ],
)
def test_a_mistake_is_refused_with_its_line(speak, entry, complaint):
    with pytest.raises(UserError) as error:
        speak(entry)
    assert complaint in str(error.value)


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 5), ("utf-16", 1)])
def test_a_file_in_an_undeclared_charset_is_refused(speak, encoding, line):
    with pytest.raises(UserError, match=f"line {line}: save the file as UTF-8"):
        speak('msgid "Left"\nmsgstr "Übrig"', save=lambda text: text.encode(encoding))


@pytest.mark.parametrize("rule", ["nplurals=INTEGER; plural=EXPRESSION", "nplurals=2; plural=n%3"])
def test_a_plural_rule_that_cannot_work_is_refused(speak, rule):
    with pytest.raises(UserError, match="its Plural-Forms"):
        speak("", f'msgid ""\nmsgstr "Plural-Forms: {rule};\\n"\n\n')


@pytest.mark.parametrize("name", ["pt-BR", "DE", "de (copy)", "german", "en"])
def test_a_file_that_the_game_could_not_use_under_its_name_is_neither_made_nor_read(tmp_path, name):
    path, texts = tmp_path / f"{name}.po", template_of(tmp_path)
    advice = "English needs no file" if name == "en" else "as in fr.po or pt_BR.po"
    with pytest.raises(UserError, match=advice):
        languages._update(path, texts)
    assert not path.exists()
    path.write_text(HEADER)
    with pytest.raises(UserError, match=advice):
        languages.build(path, texts)


def test_the_template_tells_a_translator_what_a_text_is_for(tmp_path):
    found = template_of(tmp_path)
    assert found["BACK"].auto_comments == ["It has room for six letters."]
    assert found["From {port} to {other}."].auto_comments == [messages.WEB_ONLY]
    assert found["SOUND"].locations[0][0] == "firmware/bbox/game.py"


def test_a_text_that_is_glued_together_cannot_be_marked(tmp_path):
    with pytest.raises(UserError, match=r"game.py, line 1: give t\(\) one plain"):
        template_of(tmp_path, 't(b"No atom at " + name)')


@pytest.mark.parametrize("font", [glyphs.LARGE, glyphs.SMALL])
def test_each_accented_capital_looks_like_no_other_letter(font):
    capitals = [letter for letter in glyphs.ACCENTED if letter.isupper()] + list("ACEINOU")
    codes = font_codes.encode("".join(capitals), set(), icons=False)
    assert len({font[8 * (code - 32) :][:8] for code in codes}) == len(capitals)


# The languages that come with the game


def test_the_template_is_up_to_date():
    assert languages.TEMPLATE.read_bytes() == languages.template_text(template()), "make content"


@pytest.mark.parametrize("code", CODES)
def test_the_built_file_is_up_to_date(code):
    built = languages.build(languages.FOLDER / f"{code}.po", template())
    assert (paths.LANGUAGES / f"{code}.bin").read_bytes() == built, "run `make content`"


@pytest.mark.parametrize("code", ["de", "es", "pt"])
def test_every_text_is_translated_and_the_game_finds_it(code):
    catalog = languages.read(languages.FOLDER / f"{code}.po")
    done = {
        (source.context, source.id)
        for source, entry in languages.translated(catalog, template())
        if all(languages.forms(entry.string))
    }
    assert {(each.context, each.id) for each in template() if each.id} - done == set()
    assert {(each.context, each.id) for each in catalog if each.id} - done == set(), "not in use"
    spoken = language.Language(code)
    for (context, english), source in game_messages().items():
        plural = source.pluralizable
        assert spoken.find_plural(english, 2) if plural else spoken.find(english, context), english
