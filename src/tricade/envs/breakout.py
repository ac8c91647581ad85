"""Breakout for Gymnasium. docs/bots.md lists what is in an observation."""

import struct
from operator import attrgetter
from typing import Any

import numpy as np
from gymnasium import error, spaces

from tricade.envs.actions import command_for
from tricade.envs.base import NOT_RESET, Info, Observation, SoloEnv, Step
from tricade.games.breakout import Command
from tricade.games.breakout.game import Breakout
from tricade.games.breakout.levels.level import CAPSULES, COLUMNS
from tricade.games.breakout.powerups import POWER_UPS
from tricade.games.breakout.wall import GRID_ROWS, Brick, Wall

STEPS_PER_SECOND = 60
ACTIONS = [Command(move, launch=True) for move in (0.0, -1.0, 1.0)]
"""Stay, left and right. Each also serves, so that no agent has to find out how to start."""

BALLS_SHOWN, PICKUPS_SHOWN = 3, 2
PADDLE = struct.Struct("4f")
BALL = struct.Struct("5f")
PICKUP = struct.Struct("4f")
BALLS_AT = PADDLE.size
PICKUPS_AT = BALLS_AT + BALLS_SHOWN * BALL.size
FIRST_BRICK = (PICKUPS_AT + PICKUPS_SHOWN * PICKUP.size) // struct.calcsize("f")
SIZE = FIRST_BRICK + GRID_ROWS * COLUMNS

KINDS = [*POWER_UPS, *CAPSULES]
KIND_CODES = {kind: (place + 1) / len(KINDS) for place, kind in enumerate(KINDS)}
MOST_HITS = 4
height_of = attrgetter("y")


class BreakoutEnv(SoloEnv):
    def __init__(
        self, mode: str | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__("breakout", mode, render_mode, options)
        tick_rate = self._rules.field.tick_rate
        self._ticks = max(1, round(tick_rate / STEPS_PER_SECOND))
        self.metadata = {**self.metadata, "render_fps": tick_rate // self._ticks}
        self.action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = spaces.Box(-2, 2, (SIZE,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        self._reset(seed)
        self._wall = WallSight(self.match.game.bricks)
        return self._observe(self.match.game), {}

    def step(self, action: Any) -> Step:
        try:
            match = self.match
        except AttributeError:
            raise error.ResetNeeded(NOT_RESET) from None
        game = match.game
        score = game.score
        step, commands = self._stepper(), {0: command_for(action, ACTIONS)}
        for _ in range(self._ticks):
            step(commands)
        over = game.outcome is not None
        info = self._ending(0) if over else {}
        return self._observe(game), float(game.score - score), over, False, info

    def _observe(self, game: Breakout) -> Observation:
        """Packed with `struct`, since numpy takes longer to set a dozen numbers than two ticks."""
        if game.bricks.version != self._wall.version:
            self._wall.follow(game.bricks)
        seen: Any = self._wall.array.copy()
        field, paddle, top_speed = game.rules.field, game.paddle, game.top_speed
        width, height = field.width, field.height
        lives, key = game.lives / game.pace.max_lives, 1.0 if game.has_key else 0.0
        PADDLE.pack_into(seen, 0, paddle.x / width, paddle.width / width, lives, key)

        balls, at = game.balls, BALLS_AT
        if len(balls) > 1:
            balls = sorted(balls, key=height_of, reverse=True)[:BALLS_SHOWN]
        for ball in balls:
            vx, vy = ball.vx / top_speed, ball.vy / top_speed
            BALL.pack_into(seen, at, 1.0, ball.x / width, ball.y / height, vx, vy)
            at += BALL.size
        if game.pickups:
            at = PICKUPS_AT
            for pickup in sorted(game.pickups, key=height_of, reverse=True)[:PICKUPS_SHOWN]:
                kind = KIND_CODES[pickup.kind]
                PICKUP.pack_into(seen, at, 1.0, pickup.x / width, pickup.y / height, kind)
                at += PICKUP.size
        return seen  # type: ignore[no-any-return]


class WallSight:
    """An observation with nothing in it but the bricks."""

    def __init__(self, wall: Wall) -> None:
        self._redraw(wall)

    def follow(self, wall: Wall) -> None:
        """Most often a brick has simply gone, and then the others need no second look."""
        for number, (row, known) in enumerate(zip(wall.grid, self._grid, strict=True)):
            if row != known:
                for column, brick in enumerate(known):
                    if brick and not row[column]:
                        known[column] = None
                        self.array[FIRST_BRICK + number * COLUMNS + column] = 0
                        self.version += 1
        if self.version != wall.version or self._grid != wall.grid:
            self._redraw(wall)

    def _redraw(self, wall: Wall) -> None:
        self.version = wall.version
        self._grid = [row[:] for row in wall.grid]
        self.array: Observation = np.zeros(SIZE, np.float32)
        self.array[FIRST_BRICK:] = [
            _strength(brick) if brick else 0.0 for row in wall.grid for brick in row
        ]


def _strength(brick: Brick) -> float:
    return -1.0 if brick.locked or not brick.needed else brick.hits / MOST_HITS
