"""Shared constants are written into their users before the firmware is compiled."""

import ast

from bbox_host.install.build import firmware_sources
from bbox_host.install.inline import constants, inline

KEYS = 'from bbox import const\nUP = const(1)  # é\nDOWN = const(20)\nNAME = b"keys"\n'
USER = """from bbox import const, wiring
from bbox.keys import (
    DOWN as LOWER,
    NAME,
    UP,
)
_STEP = const(8)
LAST = const(3)
def moves():
    return ["é", UP, LOWER * _STEP, LAST, NAME]
"""


def test_numbers_take_the_place_of_names_and_no_line_moves():
    result = inline({"bbox.keys": KEYS, "bbox.user": USER})
    assert result["bbox.keys"] == 'pass\npass  # é\npass\nNAME = b"keys"\n'
    assert result["bbox.user"].split("\n") == [
        "from bbox import wiring",
        "from bbox.keys import NAME",
        *[""] * 4,
        "_STEP = const(8)",
        "pass",
        "def moves():",
        '    return ["é", 1, 20 * _STEP, 3, NAME]',
        "",
    ]


def test_the_firmware_asks_for_no_constant_that_has_been_inlined_away():
    """Import a constant by name, from the module that defines it. Others fail only on a Pico."""
    sources = firmware_sources()
    gone = {name for source in sources.values() for name in constants(source)}
    assert {"ENTER", "RIM", "TYPE_CHECKING"} <= gone
    for module, source in inline(sources).items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom) and node.module != "bbox.wiring":
                assert not gone & {alias.name for alias in node.names}, module
            elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "wiring":
                assert node.attr not in gone, module
