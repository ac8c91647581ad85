"""Write the file that defines SnakeTwists-v0. That is fixed now: this shows how it was made.

    python tools/twists_benchmark.py OUT.json

It uses today's rules and bots, so after any retuning it would define another benchmark.
"""

import itertools
import json
import re
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import msgspec

from tricade.core.match import Match
from tricade.core.rng import Rng
from tricade.games.snake import SPEC
from tricade.games.snake.rules import Rules
from tricade.games.snake.twist_senses import SENSES
from tricade.games.snake.twist_senses.observer import SHOWN_TWISTS, SIDE
from tricade.games.snake.twists import TWISTS, tuned

FOR_A_SMALL_BOARD = {
    "ice": {"cells_each": 48, "bank": 1},
    "lava": {"cells_each": 48},
    "poison": {"min_seconds": 2, "max_seconds": 5},
}
RULES = Rules(
    width=SIDE,
    height=SIDE,
    speed=7,
    twists=tuple(tuned(name, **FOR_A_SMALL_BOARD.get(name, {})) for name in SHOWN_TWISTS),
)
COMBINED = [name for name in SHOWN_TWISTS if name != "remains"]
"""The twists that are combined. `remains` does nothing to a lone snake with one life."""
SPEEDS = {"boost", "rush"}
TIMED = {"beams", "fuse", "hunter", "poison", "ring", "runaway", "shed"}
"""A step is a move at any speed, so a change of speed matters only beside one of these."""
FIRST_SEED, GAMES = 1 << 48, 50


def is_sound(twists: tuple[str, ...]) -> bool:
    go_together = all(TWISTS[a].goes_with(TWISTS[b]) for a, b in itertools.combinations(twists, 2))
    return go_together and (SPEEDS.isdisjoint(twists) or not TIMED.isdisjoint(twists))


def combinations(
    rng: Rng, size: int, rounds: int, taken: list[tuple[str, ...]]
) -> list[tuple[str, ...]]:
    """Draw new combinations in which each twist comes once in each round, or one time more."""
    found: list[tuple[str, ...]] = []
    while rounds:
        rng.shuffle(names := list(COMBINED))
        names += names[: -len(names) % size]
        drawn = [tuple(sorted(names[at : at + size])) for at in range(0, len(names), size)]
        if all(map(is_sound, drawn)) and not {*drawn} & {
            *taken,
            *found,
        }:
            found, rounds = found + drawn, rounds - 1
    return sorted(found)


def mean_score(twists: tuple[str, ...], name: str) -> float:
    rules, scores = replace(RULES, twists=tuple(it for it in RULES.twists if it.id in twists)), []
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES):
        match, bot, moves = Match(SPEC, "remix", rules, seed), SPEC.bots[name](seed), 0
        while match.outcome is None and not (match.acting and moves == SENSES.max_steps):
            moves += bool(match.acting)
            match.step({seat: bot(match.game, seat) for seat in match.acting})
        scores.append(match.scores[0])
    return round(statistics.fmean(scores), 2)


def baselines(twists: tuple[str, ...]) -> list[float]:
    return [mean_score(twists, "random"), mean_score(twists, "hard")]


def main(out: Path) -> None:
    rng = Rng(0)
    train = [(name,) for name in SHOWN_TWISTS] + combinations(rng, 2, 3, [])
    test = combinations(rng, 2, 1, train) + combinations(rng, 3, 1, [])
    with ProcessPoolExecutor() as pool:
        splits = {
            split: dict(zip(map("+".join, listed), pool.map(baselines, listed), strict=True))
            for split, listed in (("train", train), ("test", test))
        }
    whole = json.dumps({"rules": msgspec.to_builtins(RULES), "splits": splits}, indent=1)
    out.write_text(re.sub(r"\[\s+([\d.]+),\s+([\d.]+)\s+\]", r"[\1, \2]", whole) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
