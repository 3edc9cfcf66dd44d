"""The save in a real Chromium: other tabs, files, and storage that is refused or erased."""

import json
import re

import pytest
from playwright.sync_api import expect

from bbox.records.profile import SAVE
from support_backups import BAD, BAD_WIRING, GOOD, holds
from support_saves import parts_of, seal
from support_web import BROWSED, CLIPBOARD, code_of

pytestmark = BROWSED
OTHER = "2,2 5,5 7,1"
LATE = "window.late = 0; { const now = Date.now; Date.now = () => now() + late }"


def stored(tab):
    return parts_of(bytes.fromhex(tab.page.evaluate(f"localStorage[{SAVE!r}]")))


def turn(away, to):
    """As when a player goes from one tab to another. Storage takes a moment to follow."""
    away.fire("blur")
    save = away.page.evaluate(f"localStorage[{SAVE!r}]")
    to.page.wait_for_function(f"(save) => localStorage[{SAVE!r}] === save", arg=save)
    to.fire("focus")


def test_two_tabs_keep_each_others_progress(visitor, bbox):
    first = visitor().open(code_of())
    second = visitor(beside=first).open(code_of("crystal"))
    for keys in ("enter", "right enter"):
        for away, tab in ((second, first), (first, second)):
            turn(away, tab)
            tab.press(keys)
    games = bbox.json("saved", first.download())["games"]
    assert {name: len(game["rays"]) for name, game in games.items()} == {"classic": 2, "crystal": 2}

    second.open(code_of()).press("right enter")
    first.page.wait_for_timeout(100)
    first.press("up")  # with no warning that it is behind, so this press must not count
    first.notifies("played on in another tab")
    first.says("Ray from Bottom 6")


def test_another_tab_leaves_a_result_alone_and_does_not_swap_a_puzzle_unasked(visitor):
    first = visitor(**CLIPBOARD).open(code_of())
    first.press("quit")
    second = visitor(beside=first).open(code_of(layout=OTHER))
    second.press("enter")
    turn(second, first)
    first.says("You lose")

    first.open(code_of("crystal"))
    turn(first, second)
    second.open(code_of("crystal", OTHER)).press("enter")
    turn(second, first)
    first.notifies("Only one of the two can be kept")
    first.says("A game is in progress")
    assert first.copied().endswith(code_of("crystal"))
    first.press("enter")  # the first answer is no
    assert first.copied().endswith(code_of("crystal", OTHER))


def test_keeping_the_other_tabs_game_opens_it_even_from_under_a_menu(visitor):
    first = visitor(**CLIPBOARD).open(code_of())
    first.press("menu")
    second = visitor(beside=first).open(code_of(layout=OTHER))
    second.press("enter")
    turn(second, first)
    first.says("A game is in progress")
    first.press("enter")  # the first answer is no
    first.says("Ray from Bottom 4")
    assert first.copied().endswith(code_of(layout=OTHER))


def test_a_sandbox_has_a_link_and_another_tab_leaves_it_alone(visitor):
    first = visitor(**CLIPBOARD).open("no-such-puzzle")
    first.choose("MORE GAMES", "SANDBOX")
    first.press("enter")
    first.click("Copy link")
    first.notifies("no link yet")
    first.press("up enter")
    first.fire("blur")
    second = visitor(beside=first).open(code_of())
    second.press("enter")
    turn(second, first)
    first.says("8,4, atom")
    assert first.copied() == f"{first.address}#{code_of(layout='8,4')}"


def test_a_sandbox_takes_up_the_other_tabs_atoms(visitor):
    first = visitor().open("no-such-puzzle")
    first.choose("MORE GAMES", "SANDBOX")
    first.press("enter up enter")
    second = visitor(beside=first).open("no-such-puzzle")
    second.choose("MORE GAMES", "SANDBOX")
    second.press("enter up enter up enter")
    turn(second, first)
    first.notifies("changed this sandbox")
    first.press("up enter")
    first.reload()
    assert stored(first)["sandbox"]["classic"]["cells"] == [54, 64, 74, 84]


def test_four_minutes_with_the_box_in_view_all_count(visitor):
    tab = visitor(script=LATE).open("neon-1")
    tab.page.evaluate("late += 240_000")
    tab.press("up enter")
    assert stored(tab)["puzzles"]["game"]["seconds"] >= 240
    assert stored(tab)["puzzles"]["game"]["moves"], "the press was not spent on waking the page"


def test_the_clock_stops_while_the_screen_is_scrolled_away(visitor):
    tab = visitor(script=LATE).open("neon-1")
    for seconds, top in ((40, 10**6), (600, 0)):
        tab.page.evaluate(f"late += {1000 * seconds}")
        tab.page.evaluate(f"scrollTo({{ top: {top}, behavior: 'instant' }})")
        tab.page.evaluate(
            "new Promise((seen) => new IntersectionObserver(() => seen()).observe(document.body))"
        )
    tab.press("up enter")
    assert 40 <= stored(tab)["puzzles"]["game"]["seconds"] < 600


def test_the_daily_chooser_moves_on_at_midnight_by_itself(visitor):
    tab = visitor()
    tab.page.clock.install(time="2026-12-26T23:50:00")
    tab.open("no-such-puzzle").choose("DAILY")
    tab.says("Daily box 26, Today")
    tab.page.clock.fast_forward("20:00")
    tab.says("Daily box 27, Today")


