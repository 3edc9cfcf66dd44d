# BBOX starts here. `bbox flash` knows this file by these first words.
try:
    from bbox.device.pico import Pico

    platform = Pico()  # first, so that the panel warms up while the app loads
    from bbox.app.start import start
except ImportError as error:
    print("BBOX is not fully installed (%s). Run `bbox flash` again." % error)
else:
    app = start(platform)
    if app:
        app.run()
