"""The web page, in a real Chromium."""

import json
import os
import re
import time

import pytest
from playwright.sync_api import expect

from bbox.records.profile import Profile
from bbox.records.save import SAVE, pack, seal
from bbox_dev.bench import web_times
from bbox_dev.player import Player
from bbox_dev.site import builder, game_files
from bbox_dev.site.server import serving
from support_web import BROWSED, PHONE, Desktop, code_of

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
    keys = "j enter k k enter up up note undo hint enter menu menu menu up enter g menu quit"
    for key in keys.split():
        tab.press(key)
        twin.press(key)
        assert tab.picture() == twin.picture(), twin.pressed


def test_a_game_is_won_by_touch_on_a_phone(visitor):
    link = code_of(layout="1,3 4,2 4,6")
    tab = visitor(**PHONE).open(link)
    assert tab.shows("(A)") and not tab.shows("ESC")
    for key in winning(Player(), link):
        box = tab.page.locator(f"[data-switch={'a' if key == 'enter' else key}]").bounding_box()
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    tab.says("You win")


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
    hold("right", "R8")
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
    tab.says(re.compile(r"^T\d"))
    tab.page.evaluate("pad.axes = [0, 0]; pad.buttons[9] = { pressed: true }")
    tab.says("CLASSIC:")
    tab.page.evaluate("pad.buttons[1] = { pressed: true }")
    expect(tab.page.locator("#spoken")).not_to_contain_text("CLASSIC:")
    assert tab.shows("MENU: START")


