"""Everything that a lesson says is checked against the layouts that the solver finds."""

from dataclasses import dataclass

import pytest

from bbox import content
from bbox.engine.rays import ABSORBED, new_box, trace
from bbox.engine.solver import Search
from bbox_host.notation import port_names
from support import clues_of, finish

SIZE = 5
LESSONS = range(1, content.count("lessons") + 1)
PORTS = {name: port for port, name in port_names(SIZE).items()}


def cells(names):
    return [PORTS.get(name) or int(name.replace(",", "")) for name in names.split()]


def result(atoms, port):
    """As a lesson would say it: "absorbed", "reflected" or the exit's name."""
    [start] = cells(port)
    end = trace(new_box(SIZE, atoms), start)
    return "absorbed" if end == ABSORBED else "reflected" if end == start else port_names(SIZE)[end]


@dataclass
class Moment:
    """One page, and what the player knows on coming to it."""

    clues: object
    text: str
    directions: dict
    atoms: list
    empty: list

    def layouts(self, rays="", atoms=(), empty=()):
        """Those that fit some of the puzzle's rays, what is known, and these suppositions."""
        ports = cells(rays) if isinstance(rays, str) else rays
        chosen = [ray for ray in self.clues.rays if set(ray) & set(ports)]
        search = Search(SIZE, self.clues.count, chosen, {*self.atoms, *atoms})
        finish(search.examples(10_000))
        return [fit for fit in search.fits if not set(fit) & {*self.empty, *empty}]

    def would(self, port, atoms=None, empty=""):
        """Every result that a ray could have with the supposed atoms, wherever the others are."""
        supposed = cells(atoms) if atoms else self.directions["ring"]
        return {result(layout, port) for layout in self.layouts("", supposed, cells(empty))}

    def drawn(self, port):
        """The result of the path on the page."""
        assert cells(port) == self.directions["path"]
        return result(self.atoms + self.directions.get("ring", []), port)

    def gave(self, port):
        """The result that the player can see on the rim."""
        assert any(cells(port)[0] in ray for ray in self.clues.rays)
        return result(self.clues.atoms, port)

    def atoms_left(self):
        return self.clues.count - len(self.atoms)

    def ways(self, port):
        """The different paths by which a ray could get its result."""
        paths = set()
        for layout in self.layouts(port):
            self.path = []
            trace(new_box(SIZE, layout), cells(port)[0], self)
            paths.add(tuple(self.path))
        return paths

    def reach(self, cell):
        self.path.append(cell)


def moments(number):
    clues = clues_of(f"lessons-{number}")
    pages = [
        (text.decode("latin-1"), said)
        for said, [text, *_] in content.pages(f"lessons-{number}")[1:]
    ]
    atoms, empty = list(clues.atoms) if "answer" in pages[-1][1] else [], []
    for text, directions in pages:
        yield Moment(clues, text, directions, atoms, empty)
        atoms = atoms + directions.get("place", [])
        empty = empty + directions.get("empty", []) + directions.get("dash", [])


@pytest.mark.parametrize("number", LESSONS)
def test_each_square_that_a_page_settles_follows_from_the_rays_that_it_points_at(number):
    for page in moments(number):
        wanted = page.directions
        layouts = page.layouts(wanted.get("point", []))
        assert page.clues.atoms in layouts
        for layout in layouts:
            assert set(wanted.get("place", [])) <= set(layout), page.text
            assert not set(wanted.get("empty", []) + wanted.get("dash", [])) & set(layout)


