import pytest

from tests.arcade import Arcade
from tests.playing import STARTER
from tests.window.virtual_pad import VirtualPad


@pytest.fixture
def arcade():
    with Arcade() as opened:
        yield opened


@pytest.fixture
def starter():
    """An arcade playing the starter game, to test the arcade without any built-in game."""
    with Arcade([STARTER]) as opened:
        opened.start(STARTER)
        yield opened


@pytest.fixture
def plug():
    """A function that plugs a new virtual pad into an arcade."""
    pads = []

    def plugged(arcade):
        pads.append(VirtualPad(arcade))
        return pads[-1]

    yield plugged
    for pad in reversed(pads):
        pad.detach()
