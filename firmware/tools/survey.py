"""Run by `bbox flash` and `bbox doctor`: what is on this board? Prints one line of JSON."""

import json
import os
import sys


def head(name: str) -> "str | None":
    try:
        with open(name, "rb") as file:
            return file.read(64).hex()
    except OSError:
        return None


space = os.statvfs("/")
print(
    json.dumps(
        {
            "name": sys.implementation.name,
            "version": sys.implementation.version[:3],
            "bytecode": getattr(sys.implementation, "_mpy", 0) & 255,
            "platform": sys.platform,
            "machine": os.uname().machine,
            "files": os.listdir("/"),
            "free": space[0] * space[3],
            "main": head("/main.py"),
            "board": head("/bbox/board.txt"),
        }
    )
)
