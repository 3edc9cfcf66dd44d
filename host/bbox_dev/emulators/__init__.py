"""Real MicroPython without a board: an emulated Pico, and the WebAssembly build."""
