"""A backup is a save with a handheld's learnt wiring as one more part.

The `bbox` command and the web page use this. A handheld has no need of it, so it is not installed.
"""

import json

from bbox import const
from bbox.records import learnt
from bbox.records.profile import LARGEST, SAVE, Profile
from bbox.records.save import MAGIC, unpack
from bbox.records.writing import pieces

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Sequence

    from bbox.auto.learning import Learnt
    from bbox.seams import Record

_WIRING = const("wiring")


def profile_of(parts: "Record") -> Profile:
    """A profile that has no file, and is only to be read."""
    no_files: Any = None
    profile = Profile(no_files)
    for name, part in parts.items():
        profile.write(name, part)
    return profile


def pack(parts: "Record") -> bytes:
    return b"".join(pieces(profile_of(parts)))


def check(data: bytes, games: "Sequence[str]") -> "Record":
    """The parts of a backup or a save. Raises ValueError, with the fault in a player's words."""
    if not data.startswith(MAGIC):
        raise ValueError("not a BBOX save")
    parts = unpack(data, games)
    if parts.get(_WIRING) is not None and not learnt.parse(json.dumps(parts[_WIRING]).encode()):
        raise ValueError("damaged in its learnt wiring")
    return parts


def split(data: bytes, games: "Sequence[str]") -> "dict[str, bytes]":
    """A handheld's files, by their paths there, from a backup or a save. It is checked first."""
    parts = check(data, games)
    wiring = parts.pop(_WIRING, None)
    if wiring is None:
        return {SAVE: data}
    return {SAVE: pack(parts), learnt.FILE: json.dumps(wiring).encode()}


def join(save: "bytes | None", wiring: bytes, games: "Sequence[str]") -> bytes:
    """A backup of a handheld's two files. Raises ValueError if the save cannot be read.

    A backup must open wherever a save does, so the wiring is left out if it would not fit.
    """
    parts = {} if save is None else unpack(save, games)
    if _WIRING in parts:  # A backup was copied there by hand, and this is not the wiring in use.
        del parts[_WIRING]
        save = None
    whole = learnt.parse(wiring)
    if whole:
        both = pack(dict(parts, **{_WIRING: whole}))
        if len(both) <= LARGEST:
            return both
    return save or pack(parts)


def describe(wiring: "Learnt") -> str:
    """Its pins, by which a player can tell whose wiring it is."""
    inputs, buzzer = wiring["inputs"], wiring["buzzer"]
    pins = ["display GP%d and GP%d" % (wiring["sda"], wiring["scl"])]
    pins += ["%s GP%d" % (name.upper(), inputs[name][0]) for name in learnt.ORDER if name in inputs]
    return ", ".join(pins + ["no buzzer" if buzzer is None else "buzzer GP%d" % buzzer])
