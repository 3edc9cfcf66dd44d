"""The libraries that pyproject.toml leaves out on 32-bit Arm, which has no wheels for them."""

PACKAGES = {  # by the name that is imported
    "littlefs": "littlefs-python",
    "mpy_cross": "mpy-cross",
    "PIL": "pillow",
    "pygame": "pygame-ce",
}


def explain(error: ModuleNotFoundError) -> str:
    """Any other missing module is a bug, and is raised again."""
    package = PACKAGES.get((error.name or "").partition(".")[0])
    if not package:
        raise error
    fix = f"use another computer, or try `pipx inject bbox-handheld {package}`"
    return f"this needs {package}, which is not installed; {fix}"
