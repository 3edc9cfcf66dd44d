"""A package for `mpremote mip install`, which overwrites files one at a time, in our order."""

import json

_UNFINISHED = b'print("BBOX is not fully installed. Run the same mpremote command again.")\n'


def package(files: dict[str, bytes]) -> dict[str, bytes]:
    """The package's own files, for a board that is to have these.

    Until the last file is in, main.py is a stand-in, so that a mix of two releases never starts.
    """
    mark = files["main.py"].splitlines(keepends=True)[0]  # by which `bbox flash` knows it as ours
    game = [[path, path] for path in files if path != "main.py"]
    urls = [["main.py", "unfinished.py"], *game, ["main.py", "main.py"]]
    listing = json.dumps({"urls": urls}).encode()
    return files | {"unfinished.py": mark + _UNFINISHED, "package.json": listing}
