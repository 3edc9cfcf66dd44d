"""What the lessons say. Their puzzles are the ladder's first pack."""

# For each: a title, the pages to read, and the port to ask about. With a port, the atoms are shown
# and the player says how its ray ends. With 0, the player finds the atoms.
#
# After a "|", a page has what to draw, as signs on cells (10 * row + column; ports are on the rim):
#   @ an atom    o a supposed atom    - empty    u reflected here    # pointed out
#   > the path of this port's ray    ! the wedge of a ray that is not explained
LESSONS = (
    (
        b"Straight on",
        (
            b"The disc is an atom. A ray goes into the box at the arrow.",
            b"That port is L2: Left, row 2. T is Top, B is Bottom and R is Right.|#20",
            b"A ray that meets no atom goes straight through, like T1.|>1",
            b"Where does L2 come out?",
            b"Move the cursor there with {move}. Press {enter}.",
        ),
        20,
    ),
    (
        b"Bent",
        (
            b"Just before it would pass an atom, a ray turns away from it, like B3.|>63",
            b"Where does L2 come out?",
        ),
        20,
    ),
    (
        b"Absorbed",
        (
            b"A ray that runs into an atom is absorbed. It never comes out.|>30",
            b"Where does T3 end? Move to the atom that it hits.",
        ),
        3,
    ),
    (
        b"At the door",
        (
            b"A ray's door is the square just inside its port.|#31",
            b"An atom next to the door, along the wall, reflects the ray at once.",
            b"A reflected ray comes out at the port where it went in.",
            b"Where does L3 come out?",
        ),
        30,
    ),
    (
        b"Turned back",
        (
            b"Two atoms, one on each side, turn a ray back. It is reflected.",
            b"Where does B3 come out?",
        ),
        63,
    ),
    (
        b"One atom",
        (
            b"One atom is hidden. Matching marks are the ends of one ray.|#40 #61",
            b"Later, \x84 on the rim marks an absorbed ray, and \x8c a reflected one.",
            b"A wedge inside the wall marks a ray that your atoms do not explain yet.|@24 !40 !61",
            b"Stuck? The menu has HINT. There, a ring is a supposed atom.|o24",
            b"A square is named by row, then column. This is 2,4.|#24",
            b"Put an atom where it bends the ray from L4 to B1.|#40 #61",
        ),
        0,
    ),
    (
        b"Last atom",
        (
            b"R4 was absorbed. The atom could be on any of these.|#46 #41 #42 #43 #44 #45",
            b"Find the one place that suits T2 as well.|#2",
        ),
        0,
    ),
    (
        b"Doors",
        (
            b"T3 came out at L3. Its doors are the squares just inside those ports.|#3 #30 #13 #31",
            b"An atom on a door would absorb it.|o13 >3",
            b"An atom beside a door would reflect it.|o12 u13 >3",
            b"So the 3 squares by each door are empty.|#12 #13 #14 #21 #31 #41",
            b"{note} marks a square empty. Do the doors of R2 too.|-12 -13 -14 -21 -31 -41 #26 #20",
        ),
        0,
    ),
    (
        b"Suppose",
        (
            b"R3 got through, so its doors clear these.|#36 #3 -25 -35 -45 -12 -13 -14",
            b"Suppose an atom were at 1,5. R2 would be reflected.|o15 u25 >26",
            b"But R2 was absorbed, so 1,5 is empty. Try that on other squares.|#26 -15",
        ),
        0,
    ),
    (
        b"Only place",
        (
            b"T5 hugs the wall, so any bend would send it out, like this.|o44 >5",
            b"But it was reflected. Only an atom beside its door can do that.|@14 u15 >5",
            b"That atom would reflect T3 too. But T3 was absorbed.|@14 u13 >3",
            b"Just one square could change that, so it holds an atom. Which?|@14 #3",
        ),
        0,
    ),
    (
        b"Every way",
        (
            b"B5 hugs the wall and was reflected, so 5,4 holds an atom.|@54 u55 >65",
            b"Then T2 has 2 ways to reach B2. One is straight.|@54 >2",
            b"The other takes both the atoms left.|@54 o14 o31 >2",
            b"No way has an atom on these, so they are empty.|@54 #21 #22 #23 #32 #33 #41 #42 #43",
        ),
        0,
    ),
    (
        b"Two rays",
        (
            b"One ray at a time, R1 and R2 settle only this much.|@23 -13 -14 -15 -24 -25 -34 -35",
            b"T5 has 2 ways to be absorbed. Try each against another ray.|@23 #5 #45 #55",
            b"If T5 went this way, R4 would be reflected. It was absorbed.|@23 o55 u45 >5 #46",
            b"That leaves T5 only this way. Now find the last atom.|@23 @45 >5",
            b"Later, try Classic: you fire the rays, and a wrong guess loses.",
        ),
        0,
    ),
)
