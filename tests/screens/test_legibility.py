"""The flat box reads at a glance, on a panel whose pixels are a sixth of a millimetre apart."""

import random
from itertools import combinations
from string import ascii_lowercase

import pytest
from PIL import ImageChops, ImageFilter, ImageStat

from bbox.engine.coach import Coach
from bbox.engine.game import EMPTY, MAYBE
from bbox.engine.rays import new_box, ports, squares, trace
from bbox.play.flat import Grid
from bbox.play.paths import Paths
from bbox.ui import glyphs
from bbox.ui.canvas import Canvas
from bbox_dev.player import Player
from bbox_dev.reader import dots
from bbox_host.sim.picture import lit, to_image
from support import LAYOUT, fresh_redraw
from support_screens import watch_text
from support_solver import result_of

BLUR = 0.7  # In pixels. At arm's length a pixel is about the smallest thing that an eye can see.
ZOOM = 4
LETTERS = [ord(letter) for letter in ascii_lowercase]
ICONS = [glyphs.BURST, glyphs.U_TURN, *range(glyphs.PAIRS, glyphs.PAIRS + 16)]


def lit_in_box(picture):
    return {(x, y) for x in range(64) for y in range(64) if lit(picture, x, y)}


def seen(code, size=8):
    """A glyph of the rim by itself, as it looks when it is blurred."""
    canvas = Canvas(bytearray(1024))
    canvas.stamp(bytearray([code]), b"\6", b"\6", Grid(size).rim_font)
    image = to_image(bytes(canvas.pixels), 1, ((0, 0, 0), (255, 255, 255))).convert("L")
    image = image.crop((0, 0, 13, 13)).resize((13 * ZOOM, 13 * ZOOM), 0)
    return image.filter(ImageFilter.GaussianBlur(BLUR * ZOOM))


def light(image):
    """Counted in whole pixels."""
    return ImageStat.Stat(image).sum[0] / 255 / ZOOM**2


def unlikeness(one, other):
    return light(ImageChops.difference(seen(one), seen(other)))


def numbers(size):
    return sorted(set(Grid(size).rim) - {0})


@pytest.mark.parametrize(
    ("size", "results"), [(8, LETTERS), *((size, ICONS) for size in range(3, 9))]
)
def test_the_faintest_result_has_two_fifths_more_light_than_the_boldest_number(size, results):
    faintest = min(light(seen(code, size)) for code in results)
    assert faintest >= 1.4 * max(light(seen(code, size)) for code in numbers(size))


def test_the_letters_of_eight_rays_have_twice_the_light_of_the_numbers_that_they_replace():
    letters, plain = (sum(map(light, map(seen, codes))) for codes in (LETTERS[:8], numbers(8)))
    assert letters >= 2 * plain


@pytest.mark.parametrize("pair", ["b8", "g6", "s5", "z2", "i1", "t7", "a4", "e3", "b3", "b6"])
def test_a_blurred_letter_differs_by_seven_pixels_of_light_from_the_number_it_resembles(pair):
    assert unlikeness(ord(pair[0]), numbers(8)[int(pair[1]) - 1]) >= 7


def test_any_two_letters_differ_in_four_pixels():
    def pixels(code):
        return int.from_bytes(glyphs.SMALL[8 * (code - 32) :][:8])

    assert min((pixels(a) ^ pixels(b)).bit_count() for a, b in combinations(LETTERS, 2)) >= 4


def drawn(size, marks, box=None, port=0, dotted=0):
    """The lit pixels of a box with these marks, and perhaps with one path."""
    canvas, grid = Canvas(bytearray(1024)), Grid(size)
    grid.draw(canvas, False, marks, bytes((0, glyphs.EMPTY, glyphs.MAYBE)))
    if box:
        Paths(grid).draw_path(canvas, box, port, dotted)
    return lit_in_box(canvas.pixels)


def neighbours(pixels):
    return {(x + a, y + b) for x, y in pixels for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}


