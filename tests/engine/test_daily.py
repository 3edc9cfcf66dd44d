"""The daily boxes. `make daily` checks every one against the coach; these tests check a sample."""

import hashlib
from datetime import date, timedelta

import pytest

from bbox.engine import coach
from bbox.engine.classic import Classic
from bbox.engine.coach import coach_for
from bbox.engine.rays import squares
from bbox.engine.solver import has_twin
from bbox.records import daily
from bbox_dev.generate import daily as generator
from bbox_dev.generate.ladder import images
from support import finish

ENTRIES = [daily.box(number) for number in range(1, generator.LENGTH + 1)]
LAYOUTS = [atoms for atoms, _ in ENTRIES]


def result_of(task):
    while True:
        try:
            next(task)
        except StopIteration as end:
            return end.value


def test_a_released_number_always_means_the_same_layout():
    """Never change this value."""
    assert hashlib.sha256(repr(LAYOUTS).encode()).hexdigest()[:12] == "84c382acbcf0"


def test_four_years_of_different_layouts_and_then_the_list_repeats():
    assert len(LAYOUTS) >= (date(2030, 12, 1) - date(2026, 12, 1)).days
    assert all(len(set(atoms) & set(squares(8))) == daily.ATOMS for atoms in LAYOUTS)
    assert len({str(min(map(sorted, images(8, atoms)))) for atoms in LAYOUTS}) == len(LAYOUTS)
    assert [daily.box(len(LAYOUTS) + number) for number in (1, 2)] == ENTRIES[:2]


def test_each_day_has_the_next_number():
    for number in range(-400, daily.LAST + 1):
        day = date(2026, 12, 1) + timedelta(number - 1)
        assert daily.number_for(day.year, day.month, day.day) == number
        assert daily.date_of(number) == (day.year, day.month, day.day)


@pytest.mark.parametrize("number", range(1, generator.LENGTH + 1, 146))
def test_the_coach_wins_without_a_gamble_and_the_par_is_its_own(number):
    atoms, par = daily.box(number)
    game = Classic(daily.RAYS, atoms)
    while True:
        adviser = coach_for(game)
        finish(adviser.run())
        finish(adviser.advise())
        if not adviser.ray:
            break
        game.play(adviser.ray)
    assert (adviser.layouts, adviser.certain(True)) == (1, atoms)
    assert not result_of(has_twin(8, atoms))
    assert result_of(coach.par(8, atoms)) == par <= daily.RAYS, "run `make daily`"


def test_the_generator_refuses_a_twin_and_a_layout_that_takes_too_many_rays():
    twin, slow = [25, 42, 43, 74], [56, 66, 85, 88]
    assert result_of(has_twin(8, twin)) and not generator.needs_no_gamble(twin)
    assert result_of(coach.par(8, slow)) > daily.RAYS and not generator.needs_no_gamble(slow)
    assert generator.needs_no_gamble(LAYOUTS[0])
