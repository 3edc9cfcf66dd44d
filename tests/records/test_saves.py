import json
import random
from functools import reduce
from operator import getitem

import pytest
from littlefs.context import UserContext

from bbox.games.table import NAMES
from bbox.records.profile import SAVE
from bbox_dev.player import Player, read
from bbox_host.sim.files import Folder
from bbox_host.sim.flash import BLOCK, Flash
from support import CUBE_LAYOUT, FIXTURES, LAYOUT
from support_saves import parts_of, seal, sealed, with_save

# Each was written by a release, and must open whole in every later one.
VERSION_1, VERSION_2 = (FIXTURES.joinpath(f"save-v{n}").read_bytes() for n in (1, 2))


def holds(shown, expected):
    """Later releases may show more keys."""
    if not isinstance(expected, dict):
        return shown == expected
    return all(key in shown and holds(shown[key], value) for key, value in expected.items())


@pytest.mark.parametrize(
    ("flags", "moves"),
    [
        ({"game": "classic", "layout": LAYOUT, "rays": 3}, "B4 4,2 T2 L4 4,6"),
        ({"game": "crystal", "layout": "1,1 3,2 5,5", "size": 6}, "T1 L3 2,2 4,4"),
        ({"game": "cube", "layout": CUBE_LAYOUT}, "1,4,4 1,7,4 4,5,4 5,5,4"),
    ],
)
def test_a_game_survives_power_off(flags, moves, tmp_path):
    player = Player(files=Folder(tmp_path / "new")).start(**flags)
    player.enter(moves)
    player.press("up note")
    player.wait(2000)
    again = Player(files=player.files).boot()
    assert again.shows("CONTINUE " + flags["game"].upper())
    again.press("enter")
    assert again.state() == player.state()
    assert again.play.game.marks == player.play.game.marks
    assert again.play.game.score() == player.play.game.score()
    again.press("undo")
    player.press("undo")
    assert again.play.game.marks == player.play.game.marks
    again.press("quit")
    assert not Player(files=player.files).boot().shows("CONTINUE")


def test_settings_statistics_and_best_scores_survive_power_off():
    player = Player().boot()
    player.choose("SETTINGS")
    player.press("down left down right")
    player.choose("CONTRAST", "BACK", "CLASSIC")
    for rays in ("T1", "T1 T4 L4"):
        player.enter(rays)
        player.win()
        player.choose("NEW GAME")
    player.press("quit")
    again = Player(files=player.files).boot()
    assert again.circuit.display.contrast == 0xBF
    again.choose("SCORES")
    assert again.shows("2 of 3")
    again.press("right")
    assert again.shows("3 atoms") and again.shows("1 ray")
    again.press("menu")
    again.choose("CLASSIC")
    assert (len(again.play.game.atoms), again.play.game.option) == (3, 9)


@pytest.mark.parametrize(
    "name",
    ["save-v1", "save-v1-crystal", "save-v1-cube", "save-v2", "save-680d8bd", "save-c228097"],
)
def test_a_released_save_opens_whole_and_is_the_same_once_saved_again(bbox, tmp_path, name):
    expected = json.loads(FIXTURES.joinpath(f"{name}.json").read_text())
    path = tmp_path / "save"
    path.write_bytes(FIXTURES.joinpath(name).read_bytes())
    assert holds(bbox.json("saved", path), expected)
    state = bbox.json("play", "--save", path, "--keys", "enter")
    assert state == expected["games"][expected["latest"]]
    bbox("play", "--save", path, "--keys", "enter note undo")
    assert path.read_bytes()[4] == 2 and holds(bbox.json("saved", path), expected)


def test_a_version_1_game_keeps_its_notes_and_whether_it_is_ranked():
    player = with_save(VERSION_1)
    assert player.shows("CONTINUE CLASSIC")
    player.choose("CONTINUE")
    assert (player.play.game.marks[55], player.play.playthrough.ranked) == (1, False)
    player = with_save(FIXTURES.joinpath("save-v1-crystal").read_bytes())
    assert player.shows("CONTINUE CRYSTAL")
    player.choose("CONTINUE")
    game = player.play.game
    assert (game.guesses(), game.guesses(2), player.play.playthrough.ranked) == (
        [22, 44],
        [34],
        True,
    )


