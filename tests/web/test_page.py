"""Playing on the web page, in a real Chromium."""

import json
import os
import re
import time

import pytest
from playwright.sync_api import expect

from bbox_dev.bench import web_times
from bbox_dev.browsers import visit
from bbox_dev.site import builder, game_files
from bbox_dev.site.server import serving
from support_listening import BlindPlayer
from support_web import BROWSED, CLIPBOARD, PHONE, Desktop, code_of

pytestmark = BROWSED
FIRE = "enter"
TIMERS = """window.timers = 0;
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
  const real = window[name];
  window[name] = (...given) => (timers++, real(...given));
}"""


def winning(player, link):
    """The keys from the first screen of a link to a win."""
    player.start(code=link)
    player.win()
    assert player.state()["status"] == "won"
    return player.pressed


@pytest.mark.parametrize("game", ["classic", "crystal", "cube", "puzzles"])
def test_each_game_is_won_by_keyboard_and_looks_as_in_the_simulator(visitor, game):
    layout = "4,5,4 2,7,6 6,3,3" if game == "cube" else "1,3 4,2 4,6"
    link = "boron-1" if game == "puzzles" else code_of(game, layout)
    tab, twin = visitor().open(link), Desktop().start(code=link)
    *keys, last = winning(Desktop(), link)
    for key in keys:
        assert tab.picture() == twin.picture(), twin.pressed
        tab.press(key)
        twin.press(key)
    tab.press(last)
    tab.says("You win")


def test_every_key_does_as_in_the_desktop_window(visitor):
    link = code_of("crystal")
    tab, twin = visitor().open(link), Desktop().start(code=link)
    keys = "j enter k k enter up up note undo redo hint enter menu menu menu up enter g menu quit"
    for key in keys.split():
        tab.press(key)
        twin.press(key)
        # The top line is left out, because the menu's title has the time.
        assert tab.picture()[128:] == twin.picture()[128:], twin.pressed


def test_a_game_is_won_by_taps_on_a_phone(visitor):
    tab = visitor(**PHONE).open(code_of(layout="1,3 4,2 4,6"))
    assert tab.shows("(A)") and not tab.shows("ESC")
    middles = Desktop().start("classic").play.field.grid.middles

    def spot(row, column):
        return tab.spot(middles[column], middles[row])

    for _ in range(2):
        tab.page.touchscreen.tap(*spot(0, 1))
    tab.says("Ray from Top 1: out at Left 3")
    tab.page.mouse.click(*spot(5, 5), button="right")
    tab.says("5,5, noted empty")
    tab.page.mouse.down()  # a long press
    tab.says("5,5, noted maybe")
    tab.page.mouse.up()
    tab.page.tap("[data-switch=down]")
    tab.page.touchscreen.tap(*spot(6, 5))  # under the cursor, and it would lose
    for atom in [(1, 3), (4, 2), (4, 6)]:
        for _ in range(2):
            tab.page.touchscreen.tap(*spot(*atom))
    tab.says("You win")


def test_a_match_is_played_by_taps_and_neither_a_reload_nor_its_link_shows_the_atoms(visitor):
    tab = visitor(**PHONE | CLIPBOARD).open("match")
    middles = Desktop().start("classic").play.field.grid.middles
    atoms = [(1, 3), (4, 2), (4, 6), (6, 6)]

    def tap(x, y, times=1):
        for _ in range(times):
            tab.page.touchscreen.tap(*tab.spot(x, y))
            visit.settle(tab.page)

    def go_on(x=20):
        tab.page.wait_for_timeout(600)  # A hand-over ignores the second tap of a double.
        tap(x, 60)

    def mark_the_atoms():
        for row, column in atoms:
            tap(middles[column], middles[row], 2)

    tap(20, 40)  # NEW GAME, under the match's three settings
    go_on()
    mark_the_atoms()
    tab.page.wait_for_timeout(600)
    tap(20, 50)  # HIDE THEM
    tab.says("Player 2 seeks")
    hand_over = tab.picture()
    tab.reload()
    tab.open("match")
    assert tab.picture() == hand_over
    go_on()
    assert tab.copied() == f"{tab.address}#match"
    mark_the_atoms()
    tap(100, 60)  # the menu, which opens on MARK MY GUESS
    go_on()
    tab.says("0 points")
    go_on(100)
    tab.says("Player 2 hides")


def test_a_finger_can_hold_a_button(visitor):
    tab = visitor(**PHONE).open(code_of())
    session = tab.page.context.new_cdp_session(tab.page)

    def hold(name, until):
        box = tab.page.locator(f"[data-switch={name}]").bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        tab.says(until)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    tab.page.tap("[data-switch=up]")
    hold("right", "Right 8")
    tab.page.tap("[data-switch=left]")
    tab.page.tap("[data-switch=b]")
    tab.says("noted empty")
    hold("b", "CLASSIC:")
    tab.press("menu")
    assert tab.shows("ESC")  # the prompts follow the controls in use


