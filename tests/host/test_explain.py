import json

import pytest

from bbox.engine.solver import Search
from bbox_host.commands import puzzles
from bbox_host.notation import parse_rays
from bbox_host.solving import explain
from support import finish, vectors
from support_reasons import follows, position


def rays_of(case):
    return parse_rays(" ".join(map("=".join, case["rays"].items())), case["size"])


@pytest.mark.parametrize("case", vectors("grades"))
def test_the_widest_step_is_the_grade(case):
    steps = explain.steps(case["size"], case["count"], rays_of(case))
    assert sorted(atom for step in steps for atom in step["atoms"]) == case["atoms"]
    assert min(3, max(len(step["rays"]) for step in steps)) == case["grade"]
    for known, step in explain.solution(case["size"], case["count"], rays_of(case)):
        assert follows(known, step)


def test_where_many_layouts_fit_it_settles_all_that_is_certain_and_no_more():
    for seed in range(60):
        size, count, most, _, rays = position(seed, range(3, 6))
        search = Search(size, count, rays, most=most)
        finish(search.run())
        atoms, empty = [], []
        for known, step in explain.solution(size, count, rays, most):
            assert follows(known, step), seed
            atoms += step.atoms
            empty += step.empty
        assert sorted(atoms) == search.certain(True)
        assert len(atoms) == max(count, most) or sorted(empty) == search.certain(False)


def test_a_large_box():
    [step] = explain.steps(12, 1, parse_rays("L10=T11", 12))
    assert step["atoms"] == [[11, 12]]
    assert step["text"] == "L10 has only this way to reach T11. Others take too many atoms."


def test_the_reasoning_is_drawn():
    assert explain.describe(4, 1, parse_rays("L2=T3", 4)).splitlines()[:10] == [
        "1. L2 has only this way to reach T3. Others take too many atoms.",
        "",
        "     1 2 | 4",
        "   1 ? ? | ? 1",
        "   >-----+ ? 2",
        "   3 ? ? ? o 3",
        "   4 ? ? ? ? 4",
        "     1 2 3 4",
        "",
        "   Atom: 3,4",
    ]


def test_a_reflection_at_the_door_is_drawn():
    assert "   1 u o ? ? 1" in explain.describe(4, 1, parse_rays("T1=R", 4)).splitlines()


def test_rays_that_prove_nothing():
    assert explain.describe(8, 4, []) == "These rays settle no square."


def test_the_puzzles_are_listed_in_a_form_that_can_be_solved(capsys):
    puzzles.run(True)
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (listed[0]["name"], listed[0]["pack"]) == ("lessons-1", "lessons")
    for puzzle in listed[::10]:
        steps = explain.steps(puzzle["size"], puzzle["count"], rays_of(puzzle))
        assert sum(len(step["atoms"]) for step in steps) == puzzle["count"]
    puzzles.run(False)
    table = capsys.readouterr().out.splitlines()
    assert len(table) == 1 + len(listed)
    assert table[2] == "lessons-2   5x5   1      1      L2=T3"
