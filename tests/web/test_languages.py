"""The page in other languages. No test here depends on the words of a real translation."""

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from bbox_dev.browsers import visit
from bbox_dev.generate import languages, messages
from bbox_dev.site import builder, language_files
from bbox_dev.site.server import serving
from support_web import BROWSED, PHONE, code_of, unbundled

pytestmark = BROWSED
CODES = list(languages.names())
# Each made-up language is English with something before every text: in the game, and on the page.
PREFIXES = {"de": ("Ü", "<b>$&Ω "), "pt": ("Ã", "Ж ")}
GERMAN = PREFIXES["de"][1]
# The words on the page, and those for a screen reader, that are not said to be English.
WORDS = """() => [...document.querySelectorAll("title, body *")]
  .filter((each) => !each.closest('[lang="en"], [translate="no"], #spoken'))
  .flatMap((each) => [
    ...[...each.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")),
    ...["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
  ])
  .filter((text) => text.length > 1)"""
# Whether the service worker has a file, or gets it while this looks again so many times.
KEPT = """async ([file, looks]) => {
  while (looks-- && !(await caches.match(file))) await new Promise((go) => setTimeout(go, 50));
  return Boolean(await caches.match(file));
}"""
OVERFLOWING = """() => [...document.querySelectorAll("h1, #play button:not(.unseen), #rules *")]
  .filter((each) => {
    const words = new Range();
    words.selectNodeContents(each);
    const [inner, outer] = [words, each].map((it) => it.getBoundingClientRect());
    const right = Math.min(outer.right, document.documentElement.clientWidth);
    const fits = inner.left > Math.max(outer.left, 0) - 1 && inner.right < right + 1;
    return each.textContent.trim() && outer.width && !fits;
  })
  .map((each) => each.textContent.trim())"""


def make_up(path):
    in_game, on_page = PREFIXES[path.stem]
    catalog = Catalog(path.stem)
    for source in filter(lambda source: source.id, messages.template()):
        prefix = in_game if languages.is_for_the_game(source) else on_page
        texts = [prefix + text for text in languages.forms(source.id)]
        catalog.add(source.id, texts if source.pluralizable else texts[0], context=source.context)
    with path.open("wb") as file:
        write_po(file, catalog)
    return path


@pytest.fixture(scope="module")
def folder(files, tmp_path_factory):
    """Of a site in which the made-up languages stand for the real ones."""
    folder = tmp_path_factory.mktemp("site")
    page = {name: data for name, data in files.items() if not name.startswith(("usb/", "mip/"))}
    made_up = language_files.files([make_up(folder / f"{code}.po") for code in PREFIXES])
    builder.write(page | made_up, folder)
    return folder


@pytest.fixture(scope="module")
def made_up(folder):
    with serving(folder) as address:
        yield address


def speaks(tab, tag):
    expect(tab.page.locator("html")).to_have_attribute("lang", tag)


def open_settings(tab):
    """From the main menu. LANGUAGE is the first row."""
    tab.choose("EXTRAS", "SETTINGS")


def test_the_site_has_each_language_that_has_a_po_file(files):
    assert f'data-languages="{" ".join(CODES[1:])}"' in files["index.html"].decode()
    for code in CODES[1:]:
        built = languages.build(languages.FOLDER / f"{code}.po", messages.template())
        assert unbundled(files[f"languages/{code}.bin"])[f"bbox/languages/{code}.bin"] == built


@pytest.mark.parametrize(
    ("preferred", "tag"),
    [
        (["pt-BR"], "pt"),
        (["tlh", "DE-at", "pt"], "de"),
        (["en-US", "de"], "en-GB"),
        (["tlh"], "en-GB"),
    ],
)
def test_it_starts_in_the_browsers_language_and_fetches_no_other(visitor, made_up, preferred, tag):
    script = f"Object.defineProperty(navigator, 'languages', {{ value: {preferred} }})"
    tab, asked = visitor(at=made_up, script=script), []
    tab.page.on("request", lambda request: asked.append(request.url.removeprefix(made_up)))
    tab.open(code_of())
    speaks(tab, tag)
    fetched = [path for path in asked if path.startswith("languages/")]
    assert fetched == [f"languages/{tag}.bin"] * (tag in PREFIXES)
    tab.says(PREFIXES.get(tag, [""])[0] + "RAYS LEFT")


