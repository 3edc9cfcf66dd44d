"""Signs that may be a result or the label of a pair, as on the rim of a game of Classic."""

import random
from string import ascii_uppercase

import pytest

from bbox.engine import rays
from bbox.engine.classic import Classic
from bbox_host import notation

NAMES = notation.port_names()


def played(seed, count):
    """A game of Classic in which `count` rays were fired."""
    chance = random.Random(seed)
    game = Classic(count, chance.sample(rays.squares(8), 4))
    for port in chance.sample(rays.ports(8), 32):
        if game.rays_left():
            game.play(port)
    return game


def copied(game, with_numbers, with_legend):
    """The rim as the screen letters it. A word or a legend stands for each bar and arrowhead."""
    signs = {port: name[1:] if with_numbers else "" for port, name in NAMES.items()}
    legend = []
    for letter, port, result in zip(ascii_uppercase, game.shots, game.results, strict=False):
        signs[port] = signs[result or port] = letter
        if result in (rays.ABSORBED, port):
            word = notation.result_name(port, result)
            legend.append(f"{letter} = {word}")
            signs[port] = letter if with_legend else word[:3]
    signs |= dict.fromkeys(rays.squares(8), ".")
    rows = ["".join(signs.get(10 * y + x, "").rjust(4) for x in range(10)) for y in range(10)]
    return "\n".join(rows + legend * with_legend)


def read(bbox, *args):
    return bbox.json("solve", *args)["rays"]


@pytest.mark.parametrize("count", [8, 12, 26])
@pytest.mark.parametrize("with_numbers", [True, False])
@pytest.mark.parametrize("with_legend", [True, False])
def test_the_rim_of_a_game_of_classic_is_solved(bbox, count, with_numbers, with_legend):
    for seed in range(8):
        game = played(seed, count)
        listed = [notation.ray_name(ray, 8) for ray in zip(game.shots, game.results, strict=True)]
        drawn = copied(game, with_numbers, with_legend)
        assert read(bbox, drawn) == read(bbox, *listed), drawn


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("T1=g B1=g T2=h B2=h L8=H", "T1=B1 T2=B2 L8=abs"),
        ("T1=G B1=G T2=H B2=H L8=hit", "T1=B1 T2=B2 L8=abs"),
        ("T1=q B1=q T2=r B2=r R5=R", "T1=B1 T2=B2 R5=ref"),
        ("T1=g B1=g L4=H L8=H", "T1=B1 L4=abs L8=abs"),
        ("t1=a b1=a l4=h l8=h", "T1=B1 L4=abs L8=abs"),
        ("T1=G B1=G L4=H L8=H\nH = hit", "T1=B1 L4=abs L8=abs"),
        ("T1=a B1=a L8=A\nA = absorbed", "T1=B1 L8=abs"),
        ("T1=a B1=a T2=A B2=A", "T1=B1 T2=B2"),
        ("T1=A B1=A L8=B L4=H\nB = absorbed\nH = reflected", "T1=B1 L8=abs L4=ref"),
        ("T4=0 L8=0\n0 = absorbed", "T4=abs L8=abs"),
        ("T1 = a\nB1 = a\nL8 = absorbed", "T1=B1 L8=abs"),
    ],
)
def test_the_rest_of_the_text_settles_a_sign(bbox, written, meant):
    assert read(bbox, written) == read(bbox, meant)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("T8=G B8=G T3=H L3=H B5=R5", "T8=B8 T3=L3 B5=R5"),
        ("T8=G B8=G T4=H B4=H T3=L3", "T8=B8 T4=abs B4=abs T3=L3"),
    ],
)
def test_the_other_rays_settle_a_letter(bbox, written, meant):
    assert read(bbox, "--atoms", 1, written) == read(bbox, "--atoms", 1, meant)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("T1=G B1=G T4=H B4=H", "H at T4, B4 may be a result or a ray's letter"),
        ("T1=G B1=G T4=H B4=H L5=H", "H at T4, B4, L5 may be"),
        ("T5=abs L6=abs R6=abs L8=abs B2=abs B4=abs R7=ref T8=H B8=H", "H at T8, B8 may be"),
        ("T5=abs T8=H B8=H", "H at T8, B8 may be"),
        ("T1=G B1=G T4=H", "H at T4 may be"),
        ("T1=Q B1=Q T4=R B4=R", "R at T4, B4 may be"),
        ("T4=h B4=h L5=H", "h at T4, B4 may be"),
        ("T1=1 B1=1 T4=A B4=A", "A at T4, B4 may be"),
        ("T1=A B1=A T4=B", "the letter B is used only once, at T4; write abs for absorbed"),
    ],
)
def test_a_sign_that_nothing_settles_is_refused(bbox, written, cause):
    assert cause in bbox.refuses("solve", written)


def test_the_word_a_is_no_legend_for_a_pair(bbox):
    drawn = "  a\n" + "  . . . .\n" * 4 + "  a\nI have yet to see a reflected ray"
    assert read(bbox, "--atoms", 1, drawn) == {"T1": "B1"}


def test_numbers_that_happen_to_be_their_ports_are_still_pairs():
    drawn = "  1 R H\n1 . . . R\nR . . . H\nH . . . R\n  R H R"
    assert notation.parse_rays("T1=L1", 3)[0] in notation.read_position(drawn, None, None).rays
