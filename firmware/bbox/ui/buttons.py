"""Translates what the screen calls the buttons. A game in English does not load this.

A platform names its buttons in English; see Input.prompts in platform.pyi. Whatever is not listed
here, such as (A), KEY3 or ESC, is printed on a button, and so is the same in every language.
"""

from bbox.words import later, t, tf

_NAMES = (
    # Translators: The four buttons that move the cursor. Every button's name must be short.
    later(b"ARROWS", b"button"),
    # Translators: A joystick.
    later(b"STICK", b"button"),
    # Translators: Pressing the stick or the knob in. It stands where (A) would: 5 letters at most.
    later(b"CLICK", b"button"),
    # Translators: Keep the stick or the knob pressed in. 10 letters at most.
    later(b"HOLD CLICK", b"button"),
    # Translators: Both of a handheld's two buttons. It stands where (A) would: 5 letters at most.
    later(b"BOTH", b"button"),
    # Translators: Keep both buttons down. 10 letters at most.
    later(b"HOLD BOTH", b"button"),
    # Translators: Turning the knob, which moves the cursor.
    later(b"TURN", b"button"),
    # Translators: The Left and Right buttons together, by their initials.
    later(b"L+R", b"button"),
    # Translators: The Up and Down buttons together, by their initials.
    later(b"U+D", b"button"),
    # Translators: The Left or the Right button, by their initials.
    later(b"L/R", b"button"),
    # Translators: The Up or the Down button, by their initials.
    later(b"U/D", b"button"),
    later(b"UP", b"button"),
    later(b"DOWN", b"button"),
    later(b"LEFT", b"button"),
    later(b"RIGHT", b"button"),
    # Translators: A step of the knob clockwise, in the self-test. 3 letters at most.
    later(b"CW", b"button"),
    # Translators: A step of the knob anticlockwise, in the self-test. 3 letters at most.
    later(b"CCW", b"button"),
    # Translators: A rotary knob. 5 letters at most.
    later(b"KNOB", b"button"),
    # Translators: The button for that action. 5 letters at most.
    later(b"MENU", b"button"),
    # Translators: The button for that action. 5 letters at most.
    later(b"NOTE", b"button"),
    # Translators: The button for that action. 5 letters at most.
    later(b"UNDO", b"button"),
    # Translators: The button for that action. 5 letters at most.
    later(b"REDO", b"button"),
    # Translators: The button for that action. 5 letters at most.
    later(b"HINT", b"button"),
    # Translators: The button that gives a game up. 5 letters at most.
    later(b"QUIT", b"button"),
    # Translators: A keyboard's space bar. 6 letters at most.
    later(b"SPACE", b"button"),
    # Translators: A keyboard's Shift key. 6 letters at most.
    later(b"SHIFT", b"button"),
    # Translators: A keyboard's Backspace key. 6 letters at most.
    later(b"BKSP", b"button"),
)
# Each of these has another prompt inside it. The first that matches is used.
_PHRASES = (
    # Translators: How to move up and down. {button} is a prompt such as (A)+TURN.
    later(b"Up, down: {button}"),
    # Translators: A tap moves the cursor, and holding moves it the other way. One line of 62 px.
    later(b"{button}\nHold: reverse"),
    # Translators: Keep that button down, as in HOLD (B). 5 letters at most, besides the button.
    later(b"HOLD {button}"),
    # Translators: Hold that button and turn the knob.
    later(b"{button}+TURN"),
    # Translators: Hold that button and press Left or Right.
    later(b"{button}+L/R"),
    # Translators: Hold that button and press Up or Down.
    later(b"{button}+U/D"),
    # Translators: The Left button, by its initial, alone or with that button.
    later(b"L, {button}+L"),
    # Translators: The Right button, by its initial, alone or with that button.
    later(b"R, {button}+R"),
    # Translators: The Up button, by its initial, alone or with that button.
    later(b"U, {button}+U"),
    # Translators: The Down button, by its initial, alone or with that button.
    later(b"D, {button}+D"),
)


def translated(prompt: bytes) -> bytes:
    """A prompt, or a switch's name, in the player's language."""
    if prompt in _NAMES:
        return t(prompt, b"button")
    for phrase in _PHRASES:
        start, end = phrase.split(b"{button}")
        if prompt.startswith(start) and prompt.endswith(end):
            return tf(phrase, button=translated(prompt[len(start) : len(prompt) - len(end)]))
    return prompt
