"""A match, played as its players would: in turn, in haste, and through restarts."""

import json

import pytest

from bbox.engine.rays import new_box, ports, trace
from bbox.engine.solver import Search
from bbox.records.profile import SAVE
from bbox_dev.matches import go_on, hide, step, watch
from bbox_dev.player import Player, read
from bbox_host.boards import boardfile
from bbox_host.commands.play import state_of
from support import LAYOUT, ROOT, finish, fresh_redraw, random_keys
from support_guide import OwnKeys
from support_saves import parts_of, saved_parts, sealed, with_save
from support_screens import watch_text
from support_tabs import holdings

OTHER = "2,7 3,3 7,2 8,8"
BOARDS = sorted(path.stem for path in (ROOT / "boards").glob("*.toml"))


def seeking(layout=LAYOUT, **flags):
    player = Player().start("match", **flags)
    hide(player, layout)
    go_on(player)
    return player


def guess(player, squares):
    player.enter(squares)
    player.choose("MARK MY GUESS")


def restarted(player):
    """The same files on a handheld whose power has been cut. It has continued the match."""
    again = with_save(read(player.files, SAVE))
    again.choose("CONTINUE")
    return again


def whole_match(player):
    """From the first hand-over to the winner. Yields after each move."""
    while step(player) != "over":
        if step(player) == "hiding":
            for square in LAYOUT.split():
                player.enter(square)
                yield
            player.choose("HIDE THEM")
        elif step(player) == "seeking" and player.view is player.play:
            player.enter("T3 B4")
            yield
            player.win()
        else:
            go_on(player)
        yield


def test_one_press_accepts_the_usual_terms_and_the_lower_total_wins():
    player = Player().boot()
    player.choose("MATCH")
    player.press("enter")
    assert all(map(player.shows, ("ROUND 1 OF 1", "Player 1 hides.", "Player 2, look away!")))
    hide(player, LAYOUT)
    assert player.shows("Player 2 seeks.")
    go_on(player)
    player.enter("T3 T2 B4 R2")  # Absorbed, reflected, a pair, and that pair's other end.
    assert player.shows("4-0")
    guess(player, "1,3 4,2 4,6 6,5")
    assert player.shows("+9") and player.shows("1 x 5")
    go_on(player)
    assert player.shows("Player 2 hides.") and player.shows("9")
    hide(player, OTHER)
    go_on(player)
    player.enter("T1")
    guess(player, OTHER)
    go_on(player)
    assert player.shows("Player 1 wins!") and state_of(player)["totals"] == [2, 9]
    assert saved_parts(player)["match"] == {"friends": [1, 1, 0]}
    assert set(saved_parts(player)) == {"match", "latest"}, "no other record has changed"
    assert holdings(read(player.files, SAVE)) == ["Match: 1 with a friend"]


def test_three_rounds_take_turns_and_a_rematch_keeps_the_terms():
    player = Player().start("match", rounds=3)
    player.app.profile.overruled.clear()
    turns = {
        (state["round"], state["hider"]) for _ in whole_match(player) if (state := state_of(player))
    }
    assert turns == {(round, hider) for round in (1, 2, 3) for hider in (1, 2)}
    assert player.shows("It is a draw.") and state_of(player)["points"] == [3] * 6
    go_on(player)
    assert player.shows("ROUND 1 OF 3") and state_of(player)["totals"] == [0, 0]
    assert saved_parts(player)["match"]["friends"] == [1, 0, 0]


def test_a_twin_is_fully_right():
    player = seeking("3,3 3,6 6,3 6,6 4,4", atoms=5)
    guess(player, "3,3 3,6 6,3 6,6 5,5")
    assert state_of(player)["points"] == [0] and player.shows("A TWIN")


def test_giving_up_asks_and_misses_every_atom():
    player = seeking()
    player.enter("B4")
    player.press("quit")
    assert step(player) == "seeking"
    player.choose("YES")
    assert state_of(player)["points"] == [2 + 4 * 5]


def test_the_hider_places_just_so_many_atoms_and_may_move_them():
    player = Player().start("match")
    go_on(player)
    player.enter("1,1 2,2 3,3")
    player.press("g")
    assert not player.shows("HIDE THEM")
    player.enter("4,4")
    player.choose("MOVE AN ATOM")
    player.enter("5,5")  # There is none left to place.
    player.choose("MOVE AN ATOM")
    player.enter("1,1 8,8")
    player.choose("HIDE THEM")
    assert saved_parts(player)["match"]["game"]["atoms"] == [22, 33, 44, 88]


