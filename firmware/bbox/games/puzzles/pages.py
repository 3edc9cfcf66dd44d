"""What the lessons say. Their puzzles are the first pack of the ladder.

A lesson is its title, its pages, and what it says when it is solved. A page is its words and its
directions, which are verbs with the ports or squares that they apply to.

These verbs draw on the box:
    point   frames ports, and puts a small diamond on squares
    ring    shows atoms that are only supposed
    path    shows the paths of rays, through the rings and the atoms that are on the box
    wedge   shows the wedge of a ray that the player's idea does not fit

These change the game:
    cursor  moves the cursor
    empty   notes squares as empty

With one of these, the page turns only when the player has done what it asks:
    fire    fire this ray
    answer  go to where this ray ends. A lesson that asks this shows its atoms.
    place   put an atom here
    dash    note these squares as empty
    try     note this square with a question mark

This module is in memory only while a lesson is being opened.
"""

from bbox import const
from bbox.engine.game import EMPTY, GUESS, MAYBE
from bbox.ui.glyphs import BALL, BURST, RING, SPOT, U_TURN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Cells = tuple[int, ...]

_SIZE = const(5)
_MARKS = {b"place": GUESS, b"dash": EMPTY, b"try": MAYBE}  # What these verbs ask for.
_ICONS = {
    b"{atom}": BALL,
    b"{ring}": RING,
    b"{spot}": SPOT,
    b"{absorbed}": BURST,
    b"{reflected}": U_TURN,
}