def test_a_gamepad_plays(visitor):
    script = """window.pad = { buttons: Array(16).fill({ pressed: false }), axes: [0, 0] };
    navigator.getGamepads = () => [null, pad];"""
    tab = visitor(script=script).open(code_of())
    tab.page.evaluate("pad.axes = [0.1, -0.9]")
    tab.says(re.compile(r"^Top \d"))
    tab.page.evaluate("pad.axes = [0, 0]; pad.buttons[9] = { pressed: true }")
    tab.says("CLASSIC:")
    tab.page.evaluate("pad.buttons[1] = { pressed: true }")
    expect(tab.page.locator("#spoken")).not_to_contain_text("CLASSIC:")
    assert tab.shows("MENU: START")


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize(
    ("width", "height", "ratio"),
    [
        *[(320, 568, 2), (360, 640, 3), (390, 664, 3), (412, 780, 2.625), (430, 740, 3)],
        *[(568, 270, 2), (667, 330, 2), (844, 340, 3), (1280, 720, 1)],
    ],
)
def test_it_fits_each_window_with_even_dots_and_a_notice_covers_no_control(
    visitor, width, height, ratio
):
    size = {"viewport": {"width": width, "height": height}, "device_scale_factor": ratio}
    tab = visitor(**PHONE | size).open(code_of())
    tab.notifies("New to Black Box?")
    screen = tab.page.locator("#screen").bounding_box()
    dot = screen["width"] * ratio / 128
    assert dot == pytest.approx(round(dot), abs=0.001) and screen["width"] >= 256
    assert width > height or round(dot) == width * ratio // 128
    whole = tab.page.locator(".handheld").bounding_box()
    assert 0 <= whole["y"] < whole["y"] + whole["height"] <= height
    for link in ("", "a-long-name-which-no-puzzle-has-and-which-needs-several-lines"):
        if link:
            tab.open(link).notifies("No puzzle")
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
        expect(tab.page.locator("#notice")).to_be_in_viewport(ratio=0.95)
        notice = tab.page.locator("#notice").bounding_box()
        for control in tab.page.locator("#screen, #play button:visible:not(#notice *)").all():
            assert not overlap(notice, control.bounding_box()), control


def test_a_finger_scrolls_a_list_and_turns_pages_but_scrolls_the_page_from_a_game(visitor):
    tab = visitor(**PHONE).open("nothing")
    tab.choose("EXTRAS", "SETTINGS")
    tab.swipe((40, 50), (40, 20))
    assert tab.shows("CRYSTAL ATOMS") and not tab.shows("CLASSIC RAYS")
    tab.swipe((40, 15), (44, 60))
    assert tab.shows("CLASSIC ATOMS") and tab.page.evaluate("scrollY") == 0
    tab.open("neon-7").press("menu")
    tab.choose("HOW TO PLAY")
    first = tab.picture()
    tab.swipe((100, 30), (20, 34))
    assert tab.shows("<  2/")
    tab.swipe((20, 30), (100, 34))
    assert tab.picture() == first
    tab.press("menu")
    tab.swipe((40, 60), (40, 5))
    tab.page.wait_for_function("scrollY > 0")


def test_a_keyboard_reaches_every_control_and_sound_starts_muted(visitor):
    script = "window.tones = 0; OscillatorNode.prototype.start = () => { tones++ };"
    tab = visitor(script=script + "OscillatorNode.prototype.stop = () => {};").open(code_of())
    tab.press(FIRE)
    assert tab.page.evaluate("tones") == 0
    tab.page.get_by_role("button", name="Sound", pressed=False).click()
    tab.press(f"right {FIRE}")  # this Enter is the game's, and not the button's
    assert tab.page.evaluate("tones") == 2
    tab.page.get_by_role("button", name="Menu").press("Enter")
    tab.says("CLASSIC:")


def test_the_arrows_go_to_whichever_is_in_sight_of_the_game_and_the_list_of_boards(visitor):
    tab = visitor().open(code_of())
    boards = tab.page.get_by_label("Your board")
    tab.click("On a Pico")
    tab.page.keyboard.press("Tab")  # to the advice on soldering
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.press("ArrowDown")
    expect(boards).to_have_value("auto")
    expect(tab.page.locator("[data-board=auto] pre").first).to_contain_text(
        f"--target / {tab.address}mip/auto/package.json"
    )
    tab.page.evaluate("scrollTo(0, 0)")
    tab.press("right")
    tab.says("Bottom 5")
    expect(boards).to_have_value("auto")


