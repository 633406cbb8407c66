"""The script that a desktop bundle starts."""

import sys

from clashapp.cli import main

sys.exit(main())
