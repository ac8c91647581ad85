"""The games that each release traced go the same way at every tick, and each piece acts in one."""

import pytest

from tests import traces
from tricade.core.playback import Playback
from tricade.session import catalog

PIECES = {
    f"{spec.name}-{catalogue.kind}-{piece.id}": piece
    for spec in catalog.built_in_games()
    for catalogue in spec.catalogues
    for piece in catalogue
}
WITH_HOOKS = [
    path for path in traces.LATEST if path.stem in PIECES and traces.hooks_of(PIECES[path.stem])
]


def trace_of(path):
    return path.with_suffix(".trace").read_bytes()


@pytest.mark.parametrize("path", traces.TRACED, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
@pytest.mark.sweep
def test_a_traced_game_is_the_same_at_every_tick(path):
    assert traces.first_difference(traces.load(path), trace_of(path)) is None


@pytest.mark.parametrize("path", WITH_HOOKS, ids=lambda path: path.stem)
@pytest.mark.sweep
def test_a_pieces_game_goes_otherwise_when_the_piece_does_nothing(path):
    piece = PIECES[path.stem]
    assert traces.needs_hooks(traces.load(path), trace_of(path), piece, traces.hooks_of(piece))


@pytest.mark.parametrize(
    "path",
    [path for path in traces.LATEST if "breakout-boss-" in path.stem],
    ids=lambda path: path.stem,
)
@pytest.mark.sweep
def test_a_boss_attacks_in_each_phase_of_its_game_and_is_beaten(path):
    playback, phases = Playback(traces.load(path)), set()
    while not playback.finished:
        fight = playback.match.game.run.fight
        if fight and fight.attacks:
            phases.add((fight.boss.id, fight.phase))
        playback.step()
    assert phases == {(path.stem.rpartition("-")[2], phase) for phase in (1, 2, 3)}
    assert len(playback.match.stats["stage_seconds"]) == 1


@pytest.mark.parametrize("boss", ["stag", "centipede", "spider"])
def test_a_boss_of_the_expedition_is_beaten_in_its_game(boss):
    (path,) = [path for path in traces.TRACED if path.stem == f"snake-boss-{boss}"]
    assert traces.load(path).header.outcome.reason == "cleared"
