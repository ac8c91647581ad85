from tests.window.monkey import run_monkey


def test_random_events_over_many_screens_raise_nothing():
    assert len(run_monkey(500, seed=1)) >= 3
