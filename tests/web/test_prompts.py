"""Whatever is tapped does what it shows: each prompt, arrow and item that any screen draws."""

import re
from functools import cache

import pytest

from bbox.keys import DOWN, ENTER, LEFT, MENU, POINTED, RIGHT, UP
from bbox.ui import glyphs
from bbox.ui.canvas import WIDTH, measure
from bbox_dev import reader
from bbox_dev.matches import go_on
from bbox_dev.site.game_files import ROOT
from bbox_host.sim.picture import lit
from support_tabs import Computer, Tab
from support_web import code_of

ARROWS = {
    b"<": {LEFT},
    b"<BACK": {LEFT},
    b">": {RIGHT},
    bytes([glyphs.MORE_UP]): {UP},
    bytes([glyphs.MORE_DOWN]): {DOWN},
    bytes([glyphs.UP_DOWN]): {UP, DOWN},
    bytes([glyphs.TO]): {RIGHT},
    bytes([glyphs.LEFT_RIGHT]): set(),  # No finger can tell its two halves apart.
}
LAYOUT = "1,3 4,2 4,6 6,6"
PHRASE = rb"[<>](?!\w)|[^ ]+( [^ >]+)*"  # A lone arrow, or words with single spaces between.
MISS = 2  # A finger may land this many pixels to the side of a lone arrow.
UNTAPPED = {"SelfTest"}  # The page has no panel to test.


def labels(tab):
    """Each text that is to be seen on the screen, with its font and its place."""
    kernel, drawn = tab.firmware.load("bbox.ui.canvas").kernel, []
    write, glyph = kernel.write, kernel.glyph

    def noting_write(pixels, font, text, length, x, y):
        drawn.append((bytes(text), font, x, y))
        kernel.glyph = glyph
        end = write(pixels, font, text, length, x, y)
        kernel.glyph = noting_glyph
        return end

    def noting_glyph(pixels, font, code, x, y):
        if code in (glyphs.MORE_UP, glyphs.MORE_DOWN) and not hasattr(tab.view, "field"):
            drawn.append((bytes([code]), font, x, y))
        return glyph(pixels, font, code, x, y)

    kernel.write, kernel.glyph = noting_write, noting_glyph
    tab.app.redraw()
    tab.app._draw()
    kernel.write, kernel.glyph = write, glyph
    return [label for label in drawn if label[0] and is_uncovered(tab.app.display.pixels, *label)]


def is_uncovered(picture, text, font, x, y):
    columns = reader.columns(text.decode("latin-1"), font)
    dots = [(n, row) for n in range(len(columns)) for row in range(1, 6)]
    return len({lit(picture, x + n, y + row) == columns[n] >> row & 1 for n, row in dots}) == 1


def meaning(words, font, prompts):
    """The keys that some words stand for, or None. Large text only explains, but for arrows."""
    first = words.split()[0].rstrip(b":")
    if font != glyphs.SMALL:
        return ARROWS.get(words)
    if first == prompts["enter"] and words != b"ENTER A CODE":
        return {ENTER}
    if first in (prompts["back"], prompts["menu"], prompts["note"]) or words.startswith(b"MENU:"):
        return {MENU}
    return ARROWS.get(first, ARROWS.get(first[:1]) if first[0] == glyphs.LEFT_RIGHT else None)


