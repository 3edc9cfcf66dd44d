"""What a tap does on each view, in the simulator. test_page.py taps the real page."""

import importlib.util
import random

import pytest

from bbox.keys import DOWN, LEFT, MENU, RIGHT, UP
from bbox.ui.canvas import HEIGHT, WIDTH
from bbox.ui.glyphs import MORE_DOWN, MORE_UP, SMALL
from bbox.ui.view import FOOT, SIDEBAR, View
from bbox_dev import reader
from bbox_dev.player import Player
from bbox_dev.site.game_files import ROOT
from bbox_host.commands.play_request import Request, begin

_spec = importlib.util.spec_from_file_location("taps", ROOT / "host/web/bbox_web/taps.py")
taps = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(taps)

LAYOUT = "1,3 4,2 4,6 6,6"


class Tapper(Player):
    def start(self, *args, **flags):
        super().start(*args, **flags)
        self.taps, self.keys = taps.Taps(), []
        read = self.app.input.read
        self.app.input.read = lambda wants: self.keys.pop() if self.keys else read(wants)
        return self

    def touch(self, x, y, long=False):
        self.keys.append(self.taps.key_for(self.view, x, y, long))
        self.settle()
        assert not self.errors

    def swipe(self, key, rows=1):
        for row in range(rows):
            self.keys.append(self.taps.key_for_swipe(self.view, key, row > 0))
            self.settle()

    def introduce(self, puzzle):
        begin(self, Request(puzzle=puzzle), introduce=True)
        return self

    def ends(self, text):
        """The first and the last column of some small text, on the middle of its line."""
        shown, columns = self.picture(), reader.columns(text, SMALL)
        whole = [int.from_bytes(shown[x::WIDTH], "little") for x in range(WIDTH)]
        bands = [bytes(column >> y & 0x7F for column in whole) for y in range(FOOT + 1)]
        ((x, y),) = [(band.find(columns), y) for y, band in enumerate(bands) if columns in band]
        return (x, y + 3), (x + len(columns) - 1, y + 3)

    def cursor_middle(self):
        """The middle of what the view draws as its cursor."""
        canvas = self.app.canvas
        shown = self.picture()
        canvas.restore_scene()
        scene = bytes(self.app.display.pixels)
        self.view.draw_cursor(canvas)
        points = [
            (x, y)
            for x in range(WIDTH)
            for y in range(HEIGHT)
            if (shown[y // 8 * WIDTH + x] ^ scene[y // 8 * WIDTH + x]) >> y % 8 & 1
        ]
        return [(min(axis) + max(axis)) // 2 for axis in zip(*points, strict=True)]

    def row(self, name):
        """Where a menu's item is, once the scroll bar has brought it into view."""
        menu = self.view
        item = next(n for n, (text, _) in enumerate(menu.items) if text.startswith(name.encode()))
        for _ in menu.items:
            if menu.first <= item < menu.first + menu.rows():
                break
            self.touch(WIDTH - 1, menu.top if item < menu.first else menu.top + 9 * menu.rows() - 1)
        chosen, menu.chosen = menu.chosen, item
        y, menu.chosen = menu.cursor_y() + 4, chosen
        return 20, y


def test_a_view_that_says_nothing_of_taps_can_only_be_left():
    keys = [taps.Taps().key_for(View(None), WIDTH // 2, y, False) for y in (0, FOOT - 1, FOOT)]
    assert keys == [0, 0, MENU]


def test_the_page_only_asks_the_view():
    class Novel(View):
        def tap(self, tap):
            return tap.x, tap.y, tap.long, tap.confirms("door")

    asker, view = taps.Taps(), Novel(None)
    assert asker.key_for(view, 3, 4, True) == (3, 4, True, False)
    assert asker.key_for(view, 5, 6, False) == (5, 6, False, True)
    assert [asker.key_for(Novel(None), 5, 6, False)[-1] for _ in range(2)] == [False, False]


def at_the_daily_chooser(keys):
    player = Tapper().start()
    player.choose("DAILY")
    player.press(keys)
    return player


@pytest.mark.parametrize(
    ("x", "y"), [(10, 13), (WIDTH - 5, 13), (5, 30), (64, 30), (64, 52), (10, FOOT + 3)]
)
def test_a_tap_on_the_daily_choosers_number_date_or_middle_plays_the_day_on_show(x, y):
    player = at_the_daily_chooser("up right right")
    assert player.shows("BOX 33") and player.shows("2 Jan 2027")
    player.touch(x, y)
    assert player.state()["daily"] == 33


def test_the_daily_choosers_steppers_go_both_ways():
    player = at_the_daily_chooser("up up")
    left, right = player.ends("<   DAY   >")
    down, up = player.ends(f"{MORE_DOWN:c}  30 DAYS  {MORE_UP:c}")
    for place, box in [(left, 60), (right, 61), (up, 91), (down, 61)]:
        player.touch(*place)
        assert player.shows(f"BOX {box}") and not player.play, place


@pytest.mark.parametrize("item", ["REVIEW", "HOW TO PLAY"])
def test_a_tap_on_a_pagers_left_arrow_turns_back_and_on_its_right_arrow_on(item):
    player = Tapper().start("classic", layout="4,4")
    player.enter("B4 L4 T1 1,1" if item == "REVIEW" else "B4")
    player.choose(item)
    pictures, count = [], player.view.count if item == "REVIEW" else player.view.count()
    for _ in range(2):
        pictures.append(player.picture())
        player.touch(*player.ends(f"/{count}  >")[1])
    assert player.view.page == 2
    for earlier in reversed(pictures):
        player.touch(*player.ends(f"<  {player.view.page + 1}/")[0])
        assert player.picture() == earlier
    for key, page in [(RIGHT, 1), (RIGHT, 2), (LEFT, 1)]:
        player.swipe(key, 5)
        assert player.view.page == page


def test_the_daily_chooser_offers_no_box_from_the_future():
    player = Tapper().start()
    player.platform.today = lambda: (2026, 12, 26)
    player.choose("DAILY")
    player.press("right up")
    player.swipe(RIGHT)
    assert player.shows("BOX 26") and player.shows("<   DAY") and not player.shows("DAY   >")
    player.swipe(LEFT, 3)
    assert player.shows("BOX 25") and player.shows("<   DAY   >")
    player.press("up")
    player.touch(WIDTH - 10, 13)  # on the word Today
    assert player.state()["daily"] == 26


def test_a_list_follows_a_swipe_row_by_row_and_stops_at_its_ends():
    player = Tapper().start()
    player.choose("SETTINGS")
    menu = player.view
    for key, rows, first in [
        (DOWN, 2, 2),
        (LEFT, 1, 2),
        (DOWN, 40, len(menu.items) - 5),
        (UP, 40, 0),
    ]:
        player.swipe(key, rows)
        assert menu.first == first and player.shows(menu.items[first][0].decode())
    assert player.view is menu and not player.app.profile.read("settings")


def test_a_setting_goes_the_way_of_the_arrow_that_is_tapped():
    player = Tapper().start()
    player.choose("SETTINGS")
    y = player.row("CLASSIC RAYS")[1]
    for x, rays in [(106, b"8"), (106, b"7"), (96, b"6"), (121, b"7"), (WIDTH - 1, b"8")]:
        player.touch(x, y)  # The first only chooses the row.
        assert player.view.options[player.view.chosen].text() == rays


def test_a_questions_safe_answer_takes_one_tap_and_the_other_asks_for_a_second():
    player = Tapper().start("classic", layout=LAYOUT)
    player.enter("T1")
    for item, taps_needed, rays in [("CONTINUE", 1, 1), ("NEW GAME", 2, 0)]:
        player.choose("MAIN MENU", "CLASSIC")
        for tap in range(taps_needed):
            assert player.shows("TAP AGAIN") == (tap == 1)
            player.touch(*player.row(item))
        assert len(player.play.game.shots) == rays


@pytest.mark.parametrize("size", range(3, 9))
def test_a_tap_selects_the_cell_that_is_drawn_there(size):
    player = Tapper().start("crystal", size=size, layout="1,1 2,3")
    field = player.view.field
    for place in ("T1", f"B{size}", f"L{size}", "R1", "1,1", f"{size},{size}", "2,3"):
        player.go(place)
        x, y = player.cursor_middle()
        for dx, dy in ((0, 0), (-2, -2), (2, 2)):
            player.go("2,2")
            player.taps.forget()
            player.touch(x + dx, y + dy)
            assert field.name(field.cursor).decode() == place
    assert not player.play.game.moves


def test_the_cube_is_played_in_its_layer_and_its_small_views_only_move_the_cursor():
    player = Tapper().start("cube", layout="4,5,6")
    field, game = player.play.field, player.play.game
    for x, y, place in [
        (12, 47, [2, 7, 4]),  # the layer
        (79, 25, [4, 7, 2]),  # the front view
        (114, 29, [4, 5, 1]),  # the side view
        *[(61, 9, [4, 5, 6])] * 2,  # beside the layer's number
        (26, 33, [4, 5, 6]),  # the layer again
    ]:
        player.touch(x, y)
        assert field.place(field.cursor) == place and not game.moves
    player.touch(x, y)
    assert player.state()["status"] == "won"


@pytest.mark.parametrize("puzzle", ["lessons-8", "cube-lessons-1"])
def test_taps_turn_a_lessons_pages(puzzle):
    player = Tapper().start().introduce(puzzle)
    first = player.view.describe()
    player.touch(WIDTH - 10, FOOT - 10)
    assert player.view.describe() != first


def test_a_tap_on_back_turns_a_lessons_page_back():
    player = Tapper().start().introduce("lessons-8")
    for x, page in [(WIDTH - 10, 1), (WIDTH - 10, 2), (SIDEBAR + 10, 1)]:
        player.touch(x, FOOT + 3)
        assert player.play.playthrough.page == page


@pytest.mark.parametrize("number", range(1, 6))
def test_taps_on_its_words_alone_go_through_one_of_the_first_lessons(number):
    player = Tapper().start().introduce(f"lessons-{number}")
    for _ in range(12):
        if not player.play.game.status:
            player.touch(WIDTH - 10, FOOT - 10)
    assert player.state()["status"] == "won"


def test_taps_on_its_prompt_go_through_a_cube_lesson():
    player = Tapper().start().introduce("cube-lessons-1")
    for _ in range(6):
        assert player.view is not player.play
        player.touch(15, FOOT + 3)
    assert player.view is player.play


def test_taps_on_its_arrows_change_a_coordinate_of_the_cell_to_choose():
    player = Tapper().start("cube", layout="4,5,6")
    player.choose("CHOOSE A CELL")
    before = player.play.field.place(player.view.cell)
    player.press("right")
    x, y = player.cursor_middle()
    player.press("left")
    for dy in (0, -9, -9, 9):  # The first only chooses the coordinate.
        player.touch(x, y + dy)
    assert player.play.field.place(player.view.cell) == [before[0], before[1] + 1, before[2]]


def test_a_tap_on_see_all_shows_the_layouts_of_a_review():
    player = Tapper().start("classic", layout="4,4")
    for port in ("B4", "L4"):
        player.enter(port)
    player.enter("1,1")
    player.choose("REVIEW")
    while not player.view.moment.fits:
        player.touch(WIDTH - 10, 20)
    player.touch(SIDEBAR + 20, FOOT - 4)
    assert player.view.fit == 1


def test_a_second_tap_acts_and_a_long_one_notes():
    player = Tapper().start("classic", layout=LAYOUT)
    game, port = player.play.game, player.cursor_middle()
    player.touch(*port)
    assert not game.shots, "the cursor was there already, but that tap was the first"
    player.touch(*port)
    assert len(game.shots) == 1

    player.go("5,5")
    square = player.cursor_middle()
    for _ in range(2):
        player.touch(*square, long=True)
    player.touch(*square)
    assert b"5,5, noted maybe" in player.view.describe() and not game.status
    player.touch(*square)
    assert player.state()["status"] == "lost"


def test_giving_up_takes_two_taps_on_each_of_two_items():
    player = Tapper().start("classic", layout=LAYOUT)
    player.touch(WIDTH - 10, FOOT + 2)
    player.touch(*player.row("BACK"))
    assert player.view is player.play
    player.touch(WIDTH - 10, FOOT + 2)
    for name in ("GIVE UP", "GIVE UP", "YES", "YES"):
        assert not player.play.game.status
        player.touch(*player.row(name))
    assert player.state()["status"] == "lost"


def test_taps_reach_a_puzzle_through_the_menus_and_read_its_hint():
    player = Tapper().start()
    player.choose("PUZZLES")
    player.touch(*player.row("NEON"))
    player.press("down right")
    place, number = player.cursor_middle(), player.view.chosen + 1
    player.press("up")
    for _ in range(2):
        player.touch(*place)
    assert player.state()["puzzle"] == f"neon-{number}"

    player.choose("HINT")
    pages = set()
    while player.view is not player.play:
        assert player.view.describe() not in pages
        pages.add(player.view.describe())
        player.touch(WIDTH - 10, 30)
    assert len(pages) > 1


def test_a_code_is_typed_and_a_setting_changed_by_taps():
    player = Tapper().start()
    player.choose("MORE GAMES")
    player.touch(*player.row("ENTER A CODE"))
    player.press("right right")
    third = player.cursor_middle()
    player.press("down")
    player.touch(*third)
    assert player.view.code == b"4"
    for _ in range(2):  # the first deletes the character
        player.touch(WIDTH - 5, FOOT + 3)

    player.choose("SETTINGS")
    for rays in (None, 9):
        player.touch(*player.row("CLASSIC RAYS"))
        assert player.app.profile.read("settings").get("classic.rays") == rays


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_no_first_tap_ends_a_game(game):
    dice, player = random.Random(1), Tapper().start(game)
    player.press("enter")
    play = player.play
    for _ in range(120):
        player.taps.forget()
        player.touch(dice.randrange(WIDTH), dice.randrange(HEIGHT), dice.random() < 0.1)
    assert player.play is play and not play.game.status
