"""The manual is short, and what it shows, names and links to is there."""

import ast
import builtins
import re
import subprocess
from functools import cache

import pytest
from PIL import Image

from bbox_dev.generate import docs
from bbox_dev.generate.tables import with_tables
from bbox_dev.site import wiring_svg
from bbox_host.boards import boardfile
from support import ROOT

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MOST_WORDS = 18_000
PICTURES = ROOT / "docs" / "pictures"
LINK = r"""(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)[)"]"""
BLOCK = r"(?s)```.*?```"
DOTTED = r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+"
SOURCE_FOLDERS = ("firmware", "host", "tests", "boards", "docs", ".ci", ".github")
SOURCE_ENDINGS = ("py", "pyi", "js", "toml", "jsonl", "yml", "md")
A_FILE = rf"(?i)\.({'|'.join(SOURCE_ENDINGS)}|txt|bin|bak|po)$"
BOARD_FILE_TABLES = ("sound", "labels", "battery")

# These look like the repository's files, but are the reader's own, or made by a build.
OTHER_FILES = {"boot.py", "bbox/native/"}
# These look like Python's names, but belong to the HP-48, mathematics, a browser or a library.
OTHER_NAMES = {"NATOMS", "MAXRAYS", "C", "navigator.serial", "sysv_ipc", "binary_info"}

every_page = pytest.mark.parametrize(
    "page", [*MANUAL, ROOT / "CHANGELOG.md"], ids=lambda page: page.name
)


@cache
def files():
    """The repository's files, by their paths from its root."""
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [name for name in listed.splitlines() if (ROOT / name).is_file()]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(BLOCK, "", page.read_text("utf-8")).lower())
    return [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def broken_links(text, page):
    broken = []
    for name, anchor in re.findall(LINK, text):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{name}#{anchor}")
    return broken


def quoted(text):
    """Whatever stands in backticks, outside the blocks of code."""
    return re.findall(r"`([^`]+)`", re.sub(BLOCK, "", text))


def is_in_the_repository(path):
    """A path may start in any folder, and may name a folder."""
    pattern = re.compile(rf"(?:^|/){re.escape(path.rstrip('/'))}(?:/|$)")
    return any(map(pattern.search, files()))


def missing_paths(text):
    paths = [
        name
        for name in quoted(text)
        if re.fullmatch(r"[\w./-]+", name)
        and (
            name.endswith(tuple(f".{ending}" for ending in SOURCE_ENDINGS))
            or name.startswith(tuple(f"{folder}/" for folder in SOURCE_FOLDERS))
            or re.fullmatch(r"(?!site/)[a-z_/]+/", name)
        )
    ]
    return [path for path in paths if path not in OTHER_FILES and not is_in_the_repository(path)]


def bound_names(tree):
    """The functions, classes, variables and attributes that a module or a class defines."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.alias):
            names.add(node.name)
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
            names.add(ast.unparse(node).removeprefix("self."))
    return names


@cache
def names_in_the_code():
    """Each name alone, and after its module or class. Keys and variables of the environment are
    in the code as strings, and a library's names as they are called."""
    names = set(dir(builtins))
    for path in (ROOT / name for name in files() if name.endswith((".py", ".pyi"))):
        if path.samefile(__file__):
            continue
        tree = ast.parse(path.read_text("utf-8"))
        names |= bound_names(tree) | {f"{path.stem}.{name}" for name in bound_names(tree)}
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef):
                names |= {f"{node.name}.{name}" for name in bound_names(node)}
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                names.add(node.value)
            elif isinstance(node, ast.Call):
                names.add(ast.unparse(node.func))
    return names


def exists(name):
    first, _, rest = name.partition(".")
    if first in BOARD_FILE_TABLES:
        return rest in names_in_the_code()
    is_a_package = first == "bbox" and is_in_the_repository(name.replace(".", "/"))
    return is_a_package or name in names_in_the_code()


