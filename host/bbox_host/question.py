"""Asking the user before something is lost."""

import sys


def agrees(question: str) -> bool:
    """Whether the user answers yes. With no terminal, nobody is asked and the answer is no."""
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(question, "[y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
