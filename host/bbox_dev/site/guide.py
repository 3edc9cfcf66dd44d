"""The page's "Build one", as HTML, from the board files."""

from html import escape
from typing import NamedTuple

from bbox_dev.site import mip, usb_files
from bbox_dev.site.offers import Image
from bbox_dev.site.wiring_svg import picture
from bbox_host.boards.board import Board
from bbox_host.commands import boards
from bbox_host.install import flash

_ANY_PICO = "A Pico, Pico W, Pico 2 or Pico 2 W, and a USB cable that carries data"
_BREADBOARD = "A breadboard, and jumper wires. The Pico needs its header pins soldered on"
_AUTO_TITLE = "Any wiring: it learns its own (auto)"
_AUTO_PARTS = (
    _ANY_PICO,
    "A 128x64 I2C OLED display",
    "Four arrow buttons or an analogue stick, an A button, and a B if you have one",
    f"{_BREADBOARD}. A handheld that is already wired needs neither",
)
_AUTO_WIRING = """<p>Power the display from 3V3. Its other two wires and the buttons can go to any
pins, and the other leg of each button to ground or to 3V3. At its first start BBOX finds the
display, and asks you to press each button.</p>
<p>It tries the pins to do so. Disconnect anything that must not twitch, such as a motor.</p>"""
_DRAG = """<p>Hold the BOOTSEL button as you plug the board in. Drag the file onto the drive that
appears, and the game starts.</p>
<p class="warning">An image replaces every file on the board, your saves too.</p>"""
_NO_IMAGE = """<p class="warning">There is no UF2 file for this board here, because the site was
built without MicroPython for its chip. Get it from micropython.org, drag it on, and then go on
below.</p>"""
_MIP = """<p>This keeps your save. It needs mpremote 1.25 or newer, from
<code>pipx install mpremote</code>.</p>
<pre><code>{alone}</code></pre>
<p>If the board has a menu of games, this puts BBOX beside it.</p>
<pre><code>{beside}</code></pre>
<p>{advice}</p>"""
_SITE = "SITE/"  # This stands for the site's address, which only the browser knows.


class Section(NamedTuple):
    name: str
    board: Board
    images: list[Image]


def _each(tag: str, texts: list[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _part_names(board: Board) -> list[str]:
    if board.learns:
        return list(_AUTO_PARTS)
    if board.ready_made:
        return [board.name, "A USB cable that carries data"]
    bus = "SPI" if board.spi else "I2C"
    return [
        _ANY_PICO,
        f"A 128x64 {bus} OLED display, with an {board.controller.upper()}",
        f"{len(board.buttons)} push buttons",
        *(["An analogue stick"] if board.stick else []),
        *(["A passive piezo buzzer, if you want sound"] if board.sound else []),
        _BREADBOARD,
    ]


def _parts(section: Section) -> str:
    note = section.board.note
    warning = f'<p class="warning">{escape(note)}</p>' if note else ""
    return f"<ul>{_each('li', _part_names(section.board))}</ul>{warning}"


def _wiring(section: Section) -> str:
    board = section.board
    if board.learns:
        return _AUTO_WIRING
    heading, *rows = boards.wiring_rows(board)
    body = "".join(f"<tr>{_each('td', row)}</tr>" for row in rows)
    table = f"<table><tr>{_each('th', heading)}</tr>{body}</table>"
    if board.ready_made:
        pins = f'<details><summary>Its pins</summary><div class="wiring">{table}</div></details>'
        return f"<p>It comes ready-made, so there is nothing to wire.</p>{pins}"
    advice = [
        f"{boards.legs(board)} On a button with four legs, use two that are diagonally opposite.",
        "Displays differ in the order of VCC and GND, so read the labels.",
    ]
    return f'{_each("p", advice)}<div class="wiring">{picture(board)}{table}</div>'


def _link(board: Board, image: Image) -> str:
    firmware = image.firmware
    model = firmware.name.removeprefix("Raspberry Pi ").replace("Pico2", "Pico 2")
    # BBOX has no use for the radio.
    suits = f"{model} or {model} W" if model in ("Pico", "Pico 2") else model
    title = f"UF2 for a {suits}" if board.chip == "any" else f"UF2, on the {model} build"
    detail = f"With MicroPython {firmware.version}, {len(image.data) / 1e6:.1f} MB"
    return f'<a href="{image.path}" download>{escape(title)} {_each("small", [detail])}</a>'


def _images(section: Section) -> str:
    _, board, images = section
    links = "".join(_link(board, image) for image in images)
    html = f'<div class="images">{links}</div>{_DRAG}' if images else _NO_IMAGE
    if board.micropython:
        html += f"""<p class="warning">This board may not start from cold, except on the
{escape(board.micropython)} build of MicroPython.
If that is not offered here, get it from micropython.org, drag it on, and then go on below.</p>"""
    return html


def _commands(section: Section) -> str:
    def command(beside: bool) -> str:
        text = escape(mip.command(f"{_SITE}mip/{section.name}/", beside=beside))
        return text.replace(_SITE, '<span class="address">./</span>')

    return _MIP.format(alone=command(False), beside=command(True), advice=escape(flash.MENU_ADVICE))


def fill(page: str, sections: list[Section]) -> str:
    """Puts every board's HTML in place of each comment in the page that names a step."""
    titles = {name: _AUTO_TITLE if board.learns else board.name for name, board, _ in sections}
    options = "".join(
        f'<option value="{n}">{escape(title)}</option>' for n, title in titles.items()
    )
    page = page.replace("<!-- options -->", options)
    page = page.replace("<!-- port filters -->", escape(usb_files.port_filters()))
    steps = {"parts": _parts, "wiring": _wiring, "images": _images, "commands": _commands}
    for step, html in steps.items():
        every = [f'<div data-board="{each.name}">{html(each)}</div>\n' for each in sections]
        page = page.replace(f"<!-- {step} -->", "".join(every))
    return page
