"""Links and sharing, in a real Chromium."""

from playwright.sync_api import expect

from support_web import BROWSED, CLIPBOARD, PHONE, code_of

pytestmark = BROWSED
OTHER = "2,2 5,5 7,1"


def test_a_reload_keeps_the_game_and_its_cursor_and_a_setting_just_changed(visitor):
    tab = visitor().open(code_of())
    tab.press("enter right enter up up")
    before = tab.picture()
    tab.reload()
    assert tab.picture()[:64] == before[:64]
    tab.says("7,5")
    tab.press("menu")
    tab.choose("MAIN MENU")
    assert "#" not in tab.page.evaluate("location.href")
    tab.choose("EXTRAS", "SETTINGS")
    tab.choose("CONTRAST")
    changed = tab.page.inner_text("#spoken")
    tab.reload()
    tab.says("CONTINUE CLASSIC")
    tab.choose("EXTRAS", "SETTINGS")
    tab.point_at("CONTRAST")
    tab.says(changed)


def test_a_copied_link_opens_the_same_puzzle(visitor, bbox):
    tab = visitor(**CLIPBOARD).open("Neon%207")
    assert tab.copied() == f"{tab.address}#neon-7"
    tab.press("menu")
    tab.choose("MAIN MENU")
    expect(tab.page.get_by_role("button", name="Copy link")).to_be_disabled()
    tab.choose("CLASSIC")
    tab.press("enter")
    link = tab.copied()
    assert link == f"{tab.address}#{bbox.json('saved', tab.download())['games']['classic']['code']}"


def test_a_link_to_a_lesson_shows_its_pages_and_taps_turn_them(visitor):
    tab = visitor().open("cube-lessons-1")
    tab.says("layer of the cube")
    tab.load(tab.download().read_bytes())  # its record needs another view than Puzzles' usual one
    tab.open("lessons-8").says("Lesson 8 of 12")
    first = tab.page.inner_text("#spoken")
    tab.page.mouse.click(*tab.spot(100, 30))
    expect(tab.page.locator("#spoken")).not_to_have_text(first)
    tab.page.mouse.click(*tab.spot(5, 30))
    tab.says(first)


def test_daily_is_the_box_of_the_players_own_date_and_its_result_is_shared(visitor):
    noon = "Date.UTC(2026, 11, 25, 12)"  # when it is already the 26th in Auckland
    script = f"""const now = Date.now, shift = {noon} - now();
    Date = class extends Date {{ constructor() {{ super(Date.now()) }} }};
    Date.now = () => now() + shift;"""
    tab = visitor(script=script, timezone_id="Pacific/Auckland", **CLIPBOARD).open("daily")
    assert tab.copied() == f"{tab.address}#daily-26"
    tab.press("enter")
    tab.reload()
    tab.says("Ray from Bottom 4")
    tab.press("quit")
    tab.notifies("BBOX daily 26")
    line = tab.copied("Share result")
    assert line.startswith("BBOX daily 26: lost after 1 ray, par ")
    assert line.endswith(f"no hint {tab.address}#daily-26")
    tab.reload()
    assert tab.copied("Share result") == line  # from the main menu
    tab.choose("DAILY")
    tab.notifies("BBOX daily 26")
    assert tab.shows("TELL A FRIEND") and tab.copied("Share result") == line
    tab.press("left")
    assert tab.copied() == f"{tab.address}#daily-25"
    assert tab.open("daily").copied("Share result") == line


def at_the_code_field(visitor, **options):
    tab = visitor(**CLIPBOARD | options).open("nothing")
    tab.choose("MORE GAMES", "ENTER A CODE")
    return tab


