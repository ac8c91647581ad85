from tests.window.monkey import run_monkey


def test_random_events_over_many_screens_raise_nothing():
    assert len({screen for screen, _ in run_monkey(500, seed=1)}) >= 3
