"""What a learner sees and does. docs/bots.md lists what is in an observation; it never changes."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tricade.games.breakout import original
from tricade.games.breakout.levels.level import CAPSULE_CHARS, COLUMNS
from tricade.games.breakout.rules import GRID_ROWS, Command, Rules
from tricade.games.breakout.state import State
from tricade.games.breakout.state.wall import Brick, Wall
from tricade.kit import ABSENT

V0_MODES = ("campaign", "endless", "classic", "breakthrough", "sets")
ACTIONS = [Command(move, launch=True) for move in (0.0, -1.0, 1.0)]
"""Stay, left and right. Each also serves, so that no agent has to find out how to start."""

BALLS_SHOWN, PICKUPS_SHOWN = 3, 2
FIRST_PICKUP = 4 + 5 * BALLS_SHOWN
FIRST_BRICK = FIRST_PICKUP + 4 * PICKUPS_SHOWN
SIZE = FIRST_BRICK + GRID_ROWS * COLUMNS
KINDS = [*original.POWER_UP_IDS, *CAPSULE_CHARS]
KIND_CODES = {kind: (place + 1) / len(KINDS) for place, kind in enumerate(KINDS)}
OTHER_KIND = 1 + 1 / len(KINDS)
"""The code of every prize that 1.0 did not have."""
MOST_HITS = 4


def v0_rules(rules: Rules) -> Rules:
    return replace(rules, power_up_kinds=ABSENT, capsule_kinds=ABSENT)


def merit(game: State, seat: int) -> float:
    return float(game.score)


class Sight:
    """Observes one game. It looks at a row of bricks again only when that has changed."""

    def __init__(self) -> None:
        self._version = -1
        self._rows: list[list[Brick | None]] = [[] for _ in range(GRID_ROWS)]
        self._bricks_alone = np.zeros(SIZE, np.float32)

    def observe(self, game: State, seat: int) -> NDArray[np.float32]:
        if game.bricks.version != self._version:
            self._follow(game.bricks)
        width, height, paddle = game.rules.field.width, game.rules.field.height, game.paddle
        lives, top_speed = game.lives / game.rules.pace.max_lives, game.rally.top_speed
        values = [paddle.x / width, paddle.width / width, lives, float(game.has_key)]
        for ball in sorted(game.balls, key=lambda ball: -ball.y)[:BALLS_SHOWN]:
            values += [1, ball.x / width, ball.y / height, ball.vx / top_speed, ball.vy / top_speed]
        values += [0] * (FIRST_PICKUP - len(values))
        for pickup in sorted(game.pickups, key=lambda pickup: -pickup.y)[:PICKUPS_SHOWN]:
            code = KIND_CODES.get(pickup.kind, OTHER_KIND)
            values += [1, pickup.x / width, pickup.y / height, code]
        seen = self._bricks_alone.copy()
        seen[: len(values)] = values
        return seen

    def _follow(self, wall: Wall) -> None:
        self._version = wall.version
        for number, row in enumerate(wall.grid):
            if row != self._rows[number]:
                self._rows[number] = row.copy()
                first = FIRST_BRICK + number * COLUMNS
                self._bricks_alone[first : first + COLUMNS] = [_strength(brick) for brick in row]


def _strength(brick: Brick | None) -> float:
    if brick is None:
        return 0
    return -1 if brick.locked or not brick.needed else brick.hits / MOST_HITS