LESSONS = (
    (
        b"Fire",
        (
            (b"Welcome to Black Box!\n\nPress {enter} to fire a ray.", b"cursor T1; fire T1"),
            (b"It went straight through. Two matching signs mark its ends.", b"path T1"),
            (b"Use {move} to go to the top 2. Fire with {enter}.", b"fire T2"),
            (b"Rays go in and come out at the numbers, called ports.", b"path T2"),
            (
                b"Where will this ray come out? Go to that number. Press {enter}.",
                b"cursor 2,1; answer L2",
            ),
        ),
        b"Right! It goes straight across.",
    ),
    (
        b"Bent",
        (
            (b"The {atom} is an atom. Press {enter} to fire a ray near it.", b"cursor B3; fire B3"),
            (b"Just before it would pass an atom, a ray turns away.", b"path B3"),
            (b"Ports have names. This ray went from B3, Bottom 3, to L4, Left 4.", b"path B3"),
            (
                b"Where will L2 come out? Go to that number. Press {enter}.",
                b"cursor 2,1; answer L2",
            ),
        ),
        b"Right! It turns up to T3.",
    ),
    (
        b"Absorbed",
        (
            (b"Press {enter} to fire straight at the atom.", b"cursor L3; fire L3"),
            (b"The atom absorbed it, so it never came out. Its sign is {absorbed}.", b"path L3"),
            (b"Where will T3 end? Go to that square. Press {enter}.", b"cursor 1,3; answer T3"),
        ),
        b"Right! T3 is absorbed too.",
    ),
    (
        b"Reflected",
        (
            (b"Press {enter} to fire a ray right next to the atom.", b"cursor L1; fire L1"),
            (
                b"It came back out at its own port. It was reflected. Its sign is {reflected}.",
                b"path L1",
            ),
            (
                b"A ray's first square is its door. An atom beside the door reflects it.",
                b"point L1 1,1",
            ),
            (
                b"Where will L3 come out? Go to that number. Press {enter}.",
                b"cursor 3,1; answer L3",
            ),
        ),
        b"Right! L3 is reflected at its door.",
    ),
    (
        b"Turn back",
        (
            (b"Press {enter} to fire between the two atoms.", b"cursor T3; fire T3"),
            (b"An atom on each side turns a ray back. It is reflected.", b"path T3"),
            (b"Suppose a third atom {ring} were here. It would absorb T3.", b"ring 2,3; path T3"),
            (b"An atom straight ahead always beats atoms beside it.", b"ring 2,3; path T3"),
            (
                b"Where will B3 come out? Go to that number. Press {enter}.",
                b"cursor 5,3; answer B3",
            ),
        ),
        b"Right! B3 is turned back too.",
    ),
    (
        b"One atom",
        (
            (b"Now the atom is hidden. One ray was fired, and went from L4 to B1.", b"point L4 B1"),
            (b"So it turned on this square, away from the atom.", b"point L4 B1 4,1"),
            (
                b"Go to the square where the atom must be. Press {enter}.",
                b"point L4 B1 4,1; cursor 3,3; place 3,2",
            ),
        ),
        b"Right! It is at 3,2: row 3, column 2.",
    ),
    (
        b"Ideas",
        (
            (
                b"R4 was absorbed, so the one atom is on one of these.",
                b"point R4 4,1 4,2 4,3 4,4 4,5",
            ),
            (b"Try an idea. Note a ? here: use {note} twice.", b"cursor 4,4; try 4,4"),
            (
                b'Your idea absorbs R4. On that port you will see "Idea: fits".',
                b"point R4; path R4",
            ),
            (b"A wedge inside the wall marks a ray that does not fit.", b"wedge T2"),
            (b'T2 was absorbed. On that port you will see "Idea: B2".', b"point T2; path T2"),
            (
                b"Find the square that fits both. {enter} places an atom, or lifts it.",
                b"cursor 3,3",
            ),
        ),
        b"Right! It absorbs both rays.",
    ),
    (
        b"Doors",
        (
            (b"T3 came out at L3, so it got through both of these doors.", b"point T3 L3 1,3 3,1"),
            (
                b"An atom {ring} on a door would have absorbed it.",
                b"point T3 L3; ring 1,3; path T3",
            ),
            (
                b"An atom beside the empty door would have reflected it.",
                b"point T3 L3; empty 1,3 3,1; ring 1,2; path T3",
            ),
            (
                b"So the 3 squares at each door are empty. A dash notes that.",
                b"point T3 L3; empty 1,2 1,4 2,1 4,1",
            ),
            (
                b"R2 came out at L2. Note each {spot} as empty with {note}.",
                b"point R2 L2; cursor 2,4; dash 1,1 1,5 2,5 3,5",
            ),
            (
                b"Only one square can absorb T1 now. Place an atom there with {enter}.",
                b"point T1; place 5,1",
            ),
            (b"If you get stuck, open the menu with {menu} and pick HINT.", b""),
            (
                b"Two atoms are left. First find the one that turns T3 to L3.",
                b"point T3 L3; cursor 3,3",
            ),
        ),
        b"Right! Every ray is explained.",
    ),
    (
        b"Suppose",
        (
            (
                b"R3 came out at T3, so the squares at its doors are empty.",
                b"point R3 T3; empty 2,5 3,5 4,5 1,2 1,3 1,4",
            ),
            (b"Suppose an atom {ring} were at 1,5, beside the door of R2.", b"point R2; ring 1,5"),
            (
                b"That door, 2,5, is empty. So R2 would be reflected.",
                b"point R2; ring 1,5; path R2",
            ),
            (
                b"But R2 was absorbed. So note 1,5 as empty with {note}.",
                b"point R2; cursor 1,5; dash 1,5",
            ),
            (b"Take care! That works only if you know that the door is empty.", b"point R2"),
            (
                b"An atom at 2,4 would send T5 to R1, but it was absorbed.",
                b"point T5; ring 2,4; path T5",
            ),
            (
                b"Any bend sends T5 out. Place the atom that absorbs it: {enter}",
                b"point T5; empty 2,4; place 5,5",
            ),
            (
                b"Two atoms are left. First find the one that turns R3 to T3.",
                b"point R3 T3; cursor 3,3",
            ),
        ),
        b"Right! Every ray is explained.",
    ),
    (
        b"The wall",
        (
            (
                b"T5 runs along the wall, so any bend sends it out, like this.",
                b"point T5; ring 4,4; path T5",
            ),
            (
                b"T5 was reflected, so an atom is beside its door. Place it: {enter}",
                b"point T5; cursor 3,3; place 1,4",
            ),
            (b"That atom is beside the door of T3 too. But T3 was absorbed.", b"point T3"),
            (
                b"An atom ahead beats one beside. Place that atom with {enter}.",
                b"point T3; cursor 3,3; place 1,3",
            ),
            (b"One atom is left. Find where it turns B2 to R4.", b"point B2 R4; cursor 3,3"),
        ),
        b"Right! Every ray is explained.",
    ),
    (
        b"Two ways",
        (
            (
                b"B5 is by the wall and was reflected. Place its atom with {enter}.",
                b"point B5; cursor 3,3; place 5,4",
            ),
            (b"T2 has 2 ways to reach B2. Way 1 is straight.", b"point T2 B2; path T2"),
            (
                b"Way 2 takes both of the atoms that are left.",
                b"point T2 B2; ring 1,4 3,1; path T2",
            ),
            (
                b"Neither way has an atom on these, so they are empty.",
                b"point T2 B2; empty 1,1 1,2 1,3 2,1 2,2 2,3 3,2 3,3 4,1 4,2 4,3 5,1 5,2 5,3",
            ),
            (
                b"Only one square can absorb T1 now. Place an atom there with {enter}.",
                b"point T1; cursor 3,3; place 3,1",
            ),
            (b"One atom is left. Which way must T2 go now?", b"point T2 B2; cursor 3,3"),
        ),
        b"Right! T2 goes the long way.",
    ),
    (
        b"Two rays",
        (
            (
                b"R1 came out at T4. Place the atom that bent it with {enter}.",
                b"point R1 T4; cursor 3,3; place 2,3",
            ),
            (
                b"R1 went by these, so they are empty.",
                b"point R1 T4; empty 1,3 1,4 1,5 2,4 2,5",
            ),
            (
                b"R2 was absorbed. An atom at 3,4 or 3,5 would stop that.",
                b"point R2; empty 3,4 3,5",
            ),
            (b"So T5 has 2 ways to be absorbed: on one of these.", b"point T5 4,5 5,5"),
            (
                b"If T5 went on to 5,5, the door of R4 would be empty.",
                b"point T5; ring 5,5; path T5",
            ),
            (b"Then R4 would be reflected. But it was absorbed.", b"point R4; ring 5,5; path R4"),
            (
                b"That leaves one way for T5. Place its atom with {enter}.",
                b"point T5 R4; cursor 3,3; place 4,5",
            ),
            (b"One atom is left. It must suit T1, L2 and L3.", b"point T1 L2 L3; cursor 3,3"),
        ),
        b"Right! That was the last lesson.",
    ),
)


