import sys

from gemhex_tools.cli import main

sys.exit(main())
