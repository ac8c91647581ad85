"""The browser build that a server makes for itself."""

import os
import subprocess
import sys
import time

QUITTING_HOST = """
import atexit, threading
has_quit, has_written = threading.Event(), threading.Event()
atexit.register(lambda: (has_quit.set(), has_written.wait()))  # This runs after all other tidying.

from tricade.net.static_files import StaticFiles
from tricade.storage import files
from tricade.web.building import site

def write(folder, game):
    has_quit.wait()
    files.write_all(folder, {"index.html": b""})
    has_written.set()

site.write = write
StaticFiles().build(None)
"""


def test_no_folder_is_left_when_the_host_quits_during_the_build(tmp_path):
    (temp := tmp_path / "temp").mkdir()
    environment = os.environ | {"TMPDIR": str(temp)}
    subprocess.run([sys.executable, "-c", QUITTING_HOST], env=environment, check=True, timeout=100)
    deadline = time.monotonic() + 60
    while [*temp.iterdir()] and time.monotonic() < deadline:
        time.sleep(0.05)
    assert [*temp.iterdir()] == []
