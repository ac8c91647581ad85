"""The Lightning weapon: a rod that draws a bolt down on the highest tank near it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated

from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import harm
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import WHITE, Canvas, Colour, Pen, add_light, add_puffs, theme

SPARK: Colour = (0xFF, 0xF0, 0x7A)
STORM: Colour = (0x46, 0x44, 0x6E)
KINKS, CLOUD_Y, BOLT_SECONDS = 8, 125, 0.8


@dataclass(frozen=True)
class LightningWeaponNumbers(Ammunition):
    reach: Annotated[float, bounds(0, 500)]
    """The units to each side of the rod within which a tank can be struck."""


def strike(game: State, shell: Shell, touch: ShellTouch, numbers: LightningWeaponNumbers) -> None:
    game.announce("rod", shell.x, shell.y, value=round(numbers.reach))
    near = [tank for tank in harm.living_tanks(game) if abs(tank.x - shell.x) <= numbers.reach]
    x, y = min(near, key=lambda tank: tank.y).pivot if near else (shell.x, shell.y)
    harm.blast(game, shell.kind, x, y, numbers.radius, numbers.damage, game.turn)


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(4, -12), (-8, 2), (-1, 2), (-4, 12), (8, -3), (1, -3)], colour)


def show_rod(effects: WarEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=10)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show a storm cloud, and a forked bolt that stands under it for a moment."""
    x, y, rng = event.x, event.y, effects.rng
    top = min(CLOUD_Y, y - 110)
    kinks = [
        (x + rng.uniform(-20, 20) * bool(n), y + (top - y) * n / KINKS) for n in range(KINKS + 1)
    ]
    cloud = [(x + 21 * n, top - 10 + 9 * (n % 2), 34 - 3 * abs(n), STORM) for n in range(-4, 5)]

    def draw(canvas: Canvas, age: float) -> None:
        if age < BOLT_SECONDS:
            add_light(canvas, kinks, 44, theme.VIOLET)
            for width, paint in ((10, colour), (4.5, WHITE)):
                for start, end in pairwise(kinks):
                    canvas.line(start, end, paint, width * (1.2 - age / BOLT_SECONDS))
        add_puffs(canvas, cloud, min(1.0, 2 * (1.8 - age)))

    effects.animate(1.8, draw)
    for fork in kinks[3::2]:
        effects.bolt(fork, (fork[0] + rng.choice((-70, 70)), fork[1] + 70), colour, 3)
    effects.flash(x, y, 110, WHITE, large=True)
    effects.sparks(x, y, colour, count=30, speed=340)
    effects.shake(8)


LIGHTNING = Weapon(
    "lightning",
    "Lightning",
    "Strikes the highest tank near where it lands.",
    numbers=LightningWeaponNumbers(
        Shelf.RIVAL_IN_COVER, price=90, pack=1, radius=14, damage=42, reach=70
    ),
    on_landing=strike,
    colour=SPARK,
    icon=icon,
    trail=trails.ShellTrail(trails.spark, 11, every=2),
    cues=(Cue("lightning", show, sound="lightning"), Cue("rod", show_rod)),
)
