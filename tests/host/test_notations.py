"""Puzzles as people publish, paste and save them."""

import json
from functools import partial
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbox.engine.rays import new_box, ports, squares, trace
from bbox_host import notation
from bbox_host.errors import UserError
from support import LAYOUT, cells, vectors, written

RAYS = "T1=absorbed R7=absorbed B2=reflected B3=L3 R6=T8"
GAME_ID = "w8h8m5M5:f75a109b0853b8115adb9362"
GAME_ATOMS = [[1, 1], [3, 3], [3, 5], [6, 8], [8, 1]]
ADDRESS = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/blackbox.html#"
GRID = ". . O .\n. . . .\nO . . .\n. . . O\n"
GRID_ATOMS = [[1, 3], [3, 1], [4, 4]]
DOTTED = """\
  H . . . . . . 2
. . . . . . . . . .
. . . . . . . . . .
1 . . . . . . . . .
. . . . . . . . . .
. . . . . . . . . .
. . . . . . . . . 2
. . . . . . . . . H
. . . . . . . . . .
  . R 1 . . . . .
"""
EMACS = """\
   H             2
   - - - - - - - -
   - - O - - - - -
 1 - - - - - - - -
   - - - - - - - -
   - - - - - - - -
   - - - - - - - - 2
   - - - - - - - - H
   - - - - - - - -
     R 1

There are 4 balls in the box"""


def rays_of(text):
    return {frozenset(ray) for ray in notation.read_position(text, None, None).rays}


@pytest.mark.parametrize(
    "vector", vectors("notations"), ids=lambda v: " ".join(v["arguments"])[:50]
)
def test_every_vector(bbox, vector):
    result = json.loads(bbox(*vector["arguments"], stdin=(vector["input"] or "").encode()))
    assert {key: result[key] for key in vector["json"]} == vector["json"]


@pytest.mark.parametrize(
    "text",
    [
        "t1=Hit, r7=ABS; b2=Ref b3=l3 r6=t8",
        "T1 -> H\nR7 → H\nB2: R  # at once\nB3-L3\nR6 to T8",
        "T1=H R7=H B2=B2 B3=07 L3=7 L3=7 R6=10 T8=10",
        DOTTED,
        DOTTED.replace(" .", ".").replace("\n", "\n\n"),
        DOTTED.replace("  H", ". H").replace("2\n", "2 .\n", 1).replace("  . R", ". . R")[:-1]
        + " .",
        DOTTED.replace("  ", " ").replace(" ", ","),
        DOTTED.replace("1 . . . . . . . . .", "B3 . . . . . . . . .").replace("R 1", "ref L3"),
        EMACS,
        "".join(f";; \t{line}\n" for line in EMACS.splitlines()),
        "Can anyone finish this?\n```text\n" + EMACS + "\n```\n",
        "\n".join(",".join(line[1::2]).replace(" ", "") for line in EMACS.splitlines()[:10]),
        "NO. OF ATOMS? 4\nRAY? 32\nABSORBED\nRAY? 18\nABSORBED\nRAY? 10\nREFLECTED\n"
        "RAY? 33\nERROR\nRAY? 11\nTO 3 \nRAY? 19\nTO 25 \nRAY? 0\n",
    ],
)
def test_rays_mean_the_same_however_they_are_written(text):
    assert rays_of(text) == rays_of(RAYS)


@given(st.sampled_from(notation.SIZES), st.sampled_from([" ", "."]), st.integers(2, 4), st.data())
def test_any_position_is_read_back_from_its_drawing(size, unfired, width, data):
    box = new_box(size, data.draw(st.sets(st.sampled_from(squares(size)), max_size=6)))
    fired = data.draw(st.lists(st.sampled_from(ports(size)), unique=True, max_size=9))
    rays = [(port, trace(box, port)) for port in fired]
    marks = {}
    for number, (port, result) in enumerate(rays, 1):
        mark = "H" if not result else "R" if result == port else str(number)
        marks |= {port: mark, result: mark}
    picture = [[" "] * (size + 2) for _ in range(size + 2)]
    for cell in squares(size) + ports(size):
        row, column = notation.coordinates(cell, size=size)
        picture[row][column] = marks.get(cell, unfired) if cell in ports(size) else "."
    text = "\n".join("".join(sign.rjust(width) for sign in row).rstrip() for row in picture)
    assert notation.read_position(text, None, None).size == size
    assert rays_of(text) == {frozenset(ray) for ray in rays}


