"""`bbox play match`, and a match in `bbox saved`."""

import pytest

from bbox_dev.player import Player
from bbox_host.commands.play_request import Request, begin

HIDE = "enter enter right enter right enter right enter enter"  # It hides 4,4 to 4,7.


def test_a_script_starts_a_match_and_the_next_continues_it(bbox, tmp_path):
    save = ("--save", tmp_path / "save")
    assert bbox.json("play", "match", "--rounds", 2, *save, "--keys", HIDE)["step"] == "hand-over"
    state = bbox.json("play", "match", *save, "--keys", "enter enter")
    assert state == {
        **{"game": "match", "status": "playing", "cursor": [9, 4], "rays": {"B4": "absorbed"}},
        **{"found": [], "score": None, "code": None, "step": "seeking", "opponent": "friend"},
        **{"atoms": 4, "rounds": 2, "round": 1, "hider": 1, "points": [], "totals": [0, 0]},
    }
    assert bbox.json("saved", save[1])["games"] == {"match": state}
    state = bbox.json("play", "match", *save, "--keys", "quit down enter")
    assert (state["step"], state["score"], state["totals"]) == ("answer", 21, [0, 21])
    assert "with a friend, round 1 of 2, 0 points to 21" in bbox("saved", save[1])
    assert bbox.json("play", "match", "--atoms", 5, *save)["points"] == []
    assert bbox.json("saved", save[1])["matches"]["with_a_friend"] == 1


def test_a_seed_gives_the_same_deal_by_the_coach(bbox, tmp_path):
    def dealt(seed):
        player = Player(seed=seed).start("match", opponent="coach")
        player.app.guard.scripted = True
        player.press(HIDE)
        while not player.shows("You seek."):
            player.press("enter")
        keys = " ".join(player.pressed) + " enter enter j enter j enter j enter"
        return bbox.json("play", "match", "--opponent", "coach", "--seed", seed, "--keys", keys)

    assert dealt(1) == dealt(1) and dealt(1)["rays"] != dealt(2)["rays"]


def test_a_player_is_offered_the_terms_or_continues_or_is_asked():
    player = Player().boot()
    begin(player, Request("match"), introduce=True)
    assert player.shows("MATCH ROUNDS")
    player.app.guard.scripted = True
    player.press("enter " + HIDE)
    for request, words in (
        (Request("match"), "Player 2 seeks."),
        (Request("match", rounds=2), "A match is in progress."),
    ):
        again = Player(files=player.files).boot()
        begin(again, request, introduce=True)
        assert again.shows(words)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("match --atoms 3", "use 4 to 5"),
        ("match --atoms 3-6", "use 4 to 5"),
        ("match --rounds 0", "use 1 to 3"),
        ("match --opponent cat", "friend"),
        ("match --rays 8", "no setting for --rays"),
        ("match --size 6", "no setting for --size"),
        ("match --layout 1,1", "its players hide the atoms"),
        ("match --code 3UNNJJ59", "not of match"),
        ("match --puzzle neon-7", "not of match"),
        ("match --daily 3", "drop any other game"),
        ("classic --rounds 2", "no setting for --rounds"),
        ("--code 3UNNJJ59 --opponent coach", "--opponent"),
    ],
)
def test_flags_that_make_no_sense_are_refused(bbox, flags, words):
    assert words in bbox.refuses("play", *flags.split(), "--json")