@pytest.mark.parametrize("size", range(3, 9))
def test_a_supposed_path_never_has_two_pixels_together_even_if_it_turns_back(size):
    rng, nothing, turned_back = random.Random(size), bytearray(100), 0
    empty = drawn(size, nothing)
    for atoms in [[31, 33]] + [rng.sample(squares(size), 3) for _ in range(3)]:
        box = new_box(size, atoms)
        for port in ports(size):
            true, supposed = (drawn(size, nothing, box, port, dotted) - empty for dotted in (0, 1))
            assert bool(supposed) == bool(true) == bool(true & neighbours(true))
            assert supposed <= true and not supposed & neighbours(supposed)
            turned_back += bool(true) and trace(box, port) == port
    assert turned_back


@pytest.mark.parametrize("dotted", [False, True], ids=["solid", "dotted"])
@pytest.mark.parametrize("size", [3, 5, 8])
def test_a_path_hides_no_note_and_still_shows_among_notes(size, dotted):
    rng, middles = random.Random(size), Grid(size).middles
    atoms, marks = rng.sample(squares(size), size // 2), bytearray(100)
    for cell in squares(size):
        marks[cell] = MAYBE if cell in atoms else EMPTY
    box, before, blank = new_box(size, atoms), drawn(size, marks), drawn(size, bytearray(100))
    noted = [cell for cell in squares(size) if cell not in atoms]
    dashes = {(x, y) for x, y in before if within_a_note(middles, noted, x, y)}
    for port in ports(size):
        after = drawn(size, marks, box, port, dotted)
        assert before <= after and not (after - before) & neighbours(dashes)
        assert not any(within_a_note(middles, atoms, *pixel) for pixel in after - before)
        if len(drawn(size, bytearray(100), box, port) - blank) > 12:
            assert len(after - before) >= 3


def within_a_note(middles, cells, x, y):
    return any(abs(middles[c % 10] - x) < 3 and abs(middles[c // 10] - y) < 3 for c in cells)


def test_in_a_game_an_ideas_path_is_dotted_and_the_same_path_is_solid_once_it_is_over():
    player = Player().start("classic", layout=LAYOUT)
    player.note(LAYOUT, 2)
    player.go("T8")
    assert "".join(dots(player.picture(), 52, 8, 1, 47)) == "#." * 23 + "#"
    assert player.shows("YOUR IDEA")
    player.press("quit")
    assert "".join(dots(player.picture(), 52, 8, 1, 47)) == "#" * 47


def test_a_hints_path_is_dotted_since_it_is_only_supposed():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("T1")
    player.press("hint enter")
    assert player.shows("T1 hugs the wall")
    assert "".join(dots(player.picture(), 10, 12, 1, 11)) == "#." * 5 + "#"


def test_of_a_hints_two_paths_the_second_is_the_finer():
    player = Player().start(puzzle="argon-24")
    while not player.shows("then R4"):
        player.press("hint")
    assert player.shows("then R4 would")
    assert dots(player.picture(), 19, 32, 9, 2) == [".........", "#.#.#.#.#"]
    assert dots(player.picture(), 23, 40, 9, 2) == ["#.#.#.#.#", "#.#.#.#.#"]


def at_the_wall(player, name):
    """Seven pixels along the wall at a port, from the row outside it to the fourth row inside."""
    side, middle = name[0], 4 + 6 * int(name[1])

    def pixel(along, depth):
        depth = 7 + depth if side in "TL" else 55 - depth
        x, y = (middle + along, depth) if side in "TB" else (depth, middle + along)
        return ".#"[lit(player.picture(), x, y)]

    return ["".join(pixel(along, depth) for along in range(-2, 3)) for depth in range(-1, 5)]


GAP = [".....", "....."], [".###.", "..#.."]
BAR = [".....", "#####", "#####"], [".....", ".###.", "..#.."]


@pytest.mark.parametrize(
    ("name", "sign", "wedge"),
    [(name, *GAP) for name in ("T3", "B6", "L4", "R6")]
    + [(name, *BAR) for name in ("T2", "B3", "L3", "R5")],
)
def test_a_sign_on_the_wall_stays_whole_under_the_cursor_and_beside_the_wedge(name, sign, wedge):
    player = Player().start("classic", layout="4,1" if name == "L3" else LAYOUT)
    player.enter(name)
    assert at_the_wall(player, name)[: len(sign)] == sign
    player.note("8,8", 2)
    player.go("B4")
    assert at_the_wall(player, name)[: len(sign + wedge)] == sign + wedge
    player.go(name)
    assert at_the_wall(player, name)[: len(sign) + 1] == sign + wedge[:1]


def test_beside_a_rays_letter_no_port_is_called_b():
    player = watch_text(Player()).start("classic", layout=LAYOUT)
    player.enter("T1 B1 B8")
    for port, words in (("B1", "Bottom 1 Out: Left 5"), ("T8", "Top 8 Out: Bottom 8")):
        player.go(port)
        assert player.shows(words) and not (player.shows("B1") or player.shows("B8"))
    player.choose("RAY LOG")
    assert player.shows("Bottom 1 to Left 5") and not player.shows("B1")
    assert b"Bottom 1 to Left 5, letter B" in player.view.describe()


def test_the_sidebar_leaves_a_ray_when_the_cursor_goes_to_another_port():
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    player.press("up")
    assert player.shows("Bottom 4")
    player.go("B5")
    assert player.shows("Not fired") and not player.shows("Bottom 4")
    assert b"from Bottom 5: not fired" in player.view.describe()


@pytest.mark.parametrize("game", ["classic", "crystal"])
@pytest.mark.parametrize("rays", ["T1", "T3", "B4 T8", "T2 L4 B7"])
def test_after_each_page_of_a_hint_the_sidebar_shows_no_ray_but_the_cursors(game, rays):
    for pages in range(1, 6):
        player = Player().start(game, layout=LAYOUT)
        player.enter(rays)
        player.press("hint " * pages)
        while player.view is not player.game_view:
            player.press("menu")
        field = player.play.field
        is_known = field.game.ray[field.cursor] or field.traced
        assert field.shown_ray == (field.cursor if is_known else 0)


@pytest.mark.parametrize(
    "flags",
    [
        {"game": "classic", "layout": LAYOUT},
        {"game": "crystal", "layout": LAYOUT},
        {"daily": "7"},
        {"puzzle": "neon-7"},
    ],
    ids=str,
)
def test_a_practice_try_is_marked_at_every_stage_and_a_first_try_at_none(flags):
    player = watch_text(Player()).start(**flags)
    for is_practice in (False, True):
        marked = [player.shows("PRACTICE")]
        for step in (
            lambda: player.enter("T1"),
            lambda: player.note("1,1", 2),
            lambda: player.go("T2"),
            lambda: player.press("hint"),
            lambda: player.press("menu"),
            player.win,
            lambda: player.go("T1"),
        ):
            step()
            marked.append(player.shows("PRACTICE"))
            assert player.picture() == fresh_redraw(player)
        assert marked == [is_practice] * 8
        assert (b"PRACTICE" in player.view.describe()) == is_practice
        player.choose("RETRY")


def test_a_lost_practice_try_still_names_the_ray_that_warned():
    player = watch_text(Player()).start("classic", layout=LAYOUT)
    player.press("quit")
    player.choose("RETRY")
    player.enter("B4 8,4")
    assert player.shows("WARNED") and player.shows("PRACTICE")


def test_crystals_par_is_the_score_of_one_who_fires_the_coachs_rays():
    player = Player().start("crystal", layout=LAYOUT)
    game, name = player.play.game, player.play.field.name
    while True:
        coach = Coach(8, 4, zip(game.shots, game.results, strict=True))
        result_of(coach.run())
        result_of(coach.advise())
        if not coach.ray:
            break
        player.enter(name(coach.ray).decode())
    player.win()
    score, rays = player.state()["score"], len(game.shots)
    assert score > 70 and player.shows(f"YOU {score}") and player.shows(f"PAR {score}")
    assert player.app.profile.read("crystal")["recent"] == [[rays, rays, 1]]
