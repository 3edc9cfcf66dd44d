"""A view's description, with words for its icons."""

from bbox.ui import glyphs

_WORDS = {
    ord("\t"): ": ",
    glyphs.EMPTY: "a dash",
    glyphs.MAYBE: "a question mark",
    glyphs.PEG: "a peg",
    glyphs.CROSS: "a cross",
    glyphs.BALL: "a ball",
    glyphs.BURST: "a burst",
    glyphs.SPOT: "a small diamond",
    glyphs.RING: "a ring",
    glyphs.WRONG: "an exclamation mark",
    glyphs.MISSED: "a boxed cross",
    glyphs.U_TURN: "a U-turn",
    glyphs.SPIRAL: "a spiral",
    glyphs.PLUGS: "a plug",
    glyphs.MIRRORS: "a mirror",
    glyphs.DOUBTS: "a flag",
    glyphs.TO: " to ",
    glyphs.UP_DOWN: "up or down",
    glyphs.LEFT_RIGHT: "left or right",
    glyphs.LINES: "MENU",
    glyphs.TICK: "a tick",
    glyphs.STAR: "a star",
}


def spoken(text: bytes) -> str:
    """Each line becomes a sentence. An icon with no name is left out."""
    *lines, last = [line for line in text.split(b"\n") if line] or [b""]
    text = b" ".join([line if line[-1:] in b".!?:" else line + b"." for line in lines] + [last])
    return "".join([_WORDS.get(code, chr(code) if code < glyphs.EMPTY else "") for code in text])