@given(st.sampled_from([DOTTED, EMACS, GRID, GAME_ID, RAYS]), st.data())
def test_a_damaged_puzzle_is_read_or_refused_in_one_line(text, data):
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 40))
    text = text[:start] + data.draw(st.text(".-O0 \n,=|#HR19²٣", max_size=4)) + text[end:] + " "
    for read in (notation.read_layout, partial(notation.read_position, numbering=None)):
        try:
            assert read(text, None).size in notation.SIZES
        except UserError as error:
            assert "\n" not in str(error)


def test_a_rim_may_be_drawn_without_spaces():
    position = notation.read_position(" HRH\n1...1\n.....\nH....\n .RH", None, None)
    assert position.rays == notation.parse_rays("T1=H T2=R T3=H B2=R B3=H L3=H L1=R1", 3)


def test_emacs_runs_numbers_of_two_digits_together():
    rows = ["   - - - - - - - -"] * 8
    rows[0], rows[1] = "10 - - - - - - - -11", " 9 - - - - - - - -12"
    drawn = "\n".join(["   91011 R12", *rows])
    assert rays_of(drawn) == rays_of("T1=L2 T2=L1 T3=R1 T4=R T5=R2")


@pytest.mark.parametrize("size", notation.SIZES)
def test_what_trace_draws_can_be_solved_and_traced_again(bbox, size):
    layout = ["--size", size, f"1,2 {size},{size}"]
    drawn = bbox("trace", *layout)
    solved = json.loads(bbox("solve", "--json", "-", stdin=drawn.encode()))
    assert (solved["layouts"], solved["atoms"]) == (1, [[1, 2], [size, size]])
    assert bbox.json("trace", drawn) == bbox.json("trace", *layout)


def test_the_count_is_the_drawings_unless_it_is_given(bbox):
    five = EMACS.replace("4 balls", "5 balls")
    assert bbox.json("solve", five) == bbox.json("solve", "--atoms", 5, RAYS)
    assert bbox.json("solve", five, "--atoms", 4)["layouts"] == 25
    assert bbox.json("solve", EMACS.partition("There")[0])["layouts"] == 25  # an O is a guess


@pytest.mark.parametrize(
    ("numbering", "first", "names"),
    [
        ("anticlockwise", 1, "L1 L2 L3 B1 B2 B3 R3 R2 R1 T3 T2 T1"),
        ("clockwise", 0, "T1 T2 T3 R1 R2 R3 B3 B2 B1 L3 L2 L1"),
    ],
)
def test_numbered_ports(numbering, first, names):
    for number, name in enumerate(names.split(), first):
        assert notation.parse_rays(f"{number}=H", 3, numbering) == notation.parse_rays(
            f"{name}=H", 3
        )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["T1=1 L2=2 L3=2"], "the number 1 is used only once, at T1"),
        (["T1=7 L2=7 B3=7"], "the number 7 is used 3 times, at T1, L2, B3"),
        (["10=31"], "--ports anticlockwise (from 1 at L1, as in the BASIC game) or --ports clockw"),
        (["--ports", "clockwise", "0=32"], "ports from 0 to 31"),
        (["--ports", "anticlockwise", "0=H"], "ports from 1 to 32"),
        (["T1=A"], "cannot read 'T1=A'"),
        ([EMACS.replace("R 1", "R 1   fired yesterday")], "cannot read"),
        ([DOTTED.replace("R", "Q")], "cannot read 'B2=Q'"),
        ([DOTTED.replace("R", "rfe")], "cannot read 'B2=rfe'"),
        ([DOTTED.replace("1 . .", "1 .", 1)], "line 4 has 7 squares, but other rows have 8"),
        ([DOTTED.replace(". . . . . . . . . .\n", "", 1)], "8 wide and 7 high"),
        ([DOTTED, "--size", 6], "the box is 8x8, but --size is 6"),
        ([EMACS.replace("     R 1", "      R 1")], "line 10: 'R' does not line up"),
        ([EMACS.lstrip()], "line 1: 'H' does not line up"),
        ([GRID], "no marks on its rim"),
        ([ADDRESS + GAME_ID], "give it to `bbox trace`"),
        (["-"], "the input is empty"),
        (["no-such.txt"], "cannot use no-such.txt: No such file"),
    ],
)
def test_bad_rays_get_one_line(bbox, args, cause):
    assert cause in bbox.refuses("solve", *args)