def test_parts_and_keys_that_are_not_known_survive():
    parts = parts_of(VERSION_2)
    parts["chess"] = {"game": {"board": [1, "two", None]}}
    parts["latest"].insert(0, "chess")
    parts["settings"] |= {"colour": "red", "contrast": 9}
    parts["classic"]["medals"] = 3
    player = with_save(sealed(parts))
    player.choose("CONTINUE")
    player.press("quit")
    kept = parts_of(read(player.files, SAVE))
    assert kept != parts
    assert (kept["chess"], kept["settings"]) == (parts["chess"], parts["settings"])
    assert kept["classic"]["medals"] == 3 and "chess" in kept["latest"]


class Chip(UserContext):
    """Flash that keeps what a power cut would leave, before and part way through each change."""

    def __init__(self, data=b"\xff" * 8 * BLOCK):
        super().__init__(buffer=bytearray(data))
        self.cuts, self.on_change, self.worn_out = [], lambda: None, False

    def _change(self, start, data):
        self.on_change()
        if self.worn_out:
            return -5
        for length in (random.Random(bytes(data)).randrange(len(data)), len(data)):
            self.cuts.append(bytes(self.buffer))
            self.buffer[start : start + length] = data[:length]
        return 0

    def prog(self, cfg, block, off, data):
        return self._change(block * BLOCK + off, data)

    def erase(self, cfg, block):
        return self._change(block * BLOCK, b"\xff" * BLOCK)


def test_a_power_cut_at_any_write_or_erase_leaves_the_old_or_the_new_save():
    def power_up(data):
        chip = Chip(data)
        storage = Player(files=Flash(chip)).firmware.load("bbox.device.storage")
        return chip, lambda: storage.read(SAVE, 999), lambda data: not storage.write(SAVE, data)

    rng = random.Random(1)
    flash, old, cuts = Flash().chip.buffer, None, 0
    while cuts < 2000:
        new = rng.randbytes(rng.choice([71, 110, 480, 900]))
        chip, _, write_save = power_up(flash)
        assert write_save(new)
        for remains in chip.cuts:
            _, read_save, write_again = power_up(remains)
            assert read_save() in (old, new)
            assert write_again(new) and read_save() == new
        flash, old, cuts = chip.buffer, new, cuts + len(chip.cuts)


def test_it_saves_after_the_screen_has_answered_and_never_for_a_cursor_move():
    chip, answered = Chip(), []
    player = Player(files=Flash(chip)).start("classic", layout=LAYOUT)
    chip.on_change = lambda: answered.append(player.shows("Out: Right 2"))
    player.press("up left down right menu down menu")
    assert answered == []
    player.press("enter")
    assert answered and all(answered)
    assert len(read(player.files, SAVE)) < 512, (
        "littlefs keeps so small a file in its folder, with fewer erases"
    )


def test_every_flipped_byte_and_every_truncation_is_set_aside_and_reported():
    damaged = [VERSION_1[:n] for n in range(len(VERSION_1))]
    damaged += [
        VERSION_1[:n] + bytes([b ^ 1 << n % 8]) + VERSION_1[n + 1 :]
        for n, b in enumerate(VERSION_1)
    ]
    for data in damaged:
        player = with_save(data)
        assert "The save is damaged" in player.serial.getvalue()
        assert read(player.files, f"{SAVE}.1") == data
    assert player.shows("bbox-data/save.1")


def test_nonsense_with_a_good_checksum_is_never_fatal_and_never_lost():
    rng = random.Random(2)
    for n in range(5, len(VERSION_1) - 4):
        data = seal(VERSION_1[:n] + rng.randbytes(1) + VERSION_1[n + 1 : -4])
        player = with_save(data)
        player.press("enter")
        if "damaged" in player.serial.getvalue():
            assert read(player.files, f"{SAVE}.1") == data
        player.press("enter up enter menu")


def places(value, path=()):
    """The path to every value in some JSON."""
    yield path
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in list(keys)[: None if isinstance(value, dict) else 2]:
        yield from places(value[key], (*path, key))


