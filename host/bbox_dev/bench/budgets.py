"""Every budget, written once for the benchmark and the tests. __main__.py has the methods."""

KIB = 1024

# Times, in milliseconds on the emulated Pico
CURSOR_MOVE = 2.5
CURSOR_MOVE_IN_CUBE = 5
PATH = 10
RAY = 12
BEAM = 15
CHANGE_OF_SCREEN = 70
LOADING_A_GAME = 200
RESET = 400
COUNT, HARDEST_COUNT = 20, 300  # with four atoms
ADVICE, ADVICE_WITH_FIVE_ATOMS = 100, 150
HINT = 500
ENDLESS_PUZZLE = 3_000
PAR, PAR_IN_CUBE = 3_000, 10_000
PRESS_DURING_WORK = 40
WAKING = 100  # an OLED
COLOUR_CURSOR_MOVE, COLOUR_CHANGE_OF_SCREEN = 4, 100

FRAMES_A_SECOND = 30  # at least
AWAKE_IN_SLEEP = 2  # per cent of the time

# Memory, in bytes
ENGINE_HEAP = 8 * KIB  # Classic's rules and one game
COUNT_HEAP = 4 * KIB
HEAP_AT_REST = 72 * KIB  # in any game or lesson, from power-up
HEAP_AT_REST_LIMIT = 80 * KIB  # This nearer limit applies while that budget is missed.
HEAP_AFTER_TOUR = 92 * KIB
HEAP_AT_PEAK = 128 * KIB
COLOUR_HEAP = 3 * KIB  # more than an OLED takes
LANGUAGE_HEAP = 2 * KIB  # more than English takes
STACK = 6_400  # This leaves 900 bytes for a menu of games, and 600 for an interrupt.
FLASH = 520 * KIB
FIRST_LOAD = 500_000  # of the web page, compressed
