"""Puzzles as people publish, paste and save them."""

import json
from functools import partial
from itertools import pairwise
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbox.engine.rays import new_box, ports, squares, trace
from bbox_host import notation
from bbox_host.errors import UserError
from support import LAYOUT, ROOT, cells, vectors, written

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


def tabled(separator, rule="", edge=""):
    """DOTTED as a table whose cells are empty where it has dots."""
    rows = [line.ljust(19)[::2].replace(".", " ") for line in DOTTED.splitlines()]
    cells = [[sign.center(3) if edge else sign.strip() for sign in row] for row in rows]
    return rule + "".join(f"{edge}{separator.join(row)}{edge}\n{rule}" for row in cells)


def rays_of(text):
    return {frozenset(ray) for ray in notation.read_position(text, None, None).rays}


@pytest.mark.parametrize(
    "vector", vectors("notations") + vectors("written"), ids=lambda v: " ".join(v["arguments"])[:50]
)
def test_every_vector(bbox, vector):
    status, out, err = bbox.run(*vector["arguments"], stdin=(vector["input"] or "").encode())
    if status and vector.get("or_refused"):
        assert (status, err[:11]) == (2, "bbox: line ")
        return
    assert (status, err) == (0, "")
    result = json.loads(out)
    assert {key: result[key] for key in vector["json"]} == vector["json"]


