"""`bbox solve`."""

import json
import re
import sys
from math import comb

import pytest

from bbox_host import notation
from bbox_host.solving import counting
from support import vectors, written

RAYS = ["T1=H", "R7=H", "B2=R", "B3=L3", "R6=T8"]


def test_every_count_vector(bbox):
    for vector in vectors("counts"):
        rays = [f"{port}={result}" for port, result in vector["rays"].items()]
        solved = bbox.json("solve", "--atoms", vector["count"], *rays)
        assert solved["ray"] not in vector["rays"]
        for key in ("count", "layouts", "atoms", "empty"):
            assert solved[key] == vector[key]


@pytest.mark.parametrize(
    ("args", "box"),
    [
        ([], "8x8, with 4 atoms (the default; --atoms gives another number)"),
        (["--size", 5, "--atoms", "2-3"], "5x5, with 2 to 3 atoms (from --atoms)"),
        (["Puzzle 7\n6x6, three atoms\n"], "6x6, with 3 atoms (from line 2)"),
        (["3 atoms\n", "--atoms", 2], "8x8, with 2 atoms (from --atoms)"),
    ],
)
def test_the_answer_begins_with_the_question(bbox, args, box):
    out = bbox("solve", *args, "west 3 - north 1, B2 H")
    assert out.startswith(f"Box: {box}\nRays: L3=T1 B2=absorbed\n")


def test_the_json_has_the_question_however_it_was_written(bbox):
    solved = bbox.json("solve", "--size", 5, "--atoms", "2-3", "B2=H L3=a T1=a")
    assert (solved["size"], solved["count"]) == (5, [2, 3])
    assert list(solved["rays"].items()) == [("T1", "L3"), ("B2", "absorbed")]


def test_a_puzzle_with_one_answer_has_the_code_that_plays_it(bbox):
    for line in bbox("puzzles", "--json").splitlines()[::25]:
        puzzle = json.loads(line)
        rays = [f"{a}={b}" if len(b) > 3 else f"{b}={a}" for a, b in puzzle["rays"].items()]
        solved = bbox.json("solve", "--size", puzzle["size"], "--atoms", puzzle["count"], *rays)
        assert solved["code"] == puzzle["code"]


def test_the_code_of_a_new_puzzle_is_played_with_its_rays(bbox):
    drawn = bbox("trace", "--size", 6, "1,2 4,4 6,1")
    solved = bbox.json("solve", drawn)
    assert f"`bbox play --code {solved['code']}`" in bbox("solve", drawn)
    assert bbox.json("play", "--code", solved["code"], "--keys", "")["rays"] == solved["rays"]


@pytest.mark.parametrize(
    ("size", "layout"), [(4, "1,2 4,4"), (9, "1,2 4,4"), (6, "1,1 1,2 1,3 1,4 1,5 1,6")]
)
def test_there_is_no_code_for_a_puzzle_that_none_can_hold(bbox, size, layout):
    solved = bbox.json("solve", bbox("trace", "--size", size, layout))
    assert (solved["layouts"], solved["code"]) == (1, None)


def test_there_is_no_code_while_several_layouts_fit(bbox):
    assert bbox.json("solve", *RAYS)["code"] is None


def test_twins_leave_no_ray_to_fire(bbox):
    group = vectors("twins")[0]["layouts"]
    rays = [f"{a}={b}" for a, b in bbox.json("trace", written(group[0]))["rays"].items()]
    solved = bbox.json("solve", "--atoms", len(group[0]), *rays)
    assert (solved["layouts"], solved["ray"]) == (len(group), None)


def test_solve_draws_what_is_certain(bbox):
    out = bbox("solve", "--atoms", 3, "t1", "=", "l7,")
    assert "\n1,128 layouts fit.\n" in out
    assert "8 . O ? ? ? ? ? ?" in out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (
            "R5=R2 T1=L3 B8=absorbed T1=absorbed",
            "contradict each other: no layout of 4 fits T1=L3 T1=",
        ),
        ("T1=L3 L3=T2", "contradict"),
        ("--atoms 1 T1=T8", "this result is impossible"),
        ("T9=L3", "cannot read 'T9=L3'"),
        ("T1", "cannot read 'T1'"),
        ("--atoms 0", "off for 0 atoms"),
        ("--atoms 6-3", "not a count like 4 or a range like 3-6"),
        ("--atoms 3-999999999", "off for 999999999 atoms"),
        ("--size 12 --atoms 7", "off for 7 atoms in a box of 12x12"),
        ("--atoms 9", "off for 9 atoms"),
    ],
)
def test_solve_refuses_in_one_line(bbox, args, cause):
    assert cause in bbox.refuses("solve", *args.split())


def test_a_range_gives_each_counts_share(bbox):
    alone = {str(n): bbox.json("solve", "--atoms", n, *RAYS)["layouts"] for n in (4, 5)}
    solved = bbox.json("solve", "--atoms", "1-5", *RAYS)
    assert solved["shares"].items() >= {"1": 0, **alone}.items()
    assert sum(solved["shares"].values()) == solved["layouts"]
    assert "330 layouts fit: 25 with 4; 305 with 5." in bbox("solve", "--atoms", "4-5", *RAYS)


def test_a_contradiction_says_which_count_would_fit(bbox):
    drawn = bbox("trace", "--size", 5, "1,1 3,3 5,5").encode()
    error = bbox.refuses("solve", "--atoms", "1-2", "-", stdin=drawn)
    assert "no layout of 1 to 2 fits" in error
    assert error.endswith("give --atoms 3\n")
    blamed = re.search("fits (.*);", error)[1].split()
    assert bbox.run("solve", "--size", 5, "--atoms", "1-2", *blamed)[0] == 2
    for ray in blamed:
        assert bbox.json("solve", "--size", 5, "--atoms", "1-2", *set(blamed) - {ray})["layouts"]


def test_with_no_time_to_explain_every_ray_is_named(bbox, monkeypatch):
    monkeypatch.setattr(counting, "_EXPLAINING_SECONDS", -1)
    error = bbox.refuses("solve", "--atoms", 1, "L1=R1", "T1=T8")
    assert "fits L1=R1 T1=T8;" in error
    assert "would fit" not in error


def test_numbered_ports_are_answered_in_their_numbers(bbox):
    flags = ["solve", "--ports", "anticlockwise"]
    number, name = re.search(r"Fire (\d+) \((\w+)\) next", bbox(*flags, "10=31")).groups()
    assert bbox.json(*flags, f"{number}=H") == bbox.json("solve", f"{name}=H")
    assert "fits 10=31 31=absorbed;" in bbox.refuses(*flags, "1=H", "10=31", "31=H")


@pytest.mark.parametrize("terminal", [True, False])
def test_only_a_terminal_is_shown_progress(bbox, monkeypatch, terminal):
    monkeypatch.setattr(counting, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    status, out, err = bbox.run("solve", "--json", *RAYS)
    assert (status, json.loads(out)["layouts"]) == (0, 25)
    assert ("Counting layouts" in err and err.endswith(" \r")) if terminal else err == ""


@pytest.mark.parametrize("size", notation.SIZES)
def test_every_count_up_to_the_limit_is_exact(bbox, size):
    most = counting.most_atoms(size)
    solved = bbox.json("solve", "--size", size, "--atoms", f"1-{most}")
    assert list(solved["shares"].values()) == [comb(size * size, n + 1) for n in range(most)]
    assert (solved["atoms"], solved["empty"]) == ([], [])
    assert solved["ray"] in notation.port_names(size).values()
    assert f"from 1 to {most}" in bbox.refuses("solve", "--size", size, "--atoms", most + 1)
