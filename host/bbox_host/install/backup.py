"""`bbox backup` and `bbox restore`, and reading the file that --save names."""

import json
import sys
from datetime import date
from itertools import count
from pathlib import Path

from bbox.games.table import NAMES
from bbox.records import learnt
from bbox.records.backup import describe, join, split
from bbox.records.profile import LANGUAGE, LARGEST, SAVE
from bbox.records.save import MAGIC, unpack
from bbox_host import output
from bbox_host.errors import UserError
from bbox_host.install import remote
from bbox_host.install.remote import Remote


def _files_in(path: Path) -> dict[str, bytes]:
    """The files that a backup or a save stands for, by their paths on the board."""
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    if not data.startswith(MAGIC):
        raise UserError(f"{path} is not a BBOX save; `bbox backup` makes one")
    try:
        unpack(data, NAMES)
    except ValueError as error:
        raise UserError(f"the save {path} is {error}; nothing was changed") from None
    try:
        return split(data, NAMES)
    except ValueError:
        raise UserError(f"the learnt wiring in {path} is damaged; nothing was changed") from None


def read(path: Path | None, with_wiring: bool = False) -> dict[str, bytes]:
    """The files to put on a board. Another handheld's wiring could have it drive a button's pin,
    so a backup's is left out unless it is asked for."""
    files = _files_in(path) if path else {}
    if with_wiring and learnt.FILE not in files:
        lack = f"{path} has no learnt wiring" if path else "there is no --save"
        raise UserError(f"{lack}; drop --wiring")
    if not with_wiring and learnt.FILE in files:
        pins = describe(json.loads(files.pop(learnt.FILE)))
        print(f"Leaving out the learnt wiring in {path}: {pins}.")
        print("If this handheld is wired like that and has forgotten it, add --wiring.")
    return files


def language_file(code: str | None) -> dict[str, bytes]:
    """The file for --language, which the game takes into its settings when it next starts."""
    return {LANGUAGE: code.encode()} if code else {}


def restoring(files: dict[str, bytes]) -> list[str]:
    """The scripts that put what read() gave onto a board, keeping what they replace."""
    calls: list[str] = []
    for path, data in files.items():
        calls += [f"receive({piece!r})" for piece in remote.in_pieces(data.hex())]
        calls.append(f"restore({Path(path).name!r})")
    return [remote.tool("saves"), *calls] if calls else []


def _connect(port: str | None, to_write: bool = False) -> Remote:
    board = Remote(remote.find(port))
    survey = board.survey()
    survey.check_is_pico()
    if to_write:
        survey.check_hidden_files()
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


def _write_keeping(path: Path, data: bytes) -> Path | None:
    """Write a backup. If that replaces a different one, return the name under which it is kept."""
    old = path.read_bytes() if path.is_file() and not output.is_stdout(path) else b""
    if old in (b"", data):
        output.write(path, data)
        return None
    kept = output.name_for_a_copy(path)
    output.write(kept, old)
    try:
        output.write(path, data)
    except UserError:
        kept.unlink()
        raise
    return kept


def backup(path: Path | None, port: str | None) -> None:
    path = path or _unused_name()
    _check_replaceable(path)
    board = _connect(port)
    files = {name: bytes.fromhex(text) for name, text in board.ask("saves", "backup()").items()}
    board.run(then_reset=True)
    save, wiring = files.get("save"), learnt.parse(files.get("wiring", b""))
    if save is None and not wiring:
        raise UserError(f"the handheld at {board.port} has no save yet")
    try:
        data = join(save, files.get("wiring", b""), NAMES)
    except ValueError as error:
        fix = f"`mpremote cp :{SAVE} .` copies it as it is"
        raise UserError(f"the handheld's save is {error}, so nothing was written; {fix}") from None
    has_wiring = learnt.FILE in split(data, NAMES)
    kept = _write_keeping(path, data)
    messages = sys.stderr if output.is_stdout(path) else sys.stdout
    if kept:
        print(f"Kept the earlier {path} as {kept}.")
    if wiring and not has_wiring:
        print("The save is so large that the learnt wiring is left out.", file=messages)
    if not output.is_stdout(path):
        held = ["the save"] * (save is not None) + ["the learnt wiring"] * has_wiring
        print(f"Wrote {path}, with {' and '.join(held)}.")


def restore(path: Path, port: str | None, with_wiring: bool = False) -> None:
    files = read(path, with_wiring)
    for line in _connect(port, to_write=True).run(*restoring(files), then_reset=True):
        print(line)
    wiring = ", with its learnt wiring," if with_wiring else ""
    print(f"Restored {path}{wiring} and restarted the handheld.")
