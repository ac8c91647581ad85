"""Locked bricks, laid at random as a level starts. The key is a power-up."""

from tricade.games.breakout.levels.level import PLAIN
from tricade.games.breakout.rules import Locks
from tricade.games.breakout.state import State


def lay(game: State, rules: Locks) -> None:
    if game.rng.chance((game.level - 1) * rules.chance_per_level) and game.prizes.key:
        plain = [brick for brick in game.bricks if brick.char in PLAIN]
        game.rng.shuffle(plain)
        for brick in plain[: min(1 + game.level // rules.levels_per_lock, rules.max_locks)]:
            game.bricks.lock(brick)