class Inspector(Tab):
    """After each press it taps all that is shown, with a phone's prompts and a keyboard's."""

    def press(self, keys, after_ms=300):
        for key in keys.split():
            self.patient = False
            super().press(key, after_ms)
            self.inspect()  # It may be thinking.
            self.patient = True
            if self.view.task:
                self.settle()
                self.inspect()

    def inspect(self):
        self.seen.add(type(self.view).__name__)
        for source in ("pad", "keyboard"):
            self.page._use(source)
            for text, font, x, y in labels(self):
                self.inspect_item(text, x, y)
                for words in re.finditer(PHRASE, text):
                    start = x + measure(text[: words.start()], font) + 1
                    self.inspect_prompt(words[0], font, start, y)

    def inspect_prompt(self, words, font, start, y):
        keys, end = meaning(words, font, self.app.prompts), start + measure(words, font)
        miss = MISS if len(words) == 1 else 0
        for x in (start - miss, (start + end) // 2, end - 1 + miss) if keys is not None else ():
            self.tapped.add((type(self.view).__name__, words))
            if self.key_at(x, y)[0] not in keys:
                self.faults.add((type(self.view).__name__, words))

    def inspect_item(self, text, x, y):
        names = [name for name, _ in getattr(self.view, "items", ())]
        if text in names and y > 0:
            key, chosen = self.key_at(x + 2, y)
            if key not in (ENTER, POINTED) or names[chosen] != text:
                self.faults.add((type(self.view).__name__, text))

    def key_at(self, x, y):
        """The key for a tap on a line of text, and the item then chosen. The view is put back."""
        view, before = self.view, dict(vars(self.view))
        key = type(self.page._taps)().key_for(view, min(max(x, 0), WIDTH - 1), y + 3, False)
        chosen = getattr(view, "chosen", None)
        vars(view).clear()
        vars(view).update(before)
        return key, chosen

    def turn_every_page(self):
        view = self.view
        for _ in range(40):
            if self.view is view:
                self.press("enter")


def a_lost_game(tab, *items):
    tab.enter("B4 L4 T1")
    tab.press("hint")
    tab.turn_every_page()
    for item in items:
        tab.choose(item)
        tab.turn_every_page()
    tab.choose("GIVE UP", "YES")
    tab.choose("REVIEW")
    tab.turn_every_page()


def a_game_of_classic(tab):
    tab.note("1,1")
    tab.choose("UNDO")
    tab.press("note")
    a_lost_game(tab, "RAY LOG", "HOW TO PLAY", "PUZZLE CODE")


def a_game_in_the_cube(tab):
    tab.press("enter hint")
    tab.turn_every_page()
    tab.choose("CHOOSE A CELL")
    tab.press("right right menu")
    tab.choose("GIVE UP", "YES")
    tab.press("enter")


def a_puzzle(tab):
    """It is solved by hints, of which some have several sketches."""
    while not tab.play.game.status:
        tab.press("hint")
        tab.turn_every_page()
    assert ("FlatHint", b">") in tab.tapped


def a_lesson(tab):
    for _ in range(8):
        tab.press("hint" if getattr(tab.view, "wanted", None) else "enter")


def the_first_lesson(tab):
    tab.page._start(True)
    tab.press("left enter")


def the_daily_box(tab):
    tab.win()
    tab.choose("SHARE MY RESULT", "OK")
    tab.choose("ANOTHER BOX")
    tab.press("left down right")


def the_menus(tab):
    for route in (["SCORES"], ["HOW TO PLAY", "CUBE"]):
        tab.choose(*route)
        tab.turn_every_page()
        go_home(tab)
    for route in (["SETTINGS", "ERASE PROGRESS"], ["ENTER A CODE"], ["PUZZLES", "NEON"], ["CUBE"]):
        tab.choose(*route)
        tab.press("enter" if route == ["ENTER A CODE"] else "right")
        go_home(tab)
    tab.choose("PUZZLES", "ENDLESS", "MAKE A PUZZLE")


def a_sandbox(tab):
    tab.choose("SANDBOX", "CRYSTAL")
    tab.enter("4,4")
    tab.choose("MAKE A PUZZLE")
    tab.enter("T1")


def a_match(tab):
    tab.choose("NEW")
    for _ in range(2):
        go_on(tab)
        tab.enter(LAYOUT)
        tab.choose("HIDE THEM")
        go_on(tab)
        tab.win()
        go_on(tab)


def a_match_against_the_coach(tab):
    tab.choose("MATCH", "MATCH WITH", "NEW")
    go_on(tab)
    tab.enter(LAYOUT)
    tab.choose("HIDE THEM")
    for _ in range(3):
        go_on(tab)


def a_pack(tab):
    tab.note("2,2")
    tab.page.open("boron-2")
    tab.settle()
    if tab.view is not tab.play:
        tab.choose("PLAY")
    tab.choose("ALL PUZZLES", "BEGUN")
    go_home(tab)
    tab.app.follow(lambda: tab.firmware.load("bbox.play.ending").Ending(tab.app, None))
    go_on(tab)


def go_home(tab):
    tab.app.follow(tab.firmware.load("bbox.ui.view").HOME)
    tab.settle()


TOURS = {
    "classic": (lambda: code_of(layout="4,4 6,2"), a_game_of_classic),
    "crystal": (lambda: code_of("crystal", "4,4 6,2"), a_lost_game),
    "cube": (lambda: code_of("cube", "4,5,6"), a_game_in_the_cube),
    "puzzle": (lambda: "boron-20", a_puzzle),
    "lesson": (lambda: "lessons-8", a_lesson),
    "cube lesson": (lambda: "cube-lessons-1", a_lesson),
    "first lesson": (str, the_first_lesson),
    "daily": (lambda: "daily", the_daily_box),
    "match": (lambda: "match", a_match),
    "coach": (str, a_match_against_the_coach),
    "ending": (lambda: "boron-1", a_pack),
    "menus": (str, the_menus),
    "sandbox": (str, a_sandbox),
}


@cache
def inspected(name):
    link, tour = TOURS[name]
    tab = Inspector(Computer(), link(), 1)
    tab.seen, tab.faults, tab.tapped = set(), set(), set()
    tab.inspect()
    tour(tab)
    return tab


@pytest.mark.xdist_group("prompts")
@pytest.mark.parametrize("name", TOURS)
def test_a_tap_on_a_prompt_an_arrow_or_an_item_does_what_it_shows(name):
    tab = inspected(name)
    assert tab.tapped and not tab.faults, sorted(tab.faults)


@pytest.mark.xdist_group("prompts")
def test_those_tours_reach_every_kind_of_view():
    source = "".join(path.read_text() for path in (ROOT / "firmware/bbox").rglob("*.py"))
    bases = dict(re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE))

    def is_view(name):
        return name == "View" or (name in bases and is_view(bases[name]))

    views = {name for name in bases if is_view(name) and name not in bases.values()}
    assert views - UNTAPPED <= set().union(*(inspected(name).seen for name in TOURS))
