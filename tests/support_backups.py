"""Good and bad saves, on which the handheld, `bbox` and the web page must agree."""

from bbox.records.profile import LARGEST
from bbox.records.save import MAGIC
from support import FIXTURES
from support_install import LEARNT
from support_saves import parts_of, seal, sealed


def holds(whole, some):
    """Whether `whole` has every key and value of `some`, at every depth."""
    if not isinstance(some, dict):
        return whole == some
    return all(key in whole and holds(whole[key], value) for key, value in some.items())


RELEASED = (FIXTURES / "save-v2").read_bytes()
UNPLAYABLE = {"cube": {"game": {"option": 0, "atoms": [999], "moves": "d80a"}}}
UNKNOWN_KEYS = {
    "race": {"played": "often"},
    "settings": {"colour": [1, 2]},
    "classic": {
        "medals": {"gold": 1},
        "best": {"relay": [3, 4]},
        "game": {"option": 8, "atoms": [13, 42], "team": {"size": 2}},
    },
    "puzzles": {"solved": {"mist": [0, 7], "fog": {"1": 7}}},
}

# Each good file, and what must still be in the save after a ray of a new game of Crystal.
GOOD = {path.name: (path.read_bytes(), {}) for path in FIXTURES.glob("save-*") if not path.suffix}
GOOD |= {
    "unknown-keys": (sealed(UNKNOWN_KEYS), UNKNOWN_KEYS),
    "unplayable": (sealed(UNPLAYABLE), UNPLAYABLE),
    "backup": (
        sealed(parts_of(RELEASED) | {"wiring": LEARNT}),
        {"cube": parts_of(RELEASED)["cube"]},
    ),
}
GOOD = dict(sorted(GOOD.items()))

# Each bad file, and its fault.
BAD = {
    "cut-short": (RELEASED[:-1], "damaged"),
    "altered": (RELEASED.replace(b'"played":1', b'"played":2'), "damaged"),
    "only-its-start": (MAGIC, "damaged"),
    "too-large": (sealed({"notes": "x" * LARGEST}), "damaged"),
    "not-json": (seal(MAGIC + b'\2{"classic":'), "damaged"),
    "a-list": (sealed([]), "damaged"),
    "more-won-than-played": (sealed({"classic": {"played": 1, "won": 2}}), "damaged"),
    "a-game-that-is-a-number": (sealed({"classic": {"game": 5}}), "damaged"),
    "version-0": (seal(MAGIC + b"\0{}"), "damaged"),
    "bad-version-1": (seal(MAGIC + b"\1" + b"\xff" * 9), "damaged"),
    "newer": (seal(MAGIC + b"\3{}"), "from a newer BBOX"),
}
BAD_WIRING = sealed(parts_of(RELEASED) | {"wiring": LEARNT | {"buzzer": 10}})
