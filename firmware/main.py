# BBOX starts here. `bbox flash` knows this file by these first words.
try:
    from bbox.device.pico import Pico

    platform = Pico()  # This comes first, so that the display warms up while the app loads.
    from bbox.app.loop import start
except ImportError as error:
    print("BBOX is not fully installed (%s). Install it again." % error)
except ValueError as error:
    print("BBOX cannot start (%s). It needs MicroPython 1.25 or newer, and its own pins." % error)
else:
    app = start(platform)
    if app:
        app.run()
