from tests.window.monkey import shake


def test_random_events_over_many_screens_raise_nothing():
    assert len(shake(500, seed=1)) >= 3
