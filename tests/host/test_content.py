import hashlib
import json
import shutil

import pytest

from bbox import content
from bbox.ui import glyphs
from bbox_dev.generate import content as builder
from bbox_dev.generate import cube_puzzles, daily, ladder
from bbox_host.errors import UserError

# A released name always means the same puzzle. Add to these, and never change one.
# tests/engine/test_ladder.py does this for the flat packs, and test_daily.py for the daily boxes.
RELEASED_IN_THE_CUBE = {
    ("cube-lessons", 6): "a0bb25aa7509",
    ("salt", 24): "d1838c369bbc",
    ("quartz", 24): "6eec6a5aa8c4",
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(builder.FOLDER, tmp_path / "content")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def test_the_built_file_is_up_to_date():
    assert builder.BUILT.read_bytes() == builder.build(builder.FOLDER), "run `make content`"


@pytest.mark.parametrize(("pack", "length"), RELEASED_IN_THE_CUBE)
def test_a_name_always_means_the_same_puzzle_in_the_cube(pack, length):
    puzzles = [content.numbers(pack, index) for index in range(length)]
    digest = hashlib.sha256(repr(puzzles).encode()).hexdigest()[:12]
    assert digest == RELEASED_IN_THE_CUBE[pack, length]


def test_packs_are_listed_with_their_most_atoms_and_their_lengths():
    packs = json.loads(content.read("packs"))
    assert packs[0] == ["lessons", 5, 3, 12, False]
    assert packs[-1] == ["quartz", 8, 4, 24, True]


def test_puzzles_and_daily_boxes_are_read_as_the_engines_numbers():
    assert content.numbers("neon", 0) == [1, 3, 33, 41, 44, 2, 36, 30]
    assert content.numbers("cube-lessons", 2) == [0, 1, 276, 216]
    assert content.count("daily") == 1461
    assert list(content.read("daily", 1460)) == [17, 24, 58, 64, 7]


def test_a_page_is_its_directions_and_its_texts():
    assert content.page("lessons-2", 0) == ({}, [b"Bent", b"Right! It turns up."])
    words = b"The %c is an atom.\n\nPress {enter}." % glyphs.BALL
    assert content.page("lessons-2", 1) == ({"cursor": [63], "fire": [63]}, [words])
    directions, texts = content.page("cube-lessons-4", 0)
    assert directions == {"atoms": [], "entry": 192} and len(texts) == 2
    pictures = [directions for directions, _ in content.pages("help/cube-basics")]
    assert pictures == [{"cube": []}, {"cube": [219]}, {"cube": [227]}, {"cube": [291]}, {}, {}]


@pytest.mark.parametrize("section", ["", "neo", "eon", "lessons-13", "help"])
def test_an_unknown_section_is_a_key_error(section):
    with pytest.raises(KeyError):
        content.count(section)


@pytest.mark.parametrize("index", [-1, 24])
def test_an_index_never_reaches_into_another_section(index):
    with pytest.raises(IndexError, match="neon has no item"):
        content.read("neon", index)


def test_a_new_help_file_and_a_new_pack_need_no_code(folder, monkeypatch):
    (folder / "help" / "race.toml").write_text('[[page]]\ntext = "Be quick."')
    (folder / "puzzles" / "mist.txt").write_text("1: grade 1; atoms 2,2; ports l2")
    with (folder / "packs.toml").open("a") as file:
        file.write('[[pack]]\nname = "mist"\nbox = "6x6"')
    (folder / "content.bin").write_bytes(builder.build(folder))
    monkeypatch.setattr(content, "_PATH", folder / "content.bin")
    assert content.pages("help/race") == [({}, [b"Be quick."])]
    assert content.numbers("mist", 0) == [1, 1, 22, 20]
    assert json.loads(content.read("packs"))[-4] == ["mist", 6, 1, 1, False]


def test_files_from_an_untidy_editor_on_windows_build_the_same(folder):
    for path in [*folder.rglob("*.txt"), *folder.rglob("*.toml")]:
        lines = (f" {line} \t\r\n\r\n" for line in path.read_text("utf-8").splitlines())
        path.write_bytes("".join(lines).encode("utf-8-sig"))
    edit(folder / "daily.txt", "1: atoms 1,8 4,3", "1 :atoms  1, 8\t4 ,3")
    assert builder.build(folder) == builder.build(builder.FOLDER)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("puzzles/neon.txt", "3,3 4,1", "3,6 4,1", 'line 5: atoms: "3,6" is not a square'),
        ("puzzles/neon.txt", "3,3 4,1", "4,1 4,1", "line 5: atoms: 4,1 is there twice"),
        ("puzzles/neon.txt", "T2 R3", "T6 R3", 'line 5: ports: "T6" is not a port'),
        ("puzzles/neon.txt", "1: grade 1;", "1:", 'line 5: "grade" is missing'),
        ("puzzles/neon.txt", "grade 1;", "grade 1; grade 2;", "line 5: give each of"),
        ("puzzles/neon.txt", "\n2:", "\n#", 'line 7: it must start with "2:"'),
        ("puzzles/salt.txt", "6,3,2", "8,3,2", 'line 5: atoms: "8,3,2" is not a cell from'),
        ("puzzles/salt.txt", "5,8,2", "5,7,2", 'line 5: entries: "5,7,2" is not a cell on'),
        ("daily.txt", "1,8 4,3", "4,3", "line 5: atoms: give at least 4, not 3"),
        ("daily.txt", "par 5", "par 9", 'line 5: par: "9" is not a number from 1 to 8'),
        ("packs.toml", '"neon"', '"boron"', 'pack 3: the name "boron" is taken'),
        ("packs.toml", '"neon"', '"neon 2"', 'pack 3: the name "neon 2" may have only'),
        ("packs.toml", '"6x6"', '"9x9"', "pack 4: the box must be"),
        ("lessons.toml", 'fire = "T2"', 'fyre = "T2"', 'lesson 1: page 3: "fyre" is unknown'),
        ("lessons.toml", 'fire = "B3"', 'fire = "B6"', 'lesson 2: page 1: fire: "B6" is not'),
        ("lessons.toml", "The {atom}", "The {atum}", "lesson 2: page 1: {atum} is unknown"),
        ("lessons.toml", "The {atom}", "The {atom", "lesson 2: page 1: the font has no '{'"),
        ("lessons.toml", '"Fire"', '"Smør"', "lesson 1: the font has no 'ø'"),
        ("lessons.toml", '"Fire"', "5", "lesson 1: 5 is not a text"),
        ("lessons.toml", '"Fire"', "Fire", "Invalid value (at line 36"),
        ("lessons.toml", 'title = "Bent"', "", 'lesson 2: "title" is missing'),
        (
            "cube-lessons.toml",
            "\nreadout = true",
            "\nreadout = 2",
            "lesson 1: page 4: readout must",
        ),
        ("cube-lessons.toml", "[[lesson]] # 2", "", "it needs 8 lessons"),
        ("cube-lessons.toml", '"1,4,4"', '"1,4,4 1,1,1"', "lesson 1: page 1: entry: give at most"),
        ("help/rays.toml", 'atoms = "3,6"', "", 'page 1: "atoms" is missing'),
        ("help/icons.toml", "\n[[page]]", "\n[page]", "each page needs a heading"),
    ],
)
def test_a_mistake_is_refused_with_its_place(folder, name, old, new, message):
    edit(folder / name, old, new)
    with pytest.raises(UserError) as refusal:
        builder.build(folder)
    assert str(refusal.value).startswith(f"{folder / name}: {message}")


