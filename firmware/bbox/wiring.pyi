"""The module that the host compiles from a board file."""

I2C: tuple[int, int, int, int] | None  # bus, SDA, SCL, address
SPI: tuple[int, int, int, int, int | None] | None  # bus, SCK, MOSI, DC, CS
RESET: int | None
PANEL: int  # 2 * controller, plus 1 if upside down
BUTTONS: tuple[tuple[int, int, bool], ...]  # pin, key, whether holding it means MENU
NAMES: bytes  # of the buttons, in that order, with commas between
BUZZER: int | None
AMPLIFIER: int | None
PROMPTS: dict[str, bytes]  # as Input.prompts in platform.pyi
CONTROLS: bytes  # the page of "How to play"