# For each lesson: some words of a page, and what must be true for the page to say them.
CLAIMS = {
    1: {"straight through": lambda p: p.drawn("T1") == "B1"},
    2: {"turns away": lambda p: p.drawn("B3") == "L4"},
    3: {"It stops": lambda p: p.drawn("L3") == "absorbed"},
    4: {"cannot get in": lambda p: p.drawn("L1") == "reflected" and p.ways("L3") == {(30,)}},
    5: {
        "send it back": lambda p: p.drawn("T3") == "reflected",
        "ahead would stop it": lambda p: p.drawn("T3") == "absorbed",
    },
    6: {
        "from L4 to B1": lambda p: p.gave("L4") == "B1",
        "turned on this square": lambda p: p.ways("L4") == {(41, 61)},
    },
    7: {
        "R4 was absorbed, so the one atom is on one of these": lambda p: (
            p.gave("R4") == "absorbed"
            and p.layouts("R4") == [[cell] for cell in p.directions["point"][1:]]
        ),
        "absorbs R4, so it fits": lambda p: p.would("R4", "4,4") == {p.gave("R4")},
        "a ray that does not fit": lambda p: p.gave("T2") not in p.would("T2", "4,4"),
        "T2 was absorbed, but your idea lets it out at B2": lambda p: (
            p.gave("T2") == "absorbed" and p.would("T2", "4,4") == {"B2"}
        ),
    },
    8: {
        "T3 came out at L3": lambda p: p.gave("T3") == "L3",
        "would have absorbed": lambda p: p.would("T3") == {"absorbed"},
        "empty door would have reflected": lambda p: p.would("T3", empty="1,3") == {"reflected"},
        "R2 came out at L2": lambda p: p.gave("R2") == "L2",
        "Only one square can absorb T1": lambda p: p.ways("T1") == {(51,)},
        "Two atoms are left. First find the one that turns T3": lambda p: (
            p.atoms_left() == 2 and p.ways("T3") == {(33, 30)}
        ),
    },
    9: {
        "R3 came out at T3": lambda p: p.gave("R3") == "T3",
        "2,5, is empty. So R2 would be reflected": lambda p: (
            25 in p.empty and p.would("R2") == {"reflected"}
        ),
        "R2 was absorbed": lambda p: p.gave("R2") == "absorbed",
        "only if the door is empty": lambda p: result([15, 25], "R2") == "absorbed",
        "would send T5 to R1, but it was absorbed": lambda p: (
            p.would("T5") == {"R1"} and p.gave("T5") == "absorbed"
        ),
        "Any bend sends T5 out": lambda p: p.ways("T5") == {(55,)},
        "Two atoms are left. First find the one that turns R3": lambda p: (
            p.atoms_left() == 2 and p.ways("R3") == {(33, 3)}
        ),
    },
    10: {
        "any bend sends it out": lambda p: (
            p.drawn("T5") == "R3"
            and {result(each, "T5") for each in p.layouts("", (), [14])}
            == {"R1", "R2", "R3", "R4", "B5", "absorbed"}
        ),
        "T5 was reflected": lambda p: p.gave("T5") == "reflected",
        "T3 was absorbed": lambda p: p.gave("T3") == "absorbed",
        "One atom is left. Find where it turns B2 to R4": lambda p: (
            p.atoms_left() == 1 and p.gave("B2") == "R4" and len(p.layouts("B2")) == 1
        ),
    },
    11: {
        "was reflected": lambda p: p.gave("B5") == "reflected",
        "T2 has 2 ways to reach B2": lambda p: len(p.ways("T2")) == 2 and p.drawn("T2") == "B2",
        "takes both of the atoms": lambda p: (
            p.drawn("T2") == "B2" and len(p.directions["ring"]) == p.atoms_left() == 2
        ),
        "Only one square can absorb T1": lambda p: p.ways("T1") == {(31,)},
        "One atom is left": lambda p: p.atoms_left() == len(p.layouts("T2")) == 1,
    },
    12: {
        "R1 came out at T4": lambda p: p.gave("R1") == "T4",
        "R2 was absorbed. An atom at 3,4 or 3,5 would stop that": lambda p: (
            p.gave("R2") == "absorbed"
            and "absorbed" not in p.would("R2", "3,4") | p.would("R2", "3,5")
        ),
        "T5 has 2 ways to be absorbed": lambda p: p.ways("T5") == {(45,), (55,)},
        "went on to 5,5, the door of R4 would be empty": lambda p: (
            p.drawn("T5") == "absorbed" and p.would("R4", empty="4,5") == {"reflected"}
        ),
        "R4 would be reflected. But it was absorbed": lambda p: (
            p.drawn("R4") == "reflected" and p.gave("R4") == "absorbed"
        ),
        "One atom is left": lambda p: p.atoms_left() == len(p.layouts("T1 L2 L3")) == 1,
    },
}


@pytest.mark.parametrize("number", LESSONS)
def test_what_a_lesson_claims_is_true(number):
    pages = list(moments(number))
    for words, holds in CLAIMS[number].items():
        [page] = [page for page in pages if words in page.text]
        assert holds(page), page.text
    for page in pages:
        if any(word in page.text for word in ("would", "was absorbed", "was reflected")):
            assert any(words in page.text for words in CLAIMS[number]), "add its claim here"


def test_a_supposition_proves_nothing_until_the_door_is_known_to_be_empty():
    first, *_ = moments(9)
    assert first.would("R2", "1,5") == {"reflected", "absorbed"}