def test_a_pack_with_no_file_is_refused(folder):
    (folder / "puzzles" / "tin.txt").unlink()
    with pytest.raises(UserError, match=r"tin\.txt: there is no such file"):
        builder.build(folder)


def test_more_than_the_index_can_reach_is_refused(folder):
    (folder / "help" / "long.toml").write_text(f'[[page]]\ntext = "{"a" * 50_000}"')
    with pytest.raises(UserError, match="the most is 65,535"):
        builder.build(folder)


def test_make_ladder_writes_a_missing_pack_and_leaves_the_others(folder):
    boron, neon = folder / "puzzles" / "boron.txt", folder / "puzzles" / "neon.txt"
    released = boron.read_bytes()
    boron.unlink()
    edit(neon, "# A pack", "# My pack")
    ladder.write_missing(folder)
    assert boron.read_bytes() == released
    assert neon.read_text("utf-8").startswith("# My pack")


def test_make_ladder_writes_a_missing_pack_in_the_cube(folder, monkeypatch):
    monkeypatch.setitem(cube_puzzles.STAGES, "mist", [cube_puzzles.Stage(2, 1, 1, False)])
    cube_puzzles.write_missing(folder)
    puzzles = builder.read_puzzles(folder, builder.Pack("mist", 8, True))
    assert [len(puzzle["atoms"]) for puzzle in puzzles] == [1, 1]


def test_make_daily_keeps_the_layouts_and_mends_the_pars(folder):
    path = folder / "daily.txt"
    first_two = path.read_text("utf-8").partition("\n3:")[0] + "\n"
    path.write_text(first_two.replace("par 5", "par 8"), "utf-8")
    daily.update(folder)
    assert path.read_text("utf-8") == first_two
