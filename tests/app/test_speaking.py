"""Which language the game speaks, how that is changed, and what stays the same in all of them."""

import json
from itertools import groupby
from random import Random

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from bbox.records.backup import pack
from bbox.records.profile import LANGUAGE, SAVE
from bbox_dev import reader
from bbox_dev.generate import languages
from bbox_dev.player import Player
from bbox_host.boards import boardfile, controls
from bbox_host.boards.board import ARROWS
from bbox_host.install import backup
from bbox_host.sim import handheld
from bbox_host.sim.learner import Learner
from support import LAYOUT
from support_flash import Board, dragged
from support_inputs import board, with_buttons
from support_saves import parts_of
from support_words import game_messages, scramble, template

CODES = list(languages.names())
GERMAN = "bbox/languages/de.bin"
TO_SETTINGS = "up enter down down enter"  # From the first item of the main menu, in any language.


@pytest.fixture(scope="module")
def scrambled_file(tmp_path_factory):
    catalog, folder = Catalog("de"), tmp_path_factory.mktemp("language")
    for each in game_messages().values():
        texts = [scramble(text.encode()).decode() for text in languages.forms(each.id)]
        catalog.add(each.id, texts if each.pluralizable else texts[0], context=each.context)
    with (folder / "de.po").open("wb") as file:
        write_po(file, catalog, omit_header=True)
    (folder / "de.bin").write_bytes(languages.build(folder / "de.po", template()))
    return folder / "de.bin"


@pytest.fixture(autouse=True)
def german_is_scrambled(scrambled_file, monkeypatch):
    """So these tests hold whatever the translation says, and no word is the same as in English."""
    monkeypatch.setitem(handheld._DATA, GERMAN, scrambled_file)


def shows_german(player, english):
    return reader.shows(player.picture(), scramble(english.encode()).decode())


def save_with(language):
    return pack({"settings": {"language": language}, "classic": {"played": 9, "won": 3}})


def having(files, kind=Player, name="pico"):
    player = kind(name) if kind is Player else kind(boardfile.load(name))
    for path, data in files.items():
        player.firmware.load("bbox.device.storage").write(path, data)
    return player


def chosen(save):
    return parts_of(save).get("settings", {}).get("language")


# SETTINGS


def test_the_first_row_goes_round_every_language_in_its_own_name_and_back_to_english():
    player = Player().boot()
    player.press(TO_SETTINGS)
    english = player.picture()
    for code, name in languages.names().items():
        assert player.app.language == code and player.shows(name)
        player.press("enter")
    assert player.picture() == english
    player.press("left")
    assert player.app.language == CODES[-1]


def test_settings_and_each_menu_under_it_change_at_once():
    player, german = Player().boot(), having({SAVE: save_with("de")}).boot()
    player.press(TO_SETTINGS + " right")
    german.press(TO_SETTINGS)
    for title in ("SETTINGS", "EXTRAS", "CLASSIC"):
        assert shows_german(player, title) and player.picture() == german.picture()
        player.press("menu")
        german.press("menu")
    assert shows_german(Player(files=player.files).boot(), "CLASSIC")


def test_erasing_progress_keeps_the_language():
    player = having({SAVE: save_with("de")}).boot()
    player.press(TO_SETTINGS + " up up up enter down enter down enter")
    assert shows_german(player, "ERASED")
    assert parts_of(player.saved()[SAVE]) == {"settings": {"language": "de"}}


# At power-up


@pytest.mark.parametrize("unknown", ["tlh", "../content", "", 7, ["de"], {"de": 1}])
def test_an_unknown_choice_counts_as_the_default_and_is_kept(unknown):
    player = having({SAVE: save_with(unknown)}).boot()
    player.choose("SETTINGS", "CONTRAST", "BACK")
    assert chosen(player.saved()[SAVE]) == unknown
    player.platform.language = "de"
    player.app.speak()
    assert player.app.language == "de"


def test_a_language_whose_file_is_missing_is_passed_over_and_the_choice_is_kept(monkeypatch):
    monkeypatch.delitem(handheld._DATA, GERMAN)
    player = having({SAVE: save_with("de")}).boot()
    player.choose("SETTINGS", "CONTRAST", "BACK")
    assert chosen(player.saved()[SAVE]) == "de"
    player.choose("SETTINGS", "LANGUAGE")
    assert player.app.language == CODES[2]


def with_german_spoilt(spoil, tmp_path, monkeypatch):
    (tmp_path / "de.bin").write_bytes(spoil(handheld._DATA[GERMAN].read_bytes()))
    monkeypatch.setitem(handheld._DATA, GERMAN, tmp_path / "de.bin")
    return having({SAVE: save_with("de")}).boot()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:100],
        lambda data: data[:-1],
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"<html>Not found</html>" * 200,
    ],
)
def test_a_file_that_was_not_copied_whole_is_passed_over_too(spoil, tmp_path, monkeypatch):
    player = with_german_spoilt(spoil, tmp_path, monkeypatch)
    assert player.app.language == "en" and player.shows("CLASSIC")
    assert player.saved() == {SAVE: save_with("de")}


