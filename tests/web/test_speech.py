"""The screen reader's words: every view has some, and a handheld is spared them all."""

import ast
import re

import pytest

from bbox_dev.generate.font_codes import encode
from bbox_dev.player import Player
from bbox_host.boards import boardfile
from bbox_host.install.build import compile_all, firmware_sources, loose_files
from support import LAYOUT
from support_every_screen import Sightseer, see_everything
from support_listening import BlindPlayer
from support_tabs import Computer

SPEECH = Computer().open().modules["speech"]
# These are not read out word for word.
UNSAID = re.compile(
    r"""MENU:\ ESC | ESC\ BACK            # The page's list of keys says these for all screens.
    | MENU:\ HOLD\ \(A\) | HOLD\ \(A\)\ BACK  # The same two, with a small handheld's prompts.
    | ^[\x80-\xff]\ [A-Za-z]+$           # A legend for an icon: the read-out names the thing.
    | ^(FRONT|SIDE|FEWER|MORE|RAYS\ USED.*)$  # The labels of a picture.
    | ^(Out:|back|never)$                 # Cube's short words for a reflected or a trapped beam.
    | ^ENTER\ MORE$                       # It stands in for a prompt that is too long to fit.
    | ^[0-9]$                             # The numbers of ports and axes, and digits drawn singly.
    """,
    re.VERBOSE,
)
WORDS = (b"noted maybe", b"The ray goes in at {cell}")
METHODS = (b"describe\0", b"confirms\0")  # A module that has or calls one holds its name.


def test_every_view_describes_itself():
    firmware = Player().firmware
    classes = [
        getattr(firmware.load(path.removesuffix(".py").replace("/", ".")), node.name)
        for path, source in firmware_sources().items()
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef) and node.bases
    ]
    view = firmware.load("bbox.ui.view").View
    views = {kind for kind in classes if issubclass(kind, view)}
    assert {"Home", "PlayScreen", "CubeResult", "Manual"} <= {kind.__name__ for kind in views}
    bases = {base for kind in views for base in kind.__bases__}
    mute = {kind for kind in views if not hasattr(kind, "describe")}
    assert {kind.__name__ for kind in mute - bases} == set()


def holders(files, words):
    return [path for path, data in files.items() if path.endswith(".mpy") and words in data]


@pytest.mark.parametrize("board", ["pico", "auto"])
def test_a_handheld_has_neither_those_words_nor_the_code_for_taps(board):
    for_the_page, for_a_handheld = (
        compile_all(firmware_sources()),
        loose_files(boardfile.load(board)),
    )
    for words in WORDS + METHODS:
        assert holders(for_the_page, words), words
        assert holders(for_a_handheld, words) == [], words


# All that a screen shows is also said


def words_of(text):
    """Each number, and the first letters of each word, so that FOUND matches found."""
    return {word[:4] for word in re.findall(r"\d+|[a-z]{3,}", text.lower())}


class Listener(Sightseer):
    """It compares the text on each screen with what the page would read out."""

    def __init__(self):
        self.unsaid, self.said = set(), set()
        sources = Computer().open().app.input._sources
        super().__init__(boardfile.load("pico"), sources["keyboard"].prompts)

    def settle(self):
        super().settle()
        if type(self.view).__name__ == "SelfTest" or self.app.prompts != self.prompts:
            return  # Only a handheld has this screen, or those buttons.
        said = SPEECH.everything(self.view)
        self.said.add(said)
        for text, _, _ in self.watcher.pieces:
            shown = UNSAID.sub("", text.decode("latin-1"))
            if words_of(shown) - words_of(said):
                self.unsaid.add((text, said))


@pytest.fixture(scope="module")
def heard():
    return see_everything(Listener())


def test_every_word_and_number_on_every_screen_is_read_out(heard):
    assert heard.unsaid == set()


def test_every_icon_has_a_name_that_suits_its_sentence(heard):
    icons = b"|".join(SPEECH.ICONS.values()).decode()
    clumsy = re.compile(rf"[^ -~]|\b(each|the|an?) an? |\batom ({icons})\b|\b({icons}) \3\b")
    assert [said for said in heard.said if clumsy.search(said)] == []
    assert any("Note each marked square as empty" in said for said in heard.said)


# Playing by ear


def listen(link):
    tab = Computer().open(link)
    return BlindPlayer(tab.press, lambda: tab.host.words, tab.page.read_out)


def code(layout=LAYOUT, **flags):
    return Player().start("classic", layout=layout, **flags).state()["code"]


@pytest.mark.parametrize("link", [code(), "daily-3", "daily-20", "silver-3", "radium-1"])
def test_a_game_is_won_from_the_spoken_text_alone(link):
    player = listen(link)
    player.play()
    assert "You win." in player.hear()


def test_the_last_ray_brings_a_warning_that_is_said_at_every_unfired_port():
    player = listen(code(rays=1))
    assert "RAYS LEFT: 1. FOUND: 0 of 4." in player.hear()
    player.press("enter")
    assert player.hear() == (
        "Bottom 4. Ray from Bottom 4: out at Right 2. NEXT RAY LOSES. RAYS LEFT: 0."
    )
    for port in (5, 6):
        player.press("right")
        assert player.hear() == f"Bottom {port}. Ray from Bottom {port}: not fired. NEXT RAY LOSES."


def test_the_read_out_has_every_ray_and_mark_but_no_hidden_atom_until_the_end():
    player = listen(code())
    for cell, keys in ((94, "enter"), (2, "enter"), (42, "enter"), (88, "note"), (77, "note note")):
        player.go(cell)
        player.press(keys)
    said = player.read_out()
    assert said.endswith(
        "RAYS LEFT: 6. FOUND: 1 of 4. Rays: 2. Ray A, from Bottom 4: out at Right 2."
        " Ray B, from Top 2: reflected. Atoms found: 4,2. Noted maybe: 7,7. Noted empty: 8,8."
        " Rays that your idea does not fit: Bottom 4; Top 2."
    )
    assert not re.search("1,3|4,6|6,6", said)
    player.press("quit")
    assert "Atoms found: 4,2. Atoms missed: 1,3; 4,6; 6,6." in player.read_out()


# In other languages


class MadeUp:
    """A language, as in bbox/language.py."""

    def __init__(self, texts):
        self.texts = texts

    def find(self, english, context):
        return encode(self.texts.get(english.decode(), ""), {"{count}", "{total}"}, False)


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("Größe 12/64", "Größe 12 von 64."),
        ("Eine Lücke {wall-absorbed} fehlt", "Eine Lücke fehlt."),
        ("Zwei Lücken {wall-absorbed} fehlen", "Zwei Lücken fehlen."),
        ("Las casillas marcadas {spot}", "Las casillas marcadas."),
        ("Die Lücke. {wall-absorbed} fehlt", "Die Lücke. Lücke fehlt."),
        ("Der Lückentext {wall-absorbed}", "Der Lückentext Lücke."),
        ("{wall-absorbed} weg  {spot} leer", "Lücke: weg. Casilla marcada: leer."),
    ],
)
def test_accents_icons_and_fractions_are_spoken_in_the_players_language(shown, said):
    tab = Computer().open()
    texts = {
        "gap": "Lücke",
        "marked square": "casilla marcada",
        "{count} of {total}": "{count} von {total}",
    }
    tab.firmware.load("bbox.words").language = MadeUp(texts)
    assert tab.modules["speech"].spoken([encode(shown, set(), True)]) == said
