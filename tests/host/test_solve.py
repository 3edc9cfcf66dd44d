"""`bbox solve`."""

import pytest

from support import vectors, written


def test_every_count_vector(bbox):
    for vector in vectors("counts"):
        rays = [f"{port}={result}" for port, result in vector["rays"].items()]
        solved = bbox.json("solve", "--atoms", vector["count"], *rays)
        assert solved.pop("ray") not in vector["rays"]
        assert solved == {key: vector[key] for key in ("layouts", "atoms", "empty")}


def test_twins_leave_no_ray_to_fire(bbox):
    group = vectors("twins")[0]["layouts"]
    rays = [f"{a}={b}" for a, b in bbox.json("trace", written(group[0]))["rays"].items()]
    solved = bbox.json("solve", "--atoms", len(group[0]), *rays)
    assert (solved["layouts"], solved["ray"]) == (len(group), None)


def test_solve_draws_what_is_certain(bbox):
    out = bbox("solve", "--atoms", 3, "t1", "=", "l7,")
    assert out.startswith("1,128 layouts fit.")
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
        ("--atoms 6", "off for 6 atoms"),
    ],
)
def test_solve_refuses_in_one_line(bbox, args, cause):
    assert cause in bbox.refuses("solve", *args.split())
