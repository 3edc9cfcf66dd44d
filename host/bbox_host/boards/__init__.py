"""Board files: reading them, and compiling them for the firmware."""
