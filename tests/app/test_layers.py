"""The firmware's imports: which way they go, where they stand, and that they make no circle."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from bbox.games import GAMES
from bbox_host.install.build import firmware_sources

# What each layer may import at run time, besides itself and _ANYWHERE.
_ANYWHERE = {"bbox", "keys", "array", "struct", "binascii", "kernels"}
_PURE = {"engine", "ui", "records", "loader"}
_HARDWARE = {"wiring", "machine", "rp2", "time", "os", "random", "collections", "sys", "json"}
ALLOWED = {
    "__init__": {"sys"},
    "keys": set(),
    "loader": {"sys"},
    "kernels": set(),
    "engine": set(),
    "records": {"engine", "loader", "json"},
    "ui": set(),
    "screens": _PURE | {"games", "play", "flat", "sys", "io"},
    "play": _PURE | {"games"},
    "flat": _PURE | {"play"},
    "games": _PURE | {"screens", "play", "flat"},
    "inputs": _HARDWARE,
    "device": _HARDWARE | {"inputs", "loader"},
    "auto": _HARDWARE | {"device", "inputs", "ui", "loader"},
    "app": _PURE | {"screens", "games", "gc", "sys"},
}
# A game's menu starts the next game, and opens the settings. It loads those only when asked.
_MAY_LOAD = {"play": {"screens"}}
_MODULE_NAME = re.compile(rf"({'|'.join(ALLOWED)})(\.(\w+|%s))+")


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


def is_load(node):
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "load" and node.args


def defines(source, name):
    return re.search(rf"^(def |class |from .* import .*)?\b{name}\b", source, re.MULTILINE)


def faults_in_loads(path, sources, names):
    """Every text that looks like a module's name must be one, in a layer that may be reached."""
    modules = {name: sources[file] for file, name in names.items()}
    layer, tree = path[:-3].split("/")[1], ast.parse(sources[path])

    def named(node):
        text = getattr(getattr(node, "left", node), "value", None)
        if isinstance(text, str) and _MODULE_NAME.fullmatch(text) and not text.endswith(".py"):
            return {f"bbox.{text.replace('%s', game)}" for game in GAMES}
        return set()

    for node in ast.walk(tree):
        for name in named(node) if isinstance(node, ast.Constant) else ():
            if name not in modules:
                yield f"{path} names {name}, which does not exist"
            elif name.split(".")[1] not in ALLOWED[layer] | _MAY_LOAD.get(layer, set()) | {layer}:
                yield f"{path} may not load {name}"
        spelt = is_load(node) and isinstance(node.args[0], ast.Constant | ast.BinOp | ast.JoinedStr)
        if spelt and not named(node.args[0]):
            yield f"{path} loads {ast.unparse(node.args[0])}, which cannot be checked"
        if isinstance(node, ast.Attribute) and is_load(node.value):
            for name in named(node.value.args[0]) & modules.keys():
                if not defines(modules[name], node.attr):
                    yield f"{path} uses {name}.{node.attr}, which does not exist"


def faults(sources):
    names = {path: path[:-3].removesuffix("/__init__").replace("/", ".") for path in sources}
    graph = {name: set() for name in names.values()}
    for path, module in names.items():
        layer = path[:-3].split("/")[1]
        for name, inside in imports(ast.parse(sources[path])):
            name = name if name in graph else name.rpartition(".")[0] or name
            graph[module] |= {name} & graph.keys() - {module}
            target = name.removeprefix("bbox.").partition(".")[0]
            foreign_game = name.startswith("bbox.games.") and not module.startswith(
                ".".join(name.split(".")[:3])
            )
            if module.startswith("bbox.games.daily") and name.startswith("bbox.games.classic"):
                foreign_game = False  # The daily box is Classic, with a given layout.
            if inside and layer != "device":  # A driver imports its rare paths when it needs them.
                yield f"{path} imports {name} inside a function"
            if foreign_game or target not in ALLOWED[layer] | _ANYWHERE | {layer}:
                yield f"{path} may not import {name}"
        yield from faults_in_loads(path, sources, names)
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
        ("bbox/engine/coach.py", "from bbox.loader import load", "may not import"),
        ("bbox/play/view.py", "load('games.cube.nonsense')", "does not exist"),
        ("bbox/play/view.py", "load('games.%s.picker' % name)", "does not exist"),
        ("bbox/play/view.py", "load('play.menu').shew()", "does not exist"),
        ("bbox/play/view.py", "load('games.' + name)", "cannot be checked"),
        ("bbox/play/view.py", "load('device.storage')", "may not load"),
    ],
)
def test_each_kind_of_fault_is_caught(path, line, fault):
    sources = firmware_sources()
    assert fault in " ".join(faults(sources | {path: f"{sources[path]}\n{line}"}))


def test_only_the_loader_touches_the_table_of_modules():
    assert [path for path, text in firmware_sources().items() if "sys.modules" in text] == [
        "bbox/loader.py"
    ]
