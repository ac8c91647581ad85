"""Drawing what is behind Run's play: the world's backdrop, and the lights that a combo turns on."""

import math
from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.run.state import Boss, World
from tricade.kit import Box
from tricade.kit.window import (
    Canvas,
    Colour,
    Pen,
    backdrop,
    boxes,
    mix,
    paint_glow,
    soft_sprite,
    theme,
    widgets,
)

SIZE = (336, 276)
DANGER: Colour = (0xFF, 0x48, 0x50)
DASH = 12
LAMP_SIZES = (44, 30, 38, 26)
LAMP_PLACES = [
    (336 * ((0.1 + 0.755 * number) % 1), 200 * ((0.8 + 0.57 * number) % 1)) for number in range(18)
]
"""The places of the backdrop's lamps, in the order in which they come on."""
FULL_COMBO = 54
"""The combo at which all of a world's lamps are lit."""


def paint_ground(
    canvas: Canvas, field: Box, world: World[Any], boss: Boss[Any] | None, line_y: float | None
) -> None:
    backdrop(canvas)
    rim = mix(world.colour, theme.INK, 0.25)
    canvas.box(field.grown(3), rim, 12)
    inside = canvas.clipped(field).within(field, SIZE[0])
    world.paint_backdrop(inside)
    if boss:
        inside.glow(SIZE[0] / 2, 66, 150, boss.colour, 0.375)
    _paint_line(inside, line_y)
    widgets.round_off(canvas, field, 9, rim)


def _paint_line(field: Canvas, y: float | None) -> None:
    """Paint the line that no brick must reach, in a red haze."""
    if y is None:
        return
    field.stamp(_paint_haze, SIZE[0] / 2, y + 20, SIZE[0], 120)
    for x in range(0, SIZE[0], DASH):
        field.fill(Box(x + 2, y, DASH - 4, 1.2), theme.CORAL)


def _paint_haze(pen: Pen) -> None:
    for y in range(-40, 80):
        alpha = 70 * (1 + y / 40) ** 4 if y < 0 else 44 * (1 - y / 80) ** 2
        pen.rect(-pen.width / 2, y - 20, pen.width, 1.5, (*DANGER, round(alpha)))


def draw_lamps(field: Canvas, world: World[Any], combo: float, seconds: float) -> None:
    """Light more of the world's lamps the higher the combo is. They bob, but never flash."""
    lit, count = world.lamp_count * min(1, combo / FULL_COMBO), len(LAMP_SIZES)
    places = [(x, y + 3 * math.sin(1.6 * seconds + x)) for x, y in LAMP_PLACES[: math.ceil(lit)]]
    whole = int(lit)
    glow = soft_sprite(field.graphics, paint_glow, (world.colour, 0), 110 * field.scale, 0.15)
    field.put_many(glow, places[:whole:2], is_light=True)
    for number, size in enumerate(LAMP_SIZES[:whole]):
        sprite = field.sprite(world.paint_lamp, size, size, opacity=world.lamp_opacity)
        field.put_many(sprite, places[number:whole:count], is_light=True)
    if lit > whole:  # The next lamp fades in.
        size = LAMP_SIZES[whole % count]
        sprite = field.sprite(
            world.paint_lamp, size, size, opacity=world.lamp_opacity * (lit - whole)
        )
        field.put_many(sprite, places[whole:], is_light=True)


def paint_card(
    canvas: Canvas, card: Box, field: Box, world: World[Any], line_y: float | None
) -> None:
    """Paint a menu card's backdrop, dimmed beside the field to show where the ball bounces."""
    canvas.fill(card.grown(2), theme.WELL)
    inside = canvas.clipped(card).within(field, SIZE[0])
    world.paint_backdrop(inside)
    _paint_line(inside, line_y)
    for x in (card.x, field.right):
        canvas.box(Box(x, card.y, field.x - card.x, card.height), theme.WELL, opacity=0.5)


def paint_whole_screen(canvas: Canvas, world: World[Any], is_won: bool) -> None:
    """Paint the backdrop of a screen that has no field. After a win, the sun rises behind it."""
    canvas.fill(canvas.bounds, theme.WELL)
    screen = canvas.screen.box
    scale = max(screen.height / SIZE[1], screen.width / (2 * SIZE[0]))
    world.paint_backdrop(
        canvas.within(boxes.centred(screen, scale * SIZE[0], scale * SIZE[1]), SIZE[0])
    )
    if not is_won:
        canvas.dim(0.25)
        return
    side = 1.2 * max(screen.width, screen.height)
    rays = (looks.paint_rays, (34, looks.GOLD))
    sprite = soft_sprite(canvas.graphics, *rays, side * canvas.scale, master=500)
    canvas.put_many(sprite, [screen.centre], is_light=True)
