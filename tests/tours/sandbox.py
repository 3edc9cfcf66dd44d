"""What the sandbox and MAKE A PUZZLE say of a layout that will not do."""

_TWINNED = [33, 36, 44, 63, 66]


def _open(tour, atoms):
    tour.app.profile.write("sandbox", {"classic": {"cells": atoms, "undo": "", "redo": ""}})
    tour.go_to("SANDBOX", "classic")


def too_many_atoms(tour):
    _open(tour, [22, 24, 26, 37, 42, 45, 57, 63, 75, 77])
    tour.enter("1,1")
    tour.choose("OK", "MAKE A PUZZLE", "OK")
    tour.choose("CODE")


def a_puzzle_with_more_than_one_answer(tour):
    _open(tour, _TWINNED)
    tour.choose("MAKE A PUZZLE", "ALL RAYS", "CODE", "OK")
    tour.view.set_cells([])
    tour.choose("CODE", "OK", "MOVE THE ATOMS")
