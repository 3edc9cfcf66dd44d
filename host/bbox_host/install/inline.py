"""Writes the firmware's shared constants into the modules that use them, before they compile.

MicroPython inlines a `const` only in its own module, and keeps a public one in that module's
table and in every importer's. Here each is replaced by its number, and no line moves.
"""

import ast
from collections.abc import Iterator


def _constant(node: ast.AST) -> tuple[str, int] | None:
    """The name and the value, if this is `NAME = const(number)`."""
    match node:
        case ast.Assign(
            [ast.Name(name)], ast.Call(ast.Name("const"), [ast.Constant(int(value))])
        ) if not name.startswith("_"):
            return name, value
        case _:
            return None


def constants(source: str) -> dict[str, int]:
    return dict(filter(None, map(_constant, ast.parse(source).body)))


def _edits(
    source: str, shared: dict[str, dict[str, int]]
) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    """Nodes, each with the text that takes its place."""
    tree, known = ast.parse(source), constants(source)
    yield from ((node, "pass") for node in tree.body if _constant(node))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            offered = shared.get(node.module, {})
            known |= {a.asname or a.name: offered[a.name] for a in node.names if a.name in offered}
            node.names = [a for a in node.names if a.name not in (*offered, "const")]
            yield node, ast.unparse(node) if node.names else "pass"
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in known:
            yield node, repr(known[node.id])


def _rewrite(source: str, shared: dict[str, dict[str, int]]) -> str:
    lines = source.encode().split(b"\n")  # a node's columns count bytes
    for node, text in sorted(_edits(source, shared), key=lambda edit: -edit[0].col_offset):
        assert node.end_lineno
        first, last = node.lineno - 1, node.end_lineno - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()


def inline(sources: dict[str, str]) -> dict[str, str]:
    """The sources are keyed by module name."""
    shared = {module: constants(source) for module, source in sources.items()}
    return {module: _rewrite(source, shared) for module, source in sources.items()}