def test_the_seeker_gets_no_hint_code_or_link():
    player = seeking()
    player.press("hint")
    assert player.shows("A match has no hints.") and not player.play.game.moves
    assert player.play.link() == b"match" and player.state()["code"] is None
    player.press("menu")
    assert not {b"HINT", b"CHECK", b"PUZZLE CODE"} & {name for name, _ in player.view.items}


def told(player):
    return player.picture(), player.view.describe(), state_of(player)


def test_nothing_tells_two_hidden_layouts_apart():
    """Both absorb the ray from T3."""
    players = [Player().start("match") for _ in range(2)]
    for player, layout in zip(players, (LAYOUT, OTHER), strict=True):
        hide(player, layout)
    for keys in ("", "right enter", "up " * 9 + "left enter", "down enter down note", "g", "hint"):
        for player in players:
            player.press(keys)
        assert told(players[0]) == told(players[1])
    assert players[0].state()["rays"] == {"T3": "absorbed"}


@pytest.mark.parametrize("opponent", ["friend", "coach"])
def test_a_restart_after_any_move_goes_on_with_the_match_and_shows_no_atom(opponent):
    player, steps = Player().start("match", opponent=opponent), set()
    for _ in whole_match(player):
        before = state_of(player)
        if before["step"] == "over":
            break
        steps.add(before["step"])
        player.wait(2_000)  # Any guesses are saved.
        again = restarted(player)
        after = state_of(again)
        assert after["points"] == before["points"] and after["found"] == []
        assert after["step"] in ("hand-over", "seeking", "over")
        if before["step"] == "seeking" and before["rays"]:
            assert (after["step"], after["rays"]) == ("seeking", before["rays"])
        if after["step"] == "hand-over":
            go_on(again)
        if step(again) == "hiding":
            assert not again.view.game.atoms
        elif step(again) == "seeking":
            assert not again.play.game.status
    assert steps == {"hand-over", "hiding", "seeking", "answer"}


def test_the_atoms_are_saved_before_the_hand_over_and_a_match_counts_once():
    player = seeking()
    assert restarted(player).shows("Player 2 seeks.")
    player.win()
    go_on(player)
    hide(player, OTHER)
    go_on(player)
    player.press("quit")
    player.choose("YES")
    again = restarted(player)
    assert again.shows("Player 2 wins!") and saved_parts(again)["match"] == {"friends": [1, 0, 1]}
    assert not with_save(read(again.files, SAVE)).shows("CONTINUE")


def mash(player, gap_ms):
    for _ in range(8):
        player.tap("enter")
        player.wait(gap_ms)


@pytest.mark.parametrize("gap_ms", [30, 200, 400])
def test_no_run_of_presses_passes_a_hand_over_or_the_answer(gap_ms):
    player = Player().start("match")
    go_on(player)
    player.enter(LAYOUT)
    player.wait(600)
    mash(player, gap_ms)
    assert step(player) == "hand-over" and player.shows("Player 2 seeks.")
    player.wait(600)
    player.press("enter")
    player.enter(LAYOUT)
    player.press("menu")
    mash(player, gap_ms)
    assert step(player) == "answer"
    player.wait(600)
    mash(player, gap_ms)
    assert player.shows("Player 2 hides.")


@pytest.mark.parametrize(("opponent", "fate"), [("friend", "take its"), ("coach", "as lost")])
def test_replacing_a_match_asks_first(opponent, fate):
    player = seeking(opponent=opponent)
    player.press("enter")
    player.choose("MAIN MENU", "MATCH", "NEW MATCH", "NEW GAME")
    assert fate.encode() in player.view.describe()
    player.choose("NO")
    assert saved_parts(player)["match"]["game"]["moves"]
    player.choose("NEW GAME", "NEW MATCH")
    part = saved_parts(player)["match"]
    assert "atoms" not in part["game"] and step(player) == "hand-over"
    counts = part.get("played"), part.get("won"), part.get("friends")
    assert counts == ((1, 0, None) if opponent == "coach" else (None, None, [1, 0, 0]))


GOOD = {"opponent": 1, "count": 4, "rounds": 1, "points": []}
HIDDEN = {"option": 8, "atoms": [13, 42, 46, 66]}


@pytest.mark.parametrize(
    "fault",
    [
        *({key: value} for key in GOOD for value in (None, 9, "1", [[]])),
        {"points": [1, 2, 3]},
        {"points": [-1]},
        {"points": [1, 2]} | HIDDEN,
        {"count": 5} | HIDDEN,
        HIDDEN | {"option": 7},
        HIDDEN | {"moves": "ffff"},
        HIDDEN | {"atoms": [0, 1, 2, 3], "moves": "030a"},
    ],
    ids=json.dumps,
)
def test_a_match_that_cannot_be_played_is_refused_and_kept(fault, bbox, tmp_path):
    data = sealed({"match": {"game": GOOD | fault}})
    (tmp_path / "save").write_bytes(data)
    assert bbox.json("saved", tmp_path / "save")["games"]["match"]["status"] == "unplayable"
    player = with_save(data)
    player.choose("CONTINUE")
    assert player.shows("SORRY")
    player.choose("NEW GAME")
    assert parts_of(read(player.files, SAVE + ".1"))["match"] == parts_of(data)["match"]
    assert saved_parts(player)["match"] == {"game": GOOD}


