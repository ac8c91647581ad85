"""What a learning agent sees and does. docs/bots.md lists the observation, which never changes."""

from dataclasses import replace
from operator import attrgetter
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.breakout.fixed import GRID_ROWS
from tricade.games.breakout.legacy.numbers import (
    ORIGINAL_CAPSULES,
    ORIGINAL_POWER_UP_IDS,
    ORIGINAL_POWER_UPS,
)
from tricade.games.breakout.levels.level import CAPSULE_CHARS, COLUMNS
from tricade.games.breakout.rules import Command, Rules
from tricade.games.breakout.state import State
from tricade.games.breakout.state.wall import Brick, BrickWall
from tricade.kit.senses import Buttons, Picture, Senses

BALLS_SHOWN: Final = 3
PICKUPS_SHOWN: Final = 2
FIRST_BALL: Final = 4
FIRST_PICKUP: Final = FIRST_BALL + 5 * BALLS_SHOWN
FIRST_BRICK: Final = FIRST_PICKUP + 4 * PICKUPS_SHOWN

KINDS: Final = [*ORIGINAL_POWER_UP_IDS, *CAPSULE_CHARS]
KIND_CODES: Final = {kind: (place + 1) / len(KINDS) for place, kind in enumerate(KINDS)}
OTHER_KIND: Final = 1 + 1 / len(KINDS)
"""The number that stands in an observation for any prize that release 1.0 did not have."""
MAX_HITS: Final = 4
HEIGHT_OF: Final = attrgetter("y")

# Shades of grey. A brick is brighter the more hits it takes.
UNBREAKABLE, BRICK, PER_HIT, BAD_PRIZE, GOOD_PRIZE, BRIGHTEST = 50, 70, 20, 180, 215, 255


class BreakoutObserver:
    """A function object that turns the game into the array of numbers that an agent observes.

    It writes only what may have changed, and through a plain view of the array's memory,
    because numpy takes longer to set a few numbers than the game does to play a tick.
    """

    def __init__(self) -> None:
        self._array = np.zeros(FIRST_BRICK + GRID_ROWS * COLUMNS, np.float32)
        self._numbers: Any = self._array.data
        # What the last observation saw, to find what has changed since.
        self._wall: BrickWall | None = None
        self._version = 0
        self._bricks: list[Brick | None] = [None] * (GRID_ROWS * COLUMNS)
        self._rare = (0.0, 0, False, 0, 0)

    def __call__(self, game: State, seat: int) -> NDArray[np.float32]:
        values, width, height = self._numbers, game.measures.width, game.measures.height
        rare = game.paddle.width, game.lives, game.has_key, len(game.balls), len(game.pickups)
        if game.bricks is not self._wall or rare != self._rare:
            self._rare = rare
            self._write_rare_values(game)
        if game.bricks is not self._wall or game.bricks.version != self._version:
            self._write_bricks(game.bricks)

        values[0] = game.paddle.x / width
        balls, at, top_speed = game.balls, FIRST_BALL, game.rally.top_speed
        if len(balls) > 1:
            balls = sorted(balls, key=HEIGHT_OF, reverse=True)[:BALLS_SHOWN]
        for ball in balls:
            values[at + 1], values[at + 2] = ball.x / width, ball.y / height
            values[at + 3], values[at + 4] = ball.vx / top_speed, ball.vy / top_speed
            at += 5
        if game.pickups:
            at = FIRST_PICKUP
            for pickup in sorted(game.pickups, key=HEIGHT_OF, reverse=True)[:PICKUPS_SHOWN]:
                values[at + 1], values[at + 2] = pickup.x / width, pickup.y / height
                values[at + 3] = KIND_CODES.get(pickup.kind, OTHER_KIND)
                at += 4
        return self._array

    def _write_rare_values(self, game: State) -> None:
        """Write the numbers that seldom change, and a 1 for each ball and pickup that is shown."""
        values, measures = self._array, game.measures
        values[:FIRST_BRICK] = 0
        values[1:4] = (
            game.paddle.width / measures.width,
            game.lives / measures.max_lives,
            game.has_key,
        )
        values[FIRST_BALL:FIRST_PICKUP:5][: len(game.balls)] = 1
        values[FIRST_PICKUP:FIRST_BRICK:4][: len(game.pickups)] = 1

    def _write_bricks(self, wall: BrickWall) -> None:
        self._wall, self._version = wall, wall.version
        place = 0
        for row in wall.grid:
            for brick in row:
                if brick is not self._bricks[place]:
                    self._bricks[place] = brick
                    self._numbers[FIRST_BRICK + place] = _strength(brick)
                place += 1

    def __reduce__(self) -> tuple[object, ...]:
        """Make a copy start empty, or its memory view would no longer show its own array."""
        return BreakoutObserver, ()


def _strength(brick: Brick | None) -> float:
    if brick is None:
        return 0.0
    return -1.0 if brick.locked or not brick.needed else brick.hits / MAX_HITS


def paint(picture: Picture, game: State, seat: int) -> None:
    picture.begin(game.measures.width, game.measures.height)
    picture.scenery(game.bricks.version, _paint_bricks, game)
    for pickup in game.pickups:
        picture.box(pickup.box, GOOD_PRIZE if game.prize_in(pickup).bot_wants else BAD_PRIZE)
    picture.box(game.paddle.box, BRIGHTEST)
    for ball in game.balls:
        picture.dot(ball.x, ball.y, ball.radius, BRIGHTEST)


def _paint_bricks(picture: Picture, game: State) -> None:
    for brick in game.bricks:
        breaks = brick.needed and not brick.locked
        picture.box(brick.box, BRICK + PER_HIT * brick.hits if breaks else UNBREAKABLE)


def merit(game: State, seat: int) -> int:
    return game.score


def lives(game: State, seat: int) -> int:
    return game.lives


def cannot_show(rules: Rules) -> str:
    known = [it.id for it in (*ORIGINAL_POWER_UPS, *ORIGINAL_CAPSULES)]
    listed = (*rules.power_up_kinds, *rules.capsule_kinds)
    return next((f"the prize {it.id!r}" for it in listed if it.id not in known), "")


def fixed_rules(rules: Rules) -> Rules:
    return replace(
        rules,
        power_up_kinds=ORIGINAL_POWER_UPS if rules.power_ups else (),
        capsule_kinds=ORIGINAL_CAPSULES if rules.capsules else (),
    )


SENSES = Senses(
    # Stay, left and right. Each also serves, so that no agent has to find out how to start.
    actions=Buttons(
        [Command(move, launch=True) for move in (0.0, -1.0, 1.0)],
        keys={"left": 1, "a": 1, "right": 2, "d": 2},
        per_second=60,
    ),
    observe=BreakoutObserver,
    limit=2,
    merit=merit,
    paint=paint,
    lives=lives,
    opponent=None,
    max_steps=216_000,  # Room for `best` to finish the campaign.
    modes=("campaign", "endless", "classic", "breakthrough", "sets"),
    cannot_show=cannot_show,
    fixed_rules=fixed_rules,
)
