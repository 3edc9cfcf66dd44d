"""`bbox trace`."""

import json

import pytest

from support import LAYOUT, vectors, written


@pytest.mark.parametrize(("name", "flags"), [("rays", []), ("cube", ["--cube"])])
def test_every_vector(bbox, name, flags):
    expected = vectors(name)
    layouts = "\n".join(written(vector["atoms"]) for vector in expected)
    lines = bbox("trace", *flags, "-", stdin=layouts.encode()).splitlines()
    assert len(lines) == len(expected) > 0
    for line, vector in zip(lines, expected, strict=True):
        assert json.loads(line) == {"atoms": sorted(vector["atoms"]), "rays": vector["rays"]}


@pytest.mark.parametrize(
    ("atom", "result"), [("4,4,4", "reflected"), ("4,5,4", "3,1,4"), ("4,5,5", "3,1,1")]
)
def test_the_three_reflections_in_the_cube(bbox, atom, result):
    assert bbox.json("trace", "--cube", atom)["rays"]["1,4,4"] == result


@pytest.mark.parametrize(
    "layout",
    ["(1,3) (4,2)", "1, 3; 4, 2", "4,2 1,3", "[[1, 3], [4, 2]]", "1,3, 4,2", " 1 ,3\t4,2;"],
)
def test_a_layout_means_the_same_however_it_is_typed(bbox, layout):
    assert bbox.json("trace", layout) == bbox.json("trace", "1,3 4,2")


@pytest.mark.parametrize(
    "saved",
    [
        "row,column\n1,3\n4,2\n",
        "Row;Col\n1;3\n4;2\n;\n;\n",
        "row\tcolumn\n1\t3\n\n4\t2\n",
        '"row","column"\n"1","3"\n"4","2"\n',
        "sep=;\n1;3\n4;2\n",
        "Puzzle 7,\n,\n# Exported: 2019-01-11\n1,3\n4,2\n",
        'column,row,note\n3.0,1.0,"sure, I think"\n2.0,4.0,\n',
        "| row | column |\n|---|---|\n| 1 | 3 |\n| 4 | 2 |\n",
        "atoms = [\n    (1, 3),  # the first\n    (4, 2),\n]\n",
        "[[1, 3],\n [4, 2]]\n",
        "```\n1,3 4,2\n```\n",
    ],
)
def test_a_layout_means_the_same_however_it_is_saved(bbox, tmp_path, saved):
    (tmp_path / "layout.csv").write_text(saved, encoding="utf-8-sig", newline="\r\n")
    assert bbox.json("trace", tmp_path / "layout.csv")["atoms"] == [[1, 3], [4, 2]]
    assert json.loads(bbox("trace", "-", stdin=saved.encode())) == bbox.json("trace", "1,3 4,2")


@pytest.mark.parametrize("saved", ["z;y;x\n4;3;2\n7;5;5", 'My cube\n"2"\t"3"\t"4"\n5\t5\t7'])
def test_a_layout_in_the_cube_may_be_a_table(bbox, saved):
    assert bbox.json("trace", "--cube", saved)["atoms"] == [[2, 3, 4], [5, 5, 7]]


def test_a_title_gives_the_size(bbox):
    assert bbox.json("trace", "A 5x5 box\n1,3") == bbox.json("trace", "--size", 5, "1,3")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["1,3 1,3"], "1,3 is repeated"),
        (["1,9"], "1,9 is outside the box"),
        (["0,1"], "0,1 is outside the box"),
        (["1,3 4"], "4 is not row,column"),
        (["1,3,4,2"], "1,3,4,2 is not row,column"),
        (["1,-3"], "cannot read '-'"),
        (["a,b"], "cannot read 'a'"),
        (["1.5,2"], "cannot read '.'"),
        ([""], "no atoms"),
        (["x,y\n1,3"], "line 1: x and y may run either way"),
        (["row 1, col 3\n4,2"], "line 1: cannot read 'row'"),
        (["about 1,3\n4,2"], "line 1: cannot read 'about'"),
        (["row,column\n1,3\n,2"], "line 3: 2 is not row,column"),
        (["row,column\n1,3,4"], "line 2: 1,3,4 is not row,column"),
        ([",,O,,\n,,,,\n,O,,,\n,,,,"], "give --size"),
        ([",,O,,,\n,,,,,\n,O,,,,\n,,,,O,checked"], "line 4: cannot read 'checked'"),
        (["--cube", "1,4,4"], "outside the inner cube"),
        (["--cube", "4,4"], "not x,y,z"),
    ],
)
def test_a_bad_layout_gets_one_line(bbox, args, cause):
    assert cause in bbox.refuses("trace", *args)


def test_standard_input_may_come_from_windows_and_a_bad_line_is_numbered(bbox):
    assert len(bbox("trace", "-", stdin=b"\xef\xbb\xbf1,3\r\n\r\n2,2\r\n").splitlines()) == 2
    assert "line 2: 9,9" in bbox.refuses("trace", "-", stdin=b"1,1\n9,9\n")


def test_the_drawn_grids(bbox):
    assert bbox("trace", LAYOUT).splitlines()[1:5] == [
        "        L3 ref abs ref abs abs  R3  B8",
        "1  abs   .   .   O   .   .   .   .   .  abs",
        "2  abs   .   .   .   .   .   .   .   .   B4",
        "3   T1   .   .   .   .   .   .   .   .   T7",
    ]
    assert "y=4   ref     .     .     O     .     .     .   ref" in bbox("trace", "--cube", "4,4,4")


@pytest.mark.parametrize("ending", ["\r", "\r\n", "\n", "\n\ufeff"])
def test_any_line_ending_parts_two_layouts(bbox, ending):
    lines = bbox("trace", "-", stdin=f"1,3{ending}4,2{ending}".encode()).splitlines()
    assert [json.loads(line)["atoms"] for line in lines] == [[[1, 3]], [[4, 2]]]


def test_a_bad_first_line_is_not_taken_for_a_title(bbox):
    assert "line 2: cannot read 'x'" in bbox.refuses("trace", "-", stdin=b"\n1,x\n2,2\n")


def test_flags_may_stand_among_the_atoms(bbox):
    assert bbox.json("trace", "1,3", "--size", 10, "10,2")["atoms"] == [[1, 3], [10, 2]]
