"""Soft sprites of any size, for effects that swell and fade, and light that shows in the dark."""

import functools
import math
from collections.abc import Callable, Hashable, Iterable

from tricade.core.geometry import Box
from tricade.draw import boxes
from tricade.draw.canvas import Canvas
from tricade.draw.graphics import Graphics, PlacedSprite, Size
from tricade.draw.pen import Pen, Point
from tricade.draw.sprites import Sprite
from tricade.draw.theme import BLACK, WHITE, Colour, mix

SIZE_STEP = 1.19
"""The ratio of one size of a soft sprite to the next. Each size is made and kept apart."""
FADE_STEPS = 6
RINGS = 18
LAMP_STEPS = 3
"""The places in a unit at which a lamp can stand. Between two, its mask need not be painted."""


def soft_sprite(
    graphics: Graphics,
    painter: Callable[..., None],
    details: tuple[Hashable, ...],
    diameter: float,
    opacity: float = 1,
    master: int = 72,
) -> Sprite:
    """Return a round sprite of about a diameter in pixels. It is scaled from one of `master`."""
    pixels = round(SIZE_STEP ** round(math.log(max(2, diameter), SIZE_STEP)))
    step, cache = math.ceil(FADE_STEPS * min(1, opacity)), graphics.cache
    if found := cache.get((painter, details, pixels, step)):
        return found
    if (whole := cache.get((painter, details))) is None:
        pen = graphics.pen(2, 2, (master, master))
        painter(pen, *details)
        whole = cache.put((painter, details), pen.finish())
    faded = graphics.faded(whole, step / FADE_STEPS) if step < FADE_STEPS else whole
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
    steady = {
        ((round(x * LAMP_STEPS) / LAMP_STEPS, round(y * LAMP_STEPS) / LAMP_STEPS), radius)
        for (x, y), radius in lamps
    }
    mask = _mask(canvas.graphics, canvas.size)
    key = steady, fade, canvas.scale, canvas.left, canvas.top
    if key != mask.key:
        mask.key, lit = key, canvas.moved_to(mask.picture, 0, 0)
        mask.picture.fill(Box(0, 0, *canvas.size), BLACK)
        squares = []
        for (x, y), radius in steady:
            side = 2 * (radius + fade)
            lit.put_many(lit.sprite(_paint_lamp, side, side, radius), [(x, y)], is_light=True)
            squares.append(lit.area(Box(x - side / 2, y - side / 2, side, side)))
        mask.lit = boxes.shared(boxes.around(squares), Box(0, 0, *canvas.size))
    # Filling is cheaper than multiplying, so only the box round the lamps is multiplied.
    (width, height), (x, y, across, down) = canvas.size, mask.lit
    beside = Box(0, y, x, down), Box(x + across, y, width, down)
    for area in (Box(0, 0, width, y), Box(0, y + down, width, height), *beside):
        canvas.picture.fill(area, BLACK)
    canvas.picture.part(mask.lit).multiply(mask.picture.part(mask.lit))


class LightMask:
    """A picture that is white where there is light, and the lamps that it was last painted for."""

    def __init__(self, graphics: Graphics, size: Size) -> None:
        self.picture = graphics.picture(size)
        self.key: object = None
        self.lit = Box(0, 0, 0, 0)


_mask = functools.lru_cache(maxsize=2)(LightMask)


def _paint_lamp(pen: Pen, radius: float) -> None:
    for ring in range(1, 2 * RINGS + 1):
        share = ring / (2 * RINGS)
        reach = pen.width / 2 + (radius - pen.width / 2) * share
        pen.circle(0, 0, reach, mix(BLACK, WHITE, share * share * (3 - 2 * share)))
