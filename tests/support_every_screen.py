"""A quick tour of every screen, lesson, hint and help page, in any language and with any prompts.

The parts in tests/tours follow it, and show the rarer texts.
"""

import importlib
from collections import defaultdict, deque
from inspect import isfunction
from pathlib import Path

from bbox import keys
from bbox.games.table import GAMES
from bbox.records.ladder import PACKS
from bbox_dev import matches
from bbox_dev.bench.tours import Tour
from bbox_host.boards import boardfile, controls
from bbox_host.commands.play_request import Request, begin
from bbox_host.sim.handheld import Handheld
from support_inputs import board, with_buttons
from support_screens import watch_text
from support_tabs import Computer
from support_words import SCRAMBLED, Interpreter, in_english

_MATCH_STEPS = 60  # A match of one round has fewer.
# These leave a game or end it, so the tour chooses them only when it is ready to.
_LEAVING = ("MAIN MENU", "ALL PUZZLES", "NEW GAME", "RETRY", "NEXT PUZZLE", "ANOTHER BOX")
_LEAVING += ("LESSONS AND PUZZLES", "PLAY THIS", "MAKE A PUZZLE", "MOVE THE ATOMS", "CLEAR")
_LEAVING += ("HIDE THEM", "NEW MATCH")


def sets_of_prompts():
    """For each different set, a name, a board and the prompts.

    They are those of the built-in boards, of the other ways to wire one, and of the web page.
    """
    boards = {name: boardfile.load(name) for name in boardfile.names() if name != "auto"}
    boards["knob"] = board("picohhg")
    for names in ("left right a", "up down a b", "right down a", "up down left right"):
        boards[names.replace(" ", "+")] = with_buttons(names.split())
    sets = [(name, each, controls.prompts(each)) for name, each in boards.items()]
    sources = Computer().open().app.input._sources
    sets += [(f"web-{name}", boards["pico"], each.prompts) for name, each in sources.items()]
    return list({str(sorted(each[2].items())): each for each in reversed(sets)}.values())


def _classes(view):
    return {each.__name__ for each in type(view).__mro__}


class Sightseer(Tour):
    """Its keys go straight to the app and its pictures to no display, which makes it quick."""

    def __init__(self, board, prompts, language="en"):
        self.board, self.prompts, self.language = board, prompts, language
        self.faults = set()
        self.views = set()  # The names of the classes of the views that have been drawn.
        self.shown = set()  # The names of the marked texts that have been drawn whole.
        self.lines = []  # Every line of text that has been drawn, in order.
        self.restart()

    def restart(self):
        """Begin again on a new handheld, and keep what has been seen."""
        Handheld.__init__(self, self.board, seed=1)
        self.pressed, self._keys = [], deque()
        watch_text(self, self.faults.add)
        self._lines_by_font = defaultdict(list)
        kernel = self.firmware.load("bbox.ui.canvas").kernel
        write = kernel.write

        def noting_write(pixels, font, text, *place):
            self.lines.append(bytes(text))
            self._lines_by_font[font].append(bytes(text))
            return write(pixels, font, text, *place)

        kernel.write = noting_write
        scrambles = self.language == SCRAMBLED
        self.interpreter = Interpreter(self.firmware.load("bbox.words"), scrambles)
        self.platform = platform = self.firmware.load("bbox.device.pico").Pico(True)
        platform.language = "de" if scrambles else self.language
        platform.input.prompts = self.prompts
        platform.input.read = lambda wants: self._keys.popleft() if self._keys else 0
        platform.display.show = self._look
        self.app = self.firmware.load("bbox.app.loop").start(platform, True)
        self.app.motion.keep_still(True)
        self.settle()

    def note_what_was_shown(self):
        self.shown |= self.interpreter.shown(self._lines_by_font.values())

    def english(self, text):
        return super().english(in_english(text))

    def _look(self, *_):
        self.views |= _classes(self.view)
        return False

    def press(self, names, haste=False):
        for name in names.split():
            self.clock.advance(0 if haste else 300_000)
            self._keys.append(getattr(keys, name.upper()))
            self.settle()
            if self.errors:
                raise self.errors[0]

    def show(self, request):
        self.app.follow(request)
        self.app.redraw()
        self.settle()

    def begin(self, game=None, **flags):
        begin(self, Request(game, **flags))
        self.settle()

    def labels(self):
        return [self.english(label) for label, _ in self.view.items]

    def look_round(self):
        """Turn every page of the view on top, or pass every item of it, and then close it."""
        view, depth = self.view, len(self.app.views)
        if hasattr(view, "items"):
            self.press("down " * len(view.items))
        elif "HintPager" in _classes(view):
            self.press_until(lambda: self.view is not view, "enter")
        elif "Pages" in _classes(view):
            self.press("right " * view.count())
        else:
            self.press("right down " * 6)
        self.press_until(lambda: view not in self.app.views or depth == 1, "menu")

    def try_the_menu(self):
        """Look at whatever each item of a game's menu, or a sandbox's, leads to."""
        self.press("menu")
        labels = [label for label in self.labels() if not label.startswith(_LEAVING)]
        self.press("menu")
        start = self.view
        for label in labels:
            self.choose(label)
            while self.view is not start and start in self.app.views:
                self.look_round()
            if self.view is not start:
                return

    def go_to(self, place, *details):
        view = self.firmware.load("bbox.ui.view")
        self.show(view.Go(getattr(view, place), *details))

    def home(self):
        self.go_to("MAIN_MENU")


