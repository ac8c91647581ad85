"""Soft sprites of any size, for effects that swell and fade, and light that shows in the dark."""

import functools
import math
from collections.abc import Callable, Hashable, Iterable

from tricade.core.geometry import Box
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Graphics, PlacedSprite, RenderTarget, Size
from tricade.draw.pen import Pen, Point
from tricade.draw.sprites import Sprite
from tricade.draw.theme import BLACK, WHITE, Colour, mix

MASTER_PIXELS = 72
SIZE_STEP = 1.12
"""The ratio of one size of a soft sprite to the next. Each size is made and kept apart."""
FADE_STEPS = 6
RINGS = 18


def soft_sprite(
    graphics: Graphics,
    painter: Callable[..., None],
    details: tuple[Hashable, ...],
    diameter: float,
    opacity: float = 1,
) -> Sprite:
    """Return a round sprite of about a diameter in pixels. It is painted once, and then scaled."""
    pixels = round(SIZE_STEP ** round(math.log(max(2, diameter), SIZE_STEP)))
    step, cache = math.ceil(FADE_STEPS * min(1, opacity)), graphics.cache
    if found := cache.get((painter, details, pixels, step)):
        return found
    if (master := cache.get((painter, details))) is None:
        pen = graphics.pen(2, 2, (MASTER_PIXELS, MASTER_PIXELS))
        painter(pen, *details)
        master = cache.put((painter, details), pen.finish())
    faded = graphics.faded(master, step / FADE_STEPS) if step < FADE_STEPS else master
    return cache.put((painter, details, pixels, step), graphics.scaled(faded, (pixels, pixels)))


def by_centre(sprite: Sprite, x: float, y: float) -> PlacedSprite:
    return sprite, (x - sprite.width / 2, y - sprite.height / 2)


def paint_glow(pen: Pen, colour: Colour, whiteness: float = 0.6) -> None:
    """Paint a light that fades from a pale middle to nothing at its edge."""
    for ring in range(RINGS):
        nearness = (ring + 1) / RINGS
        shade = mix(colour, WHITE, whiteness * nearness**3)
        pen.circle(0, 0, pen.width / 2 * (1 - ring / RINGS), (*shade, round(255 * nearness**2)))


def add_light(canvas: Canvas, places: Iterable[Point], radius: float, colour: Colour) -> None:
    """Add a glow at some places. Unlike `Canvas.glow`, it can only brighten what is there."""
    sprite = soft_sprite(canvas.graphics, paint_glow, (colour,), 2 * radius * canvas.scale)
    canvas.put_many(sprite, list(places), is_light=True)


def darken(canvas: Canvas, lamps: Iterable[tuple[Point, float]], fade: float) -> None:
    """Hide all but what is near some lamps. Each has a radius of full light, and then fades."""
    mask = canvas.moved_to(_mask(canvas.graphics, canvas.size), 0, 0)
    mask.picture.fill(Box(0, 0, *mask.size), BLACK)
    placed = []
    for (x, y), radius in lamps:
        side = 2 * (radius + fade)
        sprite = mask.sprite(_paint_lamp, side, side, radius)
        placed.append(by_centre(sprite, *mask.to_pixels(x, y)))
    mask.picture.blend_all(placed, is_light=True)
    canvas.picture.multiply(mask.picture)


@functools.lru_cache(maxsize=2)
def _mask(graphics: Graphics, size: Size) -> RenderTarget:
    return graphics.picture(size)


def _paint_lamp(pen: Pen, radius: float) -> None:
    for ring in range(1, 2 * RINGS + 1):
        share = ring / (2 * RINGS)
        reach = pen.width / 2 + (radius - pen.width / 2) * share
        pen.circle(0, 0, reach, mix(BLACK, WHITE, share * share * (3 - 2 * share)))
