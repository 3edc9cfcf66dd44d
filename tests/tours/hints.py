"""Every sentence of a hint or a review, on small boxes so that the work behind it is quick."""

from itertools import chain

from bbox.engine.game import EMPTY, GUESS
from bbox_host.notation import port_names
from support_solver import result_of

# A pattern, its rays, and the box row by row. An atom is "O" once found and "o" until then, and
# any other square is "." if it is known to be empty and "?" if not.
_REASONS = (
    ("doors", "R1", "?.? oo? ?o?"),
    ("last atoms", "B2", "??? ??? ??o"),
    ("last atoms", "L3", "o?? ?.. ??O"),
    ("last atoms", "R3", "??o? ?.?? ???? o???"),
    ("no room", "R1", "o.. ..o ..O"),
    ("one each", "T5 R4 T1", "?????? ?????o ?????o ??O?O? ?????? ?o????"),
    ("one way", "B1", ".?o ?.? ..."),
    ("one way", "B2", "o.. o.o .?."),
    ("one way", "B2", "o.. oo. ?.?"),
    ("one way", "B3", "??? ??o oO?"),
    ("one way", "L4", "?.o?o ??o?? .???? ..... ?.o.."),
    ("one way", "R1", "?.? oo? ?o?"),
    ("one way", "R1", "o?. ?.o ??."),
    ("one way", "R2", "?.? oO. ?o?"),
    ("one way", "R2", "oo. ??? ?.?"),
    ("one way", "T3", "o?? ?.. o.?"),
    ("only place", "B3", "o.. o.. ..o"),
    ("only place", "L2", ".oo ... ..."),
    ("only place", "T1", "oO? ??? ???"),
    ("only place", "T3", "?o. ..O ..."),
    ("suppose", "B1", ".?? o.? .?."),
    ("suppose", "L1", "..o .?? o?."),
    ("suppose", "L2", "o?? ?oo .??"),
    ("together", "R1 T2", "???? o?o. ??.O ..?O"),
    ("together", "R2 T3", "..o.? o.... ..... ...o? ...??"),
    ("together", "R3 B3", "??? ??? ??o"),
    ("together", "T1 L1", "?o? .?? .o."),
    ("every way", "T2", "...o .... o..? ..oo"),
)
_SIX_ATOMS = "2,4 3,7 5,5 6,8 7,4 8,6"
_TWIN = "T1 T2 T3 T4 B1 B2 B3 B4 L1 L2 L3 L4 R1 R2 R3 R4", "O..O .o?. .??. O..O"


def _squares(box, signs):
    rows = enumerate(box.split(), 1)
    return [10 * y + x for y, row in rows for x, sign in enumerate(row, 1) if sign in signs]


def _begin(tour, rays, box):
    size = len(box.split())
    layout = " ".join(f"{cell // 10},{cell % 10}" for cell in _squares(box, "oO"))
    tour.begin("crystal", layout=layout, size=size)
    ports = {name: port for port, name in port_names(size).items()}
    for name in rays.split():
        tour.play.game.play(ports[name])
    tour.play.game.put(_squares(box, "O"), GUESS)
    tour.play.game.put(_squares(box, "."), EMPTY)


def _unopened_hint(tour, box):
    """A hint that has not begun its work, and for which every square is certain."""
    play, load = tour.play, tour.firmware.load
    view = load("bbox.play.flat_hint").FlatHint(play, play.field)
    view.task, view.advises = None, False
    certain = _squares(box, "oO"), _squares(box, ".?")
    return view, load("bbox.engine.reasoning.hints").Hint(play.game, play.field.long_name, *certain)


def _read(tour, view, pages):
    view.pages = pages
    view.turn()
    tour.show(view)
    tour.look_round()


def _hint(tour):
    tour.press("hint")
    tour.look_round()


def reasons(tour):
    """A hint would often choose a simpler step, so each is picked out by its pattern."""
    patterns = tour.firmware.load("bbox.engine.reasoning.patterns")
    wording = tour.firmware.load("bbox.engine.reasoning.wording")
    for pattern, rays, box in _REASONS:
        _begin(tour, rays, box)
        game = tour.play.game
        fired, marks = (
            zip(game.shots, game.results, strict=True),
            (game.guesses(), game.guesses(EMPTY)),
        )
        known = patterns.Evidence(game.size, len(game.atoms), fired, *marks)
        steps = chain(
            patterns.singles(known, known.rays), *(patterns.several(known, n) for n in (2, 3))
        )
        step = next(step for step in steps if step and step.pattern == pattern)
        step.rays = [wording.as_fired(known, end)[0] for end in step.ends]
        step.pages = wording.pages(known, step)
        view, hint = _unopened_hint(tour, box)
        _read(tour, view, hint.explanation(step))


