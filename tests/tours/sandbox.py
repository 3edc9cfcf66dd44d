"""What the sandbox and MAKE A PUZZLE say of a layout that will not do."""

_TWINNED = [33, 36, 44, 63, 66]
_SLOW = [12, 28, 33, 43, 56, 57, 61, 62, 68, 86]  # The search for its twin is a long one.


def _open(tour, atoms):
    tour.app.profile.write("sandbox", {"classic": {"cells": atoms, "undo": "", "redo": ""}})
    tour.go_to("SANDBOX", "classic")


def too_many_atoms(tour):
    _open(tour, _SLOW)
    tour.enter("1,1")
    tour.choose("OK", "MAKE A PUZZLE", "OK")
    _, play_this = tour.view.own_items()[0]
    waiting = play_this()
    waiting.task = None  # The tour does not wait for the search.
    tour.show(waiting)


def a_puzzle_with_more_than_one_answer(tour):
    _open(tour, _TWINNED)
    tour.choose("MAKE A PUZZLE", "ALL RAYS", "CODE", "OK")
    tour.view.set_cells([])
    tour.choose("CODE", "OK", "MOVE THE ATOMS")
