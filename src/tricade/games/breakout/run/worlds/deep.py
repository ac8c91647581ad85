"""The Deep: currents under the wall bend every ball that crosses them."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from tricade.games.breakout.run.fixed import WIDTH
from tricade.games.breakout.run.rules import Distance, RunWorldNumbers
from tricade.games.breakout.run.state import RunState, World
from tricade.games.breakout.run.systems import movers
from tricade.games.breakout.run.worlds import painting
from tricade.games.breakout.run.worlds.painting import HEIGHT, MARGIN
from tricade.games.breakout.state.things import WaterCurrent
from tricade.games.breakout.systems import physics
from tricade.kit import Box, bounds
from tricade.kit.art import ERASE, WHITE, Canvas, Colour, Pen, draw_sky, mix, theme

SHALLOWS, ABYSS = (0x0B, 0x3A, 0x54), (0x06, 0x10, 0x28)
WEED: Colour = (0x0C, 0x44, 0x4C)
FOAM: Colour = (0x58, 0xB8, 0xD8)
CHEVRON_PITCH, CHEVRON_SPEED = 30, 34


@dataclass(frozen=True)
class DeepWorldNumbers(RunWorldNumbers):
    degrees_per_second: Annotated[float, bounds(0, 360)]
    max_slope: Annotated[float, bounds(0.1, 3)]
    y: Distance
    """The top of the currents: well above the paddle, so that a player sees the ball's new path."""
    height: Distance
    split_odds: Annotated[int, bounds(0, 9)]
    """How many times as likely two currents are as one."""


def set_currents(game: RunState, numbers: DeepWorldNumbers) -> None:
    """Put one current across the whole field, or two that meet or part."""
    way, parts = game.rng.choice((-1, 1)), game.rng.choice([1] + [2] * numbers.split_odds)
    currents = []
    for part in range(parts):
        box = Box(part * WIDTH / parts, numbers.y, WIDTH / parts, numbers.height)
        currents.append(WaterCurrent(box, way, numbers.degrees_per_second, numbers.max_slope))
        way = -way
    game.run.currents = tuple(currents)


def bend(game: RunState, numbers: DeepWorldNumbers) -> None:
    for ball in movers.all_balls(game):
        physics.bend(ball, game.run.currents, ball.speed_scale / game.tick_rate)


def paint_backdrop(canvas: Canvas) -> None:
    draw_sky(canvas, [(0, SHALLOWS), (HEIGHT, ABYSS)])
    for x in range(-150, WIDTH + 2 * MARGIN, 78):
        for y in range(-MARGIN, 230, 2):
            shade = mix(SHALLOWS, ABYSS, max(0, y) / HEIGHT)
            light = 0.07 * (1 - max(0, y) / 230)
            canvas.fill(Box(x - y / 6, y, 30 + y / 14, 2), mix(shade, FOAM, light))
    top, height = DEEP.numbers.y, DEEP.numbers.height
    for y in range(top, top + height):
        light = 0.13 * math.sin(math.pi * (y + 0.5 - top) / height) ** 0.5
        shade = mix(mix(SHALLOWS, ABYSS, y / HEIGHT), FOAM, light)
        canvas.fill(Box(-2 * MARGIN, y, WIDTH + 4 * MARGIN, 1), shade)
    painting.ridge(canvas, 246, 7, 30, (0x0A, 0x24, 0x40))
    for x, tall in ((8, 62), (19, 74), (33, 50), (292, 44), (311, 66), (326, 78)):
        stem = [(x + 3 * math.sin(up / 7 + x), HEIGHT - up) for up in range(0, tall, 3)]
        for start, end in pairwise(stem):
            canvas.line(start, end, WEED, 3)
    painting.ridge(canvas, 266, 4, 19, (0x04, 0x0C, 0x1C))


def paint_chevron(pen: Pen, way: int) -> None:
    pen.line([(-2 * way, -3), (2 * way, 0), (-2 * way, 3)], 1.1, (*FOAM, 150))


def paint_bubble(pen: Pen) -> None:
    pen.arc(0, 0, 1.5, 0.45, (*FOAM, 110))


def paint_lamp(pen: Pen) -> None:
    """Paint a jellyfish."""
    pen = pen.zoomed(24)
    pen.ellipse(0, -3, 18, 16, (0x28, 0x70, 0xA8))
    pen.ellipse(0, -4, 11, 9, (0x58, 0x98, 0xD0))
    pen.rect(-10, -1, 20, 8, ERASE)
    for x in (-6, -2, 2, 6):
        pen.line([(x + math.sin(y / 1.6 + x), y) for y in range(0, 12)], 1, (0x28, 0x40, 0x78))


def draw_scenery(field: Canvas, game: RunState, seconds: float) -> None:
    field.put_many(field.sprite(paint_bubble, 4, 4), painting.speck_positions(10, seconds, 16, 3))
    for box, way, *_ in game.run.currents:
        places = [
            (box.x + (x + lane * CHEVRON_PITCH / 2 + way * CHEVRON_SPEED * seconds) % box.width, y)
            for lane, y in enumerate((box.y + 10, box.bottom - 10))
            for x in range(0, round(box.width) - CHEVRON_PITCH // 2, CHEVRON_PITCH)
        ]
        field.put_many(field.sprite(paint_chevron, 6, 8, way), places)


def paint_brick(pen: Pen, colour: Colour) -> None:
    """Paint a brick as a piece of sea glass."""
    pen.rect(-11.4, -5.4, 22.8, 10.8, colour, 4)
    painting.shade_from_above(pen, colour)
    pen.line([(-7.5, -3.3), (3, -3.3)], 1.1, mix(colour, WHITE, 0.5))
    pen.circle(6.5, -3.3, 0.6, mix(colour, WHITE, 0.5))


def icon(pen: Pen, colour: Colour) -> None:
    for y in (-7, 0, 7):
        pen.line([(x, y + 2 * math.sin(x / 2.2)) for x in range(-10, 11)], 2.2, colour)


DEEP: World[DeepWorldNumbers] = World(
    "deep",
    "The Deep",
    "Currents bend the ball the way that their arrows run.",
    numbers=DeepWorldNumbers(
        first_wall=12,
        walls=12,
        degrees_per_second=80,
        max_slope=1.3,
        y=160,
        height=34,
        split_odds=2,
    ),
    on_stage=set_currents,
    on_tick=bend,
    colour=theme.SKY,
    icon=icon,
    palette=((0x40, 0xB0, 0xF0), (0x38, 0xD0, 0x98), (0xF0, 0x80, 0xB8), (0xF0, 0xC0, 0x70)),
    paint_backdrop=paint_backdrop,
    paint_brick=paint_brick,
    paint_lamp=paint_lamp,
    lamp_count=18,
    lamp_opacity=0.25,
    draw_scenery=draw_scenery,
)
