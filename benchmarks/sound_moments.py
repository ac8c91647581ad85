"""Record whole games with SDL's disk driver, and look for each event's sound at its moment.

Run as `python -m benchmarks.sound_moments [GAME ...]`, on Linux. It takes a few minutes.
"""

import argparse
import importlib
import os
import tempfile
from collections.abc import Callable

from tests.arcade import Arcade
from tests.audio.moments import FOUND, record
from tricade.core.game import HUMAN


def holding(*keys: tuple[str, int, int]) -> Callable[[Arcade, int], None]:
    """A player who holds each key from one frame to another, to do what no bot does."""

    def act(arcade: Arcade, frame: int) -> None:
        for key, first, last in keys:
            if frame in (first, last):
                arcade.key(key, down=frame == first)

    return act


JOYRIDE = holding(("LEFT", 10, 90), ("RIGHT", 100, 250), ("LEFT", 260, 400))
SKY_SHOT = holding(("UP", 10, 45), ("W", 50, 200), ("SPACE", 210, 212))
RUNS = {  # Mode, players, seed, seconds, and the rest.
    "breakout": [
        ("sets", ["best"], 2, 125, {}),
        ("campaign", ["best"], 1, 90, {"level": 24}),
        ("campaign", ["casual"], 1, 110, {}),
        ("campaign", ["random"], 1, 30, {}),
        ("campaign", ["casual"], 1, 62, {"level": 8, "speed_factor": 0.5, "difficulty": "easy"}),
        ("breakthrough", ["best"], 1, 10, {}),
    ],
    "snake": [
        ("party", ["normal"] * 4, 2, 140, {}),
        ("party", ["random"] * 4, 3, 45, {}),
        ("maze", ["best"], 1, 20, {"level": 3}),
        ("classic", [], 1, 20, {}),
    ],
    "artillery": [
        ("practice", ["random"], 1, 35, {}),
        ("arsenal", ["best", "best"], 1, 35, {}),
        ("duel", [HUMAN, HUMAN], 1, 8, {"act": JOYRIDE}),
        ("classic", [HUMAN, HUMAN], 1, 15, {"act": JOYRIDE}),
        ("duel", [HUMAN, HUMAN], 1, 20, {"act": SKY_SHOT, "gravity": 50, "damping": 1}),
    ],
}


def check(game: str) -> bool:
    found = []
    for mode, players, seed, seconds, extras in RUNS[game]:
        found += record(game, mode, players, seed, seconds, **extras)
    kinds = set(map(str, importlib.import_module(f"tricade.games.{game}.events").Kind))
    unseen = sorted(kinds - {kind for kind, _, _ in found})
    missing = [(kind, round(seconds, 2)) for kind, seconds, strength in found if strength < FOUND]
    print(f"{game}: {len(found) - len(missing)} of {len(found)} events found on the recording")
    print(f"  {len(kinds) - len(unseen)} of {len(kinds)} kinds happened; not {unseen}")
    if missing:
        print(f"  not found: {missing}")
    return not missing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(RUNS))
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TRICADE_HOME=home, SDL_VIDEODRIVER="dummy")
        passed = [check(game) for game in games]
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
