"""Verify every stored replay, and print hashes of its state, for two computers to compare."""

from pathlib import Path

from tricade.core.playback import Playback
from tricade.session import catalog
from tricade.storage import replays

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"
MOMENTS = 10

paths = [*FIXTURES.glob("*/replays/*.tricade"), *FIXTURES.glob("*/pinned/*.tricade")]
paths += FIXTURES.glob("*/traced/*.tricade")
assert paths, f"there are no replays in {FIXTURES}"
for name in sorted(path.relative_to(FIXTURES).as_posix() for path in paths):
    playback = Playback(replays.load(FIXTURES / name, catalog.built_in_games()))
    for moment in range(MOMENTS + 1):
        playback.run_to(playback.replay.header.ticks * moment // MOMENTS)  # It checks as it goes.
        print(name, playback.match.ticks, playback.match.state_hash())
