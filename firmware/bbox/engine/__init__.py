"""The rules. Nothing here knows pixels, pins, the clock or files."""
