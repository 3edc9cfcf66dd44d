"""The web page's mip package, installed on an emulated RP2040 by the real mpremote."""

import os

import pytest

from bbox_dev.site import mip
from bbox_host.boards import boardfile
from bbox_host.install.build import build, loose_files, with_archive
from support_install import files_on, holding, install_by_mip, printed_at_reset

pytestmark = [pytest.mark.pico, pytest.mark.skipif(os.name == "nt", reason="no pseudo-terminals")]
PICO = boardfile.load("pico")
SAVED = {"bbox-data/save": b"whatever the game has stored"}
THEIRS = {"main.py": b"print('my own menu')"}


def release(number):
    """A small stand-in, with a real kernel, as the whole game takes minutes to copy."""
    real = loose_files(PICO, {"bbox/games/new.py": f"print('release', {number})"})
    kept = ("bbox/__init__.mpy", "bbox/board.txt", "blackbox.py")
    kept += ("bbox/kernels/ways.mpy", "bbox/native/ways.mpy", "bbox/games/new.mpy")
    main = real["main.py"].splitlines()[0] + b"\nimport bbox.kernels.ways, bbox.games.new"
    others = {f"bbox/{number}": b".", "main.py": main}
    return with_archive({name: real[name] for name in kept} | others)


def test_a_cut_upgrade_starts_nothing_and_the_next_keeps_the_save_and_no_old_file(tmp_path):
    pico = holding(release(1) | SAVED, tmp_path)
    package = mip.package(release(2))
    cut = {name: data for name, data in package.items() if name != "bbox/__init__.mpy"}
    assert b"File not found" in install_by_mip(pico, cut, tmp_path / "cut")
    said = printed_at_reset(pico)
    assert "did not finish" in said and "release" not in said

    install_by_mip(pico, package, tmp_path / "whole")
    assert "release 2" in printed_at_reset(pico)
    assert files_on(pico) == release(2) | SAVED


def test_a_foreign_main_py_is_kept_under_another_name(tmp_path):
    pico = holding(THEIRS, tmp_path)
    assert b"Kept your main.py as" in install_by_mip(
        pico, mip.package(release(1)), tmp_path / "site"
    )
    assert files_on(pico) == release(1) | {"main.py.bak": THEIRS["main.py"]}


def test_the_stopped_game_does_not_keep_its_heap(tmp_path):
    greedy = {"main.py": b"import gc\nheap = [bytes(4000) for _ in range(gc.mem_free() // 4100)]"}
    pico = holding(greedy, tmp_path)
    install_by_mip(pico, mip.package(release(1)), tmp_path / "site", beside=True)
    assert files_on(pico) == release(1) | greedy | {"bbox-data/beside": b""}


def test_beside_leaves_main_py_alone(tmp_path):
    pico = holding(THEIRS, tmp_path)
    install_by_mip(pico, mip.package(release(1)), tmp_path / "site", beside=True)
    assert files_on(pico) == release(1) | THEIRS | {"bbox-data/beside": b""}


def test_on_too_old_a_micropython_nothing_is_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(mip, "OLDEST", (1, 99))
    pico = holding(THEIRS, tmp_path)
    assert b"MicroPython 1.99 or newer" in install_by_mip(
        pico, mip.package(release(1)), tmp_path / "site"
    )
    assert files_on(pico) == THEIRS


@pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason="takes minutes: set SLOW_TESTS=1")
def test_the_whole_game_is_installed_on_a_new_board(tmp_path):
    pico, files = holding({}, tmp_path), build(PICO)
    install_by_mip(pico, mip.package(files), tmp_path / "site")
    assert any(pico.reset().boot().picture()) and b"Traceback" not in pico.serial[-500:]
    assert files.items() <= files_on(pico).items()
