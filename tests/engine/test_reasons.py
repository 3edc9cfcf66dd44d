import random
import re
from itertools import pairwise

import pytest

from bbox.engine.rays import new_box, squares, trace
from bbox.engine.reasoning import patterns
from bbox.engine.reasoning.reasons import Reasoner
from bbox.kernels import ways
from bbox_host.notation import parse_rays, port_names
from support import clues_of, finish
from support_kernels import checked
from support_reasons import GLANCES, fits_the_sidebar, follows, hints, position


def first(size, count, rays, **known):
    reasoner = Reasoner(size, count, parse_rays(rays, size), **known)
    finish(reasoner.run())
    return reasoner.step


def all_but(size, *cells):
    return [cell for cell in squares(size) if cell not in cells]


def test_every_step_follows_from_its_rays_and_can_be_shown():
    met = {patterns.NO_ROOM}  # too rare to meet by chance
    for seed in range(250):
        size, count, most, atoms, rays = position(seed)
        known = Reasoner(size, count, rays, most=most)
        for step in hints(known):
            met.add(step.pattern)
            assert follows(known, step), seed
            assert set(step.atoms) <= set(atoms) and not set(step.empty) & set(atoms)
            assert 1 <= len(step.pages) <= (1 if step.pattern in GLANCES else 7)
            for text, sketches, marks in step.pages:
                assert fits_the_sidebar(text), text
                assert set(marks) <= set(known.open)
                assert marks or b"these" not in text
                for supposed, paths in sketches:
                    box = new_box(size, known.atoms + list(supposed))
                    for path in paths:
                        result = trace(box, path[0])
                        assert path[-1] == result or (not result and box[path[-1]] == 1)
                        assert all(
                            a // 10 == b // 10 or a % 10 == b % 10 for a, b in pairwise(path)
                        )
    assert met == {
        value for name, value in vars(patterns).items() if name.isupper() and isinstance(value, str)
    }


def test_a_ray_keeps_the_name_of_its_entry_and_no_sentence_comes_twice():
    for seed in range(250):
        size, count, most, _, rays = position(seed)
        for step in hints(Reasoner(size, count, rays, most=most)):
            texts = [text.decode() for text, _, _ in step.pages]
            assert len(set(texts)) == len(texts)
            subjects = re.findall(r"(?<!to )(?<!reach )\b[TBLR]\d", " ".join(texts))
            assert set(subjects) == {port_names(size)[port] for port in step.rays}, texts


def test_the_judge_rejects_a_step_that_does_not_follow():
    known = Reasoner(8, 4, parse_rays("L3=R3"))
    for pattern in (patterns.SUPPOSE, patterns.ONE_WAY):
        step = patterns.Step(pattern, known.rays, [], [44], 1)  # a detour could avoid it
        step.rays = [30]
        assert not follows(known, step)


@pytest.mark.parametrize(
    ("size", "count", "rays", "known", "text", "atoms"),
    [
        (8, 4, "L3=B6", {}, "An atom by either door would stop L3. But it went to B6.", []),
        (8, 4, "T4=reflected", {}, "An atom at 1,4 would absorb T4. But it was reflected.", []),
        (5, 1, "L2=T3", {}, "L2 has only this way to reach T3. Others take too many atoms.", [34]),
        (8, 4, "B3=L8", {}, "B3 came out along the wall. So it bent just once, here.", [74]),
        (8, 4, "L8=B3", {}, "L8 hugs the wall: any bend sends it out. So it bent here.", [74]),
        (
            8,
            4,
            "T1=R",
            {},
            "T1 hugs the wall: any bend sends it out. So it turned at its door.",
            [12],
        ),
        (5, 2, "L3=R3", {}, "With no more atoms, L3 would reach R3, as it should.", []),
        (
            5,
            1,
            "T3=absorbed",
            {},
            "T3 was absorbed. That needs the last atom on one of these.",
            [],
        ),
        (
            5,
            3,
            "T1=absorbed",
            {"empty": [11, 21, 31, 51, 12, 22, 32, 42, 52]},
            "With no atom at 4,1, T1 would reach B1. It did not.",
            [41],
        ),
        (
            3,
            2,
            "",
            {"empty": all_but(3, 11, 22)},
            "Every other square is settled, so the rest must be atoms.",
            [11, 22],
        ),
    ],
)
def test_what_is_said(size, count, rays, known, text, atoms):
    step = first(size, count, rays, **known)
    assert (step.pages[0][0].decode(), step.atoms) == (text, atoms)


def test_a_way_is_drawn_with_its_atom_and_its_bend():
    [(_, sketches, _)] = first(5, 1, "L2=T3").pages
    assert sketches == [(bytes([34]), [bytes([20, 23, 3])])]


def pages_of(lesson, pattern):
    clues = clues_of(f"lessons-{lesson}")
    steps = hints(Reasoner(clues.size, len(clues.atoms), clues.rays))
    step = next(step for step in steps if step.pattern == pattern)
    return [(text.decode(), len(sketches), bool(marks)) for text, sketches, marks in step.pages]


def test_each_way_has_its_own_page_and_only_the_last_page_marks_squares():
    assert pages_of(11, patterns.EVERY_WAY) == [
        ("Way 1 of 2 for T2 to reach B2. It takes every atom left.", 1, False),
        ("Way 2 of 2 for T2 to reach B2.", 1, False),
        ("Each of those ways needs these to be empty.", 0, True),
    ]


def test_a_way_that_is_struck_out_says_what_it_would_spoil():
    assert pages_of(12, patterns.TOGETHER) == [
        ("T5 was absorbed. That can happen in 2 ways. Try each.", 0, False),
        ("Way 1 of 2: then R4 would be reflected. But it was absorbed.", 1, False),
        ("That leaves T5 only this way.", 1, False),
    ]


def test_no_reason_is_invented():
    assert first(8, 4, "T4=absorbed") is None
    assert first(8, 4, "") is None
    assert first(5, 1, "L2=T3", atoms=[34]) is None


def test_an_unknown_count_proves_less():
    assert first(8, 1, "L5=T5").atoms == [66]
    assert not first(8, 1, "L5=T5", most=6).atoms


def test_both_ends_of_a_ray_are_one_ray():
    assert Reasoner(5, 2, [(20, 3), (3, 20), (20, 3)]).rays == [(20, 3)]


def told(size, count, most, rays):
    return [
        (step.rays, step.atoms, step.empty, step.pages)
        for step in hints(Reasoner(size, count, rays, most=most))
    ]


def test_the_kernel_stays_in_its_buffers_and_pauses_change_nothing(monkeypatch):
    cases = [position(seed, range(3, 13)) for seed in range(25)]
    before = [told(size, count, most, rays) for size, count, most, _, rays in cases]
    monkeypatch.setattr(patterns, "_SLICE", 100)
    for name in ("follow", "seek", "tally"):
        monkeypatch.setattr(patterns, name, checked(getattr(ways, name)))
    assert [told(size, count, most, rays) for size, count, most, _, rays in cases] == before


def test_rays_that_contradict_each_other_do_no_harm():
    for seed in range(60):
        size, count, most, _, rays = position(seed)
        results = [result for _, result in rays]
        random.Random(seed).shuffle(results)
        muddled = [(port, result) for (port, _), result in zip(rays, results, strict=True)]
        assert len(told(size, count, most, muddled)) <= size * size
