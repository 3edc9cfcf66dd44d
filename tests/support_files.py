from contextlib import contextmanager

import pytest


@contextmanager
def file_size_limit(size):
    """As `ulimit -f`: a write is cut short at this size, as on a full disk, and the next fails."""
    resource = pytest.importorskip("resource", reason="no limit on the size of a file")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
