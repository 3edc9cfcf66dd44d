"""Getting the firmware onto a Pico."""
