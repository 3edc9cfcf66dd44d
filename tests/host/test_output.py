import os
from pathlib import Path

import pytest

from bbox_host import output
from bbox_host.errors import UserError
from support_files import file_size_limit

posix = pytest.mark.skipif(os.name == "nt", reason="no such links or permissions")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    output.write(tmp_path / "out", b"good")
    with file_size_limit(100_000), pytest.raises(UserError, match="out: File too large"):
        output.write(tmp_path / "out", bytes(200_000))
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"out": b"good"}


@posix
def test_a_link_is_followed_and_the_files_mode_is_kept(tmp_path):
    link, file = tmp_path / "link", tmp_path / "file"
    link.symlink_to("file")
    output.write(link, b"first")
    file.chmod(0o640)
    output.write(link, b"second")
    assert link.is_symlink()
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"second", 0o640)


@posix
def test_a_loop_of_links_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(UserError, match="symbolic links"):
        output.write(tmp_path / "loop", b"data")


@pytest.mark.parametrize("name", [".", "missing/out"])
def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path, name):
    with pytest.raises(UserError, match="cannot write"):
        output.write(tmp_path / name, b"data")
    assert not list(tmp_path.iterdir())


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        output.write(tmp_path / "pipe", b"data")
        assert reader.read() == b"data"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
def test_a_full_device_is_an_error():
    with pytest.raises(UserError, match="No space left"):
        output.write(Path("/dev/full"), b"data")