def test_any_wrong_value_with_a_good_checksum_is_never_fatal_and_never_lost():
    rng = random.Random(3)
    wrong = [None, -1, 10**9, 0.5, "", "ffff", "\xe9\n", [], [[]], {}, {"a": []}, True]
    for path in places(parts_of(VERSION_2)):
        for value in rng.sample(wrong, 2):
            holder = {"all": parts_of(VERSION_2)}
            *above, last = ("all", *path)
            reduce(getitem, above, holder)[last] = value
            data = sealed(holder["all"])
            player = with_save(data)
            if "The save is" not in player.serial.getvalue():
                game = path[0] if path and path[0] in NAMES else "classic"
                player.choose("SCORES")
                player.press("right " * 6 + "menu")
                player.choose(game.upper())
                player.press("enter")
            if "damaged" in player.serial.getvalue():
                assert read(player.files, f"{SAVE}.1") == data
            player.press("enter note")


def test_more_wins_than_games_is_damage():
    parts = parts_of(VERSION_2)
    parts["classic"] |= {"played": 1, "won": 500}
    version_1 = seal(VERSION_1[:64] + b"\x01\x00\xf4\x01" + VERSION_1[68:-4])
    assert all(with_save(data).shows("The save is damaged") for data in (sealed(parts), version_1))


def test_a_newer_save_is_set_aside_without_overwriting_an_earlier_one():
    newer = seal(b"BBOX\x03 who knows")
    player = with_save(b"rubbish")
    with player.files.open(SAVE, "wb") as file:
        file.write(newer)
    player = Player(files=player.files).boot()
    assert player.shows("from a newer BBOX")
    player.press("enter enter enter")
    assert (read(player.files, f"{SAVE}.1"), read(player.files, f"{SAVE}.2")) == (b"rubbish", newer)
    assert Player(files=player.files).boot().shows("CONTINUE")


def test_a_save_that_cannot_be_moved_is_never_overwritten():
    healthy = with_save(b"rubbish").files
    healthy.rename(f"{SAVE}.1", SAVE)
    chip = Chip(healthy.chip.buffer)
    chip.worn_out = True
    player = Player(files=Flash(chip)).boot()
    assert player.shows("saving is off")
    chip.worn_out = False
    player.press("enter enter enter")
    assert read(player.files, SAVE) == b"rubbish"


def test_a_full_filesystem_does_not_stop_play():
    files = Flash()
    with files.open("ballast", "wb") as file:
        file.write(bytes(5 * BLOCK))
    player = Player(files=files).start("classic", layout=LAYOUT)
    player.enter("B4")
    assert player.shows("CANNOT SAVE") and player.shows("Out: Right 2")
    player.choose("MAIN MENU")
    assert player.shows("CANNOT SAVE")
    player.press("up")  # which takes the scroll bar to the foot
    assert player.shows("CANNOT SAVE")
    player.choose("SETTINGS")
    assert player.shows("CANNOT SAVE")
    player.choose("BACK", "CONTINUE")
    files.fs.remove("ballast")
    player.enter("4,2")
    assert not player.shows("CANNOT SAVE")
    assert Player(files=files).boot().shows("CONTINUE")


def test_the_last_releases_games_go_on_with_their_marks_and_their_clocks():
    data = FIXTURES.joinpath("save-680d8bd").read_bytes()
    marks = {
        "CLASSIC": ([42], [55], 8),
        "CRYSTAL": ([22, 77], [44], 8),
        "CUBE": ([227], [237], 0),
        "PUZZLES": ([22], [], 2),
    }
    for name, (guesses, maybes, empties) in marks.items():
        player = with_save(data)
        player.choose(name, "CONTINUE")
        game = player.play.game
        assert (game.guesses(), game.guesses(2), len(game.guesses(1))) == (guesses, maybes, empties)
        assert player.play.playthrough.seconds() == parts_of(data)[name.lower()]["game"]["seconds"]


def test_a_power_cut_while_an_unplayable_game_is_replaced_loses_neither_it_nor_the_save():
    parts = parts_of(VERSION_2)
    parts["cube"]["game"]["atoms"] = [0]
    chip = Chip(with_save(sealed(parts)).files.chip.buffer)
    player = Player(files=Flash(chip)).start("cube", layout=CUBE_LAYOUT)
    assert chip.cuts and parts_of(read(player.files, SAVE))["cube"]["game"]["atoms"] != [0]
    for remains in chip.cuts:
        files = Flash(Chip(remains))
        kept = parts_of(read(files, SAVE))
        assert kept["classic"] == parts["classic"]
        assert kept == parts or parts_of(read(files, f"{SAVE}.1")) == parts
