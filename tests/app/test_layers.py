"""The firmware's shape: which way imports go, and who may free code or touch the profile."""

import ast
from functools import cache

import pytest

from bbox_host import paths

SOURCES = {
    path.relative_to(paths.PACKAGE).as_posix(): path.read_text("utf-8")
    for path in sorted(paths.PACKAGE.rglob("*.py"))
}

# What each folder or top-level module may import at run time, besides itself and _ANYWHERE.
_ANYWHERE = {"bbox", "words", "array", "binascii", "struct"}
_PLAY = {"keys", "content", "kernels", "engine", "records", "ui"}
_HARDWARE = {"machine", "rp2", "time", "sys"}
ALLOWED = {
    "__init__": {"kernels", "builtins", "os", "sys"},
    "keys": set(),
    "content": {"json"},
    "words": {"language"},
    "language": set(),
    "scope": {"sys"},
    "kernels": set(),
    "engine": {"kernels"},
    "records": {"keys", "content", "language", "engine", "json"},
    "ui": {"keys", "kernels"},
    "play": _PLAY,
    "games": _PLAY | {"play"},
    "screens": _PLAY | {"play", "games", "io", "sys"},
    "app": {"keys", "records", "ui", "play", "games", "screens", "scope", "gc", "sys"},
    "inputs": _HARDWARE | {"keys", "collections"},
    "device": _HARDWARE | {"kernels", "inputs", "wiring", "os", "random", "gc"},
    "auto": _HARDWARE | {"keys", "records", "ui", "inputs", "device", "scope"},
}
# No import statement can ask for a kernel's bytecode once the machine code has taken its name.
_BY_A_STRING = {("engine/solver.py", "__import__('bbox.kernels/search', None, None, (), 0)")}


def run_time_nodes(node):
    """Every node, inside functions too, but for those that only the type checker reads."""
    yield node
    checking = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in node.orelse if checking else ast.iter_child_nodes(node):
        yield from run_time_nodes(child)


def module_name(path):
    return f"bbox/{path[:-3]}".removesuffix("/__init__").replace("/", ".")


def imported(node, modules):
    """The modules that a node imports. Each name in `from a import b` may be one, or a's own."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    module = "." * node.level + (node.module or "")
    names = [f"{module}.{alias.name}" for alias in node.names]
    return [name if name in modules else module for name in names]


def circles(graph):
    """Each largest group of modules in which every one leads to every other."""
    reach = {}
    for start in graph:
        reach[start], waiting = set(), list(graph[start])
        while waiting:
            if (name := waiting.pop()) not in reach[start]:
                reach[start].add(name)
                waiting += graph[name]
    return sorted({tuple(sorted(b for b in reach[a] if a in reach[b])) for a in graph} - {()})


@cache
def nodes_of(source):
    return list(run_time_nodes(ast.parse(source)))


def faults(sources):
    graph = {module_name(path): set() for path in sources}
    modules = {*graph, *(f"bbox.{name}" for name in [*ALLOWED, "wiring"])}
    for path, source in sources.items():
        layer, module = path[:-3].split("/")[0], module_name(path)
        for node in nodes_of(source):
            for name in imported(node, modules):
                graph[module] |= {name} & graph.keys() - {module}
                if name.removeprefix("bbox.").split(".")[0] not in ALLOWED[layer] | _ANYWHERE | {
                    layer
                }:
                    yield f"{path} may not import {name}"
                if name == "bbox.scope" and layer != "app" and path != "auto/wiring.py":
                    yield f"{path} uses Scope"
            if isinstance(node, ast.Call) and ast.unparse(node.func) in (
                "__import__",
                "exec",
                "eval",
            ):
                if (path, ast.unparse(node)) not in _BY_A_STRING:
                    yield f"{path} imports by a string"
            elif isinstance(node, ast.Attribute):
                yield from faults_in_attribute(path, ast.unparse(node.value), node.attr)
    for circle in circles(graph):
        yield f"a circle: {' '.join(circle)}"


def faults_in_attribute(path, owner, name):
    if (owner, name) == ("sys", "modules") and path != "scope.py":
        yield f"{path} touches the table of modules"
    of_a_part = owner.endswith("profile") and name in ("read", "write", "parts")
    if of_a_part and not path.startswith("records/"):
        yield f"{path} reaches into the profile, with {owner}.{name}"


def test_the_firmware_keeps_its_shape():
    assert list(faults(SOURCES)) == []


def with_line(path, line):
    """The faults that one more line brings."""
    return set(faults(SOURCES | {path: f"{SOURCES[path]}\n{line}"})) - set(faults(SOURCES))


@pytest.mark.parametrize(
    ("path", "line", "fault"),
    [
        ("games/cube.py", "import machine", "may not import machine"),
        ("records/save.py", "from bbox.ui.view import duration", "may not import bbox.ui.view"),
        ("ui/view.py", "def late():\n    from bbox import content", "may not import bbox.content"),
        ("play/menu.py", "if __debug__:\n    import bbox.games.table", "may not import"),
        ("play/menu.py", "if TYPE_CHECKING:\n    pass\nelse:\n    import os", "may not import"),
        ("engine/coach.py", "from ..ui import view", "may not import"),
        ("app/loop.py", "from bbox.device import storage", "may not import"),
        ("engine/rays.py", "def late():\n    from bbox.engine import classic", "a circle"),
        ("app/launch.py", "__import__('bbox.games.' + name)", "imports by a string"),
        ("engine/solver.py", "exec('import bbox.ui.view')", "imports by a string"),
        ("auto/setup.py", "from bbox.scope import Scope", "uses Scope"),
        ("screens/trouble.py", "sys.modules.clear()", "the table of modules"),
        ("play/screen.py", "self.app.profile.read('classic')", "into the profile"),
        ("app/launch.py", "profile.write('latest', [])", "into the profile"),
        ("app/timing.py", "self._profile.parts.clear()", "into the profile"),
    ],
)
def test_each_kind_of_fault_is_caught(path, line, fault):
    assert fault in " ".join(with_line(path, line))


def test_an_import_for_the_type_checker_is_no_fault():
    assert not with_line("engine/rays.py", "if TYPE_CHECKING:\n    from bbox.app.loop import App")
