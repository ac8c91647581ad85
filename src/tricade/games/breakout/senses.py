"""What a learner sees and does. docs/bots.md lists what is in an observation; it never changes."""

import struct
from dataclasses import replace
from operator import attrgetter
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tricade.games.breakout import original
from tricade.games.breakout.levels.level import CAPSULE_CHARS, COLUMNS
from tricade.games.breakout.rules import GRID_ROWS, Command, Rules
from tricade.games.breakout.state import State
from tricade.games.breakout.state.wall import Brick, Wall
from tricade.kit import ABSENT
from tricade.kit.senses import Buttons, Picture, Senses

# An observation is written with `struct`, since numpy takes longer to set a few numbers than the
# game does to play a tick. Places are therefore in bytes.
PADDLE: Final = struct.Struct("4f")
BALL: Final = struct.Struct("5f")
PICKUP: Final = struct.Struct("4f")
ROW: Final = struct.Struct(f"{COLUMNS}f")
BALLS_SHOWN: Final = 3
PICKUPS_SHOWN: Final = 2
BALLS_AT: Final = PADDLE.size
PICKUPS_AT: Final = BALLS_AT + BALLS_SHOWN * BALL.size
BRICKS_AT: Final = PICKUPS_AT + PICKUPS_SHOWN * PICKUP.size
BLANK: Final = struct.Struct(f"{BRICKS_AT}x")

KINDS: Final = [*original.POWER_UP_IDS, *CAPSULE_CHARS]
KIND_CODES: Final = {kind: (place + 1) / len(KINDS) for place, kind in enumerate(KINDS)}
OTHER_KIND: Final = 1 + 1 / len(KINDS)
"""The code of every prize that 1.0 did not have."""
MOST_HITS: Final = 4
HEIGHT_OF: Final = attrgetter("y")

# Shades of grey. A brick is brighter the more hits it takes.
UNBREAKABLE, BRICK, PER_HIT, BAD_PRIZE, GOOD_PRIZE, BRIGHTEST = 50, 70, 20, 180, 215, 255


class Sight:
    """It looks at a row of bricks again only when that has changed."""

    def __init__(self) -> None:
        self._bytes = bytearray(BRICKS_AT + GRID_ROWS * ROW.size)
        self._array = np.frombuffer(self._bytes, np.float32)
        self._wall: Wall | None = None
        self._version = 0
        self._rows: list[list[Brick | None]] = [[] for _ in range(GRID_ROWS)]

    def __call__(self, game: State, seat: int) -> NDArray[np.float32]:
        if game.bricks is not self._wall or game.bricks.version != self._version:
            self._follow(game.bricks)
        seen, paddle, width, height = (
            self._bytes,
            game.paddle,
            game.measures.width,
            game.measures.height,
        )
        BLANK.pack_into(seen, 0)
        lives = game.lives / game.measures.max_lives
        PADDLE.pack_into(seen, 0, paddle.x / width, paddle.width / width, lives, game.has_key)

        balls, at, top_speed = game.balls, BALLS_AT, game.rally.top_speed
        if len(balls) > 1:
            balls = sorted(balls, key=HEIGHT_OF, reverse=True)[:BALLS_SHOWN]
        for ball in balls:
            vx, vy = ball.vx / top_speed, ball.vy / top_speed
            BALL.pack_into(seen, at, 1.0, ball.x / width, ball.y / height, vx, vy)
            at += BALL.size
        if game.pickups:
            at = PICKUPS_AT
            for pickup in sorted(game.pickups, key=HEIGHT_OF, reverse=True)[:PICKUPS_SHOWN]:
                code = KIND_CODES.get(pickup.kind, OTHER_KIND)
                PICKUP.pack_into(seen, at, 1.0, pickup.x / width, pickup.y / height, code)
                at += PICKUP.size
        return self._array

    def _follow(self, wall: Wall) -> None:
        self._wall, self._version = wall, wall.version
        for number, row in enumerate(wall.grid):
            if row != self._rows[number]:
                self._rows[number] = row.copy()
                strengths = [_strength(brick) for brick in row]
                ROW.pack_into(self._bytes, BRICKS_AT + number * ROW.size, *strengths)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy starts afresh, or its array would no longer show its bytes."""
        return Sight, ()


def _strength(brick: Brick | None) -> float:
    if brick is None:
        return 0.0
    return -1.0 if brick.locked or not brick.needed else brick.hits / MOST_HITS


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


def fixed_rules(rules: Rules) -> Rules:
    return replace(rules, power_up_kinds=ABSENT, capsule_kinds=ABSENT)


SENSES = Senses(
    # Stay, left and right. Each also serves, so that no agent has to find out how to start.
    actions=Buttons(
        [Command(move, launch=True) for move in (0.0, -1.0, 1.0)],
        keys={"left": 1, "a": 1, "right": 2, "d": 2},
        per_second=60,
    ),
    observe=Sight,
    limit=2,
    merit=merit,
    paint=paint,
    lives=lives,
    opponent=None,
    max_steps=216_000,  # Room for `best` to finish the campaign.
    modes=("campaign", "endless", "classic", "breakthrough", "sets"),
    fixed_rules=fixed_rules,
)
