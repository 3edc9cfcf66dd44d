"""Run by `bbox flash`, before and after it copies the new files to /bbox.flash-new.

A rename survives power loss, so /bbox is only ever a whole release, or missing.
"""

import os


def remove(path: str) -> None:
    try:
        folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if folder:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    else:
        os.remove(path)


def prepare() -> None:
    remove("/bbox.flash-new")
    remove("/bbox.flash-old")


def commit(backups: "list[tuple[str, str]]") -> None:
    for name, backup in backups:
        os.rename("/" + name, "/" + backup)
    os.rename("/bbox.flash-new/main.py", "/main.py")
    if "bbox" in os.listdir("/"):
        os.rename("/bbox", "/bbox.flash-old")
    os.rename("/bbox.flash-new", "/bbox")
    remove("/bbox.flash-old")
