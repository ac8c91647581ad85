"""The rules. No drawing, no clock and no `random` here: that is what makes replays work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from tricade.kit import Box, Event, Outcome, Rng, bounds, maths, option, sweep

WIDTH, HEIGHT = 640, 400  # The court, in the game's own units. y grows downwards.
PADDLE_WIDTH = 12
PADDLE_XS = (20, WIDTH - 20 - PADDLE_WIDTH)
TICK_RATE = 120


@dataclass(frozen=True)
class Rules:
    # Each `option` becomes a row in the menu and a name for `--set`.
    score_limit: Annotated[int, option("Points to win", 1, 21)] = 5
    paddle_height: Annotated[int, option("Paddle height", 20, 160, step=10)] = 70
    # These are only tuning. They are here, and not constants, so that a replay keeps its own.
    paddle_speed: Annotated[float, bounds(1, 2000)] = 300  # units a second
    serve_speed: Annotated[float, bounds(50, 2000)] = 260  # units a second
    speed_gain: Annotated[float, bounds(0, 200)] = 25  # units a second, at each return
    steepest_degrees: Annotated[float, bounds(0, 75)] = 55
    serve_wait_ticks: Annotated[int, bounds(0, 1000)] = 90


class Command(NamedTuple):
    """All that a player can do in one tick. `Command()` does nothing."""

    move: Annotated[float, bounds(-1, 1)] = 0  # -1 is up


@dataclass
class Paddle:
    box: Box  # The inspector (`--debug`) outlines whatever has a `box`, or a `radius`.


@dataclass
class Ball:
    x: float = WIDTH / 2
    y: float = HEIGHT / 2
    vx: float = 0
    vy: float = 0
    radius: float = 7


@dataclass
class Game:
    """The whole state, as plain data. The arcade uses the last four fields and `step`."""

    rules: Rules
    rng: Rng
    paddles: list[Paddle]
    ball: Ball
    wait_ticks: int
    returns: int
    scores: list[int]
    outcome: Outcome | None = None
    tick_rate: int = TICK_RATE
    acting: tuple[int, ...] = (0, 1)  # Both seats give a command on every tick.

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        top = (HEIGHT - rules.paddle_height) / 2
        paddles = [Paddle(Box(x, top, PADDLE_WIDTH, rules.paddle_height)) for x in PADDLE_XS]
        game = cls(rules, Rng(seed), paddles, Ball(), wait_ticks=0, returns=0, scores=[0, 0])
        game._serve(towards=game.rng.below(2))
        return game

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. The events that it returns are for the view's sounds and sparks."""
        events: list[Event] = []
        self._move_paddles(commands)
        self._move_ball(events)
        self._award_point(events)
        return events

    def _move_paddles(self, commands: Mapping[int, Command]) -> None:
        for seat, paddle in enumerate(self.paddles):
            y = paddle.box.y + commands[seat].move * self.rules.paddle_speed / TICK_RATE
            paddle.box = paddle.box._replace(y=maths.clamp(y, 0, HEIGHT - paddle.box.height))

    def _move_ball(self, events: list[Event]) -> None:
        if self.wait_ticks > 0:
            self.wait_ticks -= 1
            return
        ball = self.ball
        dx, dy = ball.vx / TICK_RATE, ball.vy / TICK_RATE
        seat = 0 if dx < 0 else 1
        # Test the whole path, not just where it ends, or a fast ball would jump the paddle.
        if contact := sweep(ball.x, ball.y, dx, dy, ball.radius, self.paddles[seat].box):
            dx, dy = dx * contact.time, dy * contact.time
        ball.x += dx
        ball.y = maths.clamp(ball.y + dy, ball.radius, HEIGHT - ball.radius)
        if contact:
            self._return_ball(seat)
            events.append(Event("return", ball.x, ball.y, seat))
        elif ball.y == (ball.radius if dy < 0 else HEIGHT - ball.radius):
            ball.vy = -ball.vy
            events.append(Event("wall", ball.x, ball.y))

    def _return_ball(self, seat: int) -> None:
        """Send the ball back, more steeply the further it lands from the paddle's middle."""
        ball, box = self.ball, self.paddles[seat].box
        offset = maths.clamp((ball.y - box.centre[1]) / (box.height / 2), -1, 1)
        speed = maths.length(ball.vx, ball.vy) + self.rules.speed_gain
        self._send(1 - seat, speed, offset * self.rules.steepest_degrees)
        self.returns += 1

    def _award_point(self, events: list[Event]) -> None:
        if 0 < self.ball.x < WIDTH:
            return
        scorer = 1 if self.ball.x <= 0 else 0
        self.scores[scorer] += 1
        events.append(Event("point", self.ball.x, self.ball.y, scorer))
        if self.scores[scorer] >= self.rules.score_limit:
            self.outcome = Outcome("score_limit", winners=(scorer,))
        else:
            self._serve(towards=1 - scorer)

    def _serve(self, towards: int) -> None:
        self.ball = Ball()
        self.wait_ticks = self.rules.serve_wait_ticks
        self._send(towards, self.rules.serve_speed, self.rng.uniform(-30, 30))

    def _send(self, towards: int, speed: float, degrees: float) -> None:
        # `maths.sin`, unlike `math.sin`, gives the very same number on every computer.
        self.ball.vx = speed * maths.cos(degrees) * (1 if towards == 1 else -1)
        self.ball.vy = speed * maths.sin(degrees)


def facts(game: Game) -> object:
    """Return what a replay checks every few seconds, to prove that it plays the same game."""
    return game.scores, game.ball.x, game.ball.y, [paddle.box.y for paddle in game.paddles]


def stats(game: Game) -> dict[str, Any]:
    """Return what `tricade sim --json` reports."""
    return {"returns": game.returns}
