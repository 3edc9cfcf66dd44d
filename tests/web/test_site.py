"""Building the site."""

import hashlib
import json
import re
from base64 import b64decode
from dataclasses import replace
from html import unescape

import pytest

from bbox_dev.site import builder, compatibility, guide, offers, shopping
from bbox_dev.site.server import serving
from bbox_host import paths
from bbox_host.boards import boardfile
from bbox_host.commands import boards
from bbox_host.errors import UserError
from bbox_host.install import download, image
from bbox_host.install.build import build
from support_uf2 import fake_firmware
from support_web import BUILT, unbundled

pytestmark = BUILT


def section_of(page, name):
    return unescape("".join(re.findall(f'data-board="{name}" hidden>(.*?)</div>\n', page, re.S)))


def test_each_board_has_its_wiring_and_a_package_of_all_its_files(files):
    page = files["index.html"].decode()
    names = re.findall(r'<option value="(.*?)"', page)
    assert sorted(names) == sorted({"auto", *boardfile.names()} - {"oled-bonnet"})
    assert "<!--" not in page
    usb = json.loads(files["usb/boards.json"])
    pieces = [b64decode(piece) for piece in usb["contents"]]
    for name in names:
        board, section = boardfile.load(name), section_of(page, name)
        for part, pin, *_ in [] if board.learns else boards.wiring_rows(board)[1:]:
            assert f"<td>{part}</td><td>{pin}</td>" in section
        assert "There is no UF2 file" in section
        assert ("breadboard" in section) != board.ready_made
        assert ("<svg" in section) == (name == "pico")
        assert ("nothing to wire" in section) == board.ready_made
        assert ("header pins fitted" in section) == (board.chip == "any")
        assert board.note in re.sub("</?code>", "`", section)
        assert (boards.controls(board) if not board.learns else "learnt your buttons") in section
        game = build(board)
        for path, source in paths.data_files().items():  # the content and every language
            assert game[path] == source.read_bytes()
        numbers = usb["boards"][name]["files"]
        assert {path: b"".join(pieces[n] for n in numbers[path]) for path in numbers} == game
        del game["main.py"]  # which the package's setup script puts in place
        urls = json.loads(files[f"mip/{name}/package.json"])["urls"]
        assert {path: files[f"mip/{name}/{url}"] for path, url in urls} == game


def test_the_download_for_usb_holds_what_the_boards_share_only_once(files):
    usb = json.loads(files["usb/boards.json"])
    archives = [set(board["files"]["bbox/code.bin"]) for board in usb["boards"].values()]
    assert len(set.intersection(*archives)) > 0.8 * max(map(len, archives))


def test_a_boards_group_follows_from_its_file_and_its_words_stay_text():
    pico = boardfile.load("pico")
    hat = replace(pico, name="<b>Hat", note="<i>Hot", ready_made=True)
    every = {"pico": pico, "whole": replace(hat, chip="rp2040"), "hat": hat}
    sections = [guide.Section(name, board, []) for name, board in every.items()]
    html = guide.fill("<!-- options --><!-- parts -->", sections)
    assert re.findall(r'<optgroup label="([\w-]+).*?value="(.*?)"', html) == [
        ("Plug-on", "hat"),
        ("Ready-made", "whole"),
        ("Build", "pico"),
    ]
    assert "<b>Hat" not in html and "<i>Hot" not in html and "<i>Hot" in unescape(html)


def test_what_works_is_answered_before_a_board_is_chosen(files):
    before, _, after = unescape(files["index.html"].decode()).partition("<select")
    assert "<code>picoboy</code>" in before and "<code>auto</code>" in before
    for hardware, answer in compatibility.ROWS:
        assert f"<td>{hardware}</td><td>{answer}</td>" in re.sub("</?code>", "", before)
    for item in shopping.PARTS:
        assert item.part in after


def test_the_browser_gets_the_content_but_no_machine_code_and_no_drivers(files):
    modules = unbundled(files["firmware.bin"])
    assert modules["bbox/content.bin"] == paths.CONTENT.read_bytes()
    assert "bbox/kernels/search.mpy" in modules
    assert not [name for name in modules if "/native/" in name or "device/display" in name]


@pytest.mark.pico
def test_a_board_is_offered_an_image_on_each_build_that_suits_it():
    firmwares = download.at_hand()
    macropad, auto = boardfile.load("macropad"), boardfile.load("auto")
    assert len(offers.images("auto", auto, list(firmwares.values()))) == len(firmwares)
    (only,) = offers.images("macropad", macropad, list(firmwares.values()))
    assert only.data == image.make(macropad, firmwares["pico"])[0]
    html = guide.fill("<!-- images -->", [guide.Section("macropad", macropad, [only])])
    for words in (f'data-image="{only.name}"', "other games too", "Feather RP2040 build of 1.26"):
        assert words in unescape(html)


def test_micropython_alone_comes_first_then_usb_and_the_image_last(tmp_path):
    stock = fake_firmware(tmp_path / "pico.uf2")
    site = builder.files([stock], {"pico": boardfile.load("pico")})
    assert site["uf2/micropython-for-pico.uf2"] == stock.read_bytes()
    steps = ('href="uf2/micropython-for-pico.uf2"', 'id="usb-install"', 'data-image="bbox-')
    first, second, last = map(site["index.html"].decode().index, steps)
    assert first < second < last


def test_a_failed_download_is_named_and_the_other_is_used(monkeypatch, tmp_path, capsys):
    monkeypatch.delenv("MICROPYTHON_UF2")
    (tmp_path / "pico.uf2").write_bytes(b"firmware")
    digest = hashlib.sha256(b"firmware").hexdigest()
    with serving(tmp_path) as host:
        pinned = {model: download.Pinned(f"{host}{model}.uf2", digest) for model in download.PINNED}
        monkeypatch.setattr(download, "PINNED", pinned)
        assert offers.firmwares(may_download=False) == []
        assert "No images for the pico:" in capsys.readouterr().out
        assert [path.name for path in offers.firmwares(may_download=True)] == ["pico.uf2"]
    said = capsys.readouterr().out
    assert "No images for the pico2:" in said and "404" in said and "the pico:" not in said


def test_a_named_file_that_is_not_micropython_is_an_error(monkeypatch, tmp_path):
    (tmp_path / "notes.uf2").write_text("notes")
    monkeypatch.setenv("MICROPYTHON_UF2", str(tmp_path / "notes.uf2"))
    with pytest.raises(UserError, match="cannot use"):
        offers.firmwares(may_download=False)


def test_with_no_firmware_it_still_builds_in_place_of_the_last(monkeypatch, tmp_path, capsys):
    builder.write({"uf2/old.uf2": b""}, tmp_path / "site")
    monkeypatch.delenv("MICROPYTHON_UF2")
    monkeypatch.setattr(builder, "FOLDER", tmp_path / "site")
    assert builder.main(["--no-download"]) == 0
    assert "No images for the pico:" in capsys.readouterr().out
    assert (builder.FOLDER / "index.html").exists() and not (builder.FOLDER / "uf2").exists()
