"""The Quake weapon, which flattens the ground, and hurts most where the ground moves most."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import collision
from tricade.games.artillery.ballistics.looks import FLAME
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.fixed import GROUND_STEP
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.effects import WarEffects
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.systems import earth, harm
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import Colour, Pen

OCHRE: Colour = (0xE8, 0xC0, 0x8A)
CRACKS, SHAKE_SECONDS = 7, 0.9


@dataclass(frozen=True)
class QuakeWeaponNumbers(Ammunition):
    edge_steepness: Annotated[float, bounds(1, 20)]
    """The rate at which the quake grows to full force, from the edge of its radius inward."""
    full_harm_shift: Annotated[float, bounds(1, 300)]
    """The rise or fall of the ground, in units, at which a tank takes the full damage."""
    min_harm_share: Annotated[float, bounds(0, 1)]


def shake(game: State, shell: Shell, touch: ShellTouch, numbers: QuakeWeaponNumbers) -> None:
    ground = game.ground
    game.announce("quake", shell.x, shell.y, value=numbers.radius)
    columns = ground.columns(shell.x, numbers.radius)
    if not columns:
        return
    middle = math.fsum(ground.levels[at] for at in columns) / len(columns)

    def shift(x: float) -> float:
        out = abs(x - shell.x) / numbers.radius
        return (middle - ground.y_at(x)) * min(1.0, numbers.edge_steepness * (1 - out))

    for at in columns:
        ground.pending_shift[at] += shift(at * GROUND_STEP)
    for tank in harm.living_tanks(game):
        if abs(tank.x - shell.x) < numbers.radius:
            share = abs(shift(tank.x)) / numbers.full_harm_shift
            share = maths.clamp(share, numbers.min_harm_share, 1)
            harm.hurt(game, tank, round(numbers.damage * share), shell.kind, game.turn)
    for block in list(game.blocks):
        if abs(block.x - shell.x) < numbers.radius:
            collision.break_block(game, block)
    earth.loosen(game, shell.x, numbers.radius)
    harm.start_settling(game)


def icon(pen: Pen, colour: Colour) -> None:
    tremor = [(-11, 0), (-7, 0), (-4, -9), (0, 10), (4, -6), (6.5, 3), (8, 0), (11, 0)]
    pen.line(tremor, 2.2, colour)


def show(effects: WarEffects, event: Event, colour: Colour) -> None:
    """Show glowing cracks and leaping rocks along the whole quake, and shake for a while."""
    for x, y in effects.surface(event.x, 0.85 * event.value, CRACKS - 1):
        effects.crack(x, (x - event.x) / 400, effects.rng.uniform(70, 130), FLAME)
        effects.throw_rocks(x, y, 22)
        effects.smoke(x, y, 0, 3, 15, 40)
    effects.animate(SHAKE_SECONDS, lambda canvas, age: effects.shake(12 * (1.2 - age)))


QUAKE = Weapon(
    "quake",
    "Quake",
    "The ground cracks and collapses, far to both sides.",
    numbers=QuakeWeaponNumbers(
        Shelf.GROUND,
        price=120,
        pack=1,
        radius=170,
        damage=45,
        edge_steepness=2.5,
        full_harm_shift=30,
        min_harm_share=0.65,
    ),
    on_landing=shake,
    colour=OCHRE,
    icon=icon,
    trail=trails.ShellTrail(trails.cross, 9, every=3),
    cues=(Cue("quake", show, sound="quake"),),
)
