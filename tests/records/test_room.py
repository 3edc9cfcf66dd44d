"""However long the history grows, the save fits, and only the oldest of undo is given up."""

import random

import pytest

from bbox.engine.history import clear, redo, undo
from bbox.games.table import GAMES
from bbox.records import starting
from bbox.records.draft import Draft
from bbox.records.ladder import PACKS, Place
from bbox.records.profile import LARGEST, SAVE, Profile
from bbox.records.save import open_save
from bbox.records.settings import adopt
from bbox_host.sim.save_file import SaveFile
from support_saves import sealed

NAMES = [spec.name for spec in GAMES]
DEALT = [spec for spec in GAMES if not spec.steps]
PUZZLES = {
    "classic": (8, [11]),
    "crystal": (8, [11]),
    "cube": (0, [227]),
    "puzzles": "salt-7",
    "daily": 3,
}
RAYS = list(range(1, 9)) + list(range(10, 90, 10)) + list(range(91, 99))


def opened(path):
    profile = Profile(SaveFile(path))
    assert open_save(profile, NAMES) == ""
    adopt(profile)
    return profile


def veteran():
    """Ten years of daily boxes, and every puzzle left unsolved after a hint and an hour."""
    names = [Place(pack, n + 1).name for pack in PACKS for n in range(pack.length)]
    puzzles = {"studied": dict.fromkeys(names, 3600), "hinted": names}
    puzzles["solved_codes"] = [f"{n:016}" for n in range(100)]
    full = {"marks": "55" * 54, "hinted": True, "seconds": 3600, "ms": 999, "cursor": 438}
    puzzles["begun"] = [full | {"puzzle": f"quartz-{n}"} for n in range(10, 18)]
    return {"puzzles": puzzles, "daily": {"tries": {str(n): "q" * 100 for n in range(1, 38)}}}


def scribble(profile, spec, rng):
    """Note whole lines and clear them, and then undo half of that. Returns the marks."""
    playthrough = starting.begin(profile, spec, PUZZLES[spec.name], None)
    profile.work, game = playthrough, playthrough.game
    playthrough.cursor = game.places()[0]
    for _ in range(150):
        game.put(rng.sample(game.places(), 30), rng.choice((1, 2)))
        if rng.random() < 0.2:
            playthrough.rewind(clear)
    for _ in range(60):
        playthrough.rewind(undo)
    profile.put_work_away()
    profile.save()
    return bytes(game.marks)


@pytest.mark.parametrize("records", [{}, veteran()], ids=["new", "veteran"])
def test_notes_in_every_game_and_sandbox_never_stop_the_save(tmp_path, records):
    path, rng = tmp_path / "save", random.Random(1)
    path.write_bytes(sealed(records))
    profile, cells = opened(path), {}
    for name in ("classic-puzzle", "crystal-puzzle", "classic", "crystal", "cube"):
        profile.work = draft = Draft(profile, name, lambda _: True)
        for _ in range(120):
            draft.set_cells(rng.sample(RAYS, 12))
        for _ in range(40):
            draft.rewind(True)
        profile.save()
        cells[name] = draft.cells
        assert not profile.failed
    marks = {spec.name: scribble(profile, spec, rng) for spec in DEALT}
    assert not profile.failed and path.stat().st_size <= LARGEST

    again = opened(path)
    for name, kept in cells.items():
        draft = Draft(again, name, lambda _: True)
        assert draft.cells == kept and draft.rewind(True) and draft.rewind(False)
    for spec in DEALT:
        game = starting.resume(again, spec).game
        assert game.marks == marks[spec.name]
        assert redo(game) and undo(game) and game.marks == marks[spec.name]
    for name, part in records.items():
        assert again.read(name).items() >= {k: v for k, v in part.items() if k != "hinted"}.items()


def test_a_save_that_cannot_be_made_to_fit_is_an_error_and_the_old_one_stays(bbox, tmp_path):
    path = tmp_path / "save"
    path.write_bytes(data := sealed({"later": "x" * (LARGEST - 30)}))
    error = bbox.refuses("play", "classic", "--save", path, "--keys", "enter")
    assert "24,000 bytes" in error and path.read_bytes() == data
    assert SaveFile(path).read(SAVE + ".1", 1) is None
