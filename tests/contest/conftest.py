import csv
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.contest.school import IS_WINE
from tricade.cli import main


@pytest.fixture
def contest(tmp_path, monkeypatch, capfd):
    """Runs `tricade contest` in this process, on the folder `class`."""
    monkeypatch.chdir(tmp_path)

    def contest(words="", game="snake", out="out", source="class", secret=False):
        capfd.readouterr()
        usual = ["--out", out, "--games", "1", "--jobs", "1", *["--seed", "0"] * (not secret)]
        usual += ["--trust-entries"] * IS_WINE
        status = main(["contest", game, source, *usual, *words.split()])
        printed, err = capfd.readouterr()
        ran = SimpleNamespace(status=status, out=printed, err=err)
        if status == 0 and "--list" not in words:
            with Path(out, "standings.csv").open(encoding="utf-8-sig", newline="") as file:
                ran.rows = {row["name"]: row for row in csv.DictReader(file)}
            lines = Path(out, "results.jsonl").read_text("utf-8").splitlines()
            ran.games = [json.loads(line) for line in lines]
        return ran

    return contest
