"""The effects that War's weapons share: blasts that throw dirt, leave smoke and glow on."""

from collections.abc import Callable
from functools import partial

from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.kit import Event
from tricade.kit.art import (
    FIRE,
    INK,
    SOOT,
    WHITE,
    Canvas,
    Colour,
    Palette,
    Point,
    add_puffs,
    mix,
    tinted,
)

ASH: Colour = (0x5C, 0x54, 0x68)
EMBER: Colour = (0xFF, 0xA8, 0x30)
SMOKE_SECONDS, GLOW_SECONDS, WHITE_OUT_SECONDS = 3.2, 2.4, 0.07
SMOKE_PUFFS, MIN_RADIUS_TO_LINGER = 5, 22
"""The smallest blast that leaves smoke and a glow. Bomblets are too many for that."""


class WarEffects(ArtilleryEffects):
    ground: Callable[[], Callable[[float], float]]
    """The function that gives `y_at` of the ground as it is shown now."""
    wind = 0
    _white_out_left = 0.0

    def boom(self, event: Event, palette: Palette = FIRE) -> None:
        x, y, radius = event.x, event.y, event.value
        if radius < MIN_RADIUS_TO_LINGER:
            self.blast(x, y, radius + 4, palette)
            self.debris(x, y, self.earth_colours[1], count=5)
            return
        super().boom(event, palette)
        self.throw_rocks(x, y, radius)
        self.hang_smoke(x, y - radius / 2, radius)
        self.scorch(x, radius)

    def throw_rocks(self, x: float, y: float, radius: float) -> None:
        speed = 120 + 2 * radius
        throw = partial(self.burst, speed=speed, size=13, gravity=760, seconds=1.3, width=radius)
        for colour in (self.earth_colours[0], self.earth_colours[-1]):
            throw(x, y, colour, count=round(radius / 9), drift=(0, -1.3 * speed))

    def hang_smoke(self, x: float, y: float, radius: float, colour: Colour = ASH) -> None:
        """Leave a small cloud, which rises, drifts with the wind and thins."""
        size, drift, spread = min(17, 0.4 * radius), 5 * self.wind, partial(self.rng.uniform, -1, 1)
        parts = [(spread(), spread(), 0.7 + 0.1 * n) for n in range(SMOKE_PUFFS)]

        def draw(canvas: Canvas, age: float) -> None:
            # While frames come late, there are fewer puffs.
            kept = parts[: round(SMOKE_PUFFS * canvas.graphics.detail)]
            out, top = size * (0.8 + 0.4 * age), y - 14 - 22 * age
            puffs = [
                (x + drift * age + a * out, top + b * out, size * c, colour) for a, b, c in kept
            ]
            add_puffs(canvas, puffs, min(0.66, 1.5 * age, 0.4 * (SMOKE_SECONDS - age)))

        self.animate(SMOKE_SECONDS, draw)

    def dust(self, x: float, y: float, way: int, speed: float) -> None:
        """Roll a cloud of dust along the ground, to the left (-1) or the right (1)."""
        colour = mix(self.earth_colours[1], WHITE, 0.45)
        puff = partial(self.burst, speed=speed / 3, size=15, seconds=1.5, look="smoke")
        puff(x, y - 8, colour, count=9, drift=(way * speed, -14))

    def scorch(self, x: float, radius: float) -> None:
        """Make the rim of a crater glow, and cool to black."""

        def draw(canvas: Canvas, age: float) -> None:
            heat = 1 - age / GLOW_SECONDS
            rim = self.surface(x, radius * (0.35 + 0.5 * heat))
            canvas.ribbon(rim, 4, mix(mix(SOOT, FIRE[0], min(1, 3 * heat)), EMBER, heat * heat))

        self.animate(GLOW_SECONDS, draw)

    def surface(self, x: float, reach: float, points: int = 14) -> list[Point]:
        xs = [x + reach * (2 * n / points - 1) for n in range(points + 1)]
        return list(zip(xs, map(self.ground(), xs), strict=True))

    def ground_y(self, x: float) -> float:
        return self.ground()(x)

    def crack(self, x: float, lean: float, length: float, colour: Colour = INK) -> None:
        """Open a crack down from the surface at an x. It leans sideways by a share of its depth."""
        kinks = [(n / 5, self.rng.uniform(-9, 9) * bool(n)) for n in range(6)]

        def draw(canvas: Canvas, age: float) -> None:
            reach, top = length * min(1.0, age / 0.15), self.ground_y(x)
            points = [(x + lean * reach * on + off, top + 3 + reach * on) for on, off in kinks]
            for n in range(len(points) - 1):
                width = (9 - 1.6 * n) * min(1.0, 2.5 * (1.8 - age))
                canvas.line(points[n], points[n + 1], INK, width + 1)
                canvas.line(points[n], points[n + 1], colour, width / 2)

        self.animate(1.8, draw)

    def white_out(self) -> None:
        """Flash the whole sky white, for an instant."""
        self._white_out_left = WHITE_OUT_SECONDS * self.allow_large_flash()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._white_out_left = max(0.0, self._white_out_left - seconds)

    def draw(self, canvas: Canvas) -> None:
        if self._white_out_left:
            bounds = canvas.bounds
            canvas.fill(bounds, (0xFF, 0xF8, 0xE4))
            outline = self.surface(bounds.centre[0], bounds.width / 2 + 2, 90)
            canvas.skyline(outline, bounds.bottom, self.earth_colours[-1])
        super().draw(canvas)


def show_blast(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a plain, fiery blast, for a weapon with no impact of its own."""
    effects.boom(event)


def show_tinted_blast(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a plain blast in the weapon's colour."""
    effects.boom(event, tinted(colour))
