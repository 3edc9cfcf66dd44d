"""`bbox solve --cube` and `bbox puzzles --cube`."""

import json

import pytest

from bbox_host.cli import main


@pytest.fixture
def bbox(capsys):
    def run(*words, status=0):
        assert main(words) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_following_the_advice_wins_a_game(bbox):
    layout = ["4,5,4", "2,7,6", "6,3,3"]
    results = json.loads(bbox("trace", "--cube", "--json", *layout))["rays"]
    beams, found, wrong = [], [], []
    while len(found) < 3:
        flags = ["--atoms", "3", "--found", " ".join(found), "--wrong", " ".join(wrong)]
        advice = json.loads(bbox("solve", "--cube", "--json", *flags, *beams))
        assert (advice["guess"] is None) != (advice["ray"] is None)
        if advice["ray"]:
            beams.append(f"{advice['ray']}={results[advice['ray']]}")
        else:
            cell = ",".join(map(str, advice["guess"]))
            (found if cell in layout else wrong).append(cell)
    assert len(beams) + 5 * len(wrong) <= 12
    done = bbox("solve", "--cube", "--atoms", "3", "--found", " ".join(found), *beams)
    assert "Every atom is found" in done


@pytest.mark.parametrize(
    "beams",
    [
        "1,4,4=3,1,4 8,2,2=1,2,2",
        "(1, 4, 4) -> (3, 1, 4); (8, 2, 2) to (1, 2, 2).",
        '{"1,4,4": "3,1,4", "8,2,2": "1,2,2"}',
        "1,4,4 3,1,4  # turned\r\n8,2,2 1,2,2\r\n1,4,4=3,1,4",
        'sep=;\nGame 2\nexit;entry;note\n"3,1,4";"1,4,4";first\n"1,2,2";"8,2,2";\n;;\n',
        "1\t4\t4\t3\t1\t4\n8\t2\t2\t1\t2\t2",
    ],
)
def test_beams_are_read_as_people_write_them(bbox, beams, tmp_path):
    expected = {"guess": [4, 5, 4], "ray": None, "idea": [[4, 5, 4]], "explained": 2}
    (file := tmp_path / "beams.txt").write_text(beams, encoding="utf-8-sig")
    for given in (beams, str(file)):
        advice = json.loads(bbox("solve", "--cube", "--atoms", "1", "--json", given))
        assert advice == expected | {"proven": True}


def test_two_entries_without_results_are_not_one_beam(bbox):
    assert "cannot read '1,4,4'" in bbox("solve", "--cube", "1,4,4,\n8,2,2,", status=2)


def test_a_guess_is_only_probable_without_a_proof(bbox):
    beams = ["1,4,4=3,1,4", "8,4,4=5,1,4", "4,5,1=reflected"]
    assert "Guess 4,5,4: an atom is probably there" in bbox("solve", "--cube", *beams)
    assert "no other cell" in bbox("solve", "--cube", "--atoms", "1", *beams)
    assert "No layout fits" in bbox("solve", "--cube", "--atoms", "1", "1,4,4=trapped")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("4,4,4=1,4,4", "no beam starts at 4,4,4"),
        ("1,4,4=4,4,4", "no beam comes out at 4,4,4"),
        ("1,4,9=reflected", "1,4,9 is outside the cube"),
        ("1,4,4=absorbed", "cannot read '1,4,4=absorbed'"),
        ("T1=L3", "cannot read 'T1=L3'"),
        ("1,4,4=3,1,4 1,4,4=reflected", "two results, 3,1,4 and reflected"),
        ("--atoms 6", "from 1 to 5"),
        ("--atoms 2-4", "one number"),
        ("--found 1,4,4", "--found: 1,4,4 is outside the inner cube"),
        ("--found 4,4,4 --wrong 4,4,4", "in both"),
        ("--atoms 1 --found 4,4,4 --found 5,5,5", "--found has 2 cells"),
    ],
)
def test_bad_input_names_its_cause(bbox, words, cause):
    assert cause in bbox("solve", "--cube", *words.split(), status=2)


def test_the_puzzles_are_listed_with_beams_that_solve_can_read(bbox):
    listed = [json.loads(line) for line in bbox("puzzles", "--cube", "--json").splitlines()]
    packs = [each["pack"] for each in listed]
    assert packs == ["cube-lessons"] * 8 + ["salt"] * 24 + ["quartz"] * 24
    name, count, *beams = bbox("puzzles", "--cube").splitlines()[-1].split()
    assert (name, int(count)) == (listed[-1]["name"], listed[-1]["count"]) == ("quartz-24", 4)
    advice = json.loads(bbox("solve", "--cube", "--json", "--atoms", count, *beams))
    atoms = [",".join(map(str, cell)) for cell in advice["idea"]]
    traced = json.loads(bbox("trace", "--cube", "--json", *atoms))["rays"]
    assert listed[-1]["rays"].items() <= traced.items()
