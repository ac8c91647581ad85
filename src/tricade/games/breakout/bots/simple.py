"""Two modest players: one who presses keys at random, and one who plays about as a person does."""

from collections import deque

from tricade.games.breakout.bots import in_run
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.systems import bricks
from tricade.kit import Rng, maths

REACTION_SECONDS = 0.2
GLANCE_SECONDS = 0.05
HAND_ERROR = 3.0
"""Units: the standard deviation of where the paddle is put for a ball that is right there."""
EYE_ERROR = 0.07
"""More of it, for each unit that the ball has yet to travel sideways."""
SPEED_ERROR = 0.012
"""And more, for each unit a second of the ball's speed."""
BOLDEST_PLACE = 0.6
"""How far towards the paddle's tip the casual player dares to aim."""
SKIP_AFTER_SECONDS = 10
WHIM = 1.0
"""How much chance sways its choice of an upgrade."""
RISING_SECONDS, DODGE_SPARE_SECONDS = 1.6, 0.3
"""Its guess at when a rising ball will be back, and the time that a dodge must leave it."""


def move_towards(game: State, x: float) -> float:
    """The `move` that brings the paddle nearest to x in one tick."""
    field = game.rules.field
    return round(maths.clamp((x - game.paddle.x) * field.tick_rate / field.paddle_speed, -1, 1), 2)


def wants_to_skip(game: State) -> bool:
    return game.can_skip and game.tick - game.bricks.broken_tick >= game.ticks(SKIP_AFTER_SECONDS)


def wants_storm(game: State) -> bool:
    return isinstance(game, RunState) and game.run.storm >= 1


class Random:
    """Holds a key, or none, for a moment at a time."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout random")
        self.command = Command()

    def __call__(self, game: State, seat: int) -> Command:
        if self.rng.chance(0.08):
            move, launch = self.rng.between(-1, 1), self.rng.chance(0.3)
            self.command = Command(move, None, launch, game.can_skip, wants_storm(game))
        return self.command


class Casual:
    """Acts on what it saw 200 ms ago, foresees no bounce off a brick, and misjudges distances.

    The campaign's difficulty is tuned against it.
    """

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout casual")
        self.intentions: deque[tuple[int, float]] = deque()
        self.goal: float | None = None
        self.watched = 0
        self.error = 0.0
        self.place = 0.0

    def __call__(self, game: State, seat: int) -> Command:
        if isinstance(game, RunState) and game.phase is Phase.CHOOSING:
            return in_run.pick(game, self.rng, WHIM)
        if game.tick % max(1, game.ticks(GLANCE_SECONDS)) == 0:
            self.intentions.append((game.tick + game.ticks(REACTION_SECONDS), self._look(game)))
        while self.intentions and self.intentions[0][0] <= game.tick:
            _, self.goal = self.intentions.popleft()
        move = 0 if self.goal is None else move_towards(game, self.goal)
        return Command(move, None, True, wants_to_skip(game), wants_storm(game))

    def _look(self, game: State) -> float:
        """Where it wants the paddle, from one look at the field."""
        goal = self._follow(game)
        if not isinstance(game, RunState):
            return goal
        falls = [_seconds_to_land(game, ball) for ball in game.balls if ball.vy > 0]
        ball_tick = game.tick + game.ticks(min(falls, default=RISING_SECONDS))
        return in_run.dodging(game, goal, ball_tick, DODGE_SPARE_SECONDS)

    def _follow(self, game: State) -> float:
        middle = game.rules.field.width / 2
        falling = [ball for ball in game.balls if ball.vy > 0 and ball.y < game.paddle.y]
        ball = min(falling, key=lambda ball: _seconds_to_land(game, ball), default=None)
        if ball is None:
            self.watched = 0
            for pickup in game.pickups:
                is_wanted = not isinstance(game, RunState) or game.prize_in(pickup).bot_wants
                if is_wanted and pickup.vy > 0 and 0 < game.paddle.y - pickup.y < 60:
                    return pickup.x
            lowest = max(game.balls, key=lambda ball: ball.y, default=None)
            return middle if lowest is None else (3 * lowest.x + middle) / 4

        sideways = ball.vx * _seconds_to_land(game, ball)
        landing = _folded(ball.x + sideways, ball.radius, 2 * middle - ball.radius)
        if self.watched != ball.number:  # One misjudgement and one plan for each fall.
            self.watched, self.error = ball.number, self.rng.normal()
            self.place = self._aim(game, landing)
        spread = HAND_ERROR + EYE_ERROR * abs(sideways) + SPEED_ERROR * game.speed
        return landing - self.place * game.paddle.width / 2 + self.error * spread

    def _aim(self, game: State, landing: float) -> float:
        """Roughly towards some brick."""
        targets = [brick for brick in game.bricks if bricks.can_damage(game, brick)]
        if not targets or game.rules.steering is None:
            return 0.0
        x, y = self.rng.choice(targets).box.centre
        sine = (x - landing) / maths.length(x - landing, y - game.paddle.y)
        return maths.clamp(sine, -BOLDEST_PLACE, BOLDEST_PLACE)


def _seconds_to_land(game: State, ball: Ball) -> float:
    return max(0.0, game.paddle.y - ball.radius - ball.y) / ball.vy


def _folded(x: float, left: float, right: float) -> float:
    """Where a straight path to x ends up, if it is mirrored at two walls."""
    span = right - left
    return right - abs((x - left) % (2 * span) - span)
