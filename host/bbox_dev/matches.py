"""The steps of a match, for any Player."""

from bbox_dev.player import Player
from bbox_host.commands.play import state_of


def step(player: Player) -> str:
    """As `bbox play --json` names it. It is empty if no match is open."""
    return (state_of(player) or {}).get("step", "")


def go_on(player: Player) -> None:
    """Press ENTER after another key, so that it is never taken for half of a double press."""
    player.press("right enter")


def hide(player: Player, layout: str) -> None:
    """From the hand-over before the hiding, to the one after it."""
    go_on(player)
    player.enter(layout)
    player.choose("HIDE THEM")


def watch(player: Player) -> None:
    """From the hand-over before the coach seeks, to its answer."""
    while step(player) != "answer":
        go_on(player)