def _lessons(tour):
    """The flat ones begin at power-up. The hint key does whatever one of their pages asks."""
    for pack in (pack for pack in PACKS if pack.teaches):
        if pack.in_cube:
            tour.home()
            tour.choose("CUBE")
            tour.look_round()
            tour.choose("TAKE THE LESSONS")
        for _ in range(pack.length):
            play = tour.play
            if pack.in_cube:
                tour.press("enter down menu menu")
                tour.press_until(lambda play=play: tour.view is play, "enter")
            else:
                tour.press("g enter enter enter enter")
            tour.press_until(
                lambda play=play: play.game.status and tour.game_view is tour.view, "hint"
            )
            tour.press("enter")
        tour.press("enter")  # From the pack's ending to the ways on.
        tour.look_round()


def _main_menu(tour):
    tour.home()
    tour.look_round()
    for item in ("MORE GAMES", "EXTRAS", "SANDBOX", "SCORES", "SETTINGS", "PUZZLES", "DAILY"):
        tour.home()
        tour.choose(item)
        tour.look_round()
    for spec in GAMES:
        tour.home()
        tour.choose("HOW TO PLAY", spec.title.decode())
        tour.look_round()
    for pack in PACKS:
        tour.home()
        tour.choose("PUZZLES", pack.title.upper().decode())
        tour.press("right")
    tour.home()
    tour.choose("ENTER A CODE")
    tour.press("enter " * 20 + "left left enter")
    tour.home()
    tour.choose("SETTINGS", "SELF-TEST")
    tour.press("enter")
    tour.choose("ERASE PROGRESS", "YES", "YES")


def _games(tour):
    small = "2,2 4,5"
    for shots, flags in [
        ("T3 T2 L4 L1", {"game": "classic", "layout": small, "rays": 4}),
        ("T3 T2 L4", {"game": "crystal", "layout": small}),
        ("1,4,4 8,4,4 2,2,2", {"game": "cube", "layout": "4,5,4 7,7,7"}),
        ("1,1", {"puzzle": "boron-24"}),
        ("2,2,2", {"puzzle": "quartz-1"}),
        ("T3", {"daily": "1"}),
    ]:
        tour.begin(**flags)
        tour.enter(shots)
        tour.note("3,3,3" if tour.play.game.IN_CUBE else "3,3", 2)
        tour.go(shots.split()[0])
        tour.try_the_menu()
        tour.press("hint")
        tour.look_round()
        tour.press("clear")
        if not tour.play.game.status:
            tour.win()
        tour.press("left up")
        tour.try_the_menu()
        tour.choose("RETRY")
        tour.press("quit up")
    tour.home()
    tour.choose("PUZZLES", "ENDLESS", "BOX", "BOX", "MAKE")


def _slips(tour):
    """The questions and remarks that answer a careless press."""
    tour.begin("classic", layout="2,2 4,5", rays=1)
    tour.press("up enter menu note enter")
    tour.enter("T3 2,2 2,2")
    tour.go("T1")
    tour.choose("BACK")
    tour.press("enter")
    tour.begin("crystal", layout="2,2 4,5")
    tour.press("menu")
    tour.press("enter enter", haste=True)
    for game in ("CLASSIC", "DAILY"):
        tour.home()
        tour.choose(game)
    for flags, places in [
        ({"game": "crystal", "layout": "2,2 4,5"}, "2,2 3,3 4,4 4,4 3,3 4,5"),
        ({"puzzle": "boron-1"}, "T1 1,1 1,2 1,3"),
        ({"puzzle": "salt-1"}, "2,2,2 2,2,3 1,1,1"),
    ]:
        tour.begin(**flags)
        tour.enter(places)
        tour.press("undo " * 7 + "redo " * 7 + "menu")
    tour.choose("CHOOSE A CELL")
    tour.press("up right up right up")
    tour.go_to("NEW_GAME", "puzzles", "neon-1")


