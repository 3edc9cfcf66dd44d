from bbox_host.cli import main

raise SystemExit(main())
