import pytest
from hypothesis import given
from hypothesis import strategies as st

from bbox.engine.codes import ALPHABET, VARIANTS, decode, encode, places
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
    atoms = draw(st.sets(st.sampled_from(places(kind, option)), min_size=least, max_size=most))
    return kind, option, sorted(atoms)


@pytest.mark.parametrize(("code", "args"), RELEASED)
def test_released_codes_keep_their_puzzles(bbox, code, args):
    keys = ("--keys", "enter j enter j enter")
    direct = bbox.json("play", *args, *keys)
    assert direct["code"] == code
    assert bbox.json("play", "--code", f"{code[:3].lower()}-{code[3:]}", *keys) == direct


@given(puzzles())
def test_every_puzzle_survives_its_code(puzzle):
    assert decode(encode(*puzzle)) == puzzle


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
    assert len({len(encode(1, 0, places(1, 0)[-count:])) for count in range(3, 7)}) == 1
