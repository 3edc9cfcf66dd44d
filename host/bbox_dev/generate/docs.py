"""`make docs`: the pictures, played on the simulator, the breadboard, and the tables."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageOps

from bbox_dev.generate.tables import with_tables
from bbox_dev.player import Player
from bbox_dev.site import wiring_svg
from bbox_host.boards import boardfile
from bbox_host.sim.picture import enlarged, to_image

ROOT = Path(__file__).parents[3]
PAGES = (ROOT / "docs" / "building.md", ROOT / "docs" / "architecture.md")
_PICTURES = ROOT / "docs" / "pictures"
_FRAME_MS = 40
_LAYOUT = "1,3 4,2 4,6 6,6"


def _flat_screens() -> Iterator[tuple[str, bytes]]:
    player = Player().start("classic", layout=_LAYOUT)
    player.enter("B4 T2 L4 4,2 T1")
    yield "classic", player.picture()
    player.note("5,5", 2)
    player.go("B4")
    yield "idea", player.picture()
    player.enter("5,5")
    player.go("B4")
    yield "paths", player.picture()
    player.choose("REVIEW")
    player.press("right right")
    yield "review", player.picture()

    player = Player().start("crystal", layout=_LAYOUT)
    player.enter("B4 T2 L4 T7 B5 1,3 4,2 4,6 7,7")
    yield "crystal", player.picture()
    player.press("g")
    yield "crystal-result", player.picture()


def _puzzle_screens() -> Iterator[tuple[str, bytes]]:
    player = Player().start(puzzle="neon-9")
    player.note("L1")
    yield "puzzle", player.picture()
    player.press("undo hint enter")
    yield "hint", player.picture()

    player = Player().start(puzzle="boron-1")
    for hints in ("", "", "hint menu", "", ""):
        player.press(hints)
        player.wait(40_000)
        player.win()
        player.press("enter")
    player.choose("ALL PUZZLES", "BORON")
    player.press("left")
    yield "pack", player.picture()


def _cube_screens() -> Iterator[tuple[str, bytes]]:
    player = Player().start("cube", layout="4,5,5 2,7,2 6,3,3 7,7,7 3,2,7")
    player.enter("1,7,5 1,2,3 1,4,4")
    player.press("right right right down k note note")
    yield "cube", player.picture()
    player.press("undo undo")
    player.enter("8,4,4")
    player.win()
    yield "cube-end", player.picture()


def _match_screens() -> Iterator[tuple[str, bytes]]:
    for name, opponent in (("match", "friend"), ("match-coach", "coach")):
        player = Player().start("match", opponent=opponent)
        player.wait(1_000)
        player.press("enter")
        player.enter(_LAYOUT)
        player.choose("HIDE THEM")
        for _ in range(5 if opponent == "coach" else 0):
            player.wait(1_000)
            player.press("enter")
        yield name, player.picture()


def screens() -> Iterator[tuple[str, bytes]]:
    yield from _flat_screens()
    yield from _puzzle_screens()
    yield from _cube_screens()
    yield from _match_screens()
    player = Player().start("classic", layout=_LAYOUT)
    player.choose("MAIN MENU")
    yield "home", player.picture()

    player = Player().boot(welcome=True)
    player.press("enter")
    yield "lesson", player.picture()

    player = Player().boot()
    player.choose("SANDBOX", "CRYSTAL")
    player.enter(_LAYOUT)
    player.choose("MAKE A PUZZLE")
    player.go("T1")
    yield "maker", player.picture()

    player = Player().boot()
    recent = [[8, 6, 1], [8, 7, 0], [7, 7, 1], [8, 5, 1], [6, 7, 1], [5, 8, 1], [7, 6, 1]]
    player.app.profile.write("classic", {"played": 7, "won": 6, "streak": 5, "recent": recent})
    player.choose("SCORES")
    yield "scores", player.picture()
    player.press("menu")
    player.choose("SETTINGS", "SELF-TEST")
    player.press("left right b")
    yield "self-test", player.picture()


def framed(picture: bytes, scale: int) -> Image.Image:
    image = Image.new("RGB", (136 * scale, 72 * scale))
    image.paste(to_image(picture, scale), (4 * scale, 4 * scale))
    return image


def _colour_panel() -> Image.Image:
    """The whole of a 240x240 panel, in a black surround."""
    player = Player("waveshare-lcd-1.3").start("classic", layout=_LAYOUT)
    player.enter("B4 T2 L4 4,2 T1")
    return ImageOps.expand(enlarged(player.circuit.display.image(), 2), 16)


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for name, picture in screens():
        yield name, framed(picture, 3)
    yield "colour", _colour_panel()


def _film() -> Iterator[bytes]:
    """The title, and then a game of Classic played to a win, as a picture every `_FRAME_MS`."""

    def watch(player: Player, ms: int) -> Iterator[bytes]:
        for _ in range(ms // _FRAME_MS):
            yield player.picture()
            player.wait(_FRAME_MS)

    yield from watch(Player().boot(still=False), 2200)
    guide = Player().start("classic", layout=_LAYOUT)
    guide.enter("B4 B7 R5 R3 T4 T1 1,3 4,2 4,6 6,6")
    player = Player().start("classic", still=False, layout=_LAYOUT)
    yield from watch(player, 800)
    for key in guide.pressed:
        player.tap(key)
        yield from watch(player, 720 if key == "enter" else 80)
    yield from watch(player, 4400)


def save_film(path: Path) -> None:
    runs = [(picture, len(list(same))) for picture, same in groupby(_film())]
    frames = [framed(picture, 4) for picture, _ in runs]
    times = [_FRAME_MS * count for _, count in runs]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=times, loop=0)


def main() -> None:
    _PICTURES.mkdir(exist_ok=True)
    for name, image in pictures():
        image.save(_PICTURES / f"{name}.png", optimize=True)
    save_film(_PICTURES / "play.gif")
    breadboard = wiring_svg.picture(boardfile.load("pico"))
    (_PICTURES / "breadboard.svg").write_text(breadboard, encoding="utf-8")
    for page in PAGES:
        page.write_text(with_tables(page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
