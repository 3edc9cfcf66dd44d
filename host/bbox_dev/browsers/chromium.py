"""Finding the system's Chromium. No browser is ever downloaded."""

import os
import shutil

HOW_TO_GET = "install Chromium or Chrome, and put it on PATH or name it with CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find() -> str | None:
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    return next(filter(None, map(shutil.which, names)), None)
