"""The parts of the manual that are made from data.

A page marks the place for one with a comment that names it, and then `<!-- end -->`.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from bbox_dev.site import compatibility, shopping
from bbox_dev.site.markup import with_names
from bbox_host.boards import boardfile
from bbox_host.commands import boards

_CODE = "`{}`"
_EXAMPLE_GAME = Path(__file__).parents[3] / "tests" / "fixtures" / "lone"


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (headings, ("---",) * len(headings), *rows)
    return with_names("\n".join(f"| {' | '.join(cells)} |" for cells in lines), _CODE)


def _bullets(texts: Iterable[str]) -> str:
    return with_names("\n".join(f"- {text}" for text in texts), _CODE)


def _example(name: str) -> str:
    """A file of the example game, without its first paragraph, which is about the tests."""
    code = (_EXAMPLE_GAME / name).read_text(encoding="utf-8").partition("\n\n")[2]
    return f"```python\n{code}```"


def with_tables(page: str) -> str:
    parts = [(str(quantity), part, detail) for quantity, part, detail in shopping.PARTS]
    blocks = {
        "compatibility": _table(compatibility.HEADINGS, compatibility.ROWS),
        "shopping list": _table(("How many", "Part", "Which"), parts),
        "display advice": _bullets(shopping.DISPLAY_ADVICE),
        "no soldering": _bullets(shopping.NO_SOLDERING),
        "wiring pico": boards.table(boardfile.load("pico")),
        "example game": _example("lone.py"),
        "example row": _example("row.py"),
    }
    return re.sub(
        r"<!-- ([^>]+) -->.*?<!-- end -->",
        lambda it: f"<!-- {it[1]} -->\n{blocks[it[1]]}\n<!-- end -->",
        page,
        flags=re.DOTALL,
    )
