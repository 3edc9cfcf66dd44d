"""A page of a hint or a lesson in the cube: its supposed atoms, its words, and what to press."""

from bbox import const
from bbox.engine.game import GUESS
from bbox.play.cube_picture import UNFOUND
from bbox.ui.canvas import DARK, WIDTH, Canvas
from bbox.ui.glyphs import PEG, SMALL, SPOT
from bbox.ui.view import FOOT, SIDEBAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from bbox.play.cube import CubeField

_TOP = const(32)  # The y of the first of the four lines of words.


def draw_supposed(
    canvas: Canvas, field: "CubeField", z: int, entry: int, atoms: "list[int]"
) -> None:
    """Draw layer z, and the path that a beam would take among some atoms. With -1 there is none.

    Those atoms that the player has not found or placed are hollow, in all three views.
    """
    picture, tiles = field.picture, bytearray(field.layer(z))
    supposed = [atom for atom in atoms if field.game.marks[atom] != GUESS]
    for atom in supposed:
        if atom >> 6 == z:
            tiles[atom & 63] = UNFOUND
    picture.draw(canvas, tiles, z, True)
    if entry >= 0:
        picture.draw_path(atoms, entry, False)
        picture.draw_ends(entry, field.result_of(entry))
    for atom in supposed:
        picture.draw_small(atom, SPOT, 3)
    for atom in field.game.guesses():
        picture.draw_small(atom, PEG)


def draw_words(canvas: Canvas, words: bytes, prompt: bytes) -> None:
    """Draw four lines of words and what to press, in place of the sidebar and the readout."""
    canvas.fill(SIDEBAR - 2, _TOP - 1, WIDTH, 2, DARK)  # The cursor may reach down this far.
    canvas.paragraph(SIDEBAR, _TOP, words)
    canvas.text(2, FOOT + 1, prompt, SMALL)
