# BBOX starts here. `bbox flash` knows this file by these first words.
try:
    from bbox.app.start import start
except ImportError as error:
    print("BBOX is not fully installed (%s). Run `bbox flash` again." % error)
else:
    app = start()
    del start  # so that its module can be freed
    if app:
        app.run()
