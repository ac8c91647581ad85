"""The strongest bot, which predicts each ball's flight, aims its returns, and fetches pickups."""

import math
from typing import NamedTuple

from tricade.games.breakout.bots import in_run
from tricade.games.breakout.bots.simple import move_towards, wants_storm, wants_to_skip
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import MovingCircle
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.systems.forecast import BallForecast, forecast, forecast_return
from tricade.kit import Rng, maths

THINK_TICKS = 4
WATCHED_BALLS = 4
"""The most balls that the bot follows. With more in play it takes the most urgent."""
LANDING_STRIDES = 36
"""The strides that the bot looks ahead for a landing: nearly three times the field's height."""
FAR_OFF_SECONDS = 1.5
CACHE_SECONDS = 0.3
"""How long the bot reuses its prediction of a landing that is far off, to save time."""
AIMS = 16
"""The number of places on the paddle that the bot tries for a return."""
AIMS_AT_ONCE = 2
"""The places tried in one tick. The search is spread over a ball's fall, so no frame waits."""
MAX_AIM_OFFSET = 0.95
SPARE_SECONDS = 0.12
"""The time that the bot must have to spare before it leaves the ball to fetch a pickup."""


class PredictedLanding(NamedTuple):
    """Where and when a ball or a pickup will come down to the paddle."""

    tick: float
    x: float
    is_certain: bool
    """Whether the landing is certain, because no brick is in the way any more."""


class CachedLanding(NamedTuple):
    """A predicted landing, with the tick of the prediction and the inputs that it depends on."""

    tick: int
    inputs: object
    landing: PredictedLanding


class BestPaddleBot:
    def __init__(self, seed: int) -> None:
        self.rng = Rng.stream(seed, "breakout best")
        self.goal: float | None = None
        self.landing_cache: dict[int, CachedLanding] = {}
        """The latest predicted landing of each ball or pickup, by its id."""
        self.aiming_from = math.inf
        self.untried: list[float] = []
        self.place = 0.0
        self.worth = -math.inf

    def __call__(self, game: State, seat: int) -> Command:
        if isinstance(game, RunState) and game.phase is Phase.CHOOSING:
            return in_run.pick(game, self.rng, noise=0.1, caution=0.7)
        if self.goal is None or game.tick % THINK_TICKS == 0:
            self.goal = self._choose_goal(game)
        move = move_towards(game, self.goal)
        if game.modifiers.fade_seconds and abs(move) < 0.1:
            move = 0.1 if game.tick % 2 else -0.1  # A paddle that fades must never rest.
        return Command(move, None, True, wants_to_skip(game), wants_storm(game))

    def _choose_goal(self, game: State) -> float:
        """Return the x to which the paddle should go now."""
        if len(self.landing_cache) > 100:
            self.landing_cache.clear()
        flying = [ball for ball in game.balls if ball.vy and ball.y < game.paddle.y]
        flying.sort(key=lambda ball: -ball.y if ball.vy > 0 else ball.y)
        landings = sorted(self._landing(game, ball) for ball in flying[:WATCHED_BALLS])
        ball = next((each for each in landings if _spare_seconds(game, each) >= 0), None)
        if ball is None and landings:
            ball = landings[-1]
        goal = self._place_for(game, ball)
        if not isinstance(game, RunState):
            return goal
        return in_run.dodge(game, goal, ball.tick if ball else math.inf, SPARE_SECONDS)

    def _place_for(self, game: State, ball: PredictedLanding | None) -> float:
        pickup = self._pickup_before(game, ball) if game.pickups else None
        if pickup:
            return pickup.x
        if ball is None:
            return game.rules.field.width / 2
        if ball.is_certain and game.rules.steering:
            return ball.x - self._aim(game, ball) * game.paddle.width / 2
        return ball.x

    def _landing(self, game: State, body: MovingCircle) -> PredictedLanding:
        """Predict a body's landing, or reuse the last until the body turns or the wall changes."""
        clear = body.vy > 0 and body.y - body.radius > game.bricks.bottom
        inputs = (round(body.vx / body.vy, 6), body.vy > 0, clear or game.bricks.version)
        if known := self.landing_cache.get(body.id):
            far_off = known.landing.tick - game.tick > game.ticks(FAR_OFF_SECONDS)
            fresh = game.tick - known.tick < game.ticks(CACHE_SECONDS)
            still_true = known.inputs == inputs and known.landing.tick >= game.tick
            if still_true or (far_off and fresh and not clear):
                return known.landing
        flight = forecast(game, body, LANDING_STRIDES)
        tick = game.tick + game.wait_ticks + flight.seconds * game.tick_rate
        landing = PredictedLanding(tick, flight.x, flight.lands and not flight.damaged)
        self.landing_cache[body.id] = CachedLanding(game.tick, inputs, landing)
        return landing

    def _pickup_before(self, game: State, ball: PredictedLanding | None) -> PredictedLanding | None:
        """Return the landing of the first good pickup that can be fetched without a miss."""
        field = game.rules.field
        found = []
        for pickup in game.pickups[:12]:  # The oldest are the lowest.
            if not game.prize_in(pickup).bot_wants:
                continue
            if game.tick < pickup.falls_from_tick:
                landing = self._landing(game, pickup)
            else:
                seconds = max(0.0, game.paddle.y - pickup.radius - pickup.y) / pickup.vy
                landing = PredictedLanding(game.tick + seconds * field.tick_rate, pickup.x, True)
            if pickup.y > game.paddle.y or _spare_seconds(game, landing) < 0:
                continue
            if ball:
                way_back = abs(ball.x - landing.x) / field.paddle_speed + SPARE_SECONDS
                if landing.tick + way_back * field.tick_rate > ball.tick:
                    continue
            found.append(landing)
        return min(found, default=None)

    def _aim(self, game: State, ball: PredictedLanding) -> float:
        """Return the best place found so far for this ball to hit the paddle, from -1 to 1."""
        if abs(ball.x - self.aiming_from) > 0.01:
            self.aiming_from, self.place, self.worth = ball.x, 0.0, -math.inf
            # Shifted by chance, so that a return that leads nowhere is not repeated for ever.
            shift = self.rng.random()
            self.untried = [(2 * (n + shift) / AIMS - 1) * MAX_AIM_OFFSET for n in range(AIMS)]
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


def _spare_seconds(game: State, landing: PredictedLanding) -> float:
    """Return the seconds that the paddle would have to spare, if it left now for a landing."""
    distance = max(0.0, abs(landing.x - game.paddle.x) - game.paddle.width / 2)
    return (landing.tick - game.tick) / game.tick_rate - distance / game.rules.field.paddle_speed


def _is_valuable(brick: Brick) -> bool:
    return brick.char == "*" or brick.role is BrickRole.WEAK_POINT


def _worth(game: State, paddle_x: float, flight: BallForecast) -> float:
    """Score a return: much damage in little time is good, and a ball out of reach is very bad."""
    if game.rules.breakthrough:
        if flight.reaches_ceiling:
            return math.inf
        damage = math.fsum(maths.exp(-brick.y / 24) * 100 for brick in flight.damaged)
    else:
        damage = math.fsum(4 if _is_valuable(brick) else 1 for brick in flight.damaged)
    run_seconds = abs(flight.x - paddle_x) / game.rules.field.paddle_speed
    risk = max(0.0, run_seconds + 2 * SPARE_SECONDS - flight.seconds)
    return damage / (flight.seconds + 1) - 100 * risk
