"""`bbox saved`: what a save holds."""

import json
from pathlib import Path
from typing import Any

from bbox.games.match_steps import checked
from bbox.games.table import GAMES, NAMES, GameSpec
from bbox.records import daily
from bbox.records.backup import check, profile_of
from bbox.records.ladder import PACKS, Place, Progress
from bbox.records.match import Tally
from bbox.records.profile import LARGEST, Profile
from bbox.records.results import Results
from bbox.records.settings import SHARED
from bbox.records.starting import resume
from bbox_host.commands import play_match
from bbox_host.commands.play import report
from bbox_host.errors import UserError
from bbox_host.sim import save_file


def _load(path: Path | None) -> Profile:
    if path is None and not save_file.usual().exists():
        return profile_of({})
    with (path or save_file.usual()).open("rb") as file:
        return profile_of(check(file.read(LARGEST + 1), NAMES))


def _solved(profile: Profile) -> dict[str, dict[str, int | bool]]:
    progress = Progress(profile)
    return {
        Place(pack, number).name: {"seconds": abs(time) - 1, "hinted": time < 0}
        for pack in PACKS
        for number, time in enumerate(progress.times(pack), 1)
        if time
    }


def _daily_tries(profile: Profile) -> dict[str, dict[str, int | bool]]:
    return {
        str(number): dict(zip(("rays", "won", "hinted"), tried, strict=True))
        for number in range(1, daily.LAST + 1)
        if (tried := daily.first_try(profile, number))
    }


def _matches(profile: Profile) -> dict[str, Any]:
    tally = Tally(profile)
    return {"drawn": tally.drawn, "with_a_friend": tally.friends[0], "wins": tally.friends[1:]}


def _in_progress(profile: Profile, spec: GameSpec) -> dict[str, Any]:
    try:
        if spec.name == "match" and not (match := checked(profile, spec)).atoms:
            return play_match.report(match, "over" if match.is_over else "hand-over")
        playthrough = resume(profile, spec)
    except ValueError:
        return {"game": spec.name, "status": "unplayable"}
    field = spec.parts(spec.in_cube(playthrough.puzzle))[0](playthrough.game, False)
    if playthrough.cursor >= 0:
        field.go(playthrough.cursor)
    return report(playthrough, field)


def contents(profile: Profile) -> dict[str, Any]:
    settings = [setting for spec in GAMES for setting in spec.settings]
    begun = [spec for spec in GAMES if profile.puzzle_in_progress(spec.name)]
    results = {name: Results(profile, name) for name in NAMES}
    return {
        "games": {spec.name: _in_progress(profile, spec) for spec in begun},
        "latest": profile.latest(NAMES) or None,
        "played": {name: results[name].played for name in NAMES},
        "won": {name: results[name].won for name in NAMES},
        "streak": {name: results[name].streak for name in NAMES},
        "best": {name: results[name].best for name in NAMES if results[name].best},
        "solved": _solved(profile),
        "daily": _daily_tries(profile),
        "matches": _matches(profile),
        "settings": {setting.key: setting.get(profile) for setting in [*settings, *SHARED]},
    }


def describe(saved: dict[str, Any]) -> str:
    lines: list[str] = []
    for spec in GAMES:
        name, unit = spec.name, spec.unit.decode()
        counts = (saved[key][name] for key in ("won", "played", "streak"))
        form = "{}: solved {}" if name == "puzzles" else "{}: won {} of {}, streak {}"
        lines.append(form.format(name.title(), *counts))
        game = saved["games"].get(name)
        if game and game["status"] == "unplayable":
            lines.append("  In progress: one that this BBOX cannot play")
        elif game and name == "match":
            lines.append("  In progress: " + play_match.describe(game))
        elif game:
            rays = " ".join(f"{port}={result}" for port, result in game["rays"].items())
            known_as = game.get("daily") or game.get("puzzle") or game["code"]
            lines.append(f"  In progress: {known_as}, {rays or 'no rays'}")
        for category, result in sorted(saved["best"].get(name, {}).items()):
            lines.append(f"  Best with {category}: {result} {unit}{'s' * (result != 1)}")
    matches = saved["matches"]
    wins = "player 1 won {}, player 2 won {}".format(*matches["wins"])
    lines.append(f"Matches with a friend: {matches['with_a_friend']}, {wins}")
    lines.append("Solved: " + (" ".join(saved["solved"]) or "none"))
    tries = [f"{n} {'won' if tried['won'] else 'lost'}" for n, tried in saved["daily"].items()]
    lines.append("Daily boxes: " + (", ".join(tries) or "none"))
    lines.append("Settings: " + " ".join(f"{key}={n}" for key, n in saved["settings"].items()))
    return "\n".join(lines)


def run(path: Path | None, as_json: bool) -> None:
    name = path or save_file.usual()
    try:
        saved = contents(_load(path))
    except ValueError as error:
        raise UserError(f"cannot show {name}: it is {error}") from None
    print(json.dumps(saved) if as_json else describe(saved))
