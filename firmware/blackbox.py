# BBOX starts here when a menu of games imports or runs this file. EXIT goes back to that menu.
try:
    from bbox.device.pico import Pico

    platform = Pico(launched=True)
    from bbox.app.loop import start
except ImportError as error:
    print("BBOX is not fully installed (%s). Install it again." % error)
except ValueError as error:
    print("BBOX cannot start (%s). It needs MicroPython 1.25 or newer, and its own pins." % error)
else:
    app = start(platform)
    if app:
        app.run()
