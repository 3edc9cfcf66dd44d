import random

import pytest
from littlefs.context import UserContext

from bbox.app.save import SAVE, seal
from bbox_dev.player import Player, read
from bbox_host.sim.files import Folder
from bbox_host.sim.flash import BLOCK, Flash
from support import CUBE_LAYOUT, LAYOUT, ROOT

# Written by the first release. It must open whole in every later one.
VERSION_1 = (ROOT / "tests" / "fixtures" / "save-v1").read_bytes()


def with_save(data):
    files = Flash()
    files.mkdir("bbox-data")
    with files.open(SAVE, "wb") as file:
        file.write(data)
    return Player(files=files).boot()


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
    again = Player(files=player.files).boot()
    assert again.shows("CONTINUE")
    again.press("enter")
    assert again.state() == player.state()
    assert again.play.game.marks == player.play.game.marks
    assert again.play.game.score() == player.play.game.score()
    again.press("quit")
    assert not Player(files=player.files).boot().shows("CONTINUE")


@pytest.mark.parametrize("game", ["classic", "crystal", "cube"])
def test_only_a_move_in_a_new_game_replaces_the_saved_one(game):
    player = Player().start("classic", layout=LAYOUT)
    player.enter("B4")
    Player(files=player.files).start(game).press("left g note quit")
    again = Player(files=player.files).boot()
    again.choose("CONTINUE")
    assert again.state() == player.state()


def test_settings_statistics_and_best_scores_survive_power_off():
    player = Player().boot()
    player.choose("SETTINGS")
    player.press("left down right down down down down right menu")
    player.choose("CLASSIC")
    for rays in ("T1", "T1 T4 L4"):
        player.enter(rays)
        player.win()
        player.choose("NEW GAME")
    player.press("quit")
    again = Player(files=player.files).boot()
    assert again.circuit.oled.contrast == 0xBF
    again.choose("SCORES")
    assert again.shows("CLASSIC: WON 2 OF 3") and again.shows("CLASSIC, 3 ATOMS: 1 RAY")
    again.press("menu")
    again.choose("CLASSIC")
    assert (len(again.play.game.atoms), again.play.game.option) == (3, 9)


def test_a_version_1_save_opens_whole():
    player = with_save(VERSION_1)
    assert list(player.app.profile.settings) == [4, 10, 6, 0, 1, 4, 0, 0, 0]
    player.choose("SCORES")
    assert player.shows("CUBE: WON 1 OF 1") and player.shows("CUBE, 5 ATOMS: 99")
    player.press("menu")
    player.choose("CONTINUE")
    state = player.state()
    assert state["rays"] == {"B4": "R2", "T2": "reflected", "L4": "absorbed"}
    assert (state["found"], state["cursor"], state["code"]) == ([[4, 2]], [5, 5], "3UNNJJ59")
    assert player.play.game.marks[55] == 1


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
    chip.on_change = lambda: answered.append(player.shows("OUT AT R2"))
    player.press("up left down right menu down menu")
    assert answered == []
    player.press("enter")
    assert answered and all(answered)
    assert len(read(player.files, SAVE)) < 128


def test_every_flipped_byte_and_every_truncation_is_set_aside_and_reported():
    damaged = [VERSION_1[:n] for n in range(len(VERSION_1))]
    damaged += [
        VERSION_1[:n] + bytes([b ^ 1 << n % 8]) + VERSION_1[n + 1 :]
        for n, b in enumerate(VERSION_1)
    ]
    for data in damaged:
        player = with_save(data)
        assert "THE SAVE IS DAMAGED" in player.serial.getvalue()
        assert read(player.files, f"{SAVE}.1") == data
    assert player.shows("KEPT AS BBOX-DATA/SAVE.1")


def test_nonsense_with_a_good_checksum_is_never_fatal_and_never_lost():
    rng = random.Random(2)
    for n in range(5, len(VERSION_1) - 4):
        data = seal(VERSION_1[:n] + rng.randbytes(1) + VERSION_1[n + 1 : -4])
        player = with_save(data)
        player.press("enter")
        if "DAMAGED" in player.serial.getvalue():
            assert read(player.files, f"{SAVE}.1") == data
        player.press("enter up enter menu")


def test_a_newer_save_is_set_aside_without_overwriting_an_earlier_one():
    newer = seal(b"BBOX\x02 who knows")
    player = with_save(b"rubbish")
    with player.files.open(SAVE, "wb") as file:
        file.write(newer)
    player = Player(files=player.files).boot()
    assert player.shows("FROM A NEWER BBOX")
    player.press("enter enter enter")
    assert (read(player.files, f"{SAVE}.1"), read(player.files, f"{SAVE}.2")) == (b"rubbish", newer)
    assert Player(files=player.files).boot().shows("CONTINUE")


def test_a_save_that_cannot_be_moved_is_never_overwritten():
    healthy = with_save(b"rubbish").files
    healthy.rename(f"{SAVE}.1", SAVE)
    chip = Chip(healthy.chip.buffer)
    chip.worn_out = True
    player = Player(files=Flash(chip)).boot()
    assert player.shows("SAVING IS OFF")
    chip.worn_out = False
    player.press("enter enter enter")
    assert read(player.files, SAVE) == b"rubbish"


def test_a_full_filesystem_does_not_stop_play():
    files = Flash()
    with files.open("ballast", "wb") as file:
        file.write(bytes(5 * BLOCK))
    player = Player(files=files).start("classic", layout=LAYOUT)
    player.enter("B4")
    assert player.shows("CANNOT SAVE") and player.shows("OUT AT R2")
    files.fs.remove("ballast")
    player.enter("4,2")
    assert not player.shows("CANNOT SAVE")
    assert Player(files=files).boot().shows("CONTINUE")
