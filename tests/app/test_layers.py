"""The firmware's imports: which way they go, where they stand, and that they make no circle."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from bbox_host.install.build import firmware_sources

# What each layer may import at run time, besides itself and _ANYWHERE.
_ANYWHERE = {"bbox", "keys", "array", "struct", "binascii", "kernels", "native"}
_PURE = {"engine", "ui", "records", "loader"}
_HARDWARE = {"wiring", "machine", "rp2", "time", "os", "random", "collections", "sys", "json"}
ALLOWED = {
    "__init__": set(),
    "keys": set(),
    "loader": {"sys"},
    "kernels": set(),
    "engine": {"loader"},
    "records": {"engine", "loader", "json"},
    "ui": {"engine"},
    "screens": _PURE | {"games", "play", "sys", "io"},
    "play": _PURE | {"games", "screens"},
    "flat": _PURE | {"play"},
    "games": _PURE | {"screens", "play", "flat"},
    "inputs": _HARDWARE,
    "device": _HARDWARE | {"inputs"},
    "auto": _HARDWARE | {"device", "inputs", "ui", "loader"},
    "app": _PURE | {"screens", "games", "gc", "sys"},
}


def imports(node, inside=False):
    """Each name imported at run time, and whether that is inside a function."""
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from ((alias.name, inside) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((f"{node.module}.{alias.name}", inside) for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports(child, inside or isinstance(node, ast.FunctionDef))


def faults(sources):
    names = {path: path[:-3].removesuffix("/__init__").replace("/", ".") for path in sources}
    graph = {name: set() for name in names.values()}
    for path, module in names.items():
        layer = path[:-3].split("/")[1]
        for name, inside in imports(ast.parse(sources[path])):
            name = name if name in graph else name.rpartition(".")[0] or name
            graph[module] |= {name} & graph.keys()
            target = name.removeprefix("bbox.").partition(".")[0]
            foreign_game = name.startswith("bbox.games.") and not module.startswith(
                ".".join(name.split(".")[:3])
            )
            if inside:
                yield f"{path} imports {name} inside a function"
            if foreign_game or target not in ALLOWED[layer] | _ANYWHERE | {layer}:
                yield f"{path} may not import {name}"
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as circle:
        yield f"a circle: {circle.args[1]}"


def test_the_firmware_keeps_to_its_layers():
    assert list(faults(firmware_sources())) == []


@pytest.mark.parametrize(
    ("path", "line", "fault"),
    [
        ("bbox/games/cube/field.py", "import machine", "may not import machine"),
        ("bbox/games/cube/field.py", "from bbox.games.classic import RAYS", "may not import"),
        ("bbox/screens/scores.py", "from bbox.games.cube import ATOMS", "may not import"),
        ("bbox/engine/rays.py", "from bbox.engine.classic import Classic", "a circle"),
        ("bbox/ui/view.py", "def late():\n    from bbox import keys", "inside a function"),
    ],
)
def test_each_kind_of_fault_is_caught(path, line, fault):
    sources = firmware_sources()
    assert fault in " ".join(faults(sources | {path: f"{sources[path]}\n{line}"}))


def test_only_the_loader_touches_the_table_of_modules():
    assert [path for path, text in firmware_sources().items() if "sys.modules" in text] == [
        "bbox/loader.py"
    ]