class Page:
    """Its words, and the cells of each verb. It has no methods, which would keep LESSONS alive."""

    text = b""
    point: "Cells" = ()
    ring: "Cells" = ()
    path: "Cells" = ()
    wedge: "Cells" = ()
    cursor: "Cells" = ()
    empty: "Cells" = ()
    fire: "Cells" = ()
    answer: "Cells" = ()
    to_mark: "Cells" = ()  # The squares of place, dash or try,
    mark = GUESS  # and the mark that the player must put on them.


def cell_named(name: bytes) -> int:
    """The cell of a port such as T3, or of a square such as 2,4."""
    side, number, far = name[:1], int(name[-1:]), _SIZE + 1
    if side in b"TB":
        return number if side == b"T" else 10 * far + number
    if side in b"LR":
        return 10 * number if side == b"L" else 10 * number + far
    return 10 * int(side) + number


def read_directions(script: bytes) -> "dict[bytes, list[int]]":
    """Each verb of a page, with its cells."""
    clauses = [clause.split() for clause in script.split(b";") if clause]
    return {words[0]: [cell_named(name) for name in words[1:]] for words in clauses}


def _read_page(text: bytes, script: bytes) -> Page:
    page = Page()
    for name, icon in _ICONS.items():
        if name in text:
            text = text.replace(name, bytes((icon,)))
    page.text = text
    for verb, cells in read_directions(script).items():
        if verb in _MARKS:
            page.to_mark, page.mark = tuple(cells), _MARKS[verb]
        else:
            setattr(page, verb.decode(), tuple(cells))
    return page


def read(number: int) -> "tuple[bytes, list[Page], bytes]":
    """A lesson's title as it is shown, its pages, and what it says when it is solved."""
    topic, pages, praise = LESSONS[number - 1]
    title = b"%d/%d %s" % (number, len(LESSONS), topic.upper())
    return title, [_read_page(text, script) for text, script in pages], praise
