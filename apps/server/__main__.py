from claimeven.server import main

raise SystemExit(main())
