"""Breakout for Gymnasium. docs/bots.md lists what is in an observation."""

import struct
from operator import attrgetter
from typing import Any

import numpy as np
from gymnasium import spaces

from tricade.envs.base import Info, Observation, SoloEnv, Step, chosen
from tricade.games.breakout import Command
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.levels.level import CAPSULES, COLUMNS
from tricade.games.breakout.powerups import POWER_UPS
from tricade.games.breakout.wall import GRID_ROWS, Wall

STEPS_PER_SECOND = 60
ACTIONS = {action: {0: Command(move, launch=True)} for action, move in enumerate((0.0, -1.0, 1.0))}
"""Stay, left and right. Each also serves, so that no agent has to find out how to start."""

BALLS_SHOWN, PICKUPS_SHOWN = 3, 2
PADDLE = struct.Struct("4f")
BALL = struct.Struct("5f")
PICKUP = struct.Struct("4f")
BALLS_AT = PADDLE.size
PICKUPS_AT = BALLS_AT + BALLS_SHOWN * BALL.size
BRICKS_AT = PICKUPS_AT + PICKUPS_SHOWN * PICKUP.size
NOTHING_MOVING = bytes(BRICKS_AT)
FLOAT = np.dtype(np.float32)
SIZE = BRICKS_AT // FLOAT.itemsize + GRID_ROWS * COLUMNS

KINDS = [*POWER_UPS, *CAPSULES]
KIND_CODES = {kind: (place + 1) / len(KINDS) for place, kind in enumerate(KINDS)}
MOST_HITS_SHOWN = 4
height_of = attrgetter("y")


class BreakoutEnv(SoloEnv):
    def __init__(
        self, mode: str | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__("breakout", mode, render_mode, options)
        tick_rate = self._rules.field.tick_rate
        self._ticks_per_step = max(1, round(tick_rate / STEPS_PER_SECOND))
        self.metadata = {**self.metadata, "render_fps": tick_rate // self._ticks_per_step}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(-2, 2, (SIZE,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed)
        self._wall_version = -1
        return self._observe(self.match.game), {}

    def step(self, action: Any) -> Step:
        commands, step, game = chosen(ACTIONS, action), self._stepper(), self.match.game
        score = game.score
        for _ in range(self._ticks_per_step):
            step(commands)
        over = game.outcome is not None
        info = self._ending(0) if over else {}
        return self._observe(game), float(game.score - score), over, False, info

    def _observe(self, game: Breakout) -> Observation:
        """Packed with `struct`, since numpy takes longer to set a dozen numbers than two ticks."""
        if game.bricks.version != self._wall_version:
            self._wall_version = game.bricks.version
            self._blank = NOTHING_MOVING + _bricks(game.bricks).tobytes()
        seen = bytearray(self._blank)
        field, paddle, top_speed = game.rules.field, game.paddle, game.top_speed
        width, height = field.width, field.height
        lives = game.lives / game.pace.max_lives
        PADDLE.pack_into(seen, 0, paddle.x / width, paddle.width / width, lives, game.has_key)

        balls, at = game.balls, BALLS_AT
        if len(balls) > 1:
            balls = sorted(balls, key=height_of, reverse=True)[:BALLS_SHOWN]
        for ball in balls:
            vx, vy = ball.vx / top_speed, ball.vy / top_speed
            BALL.pack_into(seen, at, 1, ball.x / width, ball.y / height, vx, vy)
            at += BALL.size
        if game.pickups:
            at = PICKUPS_AT
            for pickup in sorted(game.pickups, key=height_of, reverse=True)[:PICKUPS_SHOWN]:
                kind = KIND_CODES[pickup.kind]
                PICKUP.pack_into(seen, at, 1, pickup.x / width, pickup.y / height, kind)
                at += PICKUP.size
        return np.frombuffer(seen, FLOAT)


def _bricks(wall: Wall) -> Observation:
    cells = [0.0] * (GRID_ROWS * COLUMNS)
    for brick in wall:
        column, row = brick.cell
        in_the_way = brick.locked or not brick.needed
        hits = brick.hits if brick.hits < MOST_HITS_SHOWN else MOST_HITS_SHOWN
        cells[row * COLUMNS + column] = -1.0 if in_the_way else hits / MOST_HITS_SHOWN
    return np.array(cells, FLOAT)
