"""The size of a long Breakout replay played by mouse, and the time that verifying it takes.

    python benchmarks/replays.py

Targets: half an hour under 500 kB; verified in 1/500 of its game time with up to two balls; and
ten times as long costing no more than ten times as much.
"""

import dataclasses
import math
import random
import time

import tricade
from tricade.core import replay
from tricade.core.playback import verify
from tricade.games.breakout import SPEC, Command

RUNS = 3


def mouse_play(minutes: float, balls: int) -> tuple[tricade.Match, float]:
    """A trembling hand that moves on every tick, and the mean number of balls that it kept up.

    The paddle is wide, so that the game lasts. For many balls, power-ups come in a stream.
    """
    rules = SPEC.modes["endless"].rules
    assert rules.power_ups is not None
    wide = dataclasses.replace(rules.normal, paddle_widths=(320,), start_size=0)
    rules = dataclasses.replace(rules, normal=wide, max_balls=balls)
    if balls > 2:
        stream = dataclasses.replace(rules.power_ups, every_seconds=1, cooldown_seconds=0.5)
        rules = dataclasses.replace(rules, power_ups=stream)
    match, rng, in_play = tricade.Match(SPEC, "endless", rules, 1), random.Random(1), 0
    while match.outcome is None and match.seconds < 60 * minutes:
        aim = max(match.game.balls, key=lambda ball: ball.y, default=match.game.paddle).x
        hand = aim + 6 * math.sin(match.ticks / 40) + rng.uniform(-2, 2)
        match.step({0: Command(target=round(hand), launch=True)})
        in_play += len(match.game.balls)
    return match, in_play / match.ticks


def measure(minutes: float, balls: int) -> None:
    match, mean_balls = mouse_play(minutes, balls)
    data = replay.encode(replay.record(match, replay.MatchInfo(("human",))))
    costs = []
    for _ in range(RUNS):
        began = time.process_time()
        verify(replay.decode(data, [SPEC]))
        costs.append(time.process_time() - began)
    print(
        f"{match.seconds / 60:3.0f} min, up to {balls} balls (mean {mean_balls:.1f}):"
        f" {len(data) / 1000:,.0f} kB, verified in {min(costs):.2f} s,"
        f" 1/{match.seconds / min(costs):,.0f} of game time"
    )


if __name__ == "__main__":
    for minutes, balls in ((30, 2), (300, 2), (30, 16)):
        measure(minutes, balls)
