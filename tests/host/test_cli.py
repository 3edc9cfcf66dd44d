"""Streams and paths that fail. These need a real process, for what happens as it exits."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT

BBOX = [sys.executable, "-m", "bbox_host"]
pytestmark = pytest.mark.skipif(os.name == "nt", reason="no sh, and no such pipes or links")
needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")


@pytest.fixture(autouse=True)
def buffered_output(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def shell(words):
    command = ["sh", "-c", f'exec "$@" {words}', "sh", *BBOX]
    return subprocess.run(command, input="1,3\n", capture_output=True, text=True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("trace - <&-", "standard input is closed"),
        ("solve - <&-", "standard input is closed"),
        ("trace - 0>/dev/null", "cannot read standard input"),
        ("trace 1,3 >&-", "standard output is closed"),
        *(
            pytest.param(f"{words} >/dev/full", "No space left", marks=needs_a_full_disk)
            for words in ("trace 1,3", "trace -", "trace --cube --json 4,4,4", "--help")
        ),
    ],
)
def test_a_stream_that_fails_gets_one_line(words, cause):
    done = shell(words)
    assert done.returncode == 2
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("stderr", ["2>&-", pytest.param("2>/dev/full", marks=needs_a_full_disk)])
def test_with_nowhere_to_report_it_the_status_still_tells(stderr):
    done = shell(f"trace 9,9 {stderr}")
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize("words", ["trace 1,3", "trace -", "solve", "--help"])
def test_a_broken_pipe_ends_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*BBOX, *words.split()]
    done = subprocess.run(command, input=b"1,3\n", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_trace_answers_each_line_before_it_reads_the_next():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*BBOX, "trace", "-"], text=True, bufsize=1, **pipes) as process:
        for layout, atoms in (("1,3", "[[1, 3]]"), ("w5h5m3M3:1363d1a805823d98", "[[2, 3], ")):
            print(layout, file=process.stdin)
            assert process.stdout.readline().startswith(f'{{"atoms": {atoms}')


@pytest.mark.parametrize("words", ["trace", "solve", "image -o", "play --png"])
def test_a_path_that_leads_nowhere_gets_one_line(bbox, tmp_path, words):
    (tmp_path / "loop").symlink_to("loop")
    assert "symbolic links" in bbox.refuses(*words.split(), tmp_path / "loop")


@pytest.mark.parametrize("words", ["trace", "solve", "play --png"])
def test_the_home_of_nobody_is_only_a_missing_folder(bbox, words):
    assert "~no-such-user/a" in bbox.refuses(*words.split(), "~no-such-user/a")


def test_with_no_command_the_help_is_shown(bbox):
    assert bbox().startswith("usage: bbox")


def test_the_manuals_examples_print_what_it_says(bbox):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ bbox (.*?)\n(.*?)```", page, re.DOTALL | re.MULTILINE)
    assert len(examples) >= 3
    for words, printed in examples:
        assert bbox(*shlex.split(words)) == printed


def test_the_manual_names_every_command_and_flag(bbox, capsys):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    commands = re.findall(r"^    (\w+) ", bbox(), re.MULTILINE)
    assert "solve" in commands
    for command in commands:
        with pytest.raises(SystemExit):
            bbox.run(command, "--help")
        usage = capsys.readouterr().out.partition("\n\n")[0]
        assert f"bbox {command}" in page
        assert [flag for flag in re.findall(r"--[\w-]+", usage) if flag not in page] == []
