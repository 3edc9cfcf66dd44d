"""The browser as a platform for the firmware. It runs under MicroPython, in WebAssembly."""