@pytest.mark.parametrize(
    "text",
    [
        "t1=Hit, r7=ABS; b2=Ref b3=l3 r6=t8",
        "T1 -> H\nR7 → H\nB2: R  # at once\nB3-L3\nR6 to T8",
        "T1=H R7=H B2=B2 B3=07 L3=7 L3=7 R6=10 T8=10",
        "T1 --> H\nR7 - H\nB2 -- R\nB3 <-> L3\nR6 => T8",
        "T1 H\nR7 H\nB2 R\nB3 L3\nR6 T8",
        "T1 H R7 H B2 R B3 L3 R6 T8",
        "T1 is absorbed, R7 hit; B2=R (at once)\n(B3, L3) (R6, T8)",
        "T1=H R7=H B2=R B3=a L3=A R6=b T8=b",
        "T1=A R7=A B2=R B3=L3 R6=T8\nA = absorbed",
        "North 1 -> hit\nE7=H\nsouth-2: R\nBottom 3 to Left 3\nEast 6, North 8",
        'Puzzle 7,\n"port","result"\nT1,H\nR7,H\nB2,R\nB3,L3\nR6,T8\n,\n,\n',
        "result\tport\nH\tT1\nH\tR7\nR\tB2\nB3\tL3\nR6\tT8",
        "| In | Out |\n|---|---|\n| T1 | H |\n| R7 | H |\n| B2 | R |\n| B3 | L3 |\n| R6 | T8 |",
        "1. T1 -> H\n2) R7 H\nRay 3: B2 -> R\n- B3 -> L3\n5,R6,T8",
        "sep=;\nT1;H\nR7;H\nB2;R\nB3;L3\nR6;T8",
        '{"T1": "H", "R7": "H", "B2": "R",\n "B3": "L3", "R6": "T8"}',
        "(0, 1) -> None\n(7, 9) -> None\n(9, 2) -> (9, 2)\n(9, 3) -> (3, 0)\n(6, 9) -> (0, 8)",
        "{(0, 1): None, (7, 9): 'hit', (9, 2): (9, 2), (9, 3): (3, 0), (6, 9): (0, 8)}",
        "sep=;\n" + tabled(";").replace("H", "absorbed").replace("1", "1.0") + ";;;\n" * 3,
        json.dumps([[cell or None for cell in row.split(",")] for row in tabled(",").split()]),
        DOTTED,
        DOTTED.replace("1", "a").replace("2", "B"),
        DOTTED.replace("H", "A") + "A absorbed, R reflected",
        DOTTED + "H = hit, R = reflection\n1, 2 = detour",
        DOTTED + "Absorbed = H Reflected = R",
        "No. 3\n" + DOTTED + "(H - hit; R - reflection)",
        DOTTED.replace("2\n", "2   (fired last)\n").replace("H\n", "H  <- the first\n"),
        *(EMACS.replace("O", sign) for sign in "A@#0Q⚫"),
        EMACS.replace("1", "a").replace(" a -", " a A"),
        EMACS.replace("   H             2", "   H             2   (top row)"),
        " H------2\n|........|\n|..O.....|\n1........|\n|........|\n"
        "|........|\n|........2\n|........H\n|........|\n -R1-----",
        "#H######b#\n#........#\n#........#\na........#\n#........#\n"
        "#........#\n#........b\n#........H\n#........#\n##Ra######",
        *(tabled(separator) for separator in ",;\t"),
        "My puzzle,,\n,,\n" + tabled(","),
        tabled(",").replace("1,", '"1,', 1),
        tabled("|", "+---" * 10 + "+\n", "|"),
        tabled("│", "├───" * 10 + "┤\n", "│"),
        DOTTED.replace(" .", ".").replace("\n", "\n\n"),
        DOTTED.replace("  H", ". H").replace("2\n", "2 .\n", 1).replace("  . R", ". . R")[:-1]
        + " .",
        DOTTED.replace("  ", " ").replace(" ", ","),
        DOTTED.replace("1 . . . . . . . . .", "B3 . . . . . . . . .").replace("R 1", "ref L3"),
        'From,To,Notes\nT1,H,direct hit\nR7,H,try 2\nB2,R,\nB3,L3,"slow, but sure"\nR6,T8,last',
        "#1 T1 -> H (hit)\n#2 E 7 is a hit\n#3 B2 R - reflected\nfrom B3 to L3\nR6/T8",
        "~~~\n**T1** - H\nIn: R7, Out: H\nB2 ... R\nB3 L3  my best\nR6 T8\u200b\n~~~",
        f"Posted by R. Smith\n{RAYS}\nKey: H=hit, R=reflection\n1, 2 - detours\nSee page 62",
        DOTTED + "Legend:\n  H  hit\n  R  reflection\n  .  not fired\n1, 2, 3 - detours",
        DOTTED.replace("H", ".") + "T1=H\nAlso R7 -> absorbed",
        DOTTED.replace("\n1", "\n#1"),
        "".join(f"// {line}\n" for line in DOTTED.splitlines()),
        "Reflections\n-----------\n[code]" + EMACS + "[/code]\n-- \nAnn",
        "+H------2+\n|        |\n|  O     |\n1        |\n|        |\n"
        "|        |\n|        2\n|        H\n|        |\n+-R1-----+",
        "|" + " |" * 10 + "\n" + "|---" * 10 + "|\n" + tabled("|", "", "|").replace("H", "**H**"),
        "| |1|2|3|4|5|6|7|8| |\n" + tabled("|", "", "|"),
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


def test_a_ruled_box_may_have_its_marks_outside():
    rule = "  +---+---+---+"
    rows = ["1 |   |   |   |", "  |   |   |   | H", "  |   |   |   |"]
    drawn = "\n".join(["        1", rule, *(f"{row}\n{rule}" for row in rows), "    R"])
    assert notation.read_position(drawn, None, None).size == 3
    assert rays_of(drawn) == {frozenset(ray) for ray in notation.parse_rays("T2=L1 B1=R R2=H", 3)}


def test_a_spreadsheet_may_leave_out_its_empty_last_rows():
    whole = ",H,,,1,,\n,,,,,,\nR,,,,,,1\n" + ",,,,,,\n" * 4
    cut = notation.read_position(",H,,,1,,\n,,,,,,\nR,,,,,,1\n", None, None)
    assert cut == notation.read_position(whole, None, None)
    assert (cut.size, len(cut.rays)) == (5, 3)


@pytest.mark.parametrize(
    ("sheet", "rays"),
    [(",H\nR,\n", "T1=H L1=R"), (",,1,H\n1,,,\n", "T2=L1 T3=H"), (",,,,,,\nR,,,,,,H", "L1=R R1=H")],
)
def test_a_spreadsheet_cut_short_may_need_its_size(bbox, sheet, rays):
    assert bbox.json("solve", "--size", 5, sheet) == bbox.json("solve", "--size", 5, rays)
    assert bbox.refuses("solve", sheet).startswith("bbox: line")


def test_a_spreadsheet_of_atoms_may_be_cut_short(bbox):
    expected = bbox.json("trace", "--size", 5, "1,3 3,2")
    assert bbox.json("trace", ",,O,,\n,,,,\n,O,,,") == expected
    assert bbox.json("trace", "--size", 5, ",,O\n,,\n,O,") == expected


def test_a_bare_rim_is_not_taken_for_the_full_rim_of_a_smaller_box():
    position = notation.read_position("_ _ _ _ _\n" + "_ _ _ _ _ H\n" * 4 + "R H R H", 5, None)
    assert len(position.rays) == 8


@pytest.mark.parametrize(
    "line",
    ["first: H", "first: hit", "top H", "H fired first", "top: 1 1", "    H (absorbed)"],
)
def test_a_mark_among_words_is_refused_wherever_it_stands(bbox, line):
    rows = "    - - - - -\n" * 5
    assert "line 1: cannot read" in bbox.refuses("solve", f"{line}\n{rows}")
    assert "line 6: cannot read" in bbox.refuses("solve", rows + line)


@pytest.mark.parametrize(
    "line", ["H and R are as usual", "I got an H on the left", "7 (hard)", "1,2 = detour"]
)
def test_a_sentence_beside_an_empty_side_is_passed_over(line):
    rows = "R - - - - -\n" + "  - - - - -\n" * 4
    assert rays_of(f"{line}\n{rows}") == rays_of(rows + line) == rays_of(rows)


def test_three_rays_joined_by_dots_are_not_a_box():
    assert rays_of("T1 ... L3\nB2 ... H\nL1 ... R") == rays_of("T1=L3 B2=H L1=R")


def test_a_word_with_doubled_letters_is_not_a_rim_of_pairs():
    drawn = " aH-\na...|\n|...|\n|...|\n"
    assert rays_of(f"```text\n{drawn}```\nThanks,\n\nAnna") == rays_of(drawn)


def test_beams_may_have_a_heading_and_bullets(bbox):
    solve = partial(bbox.json, "solve", "--cube")
    listed = "```\nEntry, exit\n- 1,4,4 -> 3,1,4\n- 8,2,2 -> reflected\n```"
    assert solve(listed) == solve("1,4,4=3,1,4 8,2,2=reflected")
    assert "--atoms" in bbox.refuses("solve", "--cube", "Three atoms\n1,4,4=3,1,4")


@pytest.mark.parametrize(
    "remark",
    [" fired first", "   fired first", ", at once", ": first", " = my first", " - first", "→ in"],
)
def test_a_mark_with_words_after_it_is_refused_by_its_line(bbox, remark):
    assert "line 2: " in bbox.refuses("solve", f"Help!\n    H{remark}\n" + "    - - - - -\n" * 5)


@pytest.mark.parametrize(
    ("title", "count"),
    [
        ("3 atoms", 3),
        ("# Three hidden balls", 3),
        ("Puzzle 12 atoms: 3", 3),
        ("Puzzle 2 - 3 atoms", 3),
        ("A 3-atom puzzle, 8x8", 3),
        ("4 or 5 atoms", [4, 5]),
        ("3-5 atoms", [3, 5]),
        ("2 atoms found so far", 4),
        ("**Atoms:** 3", 3),
        ("The number of atoms is 3", 3),
        ("Hidden atoms - 3", 3),
        ("Atoms: 3  Rays: 6", 3),
        ("Find the atoms - 18 rays", 4),
        ("A single atom", 1),
    ],
)
def test_a_title_gives_the_number_of_atoms(bbox, title, count):
    for puzzle in ("T1=H", ". H . . .\n" + ". . . . .\n" * 4):
        assert bbox.json("solve", f"{title}\n{puzzle}")["count"] == count


@given(st.sampled_from([DOTTED, EMACS, tabled(","), GRID, GAME_ID, RAYS]), st.data())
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
    assert position.rays == notation.parse_rays("T1=H T2=R T3=H B2=R B3=H L1=R1 L3=H", 3)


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
        ([DOTTED.replace("R", "rfe")], "line 10: cannot read 'rfe'"),
        ([DOTTED.replace("1 . .", "1 .", 1)], "line 4 has 7 squares, but other rows have 8"),
        ([DOTTED.replace(". . . . . . . . . .\n", "", 1)], "8 wide and 7 high"),
        ([DOTTED, "--size", 6], "the box is 8x8, but --size is 6"),
        ([EMACS.replace("     R 1", "      R 1")], "line 10: 'R' does not line up"),
        ([EMACS.lstrip()], "line 1: 'H' does not line up"),
        ([DOTTED + "Also, north 3 was absorbed"], "line 11 gives a ray at T3"),
        ([DOTTED + "T1=R"], "contradict each other"),
        (["3 invisible atoms\n" + DOTTED], "number of atoms from line 1"),
        (["first: " + DOTTED], "line 1: cannot read 'first'"),
        ([DOTTED.replace("2\n", "2  fired last\n")], "line 1: cannot read 'fired'"),
        (["  H\n" + "  + + +\n" * 3], "line 2: cannot read '+'"),
        (["# T1=H\n# B2=R"], "every ray is in a comment"),
        (["T1,H\nB2,R,Soutn 2,absorbd"], "line 2: cannot read 'B2,R,Soutn"),
        (["T1,H,or T2"], "cannot read"),
        (["3 atoms\n" + DOTTED + "4 atoms"], "number of atoms from line 1 and line 12"),
        (["up to 5 atoms\n" + DOTTED], "number of atoms from line 1"),
        ([EMACS.replace("1 - -", "1 -")], "line 4 has 7 squares"),
        ([tabled(",").replace("1,", "unknown,", 1)], "line 4: cannot read 'unknown'"),
        (["T1, T2, T3 absorbed"], "cannot read 'T1, T2, T3 absorbed'"),
        (["T1 T2 T3: absorbed"], "cannot read 'T1'"),
        (["Absorbed:\nT1 T2"], "cannot read 'Absorbed"),
        (["T1=L3\nSoutn 2 absorbd"], "cannot read 'Soutn=2'"),
        (["5x5 or 6x6\nT1=H"], "a size of 5 and of 6"),
        ([DOTTED.replace("1", "+")], "cannot read 'B3=+'"),
        ([EMACS.replace("2", "#")], "cannot read 'T8=#'"),
        (["T1 -> L3\nT -> absorbed"], "cannot read 'T=absorbed'"),
        (["T1 -> L3\nR -> absorbed"], "cannot read 'R=absorbed'"),
        (["(0, 5) -> (7, 3)"], "(7, 3) is not on the rim of 8x8"),
        (["(0, 5) (9, 3)"], "add --ports"),
        (['{"T1": "H", "T1": "R"}'], "contradict each other"),
        (["hello"], "cannot read 'hello'"),
        (["RAY? 10\nABSORBD"], "cannot read '10=ABSORBD'"),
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
        *(GRID.replace("O", sign) for sign in "A@#0⚫"),
        ",,O,\n,,,\nO,,,\n,,,O",
        "| | |#| |\n| | | | |\n|#| | | |\n| | | |#|",
        "   H\n   - - O -\n 1 * * - x\n   O - - -\n   - - - o\n",
        GRID.replace("\nO", "\n# O"),
        GRID.replace("O .\n", "O .   the first row\n"),
        "1,3\n3,1\n4,4\n",
    ],
)
def test_a_grid_means_the_same_however_it_is_drawn(bbox, tmp_path, grid):
    size = ["--size", 4] if "1,3" in grid else []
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
        (["A" + GRID[1:].replace("O", "B")], "line 1: cannot read 'A'"),
        ([GRID.replace("O", "A") + ". A . .\n"], "cannot read 'A'"),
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


