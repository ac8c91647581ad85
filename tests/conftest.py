import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
# Or each of the many Pythons that the tests start would compile numpy and pygame afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


# These run only when they are named, as `.ci/run` does, so that the usual command stays quick.
SLOW = (Path(__file__).parent / "slow.txt").read_text("utf-8").split()
collect_ignore = (
    [] if "TRICADE_LONG" in os.environ else [name.removeprefix("tests/") for name in SLOW]
)


def pytest_collection_modifyitems(config, items):
    if "TRICADE_LONG" not in os.environ:
        sweeps = [item for item in items if item.get_closest_marker("sweep")]
        left_out = {
            item for place, item in enumerate(sweeps) if (place + len(item.originalname)) % 3
        }
        items[:] = [item for item in items if item not in left_out]
        config.hook.pytest_deselected(items=list(left_out))


def pytest_collection_finish():
    """The arcade collects garbage as each scene closes, and need not search pytest's own heap."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TRICADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def silent(monkeypatch):
    """Set for each test, since importing PettingZoo chooses another driver."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