def test_a_damaged_text_is_shown_in_english(tmp_path, monkeypatch):
    def spoil(data):
        return data.replace(scramble(b"CLASSIC"), b"\xff" * len(scramble(b"CLASSIC")))

    player = with_german_spoilt(spoil, tmp_path, monkeypatch)
    assert player.shows("CLASSIC") and shows_german(player, "PUZZLES")


def test_a_damaged_table_of_buckets_leaves_the_game_in_english(tmp_path, monkeypatch):
    def spoil(data):
        return Random(1).randbytes(1200) + data[1200:]

    assert with_german_spoilt(spoil, tmp_path, monkeypatch).shows("CLASSIC")


@pytest.mark.parametrize(
    ("choice", "default", "spoken"), [(None, "de", "de"), ("en", "de", "en"), (None, "fr", "en")]
)
def test_the_platforms_default_holds_only_without_a_choice_and_is_not_saved(
    choice, default, spoken
):
    player = having({SAVE: save_with(choice)} if choice else {})
    player.firmware.load("bbox.device.pico").Pico.language = default
    assert player.boot(welcome=True).app.language == spoken
    assert chosen(player.saved()[SAVE]) == choice


def test_english_loads_no_code_for_languages_and_german_frees_it():
    for code, wanted in [("en", set()), ("de", {"language", "buttons"})]:
        player, loaded = having({SAVE: save_with(code)}), set()
        load = player.firmware.load
        player.firmware.load = lambda name, load=load, loaded=loaded: loaded.add(name) or load(name)
        player.boot()
        names = {name.rpartition(".")[2] for name in loaded}
        assert names & {"content", "language", "languages", "first_language", "buttons"} == wanted
    player.press("enter")
    assert not {"bbox.ui.buttons", "bbox.records.languages"} & set(player.firmware.modules)


def test_a_skipped_game_is_explained_in_the_language_but_the_serial_port_is_english():
    player = having({SAVE: save_with("de")})
    player.hands.set("left", True)
    assert player.boot().app is None
    assert shows_german(player, "Game skipped: LEFT")
    assert "Game skipped: LEFT is held or stuck. Reset" in player.serial.getvalue()


# Prompts


@pytest.mark.parametrize(
    "wired",
    [
        *(boardfile.load(name) for name in boardfile.names() if name != "auto"),
        board("picohhg"),
        *(with_buttons(names.split()) for names in ("left up a", "right down a b", "up down a")),
        with_buttons([*ARROWS, "a", "b", "menu", "note", "quit", "undo", "redo", "hint"]),
    ],
    ids=lambda wired: wired.name,
)
def test_every_word_of_a_prompt_is_translated_but_what_is_printed_on_a_button(wired):
    def words(text):
        return {bytes(run) for is_word, run in groupby(text, lambda c: c >= 65) if is_word}

    player = having({SAVE: save_with("de")})
    player.boot().app.input.prompts = english = controls.prompts(wired)
    player.app.speak()
    printed = {label.encode() for label in wired.labels.values()} - {b"CLICK", b"KNOB"}
    printed |= {b"(A)", b"(B)", b"K0", b"^", b"|", b"[", b"]", b"KEY[", b"KEY]"}
    for key, prompt in english.items():
        spoken = player.app.prompts[key]
        assert all(label in spoken for label in printed if label in prompt)
        assert words(spoken) & words(prompt) <= words(b" ".join(printed))


# The installer's file


def installed(code):
    return backup.language_file(code)


def test_a_new_player_gets_the_first_lesson_in_the_installed_language():
    player = having(installed("de")).boot(welcome=True)
    assert player.play.playthrough.lesson and shows_german(player, "SKIP")
    assert player.files.listdir("bbox-data") == ["save"] and chosen(player.saved()[SAVE]) == "de"


@pytest.mark.parametrize("files", [installed("de"), {SAVE: save_with("de")}])
def test_the_wiring_is_learnt_in_the_language(files):
    learner = having(files, Learner, "auto").boot()
    assert shows_german(learner, "Press UP")
    for switch in ("up", "down", "left", "right", "a", "b", "a"):
        learner.work(switch, True)
        learner.work(switch, False)
    learner.wait(300)
    assert shows_german(learner, "CLASSIC")


