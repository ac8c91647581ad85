import pytest

from tests.arcade import Arcade


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The folder of an LBreakoutHD that has no sets yet. The real one is out of sight."""
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "share"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    return tmp_path / "share/games/lbreakouthd/levels"


@pytest.fixture
def arcade(installed):
    """Breakout's setup menu, reached from the home screen."""
    with Arcade(games=["breakout"]) as arcade:
        arcade.open("breakout")
        yield arcade
