import ast

import pytest

from bbox_host import paths

# What each layer may import at run time, besides itself. `wiring` is the board's data.
_PLAIN = {"bbox", "array", "struct", "kernels", "native"}
ALLOWED = {
    "engine": _PLAIN,
    "ui": _PLAIN | {"engine", "keys", "wiring", "framebuf"},
    "device": _PLAIN
    | {
        "keys",
        "wiring",
        "machine",
        "framebuf",
        "time",
        "os",
        "random",
        "collections",
        "sys",
        "json",
        "rp2",
    },
    "app": _PLAIN | {"engine", "ui", "device", "keys", "wiring", "time", "gc", "sys", "binascii"},
}


def imports(node):
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module == "bbox":
        yield from ("bbox" if alias.name == "const" else alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module.removeprefix("bbox.").partition(".")[0]
    for child in ast.iter_child_nodes(node):
        yield from imports(child)


@pytest.mark.parametrize("layer", ALLOWED)
def test_layers_import_in_one_direction_only(layer):
    files = list((paths.PACKAGE / layer).glob("*.py"))
    assert files
    for path in files:
        assert set(imports(ast.parse(path.read_text()))) <= ALLOWED[layer] | {layer}, path.name
