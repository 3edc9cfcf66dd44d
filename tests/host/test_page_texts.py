"""Finding the web page's texts for the translators."""

import re

from bbox_dev.generate import messages, page_texts


def test_all_of_the_html_is_found_but_what_stays_english():
    html = """
    <h1 translate="no" aria-label="BBOX">Black Box</h1>
    <!-- Translators: Keep it
         short. -->
    <div data-context="button"><input placeholder="A code"><button>UNDO</button><kbd>U</kbd></div>
    <p aria-label="The rules">Rays &amp;
       atoms <br /> <b>↓</b></p>
    <section lang="en"><p aria-label="USB">Plug it in.</p></section> Licences
    """
    assert page_texts.in_html(html) == [
        ("A code", ["Keep it short."], "button"),
        ("UNDO", ["Keep it short."], "button"),
        ("The rules", [], None),
        ("Rays & atoms", [], None),
        ("Licences", [], None),
    ]


def test_marked_javascript_is_found_with_its_notes():
    source = """
    const LONG = later("One, " + "two.");
    // Translators: A file.
    notify(t("In {name}", { name: shortened("other") }), t(LONG), "unmarked");
    """
    found = list(page_texts.in_javascript(source))
    assert found == [("One, two.", [], None), ("In {name}", ["A file."], None)]


def test_no_mark_in_the_pages_scripts_is_missed():
    """Babel passes over a mark that is inside another, or inside a template string."""
    for path in (messages.ROOT / "host/web").glob("*.js"):
        source = path.read_text("utf-8")
        marks = re.findall(r"""\b(?:t|later)\(\s*["'`]""", re.sub(r"(?m)^ \* .*", "", source))
        assert len(list(page_texts.in_javascript(source))) == len(marks), path.name
