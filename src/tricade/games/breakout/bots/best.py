"""The best player: it foresees each ball's flight, aims its returns, and fetches pickups."""

import math
from typing import NamedTuple

from tricade.games.breakout.bots import in_run
from tricade.games.breakout.bots.simple import move_towards, wants_storm, wants_to_skip
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import Body
from tricade.games.breakout.state.wall import Brick, Role
from tricade.games.breakout.systems.forecast import Forecast, forecast, forecast_return
from tricade.kit import Rng, maths

THINK_TICKS = 4
WATCHED_BALLS = 4
"""Of more balls than this, it follows only the most urgent."""
LANDING_STRIDES = 36
"""How far ahead it looks for a landing: nearly three times the field's height."""
FAR_OFF_SECONDS = 1.5
FRESH_SECONDS = 0.3
"""A landing that is far off is worked out again only this often, to save time."""
AIMS = 16
"""How many places on the paddle it tries for a return."""
AIMS_AT_ONCE = 2
"""The search is spread over the ball's fall, so that no frame has to wait for it."""
BOLDEST_PLACE = 0.95
SPARE_SECONDS = 0.12
"""It leaves the ball for a pickup only if it can be back with so long to spare."""


class Landing(NamedTuple):
    """Where and when something will come down to the paddle."""

    tick: float
    x: float
    sure: bool
    """Whether no brick is in its way any more."""


class Memory(NamedTuple):
    """When a landing was worked out, and from what."""

    tick: int
    premise: object
    landing: Landing


class Best:
    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout best")
        self.goal: float | None = None
        self.memory: dict[int, Memory] = {}
        """By each body's number."""
        self.aiming_from = math.inf
        self.untried: list[float] = []
        self.place = 0.0
        self.worth = -math.inf

    def __call__(self, game: State, seat: int) -> Command:
        if isinstance(game, RunState) and game.phase is Phase.CHOOSING:
            return in_run.pick(game, self.rng, whim=0.1, caution=0.7)
        if self.goal is None or game.tick % THINK_TICKS == 0:
            self.goal = self._think(game)
        move = move_towards(game, self.goal)
        if game.traits.fade_seconds and abs(move) < 0.1:
            move = 0.1 if game.tick % 2 else -0.1  # A paddle that fades must never rest.
        return Command(move, None, True, wants_to_skip(game), wants_storm(game))

    def _think(self, game: State) -> float:
        """Where the paddle should go now."""
        if len(self.memory) > 100:
            self.memory.clear()
        flying = [ball for ball in game.balls if ball.vy and ball.y < game.paddle.y]
        flying.sort(key=lambda ball: -ball.y if ball.vy > 0 else ball.y)
        landings = sorted(self._landing(game, ball) for ball in flying[:WATCHED_BALLS])
        ball = next((each for each in landings if _slack(game, each) >= 0), None)
        if ball is None and landings:
            ball = landings[-1]
        goal = self._place_for(game, ball)
        if not isinstance(game, RunState):
            return goal
        return in_run.dodging(game, goal, ball.tick if ball else math.inf, SPARE_SECONDS)

    def _place_for(self, game: State, ball: Landing | None) -> float:
        pickup = self._pickup_before(game, ball) if game.pickups else None
        if pickup:
            return pickup.x
        if ball is None:
            return game.rules.field.width / 2
        if ball.sure and game.rules.steering:
            return ball.x - self._aim(game, ball) * game.paddle.width / 2
        return ball.x

    def _landing(self, game: State, body: Body) -> Landing:
        """A forecast holds until the body turns, or the wall changes while it may still matter."""
        clear = body.vy > 0 and body.y - body.radius > game.bricks.bottom
        premise = (round(body.vx / body.vy, 6), body.vy > 0, clear or game.bricks.version)
        if known := self.memory.get(body.number):
            far_off = known.landing.tick - game.tick > game.ticks(FAR_OFF_SECONDS)
            fresh = game.tick - known.tick < game.ticks(FRESH_SECONDS)
            still_true = known.premise == premise and known.landing.tick >= game.tick
            if still_true or (far_off and fresh and not clear):
                return known.landing
        flight = forecast(game, body, LANDING_STRIDES)
        tick = game.tick + game.wait_ticks + flight.seconds * game.tick_rate
        landing = Landing(tick, flight.x, flight.lands and not flight.damaged)
        self.memory[body.number] = Memory(game.tick, premise, landing)
        return landing

    def _pickup_before(self, game: State, ball: Landing | None) -> Landing | None:
        """The first good pickup that can be fetched without losing the ball."""
        field = game.rules.field
        found = []
        for pickup in game.pickups[:12]:  # The oldest are the lowest.
            if not game.prize_in(pickup).bot_wants:
                continue
            if game.tick < pickup.falls_from_tick:
                landing = self._landing(game, pickup)
            else:
                seconds = max(0.0, game.paddle.y - pickup.radius - pickup.y) / pickup.vy
                landing = Landing(game.tick + seconds * field.tick_rate, pickup.x, True)
            if pickup.y > game.paddle.y or _slack(game, landing) < 0:
                continue
            if ball:
                way_back = abs(ball.x - landing.x) / field.paddle_speed + SPARE_SECONDS
                if landing.tick + way_back * field.tick_rate > ball.tick:
                    continue
            found.append(landing)
        return min(found, default=None)

    def _aim(self, game: State, ball: Landing) -> float:
        """The best place found so far for this ball to land on the paddle, from -1 to 1."""
        if abs(ball.x - self.aiming_from) > 0.01:
            self.aiming_from, self.place, self.worth = ball.x, 0.0, -math.inf
            # Shifted by chance, so that a return that leads nowhere is not repeated for ever.
            shift = self.rng.random()
            self.untried = [(2 * (n + shift) / AIMS - 1) * BOLDEST_PLACE for n in range(AIMS)]
            self.rng.shuffle(self.untried)

        field, half = game.rules.field, game.paddle.width / 2
        reach = (ball.tick - game.tick - 1) / field.tick_rate * field.paddle_speed
        for place in self.untried[:AIMS_AT_ONCE]:
            x = ball.x - place * half
            if half <= x <= field.width - half and abs(x - game.paddle.x) <= reach:
                worth = _worth(game, x, forecast_return(game, ball.x, place))
                if worth > self.worth:
                    self.place, self.worth = place, worth
        del self.untried[:AIMS_AT_ONCE]
        return self.place


def _slack(game: State, landing: Landing) -> float:
    """The seconds that the paddle would have to spare, if it left now for a landing."""
    distance = max(0.0, abs(landing.x - game.paddle.x) - game.paddle.width / 2)
    return (landing.tick - game.tick) / game.tick_rate - distance / game.rules.field.paddle_speed


def _is_prize_target(brick: Brick) -> bool:
    return brick.char == "*" or brick.role is Role.WEAK_POINT


def _worth(game: State, paddle_x: float, flight: Forecast) -> float:
    """How good a return is: much damage in little time, and above all a ball that can be met."""
    if game.rules.breakthrough:
        if flight.reaches_ceiling:
            return math.inf
        damage = math.fsum(maths.exp(-brick.y / 24) * 100 for brick in flight.damaged)
    else:
        damage = math.fsum(4 if _is_prize_target(brick) else 1 for brick in flight.damaged)
    run_seconds = abs(flight.x - paddle_x) / game.rules.field.paddle_speed
    risk = max(0.0, run_seconds + 2 * SPARE_SECONDS - flight.seconds)
    return damage / (flight.seconds + 1) - 100 * risk
