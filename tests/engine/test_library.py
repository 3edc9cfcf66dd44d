"""The library's names in docs/reference.md, given what is unordered or impossible."""

import pytest

from bbox.engine import beams, coach, rays
from bbox.engine.classic import Classic
from bbox.engine.crystal import UNTOLD, Crystal
from bbox.engine.cube import Cube
from bbox.engine.game import PLAYING
from bbox.engine.solver import Search
from support import finish
from support_solver import advised, fire, fitting, outcomes

ATOMS = [13, 42, 46, 66]
CELLS = [118, 149, 227, 369, 394]
COLLECTIONS = [list, tuple, set, iter]


class Path(list):
    """A pen that counts as false until it has been used."""

    reach = list.append


@pytest.mark.parametrize("collection", COLLECTIONS)
def test_atoms_come_in_any_order_and_any_collection(collection):
    assert rays.trace(rays.new_box(8, collection(ATOMS[::-1])), 1) == 30
    assert beams.shoot(collection(CELLS[::-1]), 216) == 194
    assert Classic(8, collection(ATOMS[::-1])).atoms == ATOMS
    assert Cube(0, collection(CELLS[::-1])).atoms == CELLS
    solved = advised(8, 4, collection([(1, 30)]), collection([66, 42]))
    assert solved.layouts == len(with_two_more([42, 66], (1, 30)))


def with_two_more(found, ray):
    pairs = [pair for pair in fitting(8, [2], []) if not set(pair) & set(found)]
    return [pair for pair in pairs if fire(8, found + pair, ray[:1]) == [ray]]


