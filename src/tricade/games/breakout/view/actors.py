"""Drawing what moves between two ticks: the paddle, balls with their trails, and pickups."""

from collections import deque
from collections.abc import Sequence

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.state import State
from tricade.games.breakout.state.things import MovingCircle
from tricade.games.breakout.view import art
from tricade.kit import Box, Event
from tricade.kit.window import Canvas, Colour, Point, add_light, approach, theme

TRAIL_SECONDS = 0.12
TRAIL_DOTS = 64
"""The number of trail dots shared among all balls, so that many cost little more than a few."""
MAX_GLOWING_BALLS = 8
SINK_SHARE = 0.4
"""How far the paddle sinks when a ball hits it, as a share of its height."""
LEAN = 1.5
"""How far a key press nudges the drawn paddle, in field units, to show even before a tick."""
SPRING_PER_SECOND = 16
SHINE: Colour = (0xDD, 0xF1, 0xFF)


class BallAndPaddleRenderer:
    def __init__(self, game: State) -> None:
        self.paddle_x = game.paddle.x
        self.paddle_width = game.paddle.width
        """The paddle's width as it is drawn, which eases towards its real width."""
        self.sunk = 0.0
        """How far the paddle has sunk, from 1 as a ball hits it down to 0."""
        self.lean = 0.0
        """The direction of a key that was pressed just now, from -1 (left) to 1 (right)."""
        self._places: deque[dict[int, Point]] = deque([{}], round(TRAIL_SECONDS * game.tick_rate))
        """The position of each ball and pickup by its id, for each recent tick, newest first."""

    def before_tick(self, game: State) -> None:
        self.paddle_x = game.paddle.x
        bodies = (*game.balls, *game.pickups)
        self._places.appendleft({body.id: (body.x, body.y) for body in bodies})

    def after_tick(self, events: Sequence[Event]) -> None:
        if any(event.kind is EventKind.PADDLE_HIT for event in events):
            self.sunk = 1.0

    def update(self, game: State, seconds: float) -> None:
        self.sunk = approach(self.sunk, 0, SPRING_PER_SECOND, seconds)
        self.lean = approach(self.lean, 0, SPRING_PER_SECOND, seconds)
        width = game.paddle.width
        self.paddle_width = approach(self.paddle_width, width, SPRING_PER_SECOND, seconds)

    def places(self, bodies: Sequence[MovingCircle], fraction: float) -> list[Point]:
        """Return where to draw each body, a fraction of the way from its previous position."""
        before = self._places[0]
        starts = [before.get(body.id) or (body.x, body.y) for body in bodies]
        return [
            (x + (body.x - x) * fraction, y + (body.y - y) * fraction)
            for body, (x, y) in zip(bodies, starts, strict=True)
        ]

    def draw(self, field: Canvas, game: State, fraction: float, trail: Colour | None = None) -> Box:
        """Draw the pickups, the balls' trails and the paddle, and return the paddle's box."""
        paddle = self.paddle_box(field, game, fraction)
        for prize in game.active_prizes:
            prize.draw_ground(field, game)
        self._draw_pickups(field, game, fraction)
        for prize in (game.prizes.by_kind[kind] for kind in game.kept):
            prize.draw_kept(field, game, fraction, prize.numbers)
        self._draw_trails(field, game, fraction, _ball_tint(game) or trail or theme.SKY)
        _draw_paddle(field, game, paddle)
        return paddle

    def _draw_pickups(self, field: Canvas, game: State, fraction: float) -> None:
        # Hundreds may fall at once, so each kind is drawn in one go.
        capsules: dict[str, list[Point]] = {}
        for pickup, place in zip(game.pickups, self.places(game.pickups, fraction), strict=True):
            if (prize := game.prize_in(pickup)).is_capsule:
                capsules.setdefault(pickup.kind, []).append(place)
            else:
                art.draw_power_up(field, *place, pickup.radius + 1, prize)
        sizes, width = game.rules.field, art.PEN_WIDTH
        inside = field.within(Box(0, 0, sizes.brick_width, 0), width)
        height = width * sizes.brick_height / sizes.brick_width
        for kind, places in sorted(capsules.items()):
            field.put_many(inside.sprite(game.prizes.by_kind[kind].paint, width, height), places)

    def paddle_box(self, field: Canvas, game: State, fraction: float) -> Box:
        paddle = game.paddle
        x = self.paddle_x + (paddle.x - self.paddle_x) * fraction + LEAN * self.lean
        # Sized in whole pixels, or its edges would round apart and it would shimmer as it moves.
        width = round(self.paddle_width * field.scale) / field.scale
        height = round(paddle.height * field.scale) / field.scale
        return Box(x - width / 2, paddle.y + self.sunk * SINK_SHARE * height, width, height)

    def _draw_trails(self, field: Canvas, game: State, fraction: float, colour: Colour) -> None:
        flying = [ball.id for ball in game.balls if ball.held_at is None]
        length = len(self._places) - 1
        dots = min(length, TRAIL_DOTS // max(1, len(flying)))
        if game.wait_ticks or game.outcome or dots < 3:
            return
        diameter = 2 * game.ball_radius
        for age in reversed(range(dots)):  # Among many balls, trails are shorter.
            newer, older = self._places[age], self._places[age + 1]
            moves = [(older[number], newer[number]) for number in flying if number in older]
            places = [
                (x + (to_x - x) * fraction, y + (to_y - y) * fraction)
                for (x, y), (to_x, to_y) in moves
            ]
            freshness = round(1 - age / dots, 1)
            sprite = field.sprite(art.paint_trail, diameter, diameter, colour, freshness)
            field.put_many(sprite, places, is_light=True)

    def draw_balls(self, field: Canvas, game: State, fraction: float) -> None:
        places, radius, tint = self.places(game.balls, fraction), game.ball_radius, _ball_tint(game)
        if len(places) <= MAX_GLOWING_BALLS:
            add_light(field, places, 4 * radius, tint or theme.SKY)
        sprite = field.sprite(art.paint_ball, 2 * radius, 2 * radius, tint or theme.WHITE)
        field.put_many(sprite, places)


def _ball_tint(game: State) -> Colour | None:
    return next((prize.ball_colour for prize in game.active_prizes if prize.ball_colour), None)


def _draw_paddle(field: Canvas, game: State, box: Box) -> None:
    active = game.active_prizes
    colour = next((prize.paddle_colour for prize in active if prize.paddle_colour), theme.SKY)
    if instead := next((prize.draw_paddle for prize in active if prize.draw_paddle), None):
        instead(field, box, colour, game)
        return
    for prize in active:
        prize.draw_under_paddle(field, box)
    field.halo(box, colour, box.height / 2, reach=1.3 * box.height)
    field.box(box, colour, box.height / 2)
    for draw in [prize.draw_shine for prize in active if prize.draw_shine] or [_draw_shine]:
        draw(field, box)


def _draw_shine(field: Canvas, paddle: Box) -> None:
    x, y, width, height = paddle
    shine = Box(x + 0.7 * height, y + height / 4, width - 1.4 * height, height / 6)
    field.box(shine, SHINE, height / 12)