def no_reason(tour):
    for box in ("o?? ??? ???", "O?? ??? ???"):
        _begin(tour, "T1", box)
        view, hint = _unopened_hint(tour, box)
        _read(tour, view, hint.last_resort())


def wrong_marks(tour):
    _begin(tour, "T1 T2 T3 L1 L2 L3", "o?o ??? ???")
    for squares in ("1,2 2,1", "1,2"):
        tour.enter(squares)
        _hint(tour)
        tour.note(squares, 2)
        _hint(tour)
    for squares in ("1,1 1,3", "1,1"):
        tour.note(squares)
        _hint(tour)


def advice(tour):
    _begin(tour, "T1 T2 T3 L1 L2 L3", "o?? ??? ???")
    for _ in range(3):
        _hint(tour)
    _begin(tour, *_TWIN)
    _hint(tour)
    tour.begin("classic", layout="4,4", rays=1)
    tour.enter("T1")
    for _ in range(4):
        _hint(tour)
    tour.begin("crystal", layout=_SIX_ATOMS)
    _hint(tour)
    tour.begin("classic", atoms=7)
    _hint(tour)


def _review(tour):
    if not tour.play.game.status:
        tour.press("quit")
    tour.choose("REVIEW")
    tour.press("down right " * tour.view.count)
    tour.home()


def reviews(tour):
    for rays, places in [
        (8, "T4 L4 T1 4,4"),
        (8, "T4 1,1"),
        (8, "T4 5,4"),
        (8, "T4 4,4"),
        (1, "T4 T5"),
    ]:
        tour.begin("classic", layout="4,4", rays=rays)
        tour.enter(places)
        _review(tour)
    for places, hinted in [
        ("T2 L2 2,2", True),
        ("T2 L2 1,1", False),
        ("T2 1,2", False),
        ("T2 2,2", False),
    ]:
        _begin(tour, "", "??? ?o? ???")
        tour.enter(places)
        if hinted:
            tour.play.game.take_hint()
        tour.press("g")
        _review(tour)


def reviews_with_little_room(tour):
    """The offer to see each layout takes a line, and so does a number in the millions."""
    _begin(tour, "T2 T3", _TWIN[1])
    tour.enter("T1 T4 B2 B3 L2 L3 R2 R3 2,2")
    tour.press("g")
    _review(tour)
    for places in ("T1", "1,1 1,2 1,3 1,4 1,5 1,6"):
        tour.begin("crystal", layout=_SIX_ATOMS)
        tour.enter(places)
        tour.play.game.mark()  # This spares the tour the wait for par.
        tour.show(tour.firmware.load("bbox.play.review").ReviewView(tour.app, tour.play.field))
        tour.press("right menu")


def _cube_pages(tour, layout, beams, write):
    """The coach is given the layout as its idea, which spares it a long search."""
    tour.begin("cube", layout=layout)
    tour.enter(beams)
    play, load = tour.play, tour.firmware.load
    view = load("bbox.play.cube_hint").CubeHint(play, play.field)
    coach = load("bbox.engine.cube_coach").coach_for(play.game)
    coach.idea, coach.explained, view.task = list(play.game.atoms), len(coach.beams), None
    _read(tour, view, result_of(write(view, coach)))


def rare_pages_in_the_cube(tour):
    def evidence(view, coach):
        return view.evidence_pages(coach, [], coach.idea[0])

    _cube_pages(tour, "5,7,2 2,6,3 3,7,5 3,3,6", "4,1,3", evidence)
    _cube_pages(tour, "5,4,4", "1,4,4 3,1,4", evidence)
    _cube_pages(tour, "5,4,4", "1,4,4", lambda view, coach: view.guess_pages(coach, coach.idea[0]))
    _cube_pages(tour, "5,4,4", "1,4,4", lambda view, coach: view.beam_pages(coach, 1))
