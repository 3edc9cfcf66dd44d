"""Several files as one download; host/web/bundle.js takes it apart.

A bundle is a line of JSON, which gives each file's length by its path, and then the files. It is
compressed here, since few servers compress a file that is not text.
"""

import json
import zlib


def pack(files: dict[str, bytes]) -> bytes:
    lengths = json.dumps({path: len(data) for path, data in files.items()})
    return zlib.compress(b"".join([lengths.encode(), b"\n", *files.values()]), level=9)