def missing_names(text):
    """A name is taken for Python's if it has brackets, a dot or an underscore, or is written as a
    class or a constant is."""
    forms = rf"([\w.]+)\(.*\)|({DOTTED}|\w*_\w+|(?:[A-Z][a-z]+)+|[A-Z]{{4,}})"
    found = [re.fullmatch(forms, name) for name in quoted(text) if not re.search(A_FILE, name)]
    names = {each[1] or each[2] for each in found if each} - OTHER_NAMES
    return sorted(name for name in names if not exists(name))


def test_the_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in MANUAL) < MOST_WORDS


@pytest.mark.parametrize("page", docs.PAGES, ids=lambda page: page.name)
def test_the_tables_are_up_to_date(page):
    text = page.read_text(encoding="utf-8")
    assert "<!-- end -->" in text
    assert with_tables(text) == text, "run `make docs`"


def test_the_pictures_show_the_game_as_it_is():
    for name, image in docs.pictures():
        assert Image.open(PICTURES / f"{name}.png").tobytes() == image.tobytes(), "run `make docs`"


def test_the_breadboard_is_that_of_the_board_file():
    svg = (PICTURES / "breadboard.svg").read_text(encoding="utf-8")
    assert svg == wiring_svg.picture(boardfile.load("pico")), "run `make docs`"


def test_every_picture_is_shown():
    links = [name for page in MANUAL for name, _ in re.findall(LINK, page.read_text("utf-8"))]
    shown = {name.rpartition("/")[2] for name in links}
    assert {picture.name for picture in PICTURES.iterdir()} - shown == set()


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page.read_text("utf-8"), page) == []


def test_every_page_that_the_code_mentions_is_there():
    mentions = {
        (name, page, anchor)
        for name in files()
        if not name.startswith("tests/vectors/")  # These cite the pages of other projects.
        for page, anchor in re.findall(
            r"(docs/[\w-]+\.md)(#[\w-]+)?", (ROOT / name).read_text("utf-8", "ignore")
        )
    }
    assert ("firmware/bbox/games/table.py", "docs/architecture.md", "") in mentions
    for name, page, anchor in mentions:
        assert broken_links(f"[]({page}{anchor})", ROOT / "README.md") == [], name


@every_page
def test_every_path_is_in_the_repository(page):
    assert missing_paths(page.read_text("utf-8")) == []


def test_the_map_of_the_code_names_only_what_is_there():
    the_map = re.search(BLOCK, (ROOT / "docs" / "architecture.md").read_text("utf-8"))[0]
    paths = re.findall(r"\w+/|\w+\.py", the_map)
    assert len(paths) > 20
    assert [path for path in paths if not is_in_the_repository(path)] == []


@every_page
def test_every_python_name_exists(page):
    assert missing_names(page.read_text("utf-8")) == []


def test_every_make_target_is_described():
    targets = set(re.findall(r"(?m)^([a-z-]+):", (ROOT / "Makefile").read_text("utf-8")))
    text = "".join(page.read_text("utf-8") for page in MANUAL)
    assert set(re.findall(r"`make ([a-z-]+)", text)) == targets


def test_the_checks_notice_what_is_not_there():
    assert len(broken_links("[a](nowhere.md) [b](#nothing) [c](#credits)", MANUAL[0])) == 2
    assert missing_paths("`engine/rays.py` `ui/rays.py` `rays/`") == ["ui/rays.py", "rays/"]
    there = "`rays.trace(box, port)` `Coach.likeliest()` `Playthrough` `give_up()`"
    absent = ["Coach.ray_log", "NO_SUCH_NAME", "Playthru", "beams.trace", "give_in"]
    assert missing_names(there + "".join(f" `{name}()`" for name in absent)) == absent


def test_the_example_board_files_are_valid():
    text = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    whole, matrix = re.findall(r"```toml\n(.*?)```", text, re.DOTALL)
    assert boardfile.parse(whole.encode(), "mine").buttons["up"] == 10
    with_a_matrix = whole.partition("[buttons]")[0] + matrix
    assert "right" in boardfile.parse(with_a_matrix.encode(), "mine").switches
