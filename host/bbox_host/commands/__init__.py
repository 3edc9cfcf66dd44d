"""What each command does, apart from those that work on a Pico, which are in install/."""