def test_the_guide_shows_only_the_chosen_board_and_fits_a_phone(visitor):
    page = visitor(**PHONE).open().page
    chooser = page.get_by_label("Your board")
    expect(chooser).to_have_value("pico")
    page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)")
    for name in chooser.evaluate("(select) => [...select.options].map((it) => it.value)"):
        chooser.select_option(name)
        shown = page.locator("[data-board]:visible")
        assert set(shown.evaluate_all("(all) => all.map((it) => it.dataset.board)")) == {name}
        assert page.get_by_role("heading", name="Wiring").count() == (name in ("pico", "auto"))
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_b_is_the_b_button_and_letters_work_in_other_alphabets(visitor):
    tab = visitor().open(code_of())

    def type_(key, code):
        for kind in ("keydown", "keyup"):
            tab.page.dispatch_event("body", kind, {"key": key, "code": code})

    tab.press("up")
    tab.page.keyboard.press("b")
    tab.says("noted empty")
    type_("г", "KeyU")  # noqa: RUF001
    tab.says("Taken back")
    type_("υ", "KeyY")  # noqa: RUF001
    tab.says("Put back")
    type_("u", "KeyF")  # as on a Dvorak keyboard
    tab.says("Taken back")
    tab.press("menu")
    tab.says("CLASSIC:")
    tab.page.keyboard.press("b")
    tab.says("8,4")


def test_motion_runs_unless_the_browser_asks_for_less(visitor):
    script = "window.frames_ = 0; CanvasRenderingContext2D.prototype.putImageData = () => frames_++"
    moving = visitor(script=script, reduced_motion="no-preference").open(code_of())
    still = visitor(script=script).open(code_of())
    for tab in (moving, still):
        tab.page.evaluate("frames_ = 0")
        tab.press(FIRE)
    moving.page.wait_for_function("frames_ > 2")
    assert still.page.evaluate("frames_") == 1


def test_it_rests_and_the_first_press_after_an_hour_counts(visitor):
    tab = visitor(script=TIMERS + "{ const now = Date.now; Date.now = () => now() + late }")
    tab.page.add_init_script("window.late = 0")
    tab.open(code_of())
    tab.press("right")
    tab.page.evaluate("late += 3_600_000")
    tab.page.wait_for_timeout(300)
    timers = tab.page.evaluate("timers")
    tab.page.wait_for_timeout(300)
    assert tab.page.evaluate("timers") == timers
    tab.press(FIRE)
    assert tab.shows("RAYS LEFT")
    tab.says("Ray from")


def test_the_coach_gives_way_to_a_press(visitor):
    tab = visitor().open(code_of(layout="1,3 4,2 4,6 6,6 8,1"))
    tab.press(f"{FIRE} right {FIRE}")
    heard = tab.page.evaluate("""async () => {
      const heard = [];
      for (const key of ["h", "Escape"]) {
        for (const type of ["keydown", "keyup"]) {
          document.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
        }
        await null; // the app has one slice of time
        heard.push(document.getElementById("spoken").textContent);
      }
      return heard;
    }""")
    assert heard[0] == "Thinking." and "Thinking" not in heard[1]


def test_it_works_offline_and_a_new_version_replaces_the_old(visitor, files, tmp_path):
    page = {name: data for name, data in files.items() if not name.startswith(("usb/", "mip/"))}
    builder.write(page, tmp_path)
    for name in page:  # the server tells versions apart by the second
        os.utime(tmp_path / name, (time.time() - 60,) * 2)
    with serving(tmp_path) as address:
        tab = visitor(at=address, service_workers="allow").open()
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        newer = game_files.files() | {
            "index.html": page["index.html"].replace(b"</h1>", b" New</h1>")
        }
        builder.write(newer | game_files.worker(newer), tmp_path)
        tab.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")
        tab.notifies("A new version")
    again = visitor(beside=tab, at=address).open("neon-7")  # the server has gone
    assert len(again.page.evaluate("caches.keys()")) == 1
    expect(again.page.locator("h1")).to_contain_text("New")
    again.says("atom")
    for icon in json.loads(page["manifest.webmanifest"])["icons"]:
        assert again.page.evaluate("(icon) => fetch(icon).then((got) => got.ok)", icon["src"])


@pytest.mark.parametrize("locale", ["en", "de"])
def test_the_first_load_is_small(browser, address, files, locale):
    compressed = web_times.visit(browser, address, locale).compressed_bytes
    assert len(files["micropython.wasm"]) / 2 < compressed < 500_000


@pytest.mark.parametrize("link", ["classic", "silver-3"])
def test_a_game_is_won_from_the_live_region_alone(visitor, link):
    tab = visitor().open(code_of() if link == "classic" else link)

    def hear():
        return tab.page.text_content("#spoken")

    def read_out():
        tab.page.keyboard.press("r")
        return hear()

    BlindPlayer(tab.press, hear, read_out).play()
    tab.says("You win.")


def test_a_screen_reader_with_no_keyboard_has_a_button_that_reads_the_screen_out(visitor):
    tab = visitor(**PHONE).open("neon-7")
    tab.page.get_by_role("button", name="Read out the whole screen").dispatch_event("click")
    tab.says("Rays: ")
