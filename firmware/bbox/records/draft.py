"""A draft is the work in a sandbox, or in MAKE A PUZZLE: some cells, and the changes made.

A change is a text such as "13,42", which switches each of those cells on or off. So making it a
second time takes it back.
"""

from bbox import const
from bbox.records.profile import DETAIL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, Callable

    from bbox.records.profile import Profile
    from bbox.seams import Pointer, Record

_PART = const("sandbox")
_KEPT_CHANGES = const(100)  # This many can be undone.


def _cells_of(change: str) -> "list[int]":
    return [int(cell) for cell in change.split(",")]


def _switched(cells: "list[int]", change: str) -> "list[int]":
    return sorted(set(cells) ^ set(_cells_of(change)))


def _read(profile: "Profile", name: str) -> "tuple[Record, Record]":
    """The sandboxes' part of the profile, and one draft's record in it."""
    part: Any = profile.read(_PART)
    part = part if type(part) is dict else {}
    record: Any = part.get(name)
    return part, record if type(record) is dict else {}


class Draft:
    cursor = -1  # The saved cursor, if there was one.
    _has_changed = False  # The profile has yet to be given the latest change.

    def __init__(
        self,
        profile: "Profile",
        name: str,
        allows: "Callable[[list[int]], bool]",
        atoms: "list[int] | None" = None,
    ) -> None:
        """Go on from the save, unless `allows` refuses its cells now or at any step of undo.

        The draft of a puzzle has `atoms`, and starts afresh if those have changed.
        """
        self.profile, self.name, self._atoms = profile, name, atoms
        self.pointer: Pointer = self
        self.cells: list[int] = []  # Those that are switched on.
        self._to_undo: list[str] = []
        self._to_redo: list[str] = []
        record = _read(profile, name)[1]
        self._is_unreadable = bool(record)  # A copy of such a record is kept before it is replaced.
        try:
            cells, cursor = sorted(set(record["cells"])), record.get("cursor")
            histories = record["undo"].split(), record["redo"].split()
            possible = all(type(cell) is int for cell in cells) and allows(cells)
            for changes in histories:
                then = cells
                for change in changes[::-1]:
                    then = _switched(then, change)
                    possible = possible and allows(then)
        except (KeyError, TypeError, ValueError, AttributeError):
            return
        is_of_these_atoms = atoms is None or atoms == record.get("atoms")
        self._is_unreadable = is_of_these_atoms and not possible
        if possible and is_of_these_atoms:
            self.cells, self.cursor = cells, cursor if type(cursor) is int else -1
            self._to_undo, self._to_redo = histories

    def is_blank(self) -> bool:
        return not (self.cells or self._to_undo or self._to_redo)

    def set_cells(self, cells: "list[int]", can_be_undone: bool = True) -> None:
        """Switch these cells on and all others off, as one change."""
        change = ",".join([str(cell) for cell in sorted(set(cells) ^ set(self.cells))])
        if change:
            self._to_undo = (self._to_undo + [change] * can_be_undone)[-_KEPT_CHANGES:]
            self._to_redo = []
            self._make(change)

    def switch(self, cell: int) -> None:
        self.set_cells(_switched(self.cells, str(cell)))

    def rewind(self, back: bool) -> "list[int]":
        """Undo, or else redo. Returns the cells that changed."""
        source, target = (self._to_undo, self._to_redo) if back else (self._to_redo, self._to_undo)
        if not source:
            return []
        target.append(source.pop())
        self._make(target[-1])
        return _cells_of(target[-1])

    def _make(self, change: str) -> None:
        if self._is_unreadable:
            from bbox.records.save import keep_copy_or_protect

            keep_copy_or_protect(self.profile)
            self._is_unreadable = False
        self.cells, self._has_changed = _switched(self.cells, change), True
        self.profile.changed(DETAIL)

    def write_changes(self) -> None:
        """Write the cells only if they have been changed here, and otherwise just the cursor."""
        part, record = _read(self.profile, self.name)
        if self._has_changed:
            self._has_changed = False
            record["cells"] = self.cells
            record["undo"], record["redo"] = " ".join(self._to_undo), " ".join(self._to_redo)
            if self._atoms:
                record["atoms"] = self._atoms
        if record:
            record["cursor"] = self.pointer.cursor
            part[self.name] = record
            self.profile.write(_PART, part)
