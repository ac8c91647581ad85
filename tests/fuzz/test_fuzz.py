"""Files from strangers: each works, or is refused in one line, in little memory and time."""

import json
import os
import subprocess
import sys

import pytest

from tests.playing import ROOT

IS_LONG = "TRICADE_LONG" in os.environ
CASES = {"replays": (150, 30_000), "backups": (20, 3000), "exports": (80, 10_000)}
"""How many random files of each format are tried: usually, and with TRICADE_LONG."""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
@pytest.mark.timeout(1800 if IS_LONG else 240)
@pytest.mark.parametrize("file_format", CASES)
def test_every_hostile_file_works_or_is_refused(file_format):
    count = CASES[file_format][IS_LONG]
    command = [sys.executable, "-m", "tests.fuzz.capped", file_format, str(count)]
    child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert child.returncode == 0, child.stderr
    tally = json.loads(child.stdout)
    assert "failed" not in tally, child.stderr
    assert (
        min(tally["worked"], tally["refused"]) > count / 20
    )  # The damage is neither all nor none.