def test_an_image_wins_over_the_spare_copy_and_a_later_choice_over_the_image():
    first = Board(dragged(files={SAVE: save_with("pt")}))
    first.player.boot().app.profile.save_with_spare()
    second = Board(dragged(first.state, installed("de")))
    assert second.player.boot().app.language == "de"
    assert parts_of(second.data()["save"])["classic"]["won"] == 3
    third = Board(dragged(second.state))
    assert third.player.boot().app.language == "de"
    third.player.press(TO_SETTINGS + " right menu")
    for state in (third.state, dragged(third.state)):
        assert Board(state).player.boot().app.language == "es"


def test_over_usb_the_last_install_wins_and_leaves_no_file_behind():
    handheld = Board(dragged(files={SAVE: save_with("pt")})).power_up()
    for code in ("de", "en"):
        assert handheld.run(*backup.restoring(installed(code))) == []
    assert handheld.player.boot().app.language == "en"
    assert list(handheld.data()) == ["save"]


def test_a_power_cut_while_the_language_is_taken_loses_nothing():
    first = Board(dragged(files={SAVE: save_with("pt")}))
    first.player.boot().app.profile.save_with_spare()
    second = Board(dragged(first.state, installed("de")))
    second.player.boot()
    cuts = list(second.chip.cuts())
    assert len(cuts) > 10
    for state in cuts:
        after = Board(state)
        assert after.player.boot().app.language == "de"
        assert after.data() == second.data()


def test_the_file_waits_until_the_save_can_be_written():
    player = having(installed("de") | {SAVE: save_with("pt")})
    storage = player.firmware.load("bbox.device.storage")

    def refuse(*_):
        raise OSError("full")

    storage.write = refuse
    assert shows_german(player.boot(), "CANNOT SAVE")
    assert Player(files=player.files).boot().app.language == "de"


def test_a_damaged_save_is_set_aside_first_and_the_apology_is_translated():
    player = having(installed("de") | {SAVE: b"BBOX damaged"}).boot()
    assert shows_german(player, "SORRY")
    assert player.platform.files.read(SAVE + ".1", 99) == b"BBOX damaged"


@pytest.mark.parametrize("data", [b"", b"\xff\xfe", b"tlh", b"x" * 99])
def test_a_file_that_names_no_language_changes_nothing(data):
    player = having({LANGUAGE: data, SAVE: save_with("de")}).boot()
    assert player.app.language == "de" == chosen(player.saved()[SAVE])


# The command


@pytest.mark.parametrize("command", [["play"], ["flash"], ["image", "-o", "out.uf2"]])
def test_a_wrong_code_is_refused_with_the_right_ones(bbox, command):
    refusal = bbox.refuses(*command, "--language", "german")
    assert "no language 'german'" in refusal and ", ".join(CODES) in refusal


@pytest.mark.parametrize("typed", ["de", "DE", "de-AT", "de_CH", "de_DE.UTF-8"])
def test_play_speaks_a_language_for_one_run(bbox, tmp_path, typed):
    save, png = tmp_path / "save", tmp_path / "screen.png"
    pictures = []
    for choice, flags in [("de", []), ("pt", ["--language", typed]), ("en", [])]:
        save.write_bytes(save_with(choice))
        bbox("play", "--save", save, "--png", png, *flags)
        pictures.append(png.read_bytes())
        assert save.read_bytes() == save_with(choice)
    assert pictures[0] == pictures[1] != pictures[2]


def _keys_that_win(game, **flags):
    player = Player().start(game, **flags)
    player.press("enter right enter")
    player.win()
    return " ".join(player.pressed)


@pytest.mark.parametrize(
    ("game", "flags"),
    [
        ("classic", {"layout": LAYOUT}),
        ("crystal", {"layout": LAYOUT}),
        ("cube", {"layout": "4,5,4 7,7,7"}),
        ("daily", {"daily": "26"}),
        ("puzzles", {"puzzle": "neon-7"}),
        ("match", {}),
    ],
)
def test_the_json_the_codes_and_the_save_are_the_same_in_every_language(
    bbox, tmp_path, game, flags
):
    keys = _keys_that_win(game, **flags) if flags else "enter " * 3 + "right enter " * 9
    words = [word for name, value in flags.items() for word in (f"--{name}", value)]
    outcomes = []
    for code in CODES:
        save = tmp_path / code
        played = bbox(
            "play", game, *words, "--keys", keys, "--save", save, "--json", "--language", code
        )
        outcomes.append((json.loads(played), save.read_bytes(), bbox("saved", save, "--json")))
    assert outcomes[0][0]["status"] == ("won" if flags else "playing")
    assert outcomes == outcomes[:1] * len(CODES)


def test_a_lasting_warning_is_translated_once():
    player = Player()
    player.speaks = "de"
    app = player.boot().app
    player.wait(2_000)
    app.profile.failed = True
    app.update_warning()
    app.collect_garbage()  # This closes the language's file.
    player.wait(2_000)
    assert app.warning not in (b"", b"CANNOT SAVE")
    assert player.firmware.load("bbox.words").language.file is None
