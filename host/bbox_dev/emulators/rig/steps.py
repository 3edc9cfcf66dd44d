"""Runs on the emulated Pico before the game, and signals each step of the app's loop."""

from machine import mem32

from bbox.app.loop import App

_SCRATCH = 0x4005800C  # a register that nothing else uses, and that the emulator watches
_step = App.step


def step(app: App) -> bool:
    """Signal 0 at rest, 1 in slow work, and in a motion 3 more than the time of its frame."""
    mem32[_SCRATCH] = 3 + app.motion.ms if app.motion.frame else app.busy()
    return _step(app)


App.step = step
