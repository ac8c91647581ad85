"""Every mode, revision and piece of content has a pinned game. `tools/pin_release.py` adds any."""

import pytest

from tests import traces
from tools import pin_release
from tricade.session import catalog


def test_nothing_lacks_a_pinned_game():
    assert [name for name, _ in pin_release.missing_pins()] == []


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_each_piece_that_came_after_1_0_and_has_a_hook_is_traced(game):
    traced, first = {path.stem for path in traces.TRACED}, pin_release.first_content()
    assert [
        piece.id
        for catalogue in catalog.find_game(game).catalogues
        for piece in catalogue
        if traces.hooks_of(piece)
        and (game, catalogue.kind, piece.id) not in first
        and f"{game}-{catalogue.kind}-{piece.id}" not in traced
    ] == []
