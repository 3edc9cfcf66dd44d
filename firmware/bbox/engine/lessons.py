"""What the lessons say. Their puzzles are the ladder's first pack."""

# For each: a title, the pages to read, and the port to ask about. With a port, the atoms are shown
# and the player says how its ray ends. With 0, the player finds the atoms.
LESSONS = (
    (
        b"Straight on",
        (b"A ray that meets no atom goes straight through.", b"Where does L2 come out?"),
        20,
    ),
    (
        b"Bent",
        (
            b"Just before it would pass an atom, a ray turns away from it.",
            b"Where does L2 come out?",
        ),
        20,
    ),
    (
        b"Absorbed",
        (b"A ray that runs into an atom is absorbed. It never comes out.", b"How does T3 end?"),
        3,
    ),
    (
        b"At the door",
        (b"An atom beside its first square reflects a ray at once.", b"How does L3 end?"),
        30,
    ),
    (
        b"Turned back",
        (b"Two atoms, one on each side, send a ray back the way it came.", b"How does B3 end?"),
        63,
    ),
    (
        b"One atom",
        (
            b"One atom is hidden. Matching marks are the ends of one ray.",
            b"Put the atom where it bends that ray.",
        ),
        0,
    ),
    (
        b"Last atom",
        (
            b"An absorbed ray could have met the atom in many places.",
            b"Find the one place that suits every ray.",
        ),
        0,
    ),
    (
        b"Doors",
        (
            b"If a ray gets through, the 3 squares by each door are empty.",
            b"Note those first, and see what is left.",
        ),
        0,
    ),
    (
        b"Suppose",
        (
            b"Suppose an atom is on a square, and follow a ray.",
            b"If the ray ends wrongly, that square is empty.",
        ),
        0,
    ),
    (
        b"Only place",
        (
            b"Follow a ray past the empty squares. Does it end wrongly?",
            b"If just one square could change that, it has an atom.",
        ),
        0,
    ),
    (
        b"Every way",
        (
            b"Some rays have only two or three ways to go.",
            b"Whatever all of those ways share must be true.",
        ),
        0,
    ),
    (
        b"Two rays",
        (
            b"When no ray alone helps, try each way of one ray.",
            b"Drop the ways that would spoil another ray.",
        ),
        0,
    ),
)
