"""The colours and effects that weapons and the view share: sparks, smoke, fireballs and more."""

from functools import partial
from typing import Any

from tricade.kit import Content, Event
from tricade.kit.animations import AnimatedEffects, Animation, AnimationQueue
from tricade.kit.art import ERASE, Canvas, Colour, Pen, Point, mix, theme

SEAT_COLOURS = (theme.AMBER, theme.SKY, theme.MINT, theme.PINK, theme.VIOLET, theme.TEXT)
CHARRED: Colour = (0x5A, 0x55, 0x6E)
SMOKE: Colour = (0xB9, 0xA9, 0xD6)
FLAME: Colour = (0xFF, 0x92, 0x45)

RECOIL_SECONDS = 0.35
SMALL_SMOKE, LARGE_SMOKE = 6, 10
"""The only two sizes of smoke, in units: each costs dozens of sprites as it swells and fades."""
HIT_STOP_SECONDS = 0.09
FLASH_RADIUS = 72
SMOKE_PER_WIND = 7
"""The speed at which smoke drifts, in units a second for each level of wind."""
WAVE_SECONDS = 0.35
MAX_SMOOTH_WAVE_RADIUS = 50
FIREBALL_SECONDS = 0.55
FIREBALL_PUFFS = 8
PUFF_DELAY_SECONDS = 0.018
GROWTH_SHARE = 0.2
"""The share of its life in which a fireball's puff grows to its full size."""
COOLING_COLOURS: tuple[Colour, ...] = ((255, 244, 200), theme.AMBER, FLAME, theme.CORAL, CHARRED)


class ArtilleryEffects(AnimatedEffects):
    """The kit's particle effects, plus shock waves and fireballs, which particles cannot make."""

    def __init__(self, reduced_motion: bool) -> None:
        super().__init__(reduced_motion)
        self._waves, self._puffs = AnimationQueue(), AnimationQueue()
        self.queues = self._waves, self._puffs

    def wave(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """Start a shock wave: a ring that spreads out to a radius."""

        def draw(canvas: Canvas, share: float) -> None:
            left, is_small = 1 - share, radius <= MAX_SMOOTH_WAVE_RADIUS
            canvas.live_circle(x, y, radius * (1 - left**3), colour, 3 * left, is_small)

        self._waves.append(Animation(draw, WAVE_SECONDS))

    def fireball(self, x: float, y: float, radius: float) -> None:
        """Start a fireball: a heap of puffs that swell, then cool as they rise and shrink."""
        uniform = self.rng.uniform
        for number in range(FIREBALL_PUFFS):
            across, up = uniform(-0.6, 0.6) * radius, uniform(-0.2, 0.6) * radius
            draw = partial(self._draw_puff, x + across, y - up, uniform(0.35, 0.6) * radius)
            self._puffs.append(Animation(draw, FIREBALL_SECONDS, age=-number * PUFF_DELAY_SECONDS))

    def explosion(self, x: float, y: float, radius: float) -> None:
        self.flash(x, y, FLASH_RADIUS, FLAME, large=True)
        self.fireball(x, y, radius)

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
        self.confetti(x, y, colours, count=24, speed=260, gravity=160, drift=(0, -300))

    def _draw_puff(self, x: float, y: float, radius: float, canvas: Canvas, share: float) -> None:
        if share > 0:
            shrinking = (share - GROWTH_SHARE) / (1 - GROWTH_SHARE)
            size = min(share / GROWTH_SHARE, 1 - shrinking**2)
            y -= 1.5 * radius * share
            canvas.live_circle(x, y, radius * size, self._cooled_colour(share))

    def _cooled_colour(self, share: float) -> Colour:
        colours = COOLING_COLOURS[2:] if self.reduced_motion else COOLING_COLOURS  # No white flash.
        stage, rest = divmod(share * (len(colours) - 1), 1)
        return mix(colours[int(stage)], colours[int(stage) + 1], rest)


def sparkle(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.wave(event.x, event.y, 20, colour)
    effects.sparks(event.x, event.y, colour, count=12)


def paint_weapon(pen: Pen, weapon: Content[Any]) -> None:
    """Paint a weapon's icon inside a ring."""
    pen.circle(0, 0, 0.5 * pen.width, mix(weapon.colour, theme.INK, 0.5))
    pen.circle(0, 0, 0.45 * pen.width, ERASE)
    weapon.paint_icon(pen.zoomed(pen.width, share=0.66), weapon.colour)
