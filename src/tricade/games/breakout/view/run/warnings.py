"""Drawing what the player must heed: the lowest bricks, a boss's lanes, and the coming return.

These are drawn over every effect. None flashes or shakes, so reduced motion shows them all.
"""

import math

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import descent, returns
from tricade.games.breakout.run.things import BossAttack
from tricade.games.breakout.systems.forecast import forecast, forecast_return
from tricade.games.breakout.view import guides
from tricade.games.breakout.view.run.scenery import DANGER
from tricade.kit import Box
from tricade.kit.window import INK, Canvas, Colour, Pen, add_light, lerp, theme, widgets

WARNING_SECONDS, ALARM_SECONDS = 14, 5
"""The times to the line at which the lowest bricks turn red, and at which a countdown starts."""
MAX_ARROWS = 4
LANE_TOP = 150
AIM_HEIGHT = 120
"""The height above the paddle within which a falling ball shows where it would be returned to."""
AIM_STRIDES, AIM_DOT_PITCH, AIM_LENGTH = 10, 8, 170


def draw_lowest(field: Canvas, game: RunState, seconds: float) -> None:
    """Mark the lowest bricks: in amber while there is time, and then in red with arrows."""
    if (left := descent.seconds_left(game)) is None or game.line_y is None:
        return
    places = [brick.box.centre for brick in descent.lowest_bricks(game.bricks)]
    is_urgent = left < WARNING_SECONDS
    colour, foot = DANGER if is_urgent else theme.AMBER, places[0][1] + 6
    if is_urgent:
        add_light(field, [(x, foot) for x, _ in places], 22, (0xB0, 0x20, 0x28))
    field.put_many(field.sprite(_paint_mark, 28, 16, colour, is_urgent), places)
    for step in range(3 if is_urgent else 1):
        y = foot + 5 + 6 * step + 6 * (1.5 * seconds % 1) * is_urgent
        spaced = places[:: math.ceil(len(places) / MAX_ARROWS)] if y < game.line_y else []
        field.put_many(field.sprite(_paint_arrow, 14, 8, colour), [(x, y) for x, _ in spaced])
    if left < ALARM_SECONDS and not game.serving:
        field.fill(Box(0, game.line_y - 0.4, game.measures.width, 2), DANGER)
        x = places[len(places) // 2][0]
        widgets.outlined(field, str(math.ceil(left)), x, game.line_y + 13, 18, theme.CORAL)


def _paint_mark(pen: Pen, colour: Colour, is_urgent: bool) -> None:
    frame = [(-12, -6), (-12, 6), (12, 6), (12, -6), (-12, -6)]
    for thickness, paint in ((3, INK), (1.5, colour)):
        pen.line(frame if is_urgent else [(-10.5, 6.4), (10.5, 6.4)], thickness, paint)


def _paint_arrow(pen: Pen, colour: Colour) -> None:
    for thickness, paint in ((3, INK), (1.6, colour)):
        pen.line([(-5, -2.2), (0, 2.2), (5, -2.2)], thickness, paint)


def draw_lane(field: Canvas, game: RunState, attack: BossAttack, share: float) -> None:
    """Draw the lane of an attack, with a bar under it that is full as the attack lands."""
    foot = game.paddle.y + game.paddle.height + 6
    field.stamp(_paint_lane, attack.x, (LANE_TOP + foot) / 2, attack.width, foot - LANE_TOP)
    width = attack.width * share
    field.fill(Box(attack.x - width / 2, foot - 1, width, 4), DANGER)


def _paint_lane(pen: Pen) -> None:
    half, foot = pen.width / 2, pen.height / 2
    for y in range(round(-foot), round(foot), 2):
        depth = (y + foot) / pen.height
        pen.rect(-half, y, pen.width, 2.5, (*DANGER, round(120 * depth)))
        for x in (-half, half - 1):
            pen.rect(x, y, 1, 2.5, (*theme.CORAL, round(255 * min(1, 2 * depth))))
    pen.text("!", 0, foot - 28, 18, theme.CORAL)


def draw_aim(field: Canvas, game: RunState) -> None:
    """Dot the way of the next return, as far as its first brick. The dots are gold for a smash."""
    ball = guides.next_to_land(game)
    if ball is None or ball.y < game.paddle.y - AIM_HEIGHT:
        return
    fall = forecast(game, ball, 2 * AIM_STRIDES)
    if (place := guides.place_on_paddle(game, ball, fall)) is None:
        return
    flight = forecast_return(game, fall.x, place, AIM_STRIDES)
    start, end = flight.path[:2]
    length = max(1.0, math.dist(start, end))
    distances = range(AIM_DOT_PITCH, int(min(length, AIM_LENGTH)), AIM_DOT_PITCH)
    dot = field.sprite(_paint_dot, 5, 5, returns.is_smash(game, fall.x))
    field.put_many(dot, [lerp(start, end, distance / length) for distance in distances])


def _paint_dot(pen: Pen, is_smash: bool) -> None:
    if is_smash:
        pen.polygon([(0, -2.5), (2.5, 2), (0, 0.8), (-2.5, 2)], looks.GOLD)
    else:
        pen.circle(0, 0, 1.1, (*theme.TEXT, 170))