@pytest.mark.parametrize("command", ["trace", "solve", "trace --cube", "solve --cube"])
def test_a_thousand_empty_rows_are_refused(bbox, command):
    bbox.refuses(*command.split(), "-", stdin=b",,\n" * 1000)


def test_a_thousand_empty_rows_after_a_puzzle_are_passed_over():
    assert rays_of(tabled(",") + ",,\n" * 1000) == rays_of("T1,H\n" + RAYS + "\n,," * 1000)


def test_a_rim_with_a_wide_gap_is_not_a_row_of_spaces():
    drawn = "- - - - -\n" * 5 + "H       R\n"
    assert rays_of(drawn + "\n\nCan anyone help?") == rays_of(drawn)


def test_three_rays_joined_by_dashes_are_not_a_box():
    assert rays_of("T1 --- L3\nB2 --- H\nL1 --- R") == rays_of("T1=L3 B2=H L1=R")


def test_a_file_of_several_layouts_is_not_taken_for_one(bbox, tmp_path):
    (tmp_path / "file").write_text(f"{LAYOUT}\n2,2 7,7\n")
    assert "several layouts" in bbox.refuses("trace", tmp_path / "file")


def test_the_manuals_drawings_are_one_puzzle():
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    lines = page.partition("the same puzzle:\n\n```\n")[2].partition("```")[0].splitlines()
    expected = {frozenset(ray) for ray in notation.parse_rays("T1=H L2=R T4=R2", 5)}
    for start, stop in pairwise([0, 17, 29, None]):
        assert rays_of("\n".join(line[start:stop].rstrip() for line in lines)) == expected