def _cube_hints(tour):
    tour.begin("cube", layout="4,5,4 5,3,5 6,6,3")
    tour.go("2,4,4")
    tour.choose("BACK")
    tour.press("enter menu")
    while not tour.play.game.status:
        tour.press("hint")
        tour.look_round()
        tour.show(tour.play.act(keys.ENTER))


def _matches(tour):
    for opponent in ("friend", "coach"):
        tour.new_match(opponent, 4)
        for _ in range(_MATCH_STEPS):
            kinds = _classes(tour.view)
            if "Hiding" in kinds:
                tour.enter("1,3 4,2 4,6")
                tour.try_the_menu()
                tour.enter("6,6")
                tour.choose("HIDE THEM")
            elif "PlayScreen" in kinds:
                tour.enter("T3")
                tour.try_the_menu()
                tour.enter("1,1 1,2 1,3 1,4")
                tour.choose("MARK MY GUESS")
            elif "Winner" in kinds:
                break
            else:
                matches.go_on(tour)
        tour.press("enter")
        tour.look_round()


def _endings(tour):
    """Of a pack, and then of the whole ladder, for a player who has taken hours."""
    part = tour.app.profile.read("puzzles")
    part["solved"] = {pack.name: [600] * pack.length for pack in PACKS}
    part["solved"]["boron"][1] = part["solved"]["silver"][0] = 0
    tour.app.profile.write("puzzles", part)
    for name in ("boron-2", "silver-1"):
        tour.begin(puzzle=name)
        tour.win()
        tour.press("enter enter enter")
    tour.home()
    tour.choose("PUZZLES", "BEGUN")
    tour.look_round()


def _sandboxes(tour):
    for spec in (spec for spec in GAMES if spec.sandbox is not None):
        tour.home()
        tour.choose("SANDBOX", spec.title.decode())
        tour.enter("4,5,4" if spec.in_cube(None) else "2,2 4,5")
        tour.try_the_menu()
    tour.home()
    tour.choose("SANDBOX", "CRYSTAL", "MAKE A PUZZLE")
    tour.try_the_menu()
    tour.choose("FEW RAYS")
    tour.enter("3,3 " + " ".join(f"{side}{n}" for side in "TL" for n in range(1, 9)))
    tour.try_the_menu()
    tour.home()
    tour.choose("SANDBOX", "CLASSIC", "CLEAR")
    tour.try_the_menu()
    tour.choose("CLEAR")
    tour.enter("T1 3,3 3,6 6,3 6,6 4,4")  # This layout has a twin.
    tour.try_the_menu()


def _troubles(tour):
    """A lasting fault has a warning on most screens."""
    trouble = tour.firmware.load("bbox.screens.trouble")
    tour.show(trouble.battery_notice(tour.app))
    tour.show(trouble.crash_notice(tour.app, MemoryError("memory allocation failed " * 3)))
    tour.app.display.warning = b"CANNOT SAVE"
    tour.app.update_warning()
    for item in ("CLASSIC", "CUBE", "SETTINGS", "PUZZLES"):
        tour.home()
        tour.choose(item)
        tour.press("menu")


def further_parts():
    """Each public function in tests/tours. It is given a tour of a new handheld."""
    for path in sorted(Path(__file__).with_name("tours").glob("*.py")):
        module = importlib.import_module(f"tours.{path.stem}")
        for name, each in list(vars(module).items()):
            if isfunction(each) and each.__module__ == module.__name__ and name[0] != "_":
                yield each


def see_everything(tour):
    for part in (
        _lessons,
        _games,
        _slips,
        _cube_hints,
        _matches,
        _endings,
        _sandboxes,
        _main_menu,
        _troubles,
    ):
        part(tour)
    for part in further_parts():
        tour.note_what_was_shown()
        tour.restart()
        part(tour)
    tour.note_what_was_shown()
    return tour
