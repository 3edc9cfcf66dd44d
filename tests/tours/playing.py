"""The sidebars, menus, logs and results of the games, with their rarer texts and widest figures."""

from bbox import keys
from bbox.engine import beams, rays
from bbox.records.ladder import PACKS
from support import vectors, written

_LONGEST_MS = 100 * 60_000
_TEN_ATOMS = "1,1 1,3 2,6 3,3 4,8 5,2 6,5 7,7 8,2 8,4"
_WITH_A_TWIN = "3,3 3,6 6,3 6,6 4,4"  # No ray can tell 4,4 from 4,5.


def _begin(tour, *game, **flags):
    """The game has lasted as long as its clock can show. The coach, which is slow, is off."""
    tour.begin(*game, **flags)
    playthrough = tour.play.playthrough
    playthrough.played_ms, playthrough.coached = _LONGEST_MS, False
    return tour.play


def _play(tour, cells, key=keys.ENTER):
    """This is much quicker than walking the cursor to each cell."""
    for cell in cells:
        tour.play.field.jump(cell)
        tour.play.playthrough.apply(key)
    tour.show(None)


def _visit(tour, cells):
    for cell in cells:
        tour.play.field.jump(cell)
        tour.show(None)


def _show_par(tour, par):
    tour.view.par = par
    tour.view.findings += 1
    tour.show(None)


def rays_between_all_sides(tour):
    """Each side is named beside the box and in the log, and also where an idea would lead."""
    for layout in ("2,2 7,7", "2,7 7,2"):
        play = _begin(tour, "classic", layout=layout, rays=26)
        for port in rays.ports(8)[::-1]:
            _play(tour, [] if play.game.ray[port] else [port])
        tour.note("5,5", 2)
        _visit(tour, play.game.shots)
        tour.choose("RAY LOG")
        tour.look_round()
        tour.press("quit")


def classic_at_its_fullest(tour):
    play = _begin(tour, "classic", layout=_TEN_ATOMS, rays=26)
    _play(tour, rays.ports(8)[:14] + play.game.atoms[1:])
    tour.press("menu menu")
    tour.win()
    _show_par(tour, 20)
    tour.choose("REVIEW")


def classic_lost(tour):
    _begin(tour, "classic", layout="2,2 4,5", rays=1)
    tour.enter("T8 T1")
    play = _begin(tour, "classic", layout="2,2 4,5")
    tour.enter("T8 8,8")
    tour.view.warned_by = play.game.shots[0]
    _show_par(tour, 0)
    tour.choose("RETRY")
    tour.play.playthrough.coached = False
    tour.play.playthrough.played_ms = _LONGEST_MS
    tour.press("quit")


def classic_with_no_aids(tour):
    tour.firmware.load("bbox.records.settings").UNAIDED.set(tour.app.profile, 1)
    _begin(tour, "classic", layout="2,2 4,5")
    tour.press("hint")


def twins(tour):
    play = _begin(tour, "classic", layout=_WITH_A_TWIN)
    _play(tour, [cell for cell in play.game.atoms if cell != 44])
    tour.enter("4,5")
    study = tour.firmware.load("bbox.play.finale").study(tour.view)
    next(step for step in study if step)  # What follows this is the search for par.
    tour.show(None)
    _begin(tour, "crystal", layout=_WITH_A_TWIN)
    _play(tour, [33, 36, 63, 66, 45])
    tour.choose("CHECK")
    tour.show(tour.firmware.load("bbox.play.menu").confirm(tour.play, keys.G))
    tour.choose("YES")
    _show_par(tour, 60)


def crystal_counts_in_the_singular_and_the_plural(tour):
    for ports in ([3], rays.ports(8)):
        play = _begin(tour, "crystal", layout="1,3 4,2 4,6 6,6", atoms="3 to 6")
        for cell in range(81, 89):
            _play(tour, [cell])
            tour.show(play.act(keys.G) if play.game.missing() else None)
        _play(tour, [*range(81, 89), *ports, *play.game.atoms])
        tour.show(play.act(keys.G))


def every_end_of_a_beam(tour):
    """Each is shown in the log, against an idea that fits, and against one that does not."""
    vector = next(each for each in vectors("cube") if "trapped" in each["rays"].values())
    play = _begin(tour, "cube", layout=written(vector["atoms"]))
    atoms, ports = play.game.atoms, [cell for cell in range(512) if not beams.inner(cell)]
    trapped = next(port for port in ports if beams.follow(atoms, port) == beams.TRAPPED)
    reflected = next(port for port in ports if beams.follow(atoms, port) == port)
    _play(tour, atoms * 2, keys.NOTE)
    _visit(tour, [trapped, reflected])
    _play(tour, [trapped, reflected])
    tour.choose("NEXT UNEXPLAINED BEAM")
    _play(tour, atoms[1:], keys.NOTE)
    _visit(tour, [trapped, reflected])
    tour.choose("BEAM LOG")


def a_cube_with_every_beam_fired(tour):
    play = _begin(tour, "cube", layout="4,5,4 7,7,7")
    tour.note("4,5,4", 2)
    for cell in range(512):
        if not beams.inner(cell):
            play.game.play(cell)
    _visit(tour, [0])  # The idea has yet to be checked against most of them.
    play.moved()
    tour.show(None)
    tour.choose("BEAM LOG")


def the_best_score_in_the_cube(tour):
    play = _begin(tour, "cube", layout="4,5,4")
    play.playthrough.ranked = True
    tour.win()


def the_smallest_cube_for_a_newcomer(tour):
    tour.app.profile.overruled["cube.atoms"] = 1
    tour.home()
    tour.choose("CUBE")
    tour.look_round()


def the_menus_of_lessons_and_of_a_second_try(tour):
    for lesson in ("lessons-12", "cube-lessons-8"):
        play = _begin(tour, puzzle=lesson)
        tour.show(tour.firmware.load("bbox.play.menu").game_menu(play, play.act))
        tour.look_round()
    _begin(tour, daily="1")
    tour.enter("T3")
    tour.press("quit")
    tour.choose("RETRY")
    tour.play.playthrough.coached = False
    tour.press("quit")
    tour.choose("SHARE MY RESULT")


def a_sandbox_with_nothing_to_undo(tour):
    tour.home()
    tour.choose("SANDBOX", "CLASSIC")
    tour.press("undo redo")


def endings_after_minutes_and_after_hours(tour):
    for seconds in (200, 3600):
        part = tour.app.profile.read("puzzles")
        part["solved"] = {pack.name: [seconds] * pack.length for pack in PACKS}
        tour.app.profile.write("puzzles", part)
        for place in [*range(len(PACKS)), None]:
            tour.home()
            packs = tour.firmware.load("bbox.records.ladder").PACKS
            ending = tour.firmware.load("bbox.play.ending").Ending
            tour.show(ending(tour.app, None if place is None else packs[place]))
