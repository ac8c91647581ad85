import pytest

from tests.arcade import Arcade


@pytest.fixture
def arcade():
    with Arcade(games=["artillery"]) as opened:
        yield opened
