from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bbox.engine.beams import inner_cells
from bbox.engine.codes import ALPHABET, VARIANTS, decode, encode, places, spell
from bbox.engine.rays import squares
from bbox_dev.player import Player
from support import CUBE_LAYOUT, LAYOUT

# Users have these written down. They must never change.
RELEASED = [
    ("3UNNJJ59", ["classic", "--layout", LAYOUT]),
    ("2KJ74", ["classic", "--layout", "8,8", "--rays", "26"]),
    ("7P4CYFR6", ["crystal", "--layout", LAYOUT + " 7,2"]),
    ("EPPAPR", ["crystal", "--layout", "1,1 3,2 5,5", "--size", "5"]),
    ("J4FCJC5EKH", ["cube", "--layout", CUBE_LAYOUT]),
]


@st.composite
def puzzles(draw):
    kind, option = draw(st.sampled_from(VARIANTS))
    least, most = (3, 6) if (kind, option) == (1, 0) else (1, 10)
    cells = places(VARIANTS.index((kind, option)))
    atoms = draw(st.sets(st.sampled_from(cells), min_size=least, max_size=most))
    return kind, option, sorted(atoms)


@st.composite
def puzzles_of_new_games(draw):
    kind, option = draw(st.integers(3, 63)), draw(st.integers(0, 255))
    cells, most = draw(st.sampled_from([(squares(8), 10), (inner_cells(), 7)]))
    return kind, option, sorted(draw(st.sets(st.sampled_from(cells), min_size=1, max_size=most)))


@pytest.mark.parametrize(("code", "args"), RELEASED)
def test_released_codes_keep_their_puzzles(bbox, code, args):
    keys = ("--keys", "enter j enter j enter")
    direct = bbox.json("play", *args, *keys)
    assert direct["code"] == code
    assert bbox.json("play", "--code", f"{code[:3].lower()}-{code[3:]}", *keys) == direct


@given(puzzles() | puzzles_of_new_games())
def test_every_puzzle_survives_its_code(puzzle):
    assert decode(encode(*puzzle)) == puzzle


@pytest.mark.parametrize(
    ("atom", "shape", "rank", "cells"), [(12, 340, 1, 64), (438, 350, 215, 216)]
)
def test_a_new_games_code_is_as_the_manual_describes(atom, shape, rank, cells):
    number = 400 * (16384 * rank + 256 * 5 + 4) + shape
    assert encode(5, 4, [atom]) == spell(number, 400 * 16384 * cells)


@settings(max_examples=10, deadline=None)
@given(puzzles_of_new_games())
def test_a_wrong_or_swapped_character_is_caught_in_a_new_games_code(puzzle):
    code = encode(*puzzle)
    slips = {code[:n] + bytes([c]) + code[n + 1 :] for n in range(len(code)) for c in ALPHABET}
    slips |= {code[:n] + code[n : n + 2][::-1] + code[n + 2 :] for n in range(len(code))}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="no such puzzle"):
            decode(slip)


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ((64, 0, [11]), "kind of 0 to 63"),
        ((5, 256, [11]), "option of 0 to 255"),
        ((5, -1, [11]), "option of 0 to 255"),
        ((5, 0, []), "1 to 10 atoms"),
        ((0, 8, squares(8)[:11]), "1 to 10 atoms"),
        ((0, 27, [11]), "kind 0 cannot have the option 27"),
        ((1, 9, [11]), "kind 1 cannot have the option 9"),
        ((2, 5, [438]), "kind 2 cannot have the option 5"),
        ((1, 0, [11, 12]), "3 to 6 atoms, not 2"),
        ((1, 0, squares(8)[:7]), "3 to 6 atoms, not 7"),
        ((0, 8, [13, 42, 13]), "two atoms are on cell 13"),
        ((0, 8, [13, 30]), "cell 30 is not"),
        ((1, 3, [44]), "inside the box"),
        ((5, 0, [11, 438]), "inside the box"),
        ((5, 0, inner_cells()[-8:]), "8 atoms would be over 16 characters"),
    ],
)
def test_a_puzzle_that_no_code_can_hold_is_refused(puzzle, cause):
    with pytest.raises(ValueError, match=cause):
        encode(*puzzle)


@pytest.mark.parametrize(("kind", "option"), [(63, 0), (0, 200), (1, 9), (3, 0)])
def test_a_code_for_a_game_that_this_release_lacks_is_refused(bbox, kind, option):
    code = spell(400 * (256 * kind + option) + 340, 400 * 16384 * 64)  # one atom, at 1,1
    assert "no puzzle has" in bbox.refuses("play", "--code", code.decode(), "--json")


@pytest.mark.parametrize("collection", [list, tuple, set, iter, bytes])
def test_the_order_of_the_atoms_makes_no_difference_to_a_code(collection):
    for atoms in permutations([13, 42, 46, 66]):
        assert encode(0, 8, collection(atoms)) == b"3UNNJJ59"


@pytest.mark.parametrize(
    "code",
    ["3UNNJJ59", "3unn-jj59", " 3UNN JJ59\r\n", "3UNN\xa0JJ59", b"3unn jj59", b"3UNNJJ59"],
)
def test_a_code_is_read_as_players_write_it(code):
    assert decode(code) == (0, 8, [13, 42, 46, 66])


@pytest.mark.parametrize("code", [code.encode() for code, _ in RELEASED])
def test_any_one_slip_is_caught(code):
    slips = {
        code[:n] + bytes([c]) + code[n + 1 :] for n in range(len(code)) for c in ALPHABET + b"O"
    }
    slips |= {code[:n] + code[n : n + 2][::-1] + code[n + 2 :] for n in range(len(code))}
    slips |= {code[:n] + code[n + 1 :] for n in range(len(code))} | {code + b"2", b""}
    for slip in slips - {code}:
        with pytest.raises(ValueError, match="no such puzzle"):
            decode(slip)


def test_the_command_explains_a_bad_code(bbox):
    assert "no puzzle has the code" in bbox.refuses("play", "--code", "3UNNJJ5é", "--json")
    assert "puzzle of classic" in bbox.refuses("play", "cube", "--code", "3UNNJJ59", "--json")
    assert "drop --layout" in bbox.refuses("play", "--code", "3UNNJJ59", "--rays", 3, "--json")


def test_a_code_is_shown_and_entered_on_the_pad():
    friend = Player(seed=5).start("cube")
    friend.choose("PUZZLE CODE")
    code = friend.state()["code"]
    assert friend.shows(f"{code[:4]} {code[4:8]} {code[8:]}")

    player = Player().boot()
    player.choose("ENTER A CODE")

    def pick(place):
        while player.view.place != place:
            player.press("right")
        player.press("enter")

    delete, play = 23, 24
    for letter in code.encode() + b"2":
        pick(ALPHABET.index(letter))
    pick(play)
    assert player.shows("NO SUCH PUZZLE")
    pick(delete)
    pick(0)
    player.press("b")
    assert player.shows("(B) DEL") and player.view.code.decode() == code
    pick(play)
    assert player.play.game.atoms == friend.play.game.atoms


def test_the_length_of_a_code_does_not_tell_an_untold_count():
    assert len({len(encode(1, 0, squares(8)[-count:])) for count in range(3, 7)}) == 1
