"""The colours and effects that weapons and the view share: sparks, smoke, fireballs and more."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from tricade.kit import Content, Event
from tricade.kit.art import ERASE, FIRE, WHITE, Colour, Effects, Palette, Pen, Point, mix, theme

SEAT_COLOURS = (theme.AMBER, theme.SKY, theme.MINT, theme.PINK, theme.VIOLET, theme.TEXT)
CHARRED: Colour = (0x5A, 0x55, 0x6E)
SMOKE: Colour = (0xB9, 0xA9, 0xD6)
FLAME: Colour = (0xFF, 0x92, 0x45)

RECOIL_SECONDS = 0.35
SMALL_SMOKE, LARGE_SMOKE = 6, 10
"""The two sizes of smoke, in units."""
HIT_STOP_SECONDS = 0.09
SMOKE_PER_WIND = 7
"""The speed at which smoke drifts, in units a second for each level of wind."""
FIREBALL_MARGIN = 8
"""The units by which a fireball is wider than its crater. A blast hurts further out still."""
MIN_RADIUS_TO_PUNCH = 44


class ArtilleryEffects(Effects):
    """The kit's effects, with the sizes and speeds that suit a battlefield."""

    earth_colours: Sequence[Colour] = (FLAME,)
    """The colours of the ground, from the crust down."""

    def boom(self, event: Event, palette: Palette = FIRE) -> None:
        """Start the standard explosion, with the event's value as its radius."""
        x, y, radius = event.x, event.y, event.value
        self.blast(x, y, radius + FIREBALL_MARGIN, palette)
        self.wave(x, y, 1.9 * radius, mix(palette[2], WHITE, 0.5))
        self.throw_earth(x, y, radius)
        self.smoke(x, y - radius / 2, 0, 3 + radius // 10, LARGE_SMOKE, radius)
        self.shake(radius / 7)
        if radius >= MIN_RADIUS_TO_PUNCH:
            self.camera.punch(x, y, min(0.2, radius / 450))

    def throw_earth(self, x: float, y: float, radius: float) -> None:
        count, speed = 4 + round(radius / 5), 130 + 2.4 * radius
        throw = partial(self.burst, speed=speed, size=7, gravity=560, seconds=1.2, width=radius)
        for colour in self.earth_colours[:3]:
            throw(x, y, colour, count=count, drift=(0, -speed))

    def sparks(
        self,
        x: float,
        y: float,
        colour: Colour,
        count: int,
        speed: float = 150,
        jet: Point = (0, 0),
    ) -> None:
        self.burst(x, y, colour, count=count, speed=speed, size=3.5, look="spark", drift=jet)

    def debris(self, x: float, y: float, colour: Colour, count: int, width: float = 0) -> None:
        throw = partial(self.burst, speed=170, size=6, gravity=520, seconds=0.8)
        throw(x, y, colour, count=count, width=width, drift=(0, -130))

    def smoke(self, x: float, y: float, wind: int, count: int, size: int, width: float = 0) -> None:
        drift = wind * SMOKE_PER_WIND, -26
        puff = partial(self.burst, speed=30, gravity=-40, seconds=1.1, look="smoke")
        puff(x, y, SMOKE, count=count, size=size, width=width, drift=drift)

    def muzzle_flash(self, fired: Event, direction: Point, wind: int) -> None:
        x, y, strength = fired.x, fired.y, fired.value
        self.flash(x, y, 34, theme.AMBER)
        jet = direction[0] * 3 * strength, direction[1] * 3 * strength
        self.sparks(x, y, theme.AMBER, count=10, speed=80, jet=jet)
        self.smoke(x, y, wind, 4, LARGE_SMOKE)

    def celebrate(self, x: float, y: float, colour: Colour) -> None:
        colours = (colour, theme.TEXT, theme.PINK)
        self.confetti(x, y, colours, count=40, speed=260, size=6, gravity=160, drift=(0, -300))
        self.sparks(x, y, colour, count=50, speed=260, jet=(0, -320))


def sparkle(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.wave(event.x, event.y, 20, colour)
    effects.sparks(event.x, event.y, colour, count=12)


def paint_weapon(pen: Pen, weapon: Content[Any]) -> None:
    """Paint a weapon's icon inside a ring."""
    pen.circle(0, 0, 0.5 * pen.width, mix(weapon.colour, theme.INK, 0.5))
    pen.circle(0, 0, 0.45 * pen.width, ERASE)
    weapon.paint_icon(pen.zoomed(pen.width, share=0.66), weapon.colour)
