"""What one Python deprecates, a later one refuses: so the tests fail on it now."""

import warnings

import pytest


@pytest.mark.parametrize("kind", [DeprecationWarning, PendingDeprecationWarning, FutureWarning])
def test_a_deprecation_in_our_code_fails_the_tests(kind):
    with pytest.raises(kind):
        warnings.warn_explicit("old", kind, "scores.py", 1, module="tricade.storage.scores")
