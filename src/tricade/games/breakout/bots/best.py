"""The strongest bot, which predicts each ball's flight, aims its returns, and fetches pickups."""

import math
from typing import NamedTuple

from tricade.games.breakout.bots import in_run
from tricade.games.breakout.bots.simple import move_towards, wants_storm, wants_to_skip
from tricade.games.breakout.levels.level import EXPLOSIVE
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import descent
from tricade.games.breakout.state import Phase, State
from tricade.games.breakout.state.things import MovingCircle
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
SURE_SMASH, SMASH_WORTH = 0.8, 2
"""The share of the paddle's middle that the bot trusts to smash, and the hits that a smash adds."""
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
            return in_run.pick(game, self.rng, noise=0.1)
        if self.goal is None or game.tick % THINK_TICKS == 0:
            self.goal = self._choose_goal(game)
        move = move_towards(game, self.goal)
        if game.modifiers.fade_seconds and abs(move) < 0.1:
            move = 0.1 if game.tick % 2 else -0.1  # A paddle that fades must never rest.
        return Command(move, None, True, wants_to_skip(game), wants_storm(game))

    def _choose_goal(self, game: State) -> float:
        """Return the x to which the paddle should go now."""
        ball = self._next_ball(game)
        goal = self._place_for(game, ball)
        if not isinstance(game, RunState):
            return goal
        errand = in_run.errand(game)
        if errand is not None and _has_time_for(game, errand, ball):
            goal = errand
        must_dodge = in_run.is_attack_first(game, ball.tick if ball else math.inf)
        return in_run.dodge(game, goal) if must_dodge else goal

    def _next_ball(self, game: State) -> PredictedLanding | None:
        """Return the first landing of a ball that the paddle can reach."""
        if len(self.landing_cache) > 100:
            self.landing_cache.clear()
        flying = [ball for ball in game.balls if ball.vy and ball.y < game.paddle.y]
        flying.sort(key=lambda ball: -ball.y if ball.vy > 0 else ball.y)
        landings = sorted(self._landing(game, ball) for ball in flying[:WATCHED_BALLS])
        in_reach = (each for each in landings if _spare_seconds(game, each) >= 0)
        return next(in_reach, landings[-1] if landings else None)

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
                worth = _worth(game, x, place, forecast_return(game, ball.x, place))
                if worth > self.worth:
                    self.place, self.worth = place, worth
        del self.untried[:AIMS_AT_ONCE]
        return self.place


def _spare_seconds(game: State, landing: PredictedLanding) -> float:
    """Return the seconds that the paddle would have to spare, if it left now for a landing."""
    distance = max(0.0, abs(landing.x - game.paddle.x) - game.paddle.width / 2)
    return (landing.tick - game.tick) / game.tick_rate - distance / game.rules.field.paddle_speed


def _has_time_for(game: State, x: float, ball: PredictedLanding | None) -> bool:
    """Return whether the paddle could get back from some x in good time to aim a ball."""
    if ball is None:
        return True
    way_back = max(abs(ball.x - x), abs(ball.x - game.paddle.x)) / game.rules.field.paddle_speed
    return game.tick + game.ticks(way_back + 3 * SPARE_SECONDS) < ball.tick


def _run_damage(game: RunState, place: float, flight: BallForecast) -> float:
    """Return the worth of a flight's hits in Run, where low bricks count most, and a smash more."""
    front = descent.front(game.bricks)
    worths = [in_run.brick_worth(game, brick, front) for brick in flight.damaged]
    is_smash = abs(place) < SURE_SMASH * game.run.powers.smash_share
    return math.fsum(worths) + (SMASH_WORTH * worths[0] if is_smash and worths else 0)


def _worth(game: State, paddle_x: float, place: float, flight: BallForecast) -> float:
    """Score a return: much damage in little time is good, and a ball out of reach is very bad."""
    if game.rules.breakthrough:
        if flight.reaches_ceiling:
            return math.inf
        damage = math.fsum(maths.exp(-brick.y / 24) * 100 for brick in flight.damaged)
    elif isinstance(game, RunState):
        damage = _run_damage(game, place, flight)
    else:
        damage = math.fsum(4 if brick.char == EXPLOSIVE else 1 for brick in flight.damaged)
    run_seconds = abs(flight.x - paddle_x) / game.rules.field.paddle_speed
    risk = max(0.0, run_seconds + 2 * SPARE_SECONDS - flight.seconds)
    return damage / (flight.seconds + 1) - 100 * risk