def test_a_list_can_be_a_pen():
    ray, beam = Path(), Path()
    assert rays.trace(rays.new_box(8, ATOMS), 1, ray) == 30 and ray == [31, 30]
    assert beams.shoot([], 216, beam) == 223 and beam == list(range(217, 224))


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        (rays.squares, (0,), "size must be 1 or more"),
        (rays.ports, (-1,), "size must be 1 or more"),
        (rays.pitch, (0,), "size must be 1 or more"),
        (rays.new_box, (0, []), "size must be 1 or more"),
        *((rays.new_box, (5, [cell]), f"cell {cell} is not") for cell in (0, 1, 16, 88, -78, 100)),
        (rays.new_box, (8, [13, 13]), "cell 13 is not an empty square"),
        *(
            (call, (rays.new_box(5, [11]), cell), f"cell {cell} is not a port")
            for call in (rays.trace, rays.heading)
            for cell in (0, 6, 11, 12, 17, 60, 66, 94, 99, 100, -99)
        ),
        *((beams.first_step, (cell,), "not on the surface") for cell in (-1, 227, 512)),
        *((beams.shoot, (CELLS, cell), "not on the surface") for cell in (-1, 292, 512)),
        (beams.shoot, ([227, 7], 216), "cell 7 is not"),
        (beams.shoot, ([227, 227], 216), "two atoms are on cell 227"),
        (Classic, (8, []), "cannot have 0 atoms"),
        (Cube, (0, []), "cannot have 0 atoms"),
        (Classic, (0, ATOMS), "no option 0"),
        (Classic, (27, ATOMS), "no option 27"),
        (Classic, ("8", ATOMS), "no option '8'"),
        (Classic, (8, [13, 30]), "cell 30 is not an empty square"),
        (Classic, (8, [-78]), "cell -78 is not"),
        (Search, (8, 4, [], [(1, 3)]), r"inside the box, and cell \(1, 3\) is not"),
        (Classic, (8, [13, 42, 13]), "cell 13 is not an empty square"),
        (Classic, (8, rays.squares(8)[:11]), "cannot have 11 atoms"),
        (Crystal, (2, [11]), "no option 2"),
        (Crystal, (9, [11]), "no option 9"),
        (Crystal, (5, [88]), "cell 88 is not"),
        (Crystal, (UNTOLD, [11, 22]), "cannot have 2 atoms"),
        (Cube, (5, CELLS), "no option 5"),
        (Cube, (0, [216]), "cell 216 is not"),
        (Cube, (0, [739]), "cell 739 is not"),
        (Cube, (0, [227, 227]), "two atoms are on cell 227"),
        (Search, (0, 1, []), "size of 1 to 14, not 0"),
        (Search, (15, 1, []), "size of 1 to 14, not 15"),
        (Search, (8, -1, []), "cannot hold -1 atoms"),
        (Search, (3, 10, []), "3x3 cannot hold 10 atoms"),
        *((Search, (5, 1, [(cell, 0)]), f"not at cell {cell}") for cell in (0, 6, 22, 94, -99)),
        (Search, (8, 4, [("T1", 30)]), "not at cell 'T1'"),
        *((Search, (8, 4, [(1, end)]), f"port or 0, not {end}") for end in (9, 42, -1, None)),
        (Search, (8, 4, [], [30]), "cell 30 is not"),
        (coach.Coach, (8, 4, [], [42, 42]), "two atoms are on cell 42"),
    ],
)
def test_what_is_impossible_is_refused_with_its_cause(call, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        call(*arguments)


@pytest.mark.parametrize(
    ("game", "cells"),
    [
        (Classic(1, ATOMS), rays.squares(8) + rays.ports(8)),
        (Crystal(5, [13]), rays.squares(5) + rays.ports(5)),
        (Cube(0, CELLS), range(512)),
    ],
)
def test_a_move_on_a_corner_or_off_the_box_is_refused_and_changes_nothing(game, cells):
    game.play(1)  # Classic now has no ray left.
    for cell in set(range(-600, 600)) - set(cells):
        for move in (game.play, game.note):
            with pytest.raises(ValueError, match=f"cell {cell} is not in this game"):
                move(cell)
    assert (game.status, len(game.moves)) == (PLAYING, 1)


@pytest.mark.parametrize(
    ("count", "shown"),
    [(4, [(1, 30), (1, 0)]), (4, [(1, 30), (30, 30)]), (1, [(1, 0), (5, 95), (8, 0), (4, 0)])],
)
def test_rays_that_no_layout_fits_make_nothing_certain(count, shown):
    solved = advised(8, count, shown)
    assert (solved.layouts, solved.ray, any(solved.heat)) == (0, 0, False)
    assert solved.certain(True) == solved.certain(False) == []


def test_nothing_is_certain_before_the_count_and_advice_does_not_need_it():
    fresh = coach.Coach(8, 4, [(1, 30)])
    assert fresh.certain(True) == fresh.certain(False) == []
    finish(fresh.advise())
    assert fresh.layouts == 27_720 and fresh.ray == advised(8, 4, [(1, 30)]).ray > 0


def test_a_telling_ray_is_found_even_if_no_layout_that_was_picked_shows_it(monkeypatch):
    monkeypatch.setattr(coach, "_SAMPLES", 1)
    shown = fire(5, [22, 44], [1, 2, 30])
    assert len(outcomes(5, fitting(5, [2], shown), advised(5, 2, shown).ray)) > 1
    twins = advised(8, 5, fire(8, [33, 36, 44, 63, 66], rays.ports(8)[1:]))
    assert (twins.layouts, twins.ray) == (4, 0)


@pytest.mark.parametrize("size", [1, 2, 13, 14])
def test_the_smallest_and_largest_boxes_are_counted_right(size):
    shown = fire(size, rays.squares(size)[-1:], rays.ports(size)[:1])
    solved = advised(size, 1, shown)
    fits = fitting(size, [1], shown)
    assert solved.layouts == len(fits)
    assert solved.certain(False) == [cell for cell in rays.squares(size) if [cell] not in fits]
    assert len(fits) == 1 or len(outcomes(size, fits, solved.ray)) > 1