def test_keys_of_a_later_release_last_as_long_as_the_match():
    player = with_save(sealed({"match": {"later": 1, "game": GOOD | {"later": 2}}}))
    player.choose("CONTINUE")
    for _ in whole_match(player):
        part = saved_parts(player)["match"]
        assert part["later"] == 1 and (step(player) == "over" or part["game"]["later"] == 2)


# The coach


def fitting(rays, count=4):
    search = Search(8, count, rays)
    finish(search.examples(2))
    return search.fits


def test_the_coach_uses_only_the_results():
    """Before each of its moves, the atoms are swapped for others that fit its rays so far."""
    player, swaps = seeking(opponent="coach"), 0
    while step(player) == "seeking":
        player.app.profile.save()
        game, parts = player.play.game, saved_parts(player)
        for atoms in fitting(zip(game.shots, game.results, strict=True)):
            if atoms != game.atoms:
                parts["match"]["game"]["atoms"] = atoms
                other = with_save(sealed(parts))
                other.choose("CONTINUE")
                if step(other) == "hand-over":
                    go_on(other)
                assert other.play.game.atoms == atoms and told(other) == told(player)
                swaps += 1
        go_on(player)
    assert swaps >= 8


def test_the_coach_closes_in_by_itself_and_a_press_hurries_it():
    player = Player().start("match", opponent="coach", still=False)
    hide(player, LAYOUT)
    player.wait(600)
    player.tap("enter")
    player.wait(1_000)
    assert player.shows("about 640,000") and not player.play.game.shots
    player.tap("enter")
    assert len(player.play.game.shots) == 1
    player.settle()
    game = player.play.game
    assert step(player) == "answer" and game.guesses() == game.atoms
    assert state_of(player)["points"] == [game.icons()]


def test_the_coach_hides_no_twin_and_beating_it_is_recorded():
    player = seeking(opponent="coach", atoms=5, layout=f"{LAYOUT} 7,2")
    watch(player)
    twin, rolls = [33, 36, 44, 63, 66], []
    for atom in twin[::-1]:  # These rolls would deal it that layout first.
        rolls.append(8 * (atom // 10 - 1) + atom % 10 - 1)
    roll = player.app.platform.roll
    player.app.platform.roll = lambda below: rolls.pop(0) if rolls else roll(below)
    go_on(player)
    go_on(player)
    atoms = player.play.game.atoms
    box = new_box(8, atoms)
    assert not rolls and fitting([(port, trace(box, port)) for port in ports(8)], 5) == [atoms]
    player.win()
    go_on(player)
    assert player.shows("You win!")
    assert saved_parts(player)["match"] == {"played": 1, "won": 1, "drawn": 0, "streak": 1}


# Boards


@pytest.mark.parametrize("board", BOARDS)
def test_a_match_is_played_with_each_boards_own_controls_and_its_words_fit(board):
    opponent = ("friend", "coach")[BOARDS.index(board) % 2]
    player = watch_text(OwnKeys(board)).start("match", opponent=opponent)
    for _ in whole_match(player):
        assert player.picture() == fresh_redraw(player) or boardfile.load(board).panel.colour
    assert player.shows("REMATCH") and len(state_of(player)["points"]) == 2


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_never_raise_and_the_display_equals_a_fresh_redraw(seed):
    opponent = ("friend", "coach")[seed % 2]
    player = Player(seed=seed).start("match", opponent=opponent, still=seed < 4)
    steps = set()
    for key in random_keys(seed, 500):
        if not step(player):
            player = Player(files=player.files).start("match", still=seed < 4)
        player.tap(key)  # This does not wait for the coach, so keys interrupt it.
        assert not player.errors
        steps.add(step(player))
        if not player.app.busy():
            assert player.picture() == fresh_redraw(player)
    assert steps >= {"hand-over", "hiding", "seeking"}


def test_the_coachs_last_result_stays_on_show_while_it_points_at_its_next_ray():
    player = Player().start("match", opponent="coach")
    hide(player, LAYOUT)
    go_on(player)
    for _ in range(3):
        player.press("enter")
        field, port = player.view.field, player.view.game.shots[-1]
        assert player.shows(field.long_name(port).decode()) and not player.shows("Not fired")
        assert b"will fire from" in player.view.describe()
