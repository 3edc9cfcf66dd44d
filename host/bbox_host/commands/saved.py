"""`bbox saved`: what a save holds."""

import json
from pathlib import Path
from typing import Any

from bbox.engine import daily
from bbox.engine.puzzles import ladder
from bbox.games import GAMES, about, view_for
from bbox.games.daily.front import first_try
from bbox.play import progress
from bbox.records.profile import SHARED_SETTINGS, Profile
from bbox.records.reading import unpack
from bbox.records.save import LARGEST
from bbox_host.commands.play import report
from bbox_host.errors import UserError
from bbox_host.sim import save_file


class _Reader:
    """As much of the app as a game's view needs in order to be built."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile


def _load(path: Path | None) -> Profile:
    if path is None and not save_file.usual().exists():
        return Profile({}, GAMES)
    with (path or save_file.usual()).open("rb") as file:
        return unpack(file.read(LARGEST + 1), GAMES)


def _solved(profile: Profile) -> dict[str, dict[str, int | bool]]:
    return {
        ladder.name_of(pack[0], number): {"seconds": abs(time) - 1, "hinted": time < 0}
        for pack in progress.EVERY_PACK
        for number, time in enumerate(progress.times(profile, pack), 1)
        if time
    }


def _daily_tries(profile: Profile) -> dict[str, dict[str, int | bool]]:
    return {
        str(number): dict(zip(("rays", "won", "hinted"), tried, strict=True))
        for number in range(1, daily.LAST + 1)
        if (tried := first_try(profile, number))
    }


def contents(profile: Profile) -> dict[str, Any]:
    """Raises ValueError if a game in progress is impossible."""
    settings = [setting for name in GAMES for setting in about(name).SETTINGS]
    games = [name for name in GAMES if profile.game(name)]
    views = {
        name: view_for(name, profile, profile.game(name))(_Reader(profile), profile.game(name))
        for name in games
    }
    return {
        "games": {name: report(view) for name, view in views.items()},
        "latest": profile.latest() or None,
        **{
            key: {name: profile.part(name).get(key, 0) for name in GAMES}
            for key in ("played", "won", "streak")
        },
        "best": {name: best for name in GAMES if (best := profile.part(name).get("best"))},
        "solved": _solved(profile),
        "daily": _daily_tries(profile),
        "settings": {
            setting.key: profile.get(setting) for setting in [*settings, *SHARED_SETTINGS]
        },
    }


def describe(saved: dict[str, Any]) -> str:
    lines: list[str] = []
    for name in GAMES:
        counts = (saved[key][name] for key in ("won", "played", "streak"))
        lines.append("{}: won {} of {}, streak {}".format(name.title(), *counts))
        if game := saved["games"].get(name):
            rays = " ".join(f"{port}={result}" for port, result in game["rays"].items())
            known_as = game.get("daily") or game.get("puzzle") or game["code"]
            lines.append(f"  In progress: {known_as}, {rays or 'no rays'}")
        unit = getattr(about(name), "FEWEST", b"point").decode()
        for category, result in sorted(saved["best"].get(name, {}).items()):
            lines.append(f"  Best with {category}: {result} {unit}{'s' * (result != 1)}")
    lines.append("Solved: " + (" ".join(saved["solved"]) or "none"))
    tries = [f"{n} {'won' if tried['won'] else 'lost'}" for n, tried in saved["daily"].items()]
    lines.append("Daily boxes: " + (", ".join(tries) or "none"))
    lines.append("Settings: " + " ".join(f"{key}={n}" for key, n in saved["settings"].items()))
    return "\n".join(lines)


def run(path: Path | None, as_json: bool) -> None:
    name = path or save_file.usual()
    try:
        profile = _load(path)
    except ValueError as error:
        raise UserError(f"cannot show {name}: as a save, it is {error}") from None
    try:
        saved = contents(profile)
    except ValueError:
        raise UserError(f"cannot show {name}: it is damaged, with an impossible game") from None
    print(json.dumps(saved) if as_json else describe(saved))
