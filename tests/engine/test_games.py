"""The games' rules with no screen: the released interface, moves, undo and replay."""

import random
import re

import pytest

from bbox.engine.classic import Classic
from bbox.engine.crystal import UNTOLD, Crystal
from bbox.engine.cube import Cube
from bbox.engine.game import EMPTY, GUESS, LOST, MAYBE, PLAYING, WON
from bbox.engine.history import clear, redo, shorten, undo
from bbox.games.table import find_game
from bbox.records.backup import profile_of
from bbox.records.starting import resume
from support import ROOT

ATOMS = [13, 42, 46, 66]
CELLS = [227, 369, 149, 118, 394]


def test_the_documented_example_prints_what_the_page_says(capsys):
    page = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    code, printed = re.search(r"```python\n(.*?)```.*?```\n(.*?)```", page, re.DOTALL).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_the_released_interface():
    classic = Classic(option=2, atoms=reversed(ATOMS))
    for cell in (94, 29, 2, 42):
        classic.play(cell)
    assert (list(classic.shots), list(classic.results)) == ([94, 2], [29, 2])
    assert (classic.status, classic.found(), classic.score()) == (PLAYING, [42], None)
    classic.play(1)
    assert classic.status == LOST

    crystal = Crystal(option=8, atoms=ATOMS)
    for cell in (94, 13, 42, 46, 77):
        crystal.play(cell)
    crystal.mark()
    assert (crystal.status, crystal.score(), crystal.found()) == (LOST, 71, [13, 42, 46])

    cube = Cube(option=0, atoms=CELLS)
    for cell in (216, 292, *CELLS):
        cube.play(cell)
    assert (cube.status, cube.score(), list(cube.results)) == (WON, 94, [194])


@pytest.mark.parametrize("game", [Classic(8, ATOMS), Crystal(8, ATOMS), Cube(0, CELLS)])
def test_nothing_changes_a_game_that_is_over(game):
    square = game.atoms[0]
    game.note(square)
    game.give_up()
    for cell in (1, *game.atoms):
        game.play(cell)
        game.note(cell)
    assert undo(game) == []
    assert (game.status, list(game.shots), game.guesses(EMPTY)) == (LOST, [], [square])


def test_undo_passes_over_rays_and_answered_guesses():
    game = Classic(8, ATOMS)
    for move, cell in ((game.note, 55), (game.note, 55), (game.note, 42), (game.play, 42)):
        move(cell)
    game.play(94)
    assert undo(game) == [55] and game.marks[55] == EMPTY
    assert undo(game) == [55] and undo(game) == []
    assert (game.found(), list(game.shots), game.marks[55]) == ([42], [94], 0)


def test_a_note_on_a_port_spares_other_marks_and_is_undone_in_one():
    game = Crystal(8, ATOMS)
    game.play(32)
    game.put([35], MAYBE)
    game.note(30)
    assert game.guesses(EMPTY) == [31, 33, 34, 36, 37, 38]
    game.note(39)
    assert (game.guesses(EMPTY), game.marks[32], game.marks[35]) == ([], GUESS, MAYBE)
    assert len(undo(game)) == 6 == len(game.guesses(EMPTY))
    assert len(undo(game)) == 6 and undo(game) == [35] and undo(game) == [32]


@pytest.mark.parametrize(
    ("rules", "option", "atoms"), [(Classic, 26, ATOMS), (Crystal, 8, ATOMS), (Cube, 0, CELLS)]
)
def test_any_game_is_its_moves_and_they_stay_few(rules, option, atoms):
    rng, game, spec = random.Random(1), rules(option, atoms), find_game(rules.__name__.lower())
    cells = [cell for cell in range(game.SPACE) if game.inside(cell) or game.is_port(cell)]
    game.take_hint()
    for turn in range(3000):
        cell, choice = rng.choice(cells), rng.random()
        safe = rules is not Classic or (game.is_port(cell) and game.rays_left())
        if choice < 0.1:
            undo(game)
        elif choice < 0.2 and safe and cell != atoms[0]:
            game.play(cell)
        else:
            game.note(cell)
        if turn % 100 == 0:
            shorten(game)
            record = {"option": option, "atoms": atoms, "moves": bytes(game.moves).hex()}
            again = resume(profile_of({spec.name: {"game": record}}), spec).game
            assert (again.marks, again.shots, again.score()) == (
                game.marks,
                game.shots,
                game.score(),
            )
            assert again.hinted()
    shorten(game)
    assert len(game.moves) <= 2 * game.SPACE + 8 * 100


@pytest.mark.parametrize(
    ("guesses", "status", "misplaced"),
    [
        ([13, 42], PLAYING, 0),
        ([13, 42, 46], LOST, 1),
        ([13, 42, 77], LOST, 2),
        ([*ATOMS, 77, 88], LOST, 2),
        ([*ATOMS, 77, 88, 11], PLAYING, 0),
        (ATOMS, WON, 0),
    ],
)
def test_with_the_count_untold_any_three_to_six_guesses_are_marked(guesses, status, misplaced):
    game = Crystal(UNTOLD, ATOMS)
    game.put(guesses, GUESS)
    game.mark()
    assert (game.status, game.score()) == (status, 100 - 25 * misplaced)


@pytest.mark.parametrize("seed", range(4))
def test_the_last_hundred_actions_are_undone_and_redone_through_boards_that_were_there(seed):
    rng, game = random.Random(seed), Crystal(8, ATOMS)
    cells = [cell for cell in range(100) if game.inside(cell) or game.is_port(cell)]
    boards = [bytes(game.marks)]
    while len(boards) < 300:
        cell = rng.choice(cells) if seed else 1  # Seed 0 notes the line of T1 again and again.
        action = rng.choice([game.note] * 20 + [game.play] * 5 + [lambda _: clear(game)])
        action(cell)
        shorten(game)
        boards += [bytes(game.marks)] * (game.marks != boards[-1])
    for board in boards[-2:-102:-1]:
        assert undo(game) and game.marks == board
    while undo(game):
        assert game.marks in boards
    while game.undone:
        assert redo(game) and game.marks in boards
    assert game.marks == boards[-1]


def test_a_new_move_ends_redo():
    game = Classic(8, ATOMS)
    game.note(55)
    undo(game)
    game.play(94)
    assert redo(game) == [] and game.marks[55] == 0


def test_a_guess_that_is_taken_off_uncovers_the_note_beneath_however_old():
    game = Crystal(8, ATOMS)
    game.put([55], MAYBE)
    game.play(55)
    for _ in range(150):
        game.note(1)
    shorten(game)
    game.play(55)
    assert game.marks[55] == MAYBE


def test_clear_spares_answered_guesses_and_is_one_action():
    game = Classic(8, ATOMS)
    game.play(42)
    game.note(40)
    game.note(11)
    noted = bytes(game.marks)
    clear(game)
    assert (game.found(), game.guesses(EMPTY)) == ([42], [])
    assert len(undo(game)) == 8 and game.marks == noted
