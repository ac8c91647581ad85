"""The weaker bots: one that presses keys at random, and one that plays roughly like a person."""

import math
from collections import deque

from tricade.games.breakout.bots import in_run
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import Ball
from tricade.games.breakout.systems import bricks
from tricade.kit import Rng, maths

REACTION_SECONDS = 0.2
LOOK_SECONDS = 0.05
HAND_ERROR = 3.0
"""The standard deviation of the casual bot's error in placing the paddle, in field units."""
EYE_ERROR = 0.07
"""The casual bot's extra error for each unit that the ball has yet to travel sideways."""
SPEED_ERROR = 0.012
"""The casual bot's extra error for each unit a second of the ball's speed."""
MAX_AIM_OFFSET = 0.6
"""How far from the paddle's centre (0) towards its tip (1) the casual bot aims at most."""
SKIP_AFTER_SECONDS = 10
CHOICE_NOISE = 0.6
"""The standard deviation of the random error with which the casual bot rates an upgrade."""
DODGE_CHANCE = 0.85
"""The chance that the casual bot heeds a boss's attack."""
ERRAND_HEIGHT = 110
"""How far above the paddle a rising ball must be, before the casual bot goes after sparks."""


def move_towards(game: State, x: float) -> float:
    """Return the `move` that brings the paddle nearest to x in one tick."""
    field = game.rules.field
    return round(maths.clamp((x - game.paddle.x) * field.tick_rate / field.paddle_speed, -1, 1), 2)


def wants_to_skip(game: State) -> bool:
    return game.can_skip and game.tick - game.bricks.broken_tick >= game.ticks(SKIP_AFTER_SECONDS)


def wants_storm(game: State) -> bool:
    return isinstance(game, RunState) and in_run.wants_storm(game)


class RandomPaddleBot:
    """A bot that holds a random key, or none, for a moment at a time."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout random")
        self.command = Command()

    def __call__(self, game: State, seat: int) -> Command:
        if self.rng.chance(0.08):
            move, launch = self.rng.between(-1, 1), self.rng.chance(0.3)
            storm = isinstance(game, RunState) and game.run.storm >= 1
            self.command = Command(move, None, launch, game.can_skip, storm)
        return self.command


class CasualPaddleBot:
    """A bot that reacts 200 ms late, foresees no bounce off a brick, and misjudges distances.

    The campaign's difficulty is tuned against it.
    """

    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout casual")
        self.pending_goals: deque[tuple[int, float]] = deque()
        self.goal: float | None = None
        self.watched = 0
        self.error = 0.0
        self.place = 0.0
        self.attack_count = 0
        self.dodges = True

    def __call__(self, game: State, seat: int) -> Command:
        if isinstance(game, RunState) and game.phase is Phase.CHOOSING:
            return in_run.pick(game, self.rng, CHOICE_NOISE)
        if game.tick % max(1, game.ticks(LOOK_SECONDS)) == 0:
            self.pending_goals.append((game.tick + game.ticks(REACTION_SECONDS), self._look(game)))
        while self.pending_goals and self.pending_goals[0][0] <= game.tick:
            _, self.goal = self.pending_goals.popleft()
        move = 0 if self.goal is None else move_towards(game, self.goal)
        return Command(move, None, True, wants_to_skip(game), wants_storm(game))

    def _look(self, game: State) -> float:
        """Return the x at which the bot wants the paddle, from one look at the field."""
        goal = self._follow(game)
        if not isinstance(game, RunState):
            return goal
        falls = [_seconds_to_land(game, it) / it.speed_scale for it in game.balls if it.vy > 0]
        is_free = not falls and all(ball.y < game.paddle.y - ERRAND_HEIGHT for ball in game.balls)
        if is_free and (errand := in_run.errand(game)) is not None:
            goal = errand
        if (fight := game.run.fight) and fight.attack_count != self.attack_count:
            self.attack_count, self.dodges = fight.attack_count, self.rng.chance(DODGE_CHANCE)
        ball_tick = game.tick + game.tick_rate * min(falls, default=math.inf)
        must_dodge = self.dodges and in_run.is_attack_first(game, ball_tick)
        return in_run.dodge(game, goal) if must_dodge else goal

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
        landing = _reflected(ball.x + sideways, ball.radius, 2 * middle - ball.radius)
        if self.watched != ball.id:  # One misjudgement and one plan for each fall.
            self.watched, self.error = ball.id, self.rng.normal()
            self.place = self._aim(game, landing)
        spread = HAND_ERROR + EYE_ERROR * abs(sideways) + SPEED_ERROR * game.speed
        return landing - self.place * game.paddle.width / 2 + self.error * spread

    def _aim(self, game: State, landing: float) -> float:
        """Return a place on the paddle, from -1 to 1, that aims roughly at a brick."""
        if isinstance(game, RunState):
            by_gap = sorted(in_run.targets(game), key=lambda it: abs(it.box.centre[0] - landing))
            targets = by_gap[:2]
        else:
            targets = [brick for brick in game.bricks if bricks.can_damage(game, brick)]
        if not targets or game.rules.steering is None:
            return 0.0
        x, y = self.rng.choice(targets).box.centre
        sine = (x - landing) / maths.length(x - landing, y - game.paddle.y)
        return maths.clamp(sine, -MAX_AIM_OFFSET, MAX_AIM_OFFSET)


def _seconds_to_land(game: State, ball: Ball) -> float:
    return max(0.0, game.paddle.y - ball.radius - ball.y) / ball.vy


def _reflected(x: float, left: float, right: float) -> float:
    """Return where a straight path to x ends up, if it bounces between two walls."""
    span = right - left
    return right - abs((x - left) % (2 * span) - span)
