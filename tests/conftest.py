import gc
import itertools
import os
import random

import pytest
from hypothesis import HealthCheck, settings

from tricade.session import catalog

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


LEFT_OUT = pytest.StashKey[int]()
SWEEP_STRIDE = 12


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow cases too")


@pytest.hookimpl(trylast=True)  # After -k, so that only the cases that were asked for are counted.
def pytest_collection_modifyitems(config, items):
    """Leave out each `slow` case and most of each `sweep`, unless all are asked for."""
    is_chosen = config.option.markexpr or config.getoption("--lf", False)
    if config.getoption("--all") or is_chosen or "TRICADE_LONG" in os.environ:
        return
    kept, slow = [], []
    for name, group in itertools.groupby(items, lambda item: item.nodeid.partition("[")[0]):
        cases = list(group)
        sample = cases[len(name) % min(SWEEP_STRIDE, len(cases)) :: SWEEP_STRIDE]
        for case in cases:
            is_skipped_in_sweep = case.get_closest_marker("sweep") and case not in sample
            is_slow = case.get_closest_marker("slow") or is_skipped_in_sweep
            is_named = any(argument.endswith(case.nodeid) for argument in config.args)
            (slow if is_slow and not is_named else kept).append(case)
    hidden = {case.path.name for case in slow} - {case.path.name for case in kept}
    if hidden and not config.option.keyword:
        raise pytest.UsageError(f"every case of {min(hidden)} is slow: leave a quick one unmarked")
    items[:] = kept
    config.stash[LEFT_OUT] = len(slow)
    if hasattr(config, "workeroutput"):
        config.workeroutput["left_out"] = len(slow)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """With xdist only the workers collect, so each reports its count."""
    node.config.stash[LEFT_OUT] = getattr(node, "workeroutput", {}).get("left_out", 0)


def pytest_terminal_summary(terminalreporter, config):
    say = terminalreporter.write_line
    if count := config.stash.get(LEFT_OUT, 0):
        say(f"Slow cases left out: {count}. To run them too: python3 run.py test --all")
    if config.args_source is pytest.Config.ArgsSource.TESTPATHS:
        say("tests/browser, engines and cluster need more: run the .ci/ script of the same name")


def pytest_collection_finish():
    """The arcade collects garbage as each scene closes, and need not search pytest's own heap."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TRICADE_HOME", str(folder))
    monkeypatch.setattr("tricade.storage.backup.usual_folders", lambda: [tmp_path / "Documents"])
    monkeypatch.setattr("tricade.storage.files.watchers", [])
    return folder


@pytest.fixture(autouse=True)
def same_games(monkeypatch):
    """A game with no seed, as from a menu, gets the same one in every run of a test."""
    seeds, choose = random.Random(1), catalog.choose_seed
    monkeypatch.setattr(
        catalog, "choose_seed", lambda seed: choose(seeds.getrandbits(32) if seed is None else seed)
    )


@pytest.fixture(autouse=True)
def silent(monkeypatch):
    """Set for each test, since importing PettingZoo chooses another driver."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
