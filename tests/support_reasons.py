"""An exhaustive judge of steps. It shares no code with the reasoner."""

import random

from bbox.engine.rays import new_box, pitch, ports, squares, trace
from bbox.engine.reasoning import patterns
from bbox.ui.canvas import WIDTH, wrap
from bbox.ui.view import SIDEBAR
from support import finish

GLANCES = (patterns.DOORS, patterns.SUPPOSE)


def _fly(size, board, port):
    """By the rules as written: the ray's result, or minus the first undecided square it needs."""
    down = pitch(size)
    row, column = divmod(port, down)
    step = down if row == 0 else -down if row > size else 1 if column == 0 else -1
    at = port
    while True:
        ahead, side = at + step, down + 1 - abs(step)
        if ahead not in board:
            return ahead
        if board[ahead] is not False:
            return 0 if board[ahead] else -ahead
        sides = [board.get(ahead + side, False), board.get(ahead - side, False)]
        if at == port and True in sides:
            return port
        if None in sides:
            return -(ahead + side if sides[0] is None else ahead - side)
        if any(sides):
            step = -step if all(sides) else -side if sides[0] else side
        else:
            at = ahead


def _can_break(size, board, counts, rays, claims):
    """Is there a layout with these rays in which some claim is false?"""
    values = list(board.values())
    placed, free = values.count(True), values.count(None)
    if placed == counts[-1] and free:
        board, free = {cell: bool(value) for cell, value in board.items()}, 0
    if placed + free < counts[0] or all(board[cell] is claims[cell] for cell in claims):
        return False
    needed = []
    for port, result in rays:
        end = _fly(size, board, port)
        if end < 0:
            needed.append(-end)
        elif end != result:
            return False
    needed += [cell for cell in claims if board[cell] is None]
    if not needed:
        return True
    return any(
        _can_break(size, board | {needed[0]: atom}, counts, rays, claims) for atom in (False, True)
    )


def follows(known, step):
    """Does the step follow from the rays that it names, the settled squares and the count?"""
    board = {cell: {0: False, 1: True}.get(known.box[cell]) for cell in squares(known.size)}
    most = known.left + len(known.atoms)
    counts = most - known.slack, most
    rays = [ray for ray in known.rays if ray[0] in step.rays]
    assert len(rays) == len(step.rays)
    rays += [(result, port) for port, result in rays if result not in (0, port)]
    claims = dict.fromkeys(step.atoms, True) | dict.fromkeys(step.empty, False)
    assert claims and all(board[cell] is None for cell in claims)
    if step.pattern not in GLANCES:
        return not _can_break(known.size, board, counts, rays, claims)
    for cell in step.empty:  # one by one, which is far quicker
        if _can_break(known.size, board | {cell: True}, counts, rays, {cell: False}):
            return False
        board[cell] = False
    return True


def hints(known):
    """Each hint in turn, while `known` still stands as it did before it."""
    while True:
        finish(known.run())
        if not known.step:
            return
        yield known.step
        known.settle(known.step.atoms, known.step.empty)


def fits_the_sidebar(text):
    return len(wrap(text, WIDTH - SIDEBAR)) <= 6


def position(seed, sizes=range(3, 9)):
    """A size, count, most, the hidden atoms, and some of their rays."""
    rng = random.Random(seed)
    size = rng.choice(sizes)
    atoms = rng.sample(squares(size), rng.randint(1, min(size, 6)))
    count, most = len(atoms), 0
    if rng.random() < 0.3:
        count, most = rng.randint(1, count), rng.randint(count, 6)
    box = new_box(size, atoms)
    fired = rng.sample(ports(size), rng.randint(1, 2 * size))
    return size, count, most, atoms, [(port, trace(box, port)) for port in fired]
