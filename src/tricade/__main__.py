"""`python -m tricade` is the same as `tricade`."""

import multiprocessing
import sys

from tricade.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # For `sim --jobs` in the standalone build.
    sys.exit(main())
