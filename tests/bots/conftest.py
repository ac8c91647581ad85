import json
import textwrap
from types import SimpleNamespace

import pytest

from tricade.cli import main


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a user's file into the working folder, and gives back its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, source):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source), "utf-8")
        return name

    return write


@pytest.fixture
def sim(capfd):
    """Runs `tricade sim` in this process. Words are split at spaces, and players are not."""

    def sim(words, *players):
        capfd.readouterr()
        status = main(["sim", *words.split(), *(f"--player={who}" for who in players)])
        out, err = capfd.readouterr()
        games = [json.loads(line) for line in out.splitlines()] if "--json" in words else None
        return SimpleNamespace(status=status, out=out, err=err, games=games)

    return sim
