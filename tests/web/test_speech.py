"""The screen reader's words: every view has some, and a handheld is spared them all."""

import ast

import pytest

from bbox_dev.player import Player
from bbox_host.boards import boardfile
from bbox_host.install.build import build, compile_all, firmware_sources

WORDS = (b"noted maybe", b"Daily box %d")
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
    for_the_page, for_a_handheld = compile_all(firmware_sources()), build(boardfile.load(board))
    for words in WORDS + METHODS:
        assert holders(for_the_page, words), words
        assert holders(for_a_handheld, words) == [], words
