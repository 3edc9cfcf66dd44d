"""The profile is all that is saved, and it decides when that is written.

Flash wears, and a Pico hears no button while it erases, so each kind of change waits as long as it
safely can. The web page writes every change at once.

It has named parts, which docs/reference.md describes. Each is held as its JSON text, which takes a
third of the room. Whoever changes a part reads it afresh and changes only their own keys, so keys
that this release does not know are left as they are.
"""

import json

from bbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from bbox.platform import Files
    from bbox.seams import Puzzle, Work

SAVE = "bbox-data/save"
LANGUAGE = "bbox-data/language"  # An installer leaves a code here, for the next start to take.
LARGEST = const(24_000)  # room.py keeps the file within this many bytes.

# The kinds of change. Each one's number is how long after the last key it is written.
ENDING = const(-2)  # This is an outcome, such as a game's end, of which a spare copy is made.
OUTCOME = const(-1)  # An answer or a hint is written before it is shown.
MOVE = const(0)  # A ray, or a game that was begun or left, is written just after it is shown.
DETAIL = const(1_500)  # A run of notes or settings is written once, at a pause.
TRIVIAL = const(1 << 29)  # This waits for any other change, or for the display to dim.


class Profile:
    HEAD = b"BBOX\x02"  # Its file starts with four letters and a version, and ends with a CRC.

    # settings.py keeps these up to date, so that a game need not read the settings' part.
    fair: int
    contrast: int
    sound: int
    motion: int
    ideas: int

    is_new = False  # There was no file at power-up.
    protected = False  # A file that must be kept could not be moved, so it is never replaced.
    failed = False  # The last save did not succeed.

    def __init__(self, files: "Files") -> None:
        self.files = files
        self.parts: dict[str, bytes] = {}
        self.overruled: dict[str, Any] = {}  # Settings from the command line, which are not saved.
        self.work: Work | None = None  # The game or the sandbox that is open.
        self.differs = True  # The parts are not what the file holds.
        self.due = TRIVIAL  # The most urgent change that has not been written. The app obeys it.

    def read(self, name: str) -> "Any":
        """A copy of a part, which is an empty dict if there is none."""
        return json.loads(self.parts.get(name, b"{}"))

    def write(self, name: str, part: "Any", change: int = TRIVIAL) -> None:
        text = json.dumps(part, separators=(",", ":")).encode()
        if text != self.parts.get(name):
            self.parts[name], self.differs = text, True
        self.changed(change)

    def changed(self, change: int) -> None:
        if change < self.due:
            self.due = change

    def puzzle_in_progress(self, name: str) -> "Puzzle | None":
        """The puzzle of a game's saved record, if it has one. Only starting.py checks it."""
        record = b'"game"' in self.parts.get(name, b"") and self.read(name).get("game")
        if not record:
            return None
        layout = record.get("option"), record.get("atoms")
        return record.get("puzzle") or record.get("daily") or layout

    def latest(self, games: "list[str]") -> str:
        """Which of these games has the one in progress that was played last, or ""."""
        for name in list(self.read("latest")) + games:
            if name in games and self.puzzle_in_progress(name):
                return name
        return ""

    def collect(self) -> None:
        """Bring the parts up to date with the work that is open."""
        if self.work:
            self.work.write_changes()

    def put_work_away(self) -> None:
        if self.work:
            self.collect()
            self.work = None
            self.changed(MOVE)

    def save(self) -> None:
        """Write the file now, unless it would be the same. This is for when power may be lost."""
        self.collect()
        self.due = TRIVIAL
        if self.differs:
            from bbox.records.writing import write_file

            self.differs = self.failed = not write_file(self, SAVE, LARGEST)

    def save_with_spare(self) -> None:
        """Save, and have the spare copy made, which outlives an update of the handheld."""
        self.save()
        self.files.keep_spare()
