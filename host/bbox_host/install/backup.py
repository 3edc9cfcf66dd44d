"""`bbox backup` and `bbox restore`, and reading the file that --save names.

A backup is an ordinary save. If the handheld has learnt its wiring, the save has that as one more
part, called "wiring".
"""

import json
from datetime import date
from itertools import count
from pathlib import Path

from bbox.auto import learnt
from bbox.games import GAMES
from bbox.records.profile import Profile
from bbox.records.reading import unpack
from bbox.records.save import LARGEST, MAGIC, SAVE, pack
from bbox_host import output
from bbox_host.errors import UserError
from bbox_host.install import remote
from bbox_host.install.remote import Remote

_WIRING = "wiring"


def read(path: Path) -> dict[str, bytes]:
    """The files that a backup or a save stands for, by their paths on the board."""
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    if not data.startswith(MAGIC):
        raise UserError(f"{path} is not a BBOX save; `bbox backup` makes one")
    try:
        profile = unpack(data, GAMES)
    except ValueError as error:
        raise UserError(f"the save {path} is {error}; nothing was changed") from None
    wiring = profile.parts.pop(_WIRING, None)
    if wiring is None:
        return {SAVE: data}
    text = json.dumps(wiring).encode()
    if not learnt.parse(text):
        raise UserError(f"the learnt wiring in {path} is damaged; nothing was changed")
    return {SAVE: pack(profile), learnt.FILE: text}


def restoring(files: dict[str, bytes]) -> list[str]:
    """The scripts that put what read() gave onto a board, keeping what they replace."""
    calls = [f"restore({Path(path).name!r}, {data.hex()!r})" for path, data in files.items()]
    return [remote.tool("saves"), *calls] if calls else []


def _connect(port: str | None) -> Remote:
    board = Remote(remote.find(port))
    board.survey().check_is_pico()
    return board


def _unused_name() -> Path:
    names = (f"bbox-{date.today()}{f'-{n}' if n > 1 else ''}.save" for n in count(1))
    return next(path for path in map(Path, names) if not path.exists())


def _check_replaceable(path: Path) -> None:
    if path.is_dir():
        raise UserError(f"{path} is a folder; give the backup a file's name")
    if path.is_file() and not output.is_stdout(path):
        with path.open("rb") as file:
            if not MAGIC.startswith(file.read(len(MAGIC))):
                raise UserError(f"{path} exists, and is not a save; give the backup another name")


def _joined(save: bytes | None, wiring: object) -> bytes:
    """A backup of a save and a wiring. Raises ValueError if the save cannot be read."""
    profile = Profile({}, GAMES) if save is None else unpack(save, GAMES)
    if save and not wiring:
        return save
    profile.parts[_WIRING] = wiring
    return pack(profile)


def backup(path: Path | None, port: str | None) -> None:
    path = path or _unused_name()
    _check_replaceable(path)
    board = _connect(port)
    files = {name: bytes.fromhex(text) for name, text in board.ask("saves", "backup()").items()}
    board.run(then_reset=True)
    save, wiring = files.get("save"), learnt.parse(files.get(_WIRING, b""))
    if save is None and not wiring:
        raise UserError(f"the handheld at {board.port} has no save yet")
    try:
        data = _joined(save, wiring)
    except ValueError as error:
        fix = f"`mpremote cp :{SAVE} .` copies it as it is"
        raise UserError(f"the handheld's save is {error}, so nothing was written; {fix}") from None
    output.write(path, data)
    if not output.is_stdout(path):
        print(f"Wrote {path}, with the save{' and the learnt wiring' if wiring else ''}.")


def restore(path: Path, port: str | None) -> None:
    files = read(path)
    for line in _connect(port).run(*restoring(files), then_reset=True):
        print(line)
    wiring = ", with its learnt wiring," if learnt.FILE in files else ""
    print(f"Restored {path}{wiring} and restarted the handheld.")
