"""Tools for developing BBOX: emulators, the benchmark and the pictures in docs."""
