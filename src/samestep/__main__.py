from samestep.cli.main import main

raise SystemExit(main())
