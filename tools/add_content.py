"""Finish adding a weapon, an upgrade, a twist or any other piece of content.

    python tools/add_content.py

It records a pinned game for whatever lacks one, and rewrites the manual's tables of content.
"""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    for tool in ("pin_release.py", "content_tables.py"):
        if status := subprocess.call([sys.executable, Path(__file__).with_name(tool)]):
            sys.exit(status)