@pytest.mark.parametrize(
    "grid",
    [
        GRID,
        "--x-\n----\nX---\n---*",
        "..o.\n….\no…\n…o",
        "Today's layout\n\n" + GRID.replace(" ", "\N{NO-BREAK SPACE}").replace("\n", "  \n\n"),
        "+----+\n|..O.|\n|....|\n|O...|\n|...O|\n+----+",
        "┌────┐\n│··●·│\n│····│\n│●···│\n│···●│\n└────┘",
        "| |1|2|3|4|\n|-|-|-|-|-|\n|1|.|.|O|.|\n|2|.|.|.|.|\n|3|O|.|.|.|\n|4|.|.|.|O|",
        "  A B C D\n1 . . O .\n2 . . . .\n3 O . . .\n4 . . . O",
        GRID.replace(" ", "\t"),
        "   H\n   - - O -\n 1 * * - x\n   O - - -\n   - - - o\n",
        "1,3\n3,1\n4,4\n",
    ],
)
def test_a_grid_means_the_same_however_it_is_drawn(bbox, tmp_path, grid):
    size = ["--size", 4] if "," in grid else []
    (tmp_path / "grid").write_text(grid, encoding="utf-8-sig", newline="\r\n")
    expected = bbox.json("trace", "--size", 4, written(GRID_ATOMS))
    assert bbox.json("trace", *size, grid) == expected
    assert bbox.json("trace", *size, tmp_path / "grid") == expected
    if not size:
        assert json.loads(bbox("trace", "-", stdin=grid.encode())) == expected


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS + GAME_ID,
        f"<{ADDRESS}{quote(GAME_ID)}>.",
        f"Game ID: {GAME_ID.upper()}\n",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nPARAMS  :8:w5h5m3M3\n"
        f"CPARAMS :8:w8h8m5M5\nSEED    :3:123\nDESC    :24:{GAME_ID[9:]}\nNSTATES :1:1\n",
    ],
)
def test_a_game_id_is_found_wherever_it_stands(bbox, text):
    assert bbox.json("trace", text)["atoms"] == GAME_ATOMS


def test_a_game_id_may_leave_the_count_open():
    size, atoms, least, most = notation.parse_game_id(GAME_ID.replace("m5M5", "m3M6"))
    assert (size, sorted(atoms), least, most) == (8, cells(GAME_ATOMS), 3, 6)
    assert notation.parse_game_id("7K2M-9QXA") is None


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([f"{ADDRESS}w8h8m5M5%23123456789"], "random seed"),
        (["w8h8m5M5#123456789"], "random seed"),
        (["w8h8m5M5"], "cut short"),
        ([GAME_ID[:-1]], "cut short"),
        ([GAME_ID[:-4]], "cut short"),
        ([GAME_ID[:-1] + "g"], "mistyped"),
        ([GAME_ID[:-1] + "3"], "corrupt"),
        ([GAME_ID.replace("w8h8", "w9h9")], "corrupt"),
        ([GAME_ID.replace("h8", "h6")], "8 wide and 6 high; it must be square"),
        ([GAME_ID.replace("w8h8", "w20h20")], "from 3 to 12"),
        ([GAME_ID, "w5h5m3M3:1363d1a805823d98"], "several game IDs"),
        ([GAME_ID, "--size", 5], "--size is 5"),
        ([GAME_ID, "--cube"], "a flat box"),
        ([GRID + ". . . .\n"], "4 wide and 5 high"),
        ([GRID + GRID], "4 wide and 8 high"),
        (["O.\n.."], "from 3 to 12"),
        ([GRID.replace("O", ".")], "no atoms"),
        ([GRID.replace("O", "0", 1)], "line 1: cannot read '0'"),
        ([GRID.replace("O . .", "O .")], "line 3 has 3 squares"),
        (["--size", 13, "1,1"], "invalid choice: 13"),
        (["--size", 3, "1,4"], "from 1 to 3"),
        (["--size", 6, "--cube", "4,4,4"], "always 8x8x8"),
    ],
)
def test_a_bad_layout_gets_one_line(bbox, args, cause):
    assert cause in bbox.refuses("trace", *args)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (GRID.encode("utf-16"), "not UTF-8 text"),
        (b"." * 70_000, "over 64,000 characters"),
        (b"....\n" * 20_000, "over 64,000 characters"),
    ],
    ids=["UTF-16", "a long line", "many lines"],
)
@pytest.mark.parametrize("command", ["trace", "solve"])
def test_a_file_that_is_no_puzzle(bbox, tmp_path, command, data, cause):
    (tmp_path / "file").write_bytes(data)
    assert cause in bbox.refuses(command, tmp_path / "file")
    assert cause in bbox.refuses(command, "-", stdin=data)


def test_a_file_of_several_layouts_is_not_taken_for_one(bbox, tmp_path):
    (tmp_path / "file").write_text(f"{LAYOUT}\n2,2 7,7\n")
    assert "several layouts" in bbox.refuses("trace", tmp_path / "file")
