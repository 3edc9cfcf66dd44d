# BBOX starts here. `bbox flash` knows this file by these first words.
try:
    from bbox.app.loop import main
except ImportError as error:
    print("BBOX is not fully installed (%s). Run `bbox flash` again." % error)
else:
    main()