def test_all_but_the_guide_is_translated_and_stays_text(visitor, made_up):
    tab = visitor(at=made_up, locale="de-DE").open("no-such-puzzle")
    tab.notifies(f"{GERMAN}No puzzle has the code or name “no-such-puzzle”.")
    tab.choose_file("Load save", tab.download().read_bytes(), "{name}")
    tab.asks(f"{GERMAN}In {{name}}", f"{GERMAN}Cancel")
    words = tab.page.evaluate(WORDS)
    assert len(words) > 60
    assert [text for text in words if not text.startswith((GERMAN, "Ü"))] == []
    assert "Ω" not in tab.page.text_content("#guide")
    expect(tab.page.locator("[data-switch=undo]")).to_have_text("ÜUNDO")


def test_settings_changes_the_page_and_other_tabs_and_outranks_the_browser(visitor, made_up):
    tab = visitor(at=made_up, locale="pt-BR").open("daily")
    tab.press("enter")
    other = visitor(beside=tab, at=made_up).open()
    other.says("BBOX")
    open_settings(other)
    other.press("enter")
    speaks(other, "en-GB")
    english = other.page.evaluate(WORDS)
    other.press("enter")
    speaks(other, "de")
    other.says("ÜLANGUAGE")
    expect(other.page.locator("#to-rules")).to_have_text(GERMAN + "Rules")
    tab.fire("focus")
    speaks(tab, "de")
    tab.page.keyboard.press("r")
    tab.says("ÜRay from")
    assert "Ã" not in tab.page.text_content("#spoken")
    tab.reload()
    speaks(tab, "de")
    other.press("left")
    speaks(other, "en-GB")
    assert other.page.evaluate(WORDS) == english


def test_a_language_that_does_not_download_gives_english_and_is_tried_again(visitor, made_up):
    tab = visitor(at=made_up, locale="de")
    tab.page.route("**/languages/*", lambda route: route.fulfill(status=404, body="Not found"))
    tab.open("no-such-puzzle")
    speaks(tab, "en-GB")
    open_settings(tab)
    tab.press("left right")
    tab.notifies("That language did not download")
    tab.page.unroute("**/languages/*")
    tab.press("left right")
    speaks(tab, "de")
    tab.says("ÜLANGUAGE")


def test_after_one_press_the_language_can_be_changed_offline(visitor, folder):
    with serving(folder) as address:
        tab = visitor(at=address, service_workers="allow").open("no-such-puzzle")
        tab.page.wait_for_function("navigator.serviceWorker.controller")
        assert tab.page.evaluate(KEPT, ["languages/de.bin", 0]) is False
        tab.press("down")
        assert tab.page.evaluate(KEPT, ["languages/de.bin", 600])
    again = visitor(beside=tab, at=address).open("no-such-puzzle")  # the server has gone
    open_settings(again)
    again.press("enter")
    speaks(again, "de")
    again.says("ÜLANGUAGE")


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360)])
def test_every_label_fits_on_a_small_phone(visitor, code, width, height):
    size = {"viewport": {"width": width, "height": height}}
    tab = visitor(locale=code.replace("_", "-"), **PHONE | size).open("daily")
    assert tab.page.evaluate(OVERFLOWING) == []
    visit.press(tab.page, ["enter", "quit"])
    expect(tab.page.locator("#share")).to_be_visible()
    assert tab.page.evaluate(OVERFLOWING) == []
    tab.page.click("#to-rules")
    assert tab.page.evaluate(OVERFLOWING) == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") == width