def test_a_code_is_typed_and_none_of_its_keys_reaches_the_game(visitor):
    tab, code = at_the_code_field(visitor), code_of()
    before = tab.picture()
    tab.page.keyboard.type("ab hjkugy")
    tab.press("quit left enter")
    tab.notifies("No puzzle has the code or name “ab hjkug”")
    assert tab.picture() == before
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.type(f"{code[:4]} {code[4:]}".lower())
    tab.press("enter")
    assert tab.copied() == f"{tab.address}#{code}" and not tab.shows("ARE YOU SURE?")
    expect(tab.page.locator("#code")).to_be_hidden()
    tab.press("enter")
    tab.says("Ray from Bottom 4")


def test_on_a_phone_the_field_takes_a_code_and_esc_leaves_it(visitor):
    tab = at_the_code_field(visitor, **PHONE)
    expect(tab.page.locator("#code")).to_be_in_viewport()
    tab.page.tap("#code-form button")
    tab.notifies("Type or paste")
    tab.page.tap("#code")
    tab.press("menu")
    expect(tab.page.locator("#code")).to_be_hidden()
    tab.choose("ENTER A CODE")
    tab.page.tap("#code")
    tab.paste("Neon 7")
    tab.page.tap("#code-form button")
    tab.says("Place atoms")


def test_whatever_names_a_puzzle_can_be_pasted_on_any_screen(visitor):
    tab, code = visitor(**CLIPBOARD).open(), code_of()
    for text, puzzle in [
        (f" {code[:4]}\u00a0{code[4:]}\n".lower(), code),
        (f"Try this one ({tab.address}#Neon%207), it is hard!", "neon-7"),
        (f"Code: “{code[:4]}\u2013{code[4:]}”.", code),
        (f"BBOX daily 3: won with 6 rays, par 7, no hint {tab.address}#daily-3 #bbox", "daily-3"),
        (f"bbox play --code {code}", code),
        ("BBOX daily 2: lost after 1 ray, par 5, no hint", "daily-2"),
    ]:
        tab.paste(text)
        assert tab.copied() == f"{tab.address}#{puzzle}", text
    tab.paste(f"<b>{code[:-1]}</b>")
    tab.notifies(f"No puzzle has the code or name “<b>{code[:-1]}</b>”")
    tab.press("enter")
    tab.paste("daily 1")
    tab.says("Box 2 is in progress")


def test_a_link_asks_before_it_gives_up_a_game(visitor, bbox):
    tab = visitor().open(code_of())
    tab.press("enter")
    tab.open(code_of(layout=OTHER)).says("A game is in progress")
    tab.reload()
    tab.says("A game is in progress")
    tab.press("enter")  # the first answer is no
    saved = bbox.json("saved", tab.download())
    assert (saved["games"]["classic"]["code"], saved["played"]["classic"]) == (code_of(), 0)

    tab.open(code_of(layout=OTHER)).choose("PLAY THIS PUZZLE")
    assert bbox.json("saved", tab.download())["games"]["classic"]["code"] == code_of(layout=OTHER)
    assert tab.page.evaluate("location.hash") == "#" + code_of(layout=OTHER)


def test_only_a_newcomer_is_offered_the_rules_and_no_key_is_lost(visitor):
    tab = visitor().open(code_of())
    tab.press("enter")
    tab.says("Ray from Bottom 4")
    tab.notifies("New to Black Box?")
    tab.click("Read the rules")
    expect(tab.page.get_by_text("absorbs")).to_be_in_viewport()
    tab.press("right enter")
    tab.says("Ray from Bottom 5")
    tab.reload()
    expect(tab.page.locator("#notice")).to_be_hidden()


def test_a_bad_code_is_shown_as_text(visitor):
    tab = visitor().open("<img src=x onerror=alert(1)>")
    tab.notifies("No puzzle has the code or name “<img src=x onerror=alert(1)>”")
    assert tab.page.locator("img").count() == 0
    for text, shown in [("%ff%", "\ufffd%"), ("é😀%00", "é😀"), ("A" * 5000, "A" * 40 + "…")]:
        tab.open(text).notifies(shown)
    tab.says("BBOX:")
    tab.open("neon-7").says("Place atoms")
    expect(tab.page.locator("#notice")).to_be_hidden()
