"""The rules. No drawing, no clock and no `random` here: that is what makes replays work."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tricade.kit import Box, Event, Outcome, Rng, bounds, maths, option, sweep

WIDTH, HEIGHT = 640, 400  # The field, in the game's own units. y grows downwards.
BRICK_WIDTH, BRICK_HEIGHT, WALL_TOP = 64, 22, 44
PADDLE_Y, PADDLE_HEIGHT = 372, 10
TICK_RATE = 120
STEEPEST_DEGREES = 60  # From straight up, for a ball that leaves the paddle's very tip.
MIN_RISE = 0.25  # The vertical share of the ball's speed. A flatter ball takes ages to fall.
POINTS_PER_HIT = 10

# The sides and the ceiling are just three more boxes for the ball to bounce off.
EDGES = (Box(-99, -99, 99, 999), Box(WIDTH, -99, 99, 999), Box(-99, -99, 999, 99))
# A digit is a brick that takes so many hits.
WALLS = (
    (".22222222.", ".11111111.", ".11111111."),
    ("....33....", "...2222...", "..111111..", ".11111111.", "1111..1111"),
    ("3.3.33.3.3", "2122112212", "1.1....1.1", "1111111111"),
)


@dataclass(frozen=True)
class Rules:
    # Each `option` becomes a row in the menu and a name for `--set`.
    lives: Annotated[int, option("Lives", 1, 9)] = 3
    paddle_width: Annotated[int, option("Paddle width", 40, 200, step=10)] = 100
    # These are only tuning. They are here, and not constants, so that a replay keeps its own.
    paddle_speed: Annotated[float, bounds(1, 2000)] = 520  # units a second
    serve_speed: Annotated[float, bounds(50, 1000)] = 280  # units a second
    speed_gain: Annotated[float, bounds(0, 50)] = 4  # units a second, at each return


class Command(NamedTuple):
    """All that a player can do in one tick. `Command()` does nothing."""

    move: Annotated[float, bounds(-1, 1)] = 0  # -1 is left
    serve: bool = False


@dataclass
class Brick:
    box: Box  # The inspector (`--debug`) outlines whatever has a `box`, or a `radius`.
    hits: int


@dataclass
class Ball:
    x: float = WIDTH / 2
    y: float = PADDLE_Y - 7
    vx: float = 0
    vy: float = 0
    radius: float = 6
    is_held: bool = True


@dataclass
class Game:
    """The whole state, as plain data. The arcade uses the last four fields and `step`."""

    rules: Rules
    rng: Rng  # All chance comes from here, so the same seed gives the same game.
    paddle: Box
    lives: int
    bricks: list[Brick]
    ball: Ball = field(default_factory=Ball)
    level: int = 1
    scores: list[int] = field(default_factory=lambda: [0])
    outcome: Outcome | None = None
    tick_rate: int = TICK_RATE
    acting: tuple[int, ...] = (0,)  # There is one seat, and it gives a command on every tick.

    @classmethod
    def new(cls, rules: Rules, seed: int) -> "Game":
        paddle = Box((WIDTH - rules.paddle_width) / 2, PADDLE_Y, rules.paddle_width, PADDLE_HEIGHT)
        return cls(rules, Rng(seed), paddle, rules.lives, build_wall(level=1))

    def step(self, commands: Mapping[int, Command]) -> list[Event]:
        """Play one tick. The events that it returns are for the view's sounds and sparks."""
        events: list[Event] = []
        self._move_paddle(commands[0].move)
        if self.ball.is_held:
            self._hold_ball(commands[0].serve)
        else:
            self._move_ball(events)
        self._check_floor(events)
        self._check_wall(events)
        return events

    def _move_paddle(self, move: float) -> None:
        x = self.paddle.x + move * self.rules.paddle_speed / TICK_RATE
        self.paddle = self.paddle._replace(x=maths.clamp(x, 0, WIDTH - self.paddle.width))

    def _hold_ball(self, serve: bool) -> None:
        self.ball.x = self.paddle.centre[0]
        if serve:
            self.ball.is_held = False
            self._send(self.rules.serve_speed, self.rng.uniform(-30, 30))

    def _move_ball(self, events: list[Event]) -> None:
        """Move the ball and bounce it. Test its whole path, or a fast ball would jump a brick."""
        ball = self.ball
        dx, dy = ball.vx / TICK_RATE, ball.vy / TICK_RATE
        boxes = [*EDGES, self.paddle, *(brick.box for brick in self.bricks)]
        contacts = [(sweep(ball.x, ball.y, dx, dy, ball.radius, box), box) for box in boxes]
        # A contact begins with its `time`, as a share of this move. So the least is the first.
        first = min(((contact, box) for contact, box in contacts if contact), default=None)
        share = first[0].time if first else 1
        ball.x, ball.y = ball.x + dx * share, ball.y + dy * share
        if first is None:
            return
        contact, box = first
        if box == self.paddle:
            self._return_ball()
            events.append(Event("paddle_hit", ball.x, ball.y))
        else:
            self._bounce(contact.nx, contact.ny)
            events.append(Event("wall_hit", ball.x, ball.y) if box in EDGES else self._hit(box))

    def _bounce(self, nx: float, ny: float) -> None:
        """Reverse the part of the ball's velocity along (nx, ny), which points out of a surface."""
        ball = self.ball
        along = ball.vx * nx + ball.vy * ny
        ball.vx, ball.vy = ball.vx - 2 * along * nx, ball.vy - 2 * along * ny
        least = MIN_RISE * maths.length(ball.vx, ball.vy)
        if abs(ball.vy) < least:
            ball.vy = least if ny > 0 else -least

    def _return_ball(self) -> None:
        """Send the ball back up, further aside the further it lands from the paddle's middle."""
        offset = maths.clamp((self.ball.x - self.paddle.centre[0]) / (self.paddle.width / 2), -1, 1)
        speed = maths.length(self.ball.vx, self.ball.vy) + self.rules.speed_gain
        self.ball.y = min(self.ball.y, PADDLE_Y - self.ball.radius)  # A late swipe still saves it.
        self._send(speed, offset * STEEPEST_DEGREES)

    def _send(self, speed: float, degrees: float) -> None:
        # `maths.sin`, unlike `math.sin`, gives the very same number on every computer.
        self.ball.vx, self.ball.vy = speed * maths.sin(degrees), -speed * maths.cos(degrees)

    def _hit(self, box: Box) -> Event:
        brick = next(brick for brick in self.bricks if brick.box == box)
        brick.hits -= 1
        self.scores[0] += POINTS_PER_HIT
        if brick.hits == 0:
            self.bricks.remove(brick)
        return Event("brick_hit" if brick.hits else "brick_broken", *box.centre)

    def _check_floor(self, events: list[Event]) -> None:
        if self.ball.y > HEIGHT + self.ball.radius:
            events.append(Event("life_lost", self.ball.x, HEIGHT))
            self.lives -= 1
            self.ball = Ball(self.paddle.centre[0])
            if self.lives == 0:
                self.outcome = Outcome("no_lives")

    def _check_wall(self, events: list[Event]) -> None:
        if self.bricks:
            return
        events.append(Event("level_cleared", self.ball.x, self.ball.y))
        self.ball = Ball(self.paddle.centre[0])
        if self.level == len(WALLS):
            self.outcome = Outcome("cleared", winners=(0,))
        else:
            self.level += 1
            self.bricks = build_wall(self.level)


def build_wall(level: int) -> list[Brick]:
    bricks = []
    for row, line in enumerate(WALLS[level - 1]):
        for column, mark in enumerate(line):
            if mark != ".":
                x, y = column * BRICK_WIDTH, WALL_TOP + row * BRICK_HEIGHT
                bricks.append(Brick(Box(x, y, BRICK_WIDTH, BRICK_HEIGHT), hits=int(mark)))
    return bricks


def facts(game: Game) -> object:
    """Return what a replay checks every few seconds, to prove that it plays the same game."""
    return game.scores, game.ball.x, game.ball.y, game.paddle.x


def stats(game: Game) -> dict[str, object]:
    """Return what `tricade sim --json` reports."""
    return {"level": game.level, "lives": game.lives}