def test_a_save_that_is_only_reordered_or_is_erased_interrupts_nothing(visitor):
    tab = visitor().open(code_of())
    tab.press("enter")
    reordered = json.dumps(stored(tab), sort_keys=True, indent=1).encode()
    for change in (
        f"localStorage[{SAVE!r}] = {seal(b'BBOX' + bytes([2]) + reordered).hex()!r}",
        "localStorage.clear()",
    ):
        tab.page.evaluate(change)
        tab.fire("focus")
        tab.press("right enter")
        expect(tab.page.locator("#notice")).not_to_contain_text("tab")
    assert len(stored(tab)["classic"]["game"]["moves"]) == 3 * len("0000")


def test_the_clock_stops_in_a_hidden_tab_and_is_saved_on_leaving(visitor):
    tab = visitor(script=LATE).open("neon-1")
    for hidden, seconds in ((True, 40), (False, 150)):
        tab.page.evaluate(f"""late += {1000 * seconds};
          Object.defineProperty(document, "hidden", {{ value: {int(hidden)}, configurable: true }});
          document.dispatchEvent(new Event("visibilitychange"))""")
    tab.page.evaluate("late += 20_000")
    tab.fire("pagehide")
    assert 60 <= stored(tab)["puzzles"]["game"]["seconds"] < 150


def test_a_loaded_save_replaces_only_when_asked_and_the_old_one_is_kept(visitor, bbox, tmp_path):
    save = tmp_path / "save"
    played = bbox.json("play", "--code", code_of("crystal"), "--keys", "enter", "--save", save)
    tab = visitor().open(code_of())
    tab.press("enter")
    tab.choose_file("Load save", save.read_bytes())
    tab.asks("Classic: one in progress", "Crystal: one in progress")
    tab.press("menu")
    assert stored(tab)["latest"][0] == "classic"

    tab.load(save.read_bytes())
    tab.reload()
    tab.press("enter right enter")
    carried = bbox.json("play", "--keys", "enter", "--save", tab.download())
    assert carried["code"] == played["code"] and len(carried["rays"]) == 2

    tab.page.get_by_text("Earlier saves", exact=True).click()
    tab.click("Go back to it")
    tab.click("Replace it")
    tab.says("CONTINUE CLASSIC")
    expect(tab.page.locator("#earlier li").first).to_contain_text("Crystal")


def test_a_bad_file_is_refused_for_what_it_is(visitor):
    tab = visitor().open(code_of())
    tab.press("enter")
    own = tab.download().read_bytes()
    faults = {
        b"": "not a BBOX save",
        b"\xff\xd8\xff\xe0" + bytes(10**5): "not a BBOX save",  # a photo
        own[:-1]: "damaged",
        BAD_WIRING: "damaged",
        **dict(BAD.values()),
    }
    for n, (data, fault) in enumerate(faults.items()):
        tab.choose_file("Load save", data, f"<b>{n}")
        tab.notifies(re.compile(f"Cannot load <b>{n}. The (file|save) is {fault}"))
    assert stored(tab)["latest"][0] == "classic"


def test_each_good_file_is_loaded_and_kept_as_bbox_saved_reads_it(visitor, bbox, tmp_path):
    tab = visitor(script="navigator.storage.persist = async () => true").open("no-such-puzzle")
    for name, (data, kept) in GOOD.items():
        (tmp_path / name).write_bytes(data)
        tab.choose_file("Load save", data, name)
        tab.click("Replace it")
        tab.notifies(f"Loaded {name}.")
        tab.says("BBOX:")
        assert bbox.json("saved", tab.download()) == bbox.json("saved", tmp_path / name), name
        tab.open(code_of("crystal"))
        if tab.shows("A game is in progress."):
            tab.choose("PLAY THIS PUZZLE")
        tab.press("enter")
        assert stored(tab)["latest"][0] == "crystal" and holds(stored(tab), kept), name
        tab.open("no-such-puzzle")


def test_a_game_that_cannot_be_played_is_kept_under_earlier_saves(visitor):
    data, kept = GOOD["unplayable"]
    tab = visitor(script=f"localStorage[{SAVE!r}] ??= {data.hex()!r}").open()
    tab.choose("CONTINUE")
    tab.says("cannot play that game")
    tab.open(code_of("cube", "4,5,4")).choose("PLAY THIS PUZZLE")
    assert stored(tab)["cube"]["game"]["atoms"] == [227]
    assert holds(parts_of(bytes.fromhex(tab.page.evaluate(f"localStorage['{SAVE}.1']"))), kept)
    expect(tab.page.locator("#earlier li")).to_contain_text("Cube: one in progress")


@pytest.mark.parametrize("granted", [True, False])
def test_a_download_is_suggested_if_storage_may_be_erased(visitor, granted):
    script = f"navigator.storage.persist = async () => (window.asked = true) && {int(granted)}"
    tab = visitor(script=script).open(code_of())
    tab.press("quit")
    tab.page.wait_for_function("window.asked")
    expect(tab.page.get_by_text("has not promised to keep")).to_be_visible(visible=not granted)
    expect(tab.page.get_by_role("button", name="Download it")).to_be_visible(visible=not granted)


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
    tab.press("enter")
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
