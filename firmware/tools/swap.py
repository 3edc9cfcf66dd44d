"""Run by `bbox flash`, to gather the new files in /bbox.flash-new and then put them in place.

A rename survives power loss, so /bbox is only ever a whole release, or missing.
"""

import binascii
import os

folders: "set[str]" = set()  # those made so far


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


def prepare(make_room: bool) -> None:
    remove("/bbox.flash-new")
    if make_room:
        remove("/bbox.flash-old")
        os.rename("/bbox", "/bbox.flash-old")
    remove("/bbox.flash-old")


def put(name: str, base64: bytes) -> None:
    path = ""
    for part in ("bbox.flash-new/" + name).split("/"):
        if path and path not in folders:
            os.mkdir(path)
            folders.add(path)
        path += "/" + part
    with open(path, "wb") as file:
        file.write(binascii.a2b_base64(base64))
    print("copied", name)


def commit(backups: "list[tuple[str, str]]") -> None:
    for name, backup in backups:
        os.rename("/" + name, "/" + backup)
    os.rename("/bbox.flash-new/main.py", "/main.py")
    if "bbox" in os.listdir("/"):
        os.rename("/bbox", "/bbox.flash-old")
    os.rename("/bbox.flash-new", "/bbox")
    remove("/bbox.flash-old")