def test_it_fits_each_window_with_whole_dots(visitor):
    tab = visitor(**PHONE).open()
    for width, height in [(320, 568), (390, 664), (667, 330), (844, 340), (1280, 720)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((r) => requestAnimationFrame(() => setTimeout(r)))")
        screen = tab.page.locator("#screen").bounding_box()
        dot = screen["width"] * PHONE["device_scale_factor"] / 128
        assert dot == pytest.approx(round(dot), abs=0.001) and screen["width"] >= 256
        whole = tab.page.locator(".handheld").bounding_box()
        assert 0 <= whole["y"] < whole["y"] + whole["height"] <= height
        assert tab.page.evaluate("document.documentElement.scrollWidth") <= width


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
    tab.page.get_by_label("Your board").press("ArrowDown")
    expect(tab.page.locator("pre:visible")).to_have_text(
        f"mpremote mip install --target / {tab.address}mip/auto/package.json + reset"
    )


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
    assert tab.page.evaluate("localStorage.length") == 1 and tab.shows("RAYS LEFT")
    tab.says("Ray from")


def test_the_coach_gives_way_to_a_press(visitor):
    tab = visitor().open(code_of(layout="1,3 4,2 4,6 6,6 8,1"))
    tab.press(f"{FIRE} right {FIRE}")
    heard = tab.page.evaluate("""() => ["h", "Escape"].map((key) => {
      for (const type of ["keydown", "keyup"]) {
        document.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
      }
      return document.getElementById("spoken").textContent;
    })""")
    assert heard[0] == "Thinking" and "Thinking" not in heard[1]


def test_a_reload_keeps_the_progress_of_a_link_and_a_setting_just_changed(visitor):
    tab = visitor().open(code_of())
    tab.press(f"{FIRE} right {FIRE}")
    before = tab.picture()
    tab.reload()
    assert tab.picture()[:64] == before[:64]
    tab.says("Ray from")
    tab.press("menu up enter")
    assert "#" not in tab.page.evaluate("location.href")
    tab.choose("SETTINGS")
    tab.press("right")
    changed = tab.page.inner_text("#spoken")
    tab.reload()
    tab.says("CONTINUE CLASSIC")
    tab.choose("SETTINGS")
    tab.says(changed)


def test_a_copied_link_opens_the_same_puzzle(visitor, bbox):
    tab = visitor(permissions=["clipboard-read", "clipboard-write"]).open()
    tab.says("WELCOME")
    expect(tab.page.get_by_role("button", name="Copy link")).to_be_disabled()
    tab.press("menu")
    tab.choose("CLASSIC")
    tab.press(FIRE)
    tab.page.get_by_role("button", name="Copy link").click()
    tab.notifies("Copied")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{tab.address}#{bbox.json('saved', tab.download())['games']['classic']['code']}"

    tab.open(code_of())
    tab.notifies("taken the place")
    tab.open("Neon%207")
    tab.page.get_by_role("button", name="Copy link").click()
    tab.notifies("#neon-7")


def test_a_bad_code_is_shown_as_text(visitor):
    tab = visitor().open("<img src=x onerror=alert(1)>")
    tab.notifies("No puzzle has the code or name “<img src=x onerror=alert(1)>”")
    assert tab.page.locator("img").count() == 0
    for text, shown in [("%ff%", "\ufffd%"), ("é😀%00", "é😀"), ("A" * 5000, "A" * 40 + "…")]:
        tab.open(text).notifies(shown)
    tab.says("BBOX:")


def test_two_tabs_keep_each_others_progress(visitor, bbox):
    first = visitor().open(code_of())
    second = visitor(beside=first).open(code_of("crystal"))
    for keys in (FIRE, f"right {FIRE}"):
        for tab in (first, second):
            tab.page.evaluate("dispatchEvent(new Event('focus'))")
            tab.press(keys)
    first.page.evaluate("dispatchEvent(new Event('pagehide'))")
    first.press(FIRE)  # with no warning that it is behind
    first.notifies("another tab")
    games = bbox.json("saved", first.download())["games"]
    assert {name: len(game["rays"]) for name, game in games.items()} == {"classic": 2, "crystal": 2}


def test_reloading_an_old_tab_does_not_replace_a_newer_game(visitor):
    old = visitor().open(code_of())
    visitor(beside=old).open(code_of(layout="2,2 5,5 7,1")).press(FIRE)
    old.reload()
    old.says("A game is in progress")


def test_a_save_is_carried_both_ways_and_a_bad_one_is_refused(visitor, bbox, tmp_path):
    save = tmp_path / "save"
    played = bbox.json("play", "--code", code_of("crystal"), "--keys", FIRE, "--save", save)
    tab = visitor().open(code_of())
    tab.press(FIRE)
    own = tab.download().read_bytes()
    impossible = pack(Profile({"cube": {"game": {"option": 0, "atoms": [0]}}}, []))
    faults = {b"": "damaged", own[:-1]: "damaged", impossible: "damaged", bytes(10**5): "damaged"}
    for n, (data, fault) in enumerate((faults | {seal(b"BBOX\x09{}"): "from a newer"}).items()):
        tab.load(data, f"<b>{n}")
        tab.notifies(f"Cannot load <b>{n}: as a save, it is {fault}")
    assert tab.page.evaluate(f"localStorage[{SAVE!r}]") == own.hex()

    tab.load(save.read_bytes())
    tab.says("CONTINUE CRYSTAL")
    tab.page.locator("#notice").get_by_role("button", name="Undo").click()
    tab.says("CONTINUE CLASSIC")
    tab.load(save.read_bytes())
    tab.reload()
    tab.press(f"enter right {FIRE}")
    carried = bbox.json("play", "--keys", "enter", "--save", tab.download())
    assert carried["code"] == played["code"] and len(carried["rays"]) == 2


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["denied", "full"],
)
def test_refused_storage_is_reported_and_play_goes_on(visitor, refusal):
    tab = visitor(script=refusal).open(code_of())
    tab.press(FIRE)
    tab.says("Ray from")
    expect(tab.page.get_by_text("refuses to store")).to_be_visible()
    assert tab.shows("CANNOT SAVE")
    tab.load(tab.download().read_bytes())
    tab.says("CONTINUE CLASSIC")


def test_a_damaged_stored_save_is_set_aside(visitor):
    tab = visitor(script=f"localStorage[{SAVE!r}] = 'not a save'").open("neon-1")
    tab.says("SORRY")
    assert tab.page.evaluate(f"localStorage[{SAVE + '.1'!r}]") == "not a save"
    tab.press("enter")
    tab.says("atom")


def test_it_works_offline_and_a_new_version_replaces_the_old(visitor, files, tmp_path):
    page = {name: data for name, data in files.items() if "/" not in name}
    builder.write(page, tmp_path)
    for name in page:  # the server tells versions apart by the second
        os.utime(tmp_path / name, (time.time() - 60,) * 2)
    with serving(tmp_path) as address:
        tab = visitor(at=address, service_workers="allow").open()
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        newer = game_files.files() | {
            "index.html": page["index.html"].replace(b"<h1>", b"<h1>New ")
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


def test_the_first_load_is_small(browser, address, files):
    compressed = web_times.visit(browser, address).compressed_bytes
    assert len(files["micropython.wasm"]) / 2 < compressed < 500_000
