import sys

from dotsboxes.cli.main import main

sys.exit(main())
