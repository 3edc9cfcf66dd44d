"""`make web-picture`: the page on a desktop, and on a phone in the dark."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import BrowserContext

from bbox_dev.browsers.visit import chromium, fresh_site, press, settle
from bbox_dev.player import Player
from bbox_dev.site.game_files import ROOT

_HEIGHT = 720


def _shot(context: BrowserContext, address: str, touch: bool) -> Image.Image:
    guide = Player().start("classic", layout="1,3 4,2 4,6 6,6")
    guide.enter("B4 L4 4,2 T7 R5")
    page = context.new_page()
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{address}#{guide.state()['code']}")
    settle(page)
    page.click("#notice-close")  # This closes the offer of the rules.
    press(page, guide.pressed)
    if touch:  # Use the pad, so that the prompts name its buttons.
        page.tap("[data-switch=up]")
        page.tap("[data-switch=down]")
    return Image.open(BytesIO(page.screenshot()))


def main() -> None:
    with fresh_site() as address, chromium() as browser:
        desktop = browser.new_context(viewport={"width": 1240, "height": _HEIGHT})
        phone = browser.new_context(
            viewport={"width": 440, "height": _HEIGHT},
            is_mobile=True,
            has_touch=True,
            color_scheme="dark",
        )
        left, right = _shot(desktop, address, False), _shot(phone, address, True)
    picture = Image.new("RGB", (left.width + right.width, _HEIGHT))
    picture.paste(left)
    picture.paste(right, (left.width, 0))
    picture.save(ROOT / "docs" / "pictures" / "web.png", optimize=True)


if __name__ == "__main__":
    main()
