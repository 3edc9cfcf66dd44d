"""The `bbox` command: the simulator, the installer and the board-game helpers."""
