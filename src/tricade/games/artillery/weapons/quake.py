"""Hills slump and hollows fill, far to both sides. It hurts most where the ground moves most."""

import math

from tricade.games.artillery.rules import Ammunition, Shelf
from tricade.games.artillery.state import State, Weapon, trails, war_of
from tricade.games.artillery.state.bursts import Bursts
from tricade.games.artillery.state.ground import STEP
from tricade.games.artillery.state.things import Shell, Touch
from tricade.games.artillery.state.trails import Trail
from tricade.games.artillery.systems import collision
from tricade.games.artillery.systems.war import earth, harm
from tricade.kit import Cue, Event, maths
from tricade.kit.art import Colour, Pen

OCHRE: Colour = (0xE8, 0xC0, 0x8A)
FULL_HARM_SHIFT = 30
"""Where the ground rises or sinks so far, a tank takes the whole of the damage."""
LEAST_HARM = 0.45
CRACK_KINKS = 8


def shake(game: State, shell: Shell, touch: Touch, numbers: Ammunition) -> None:
    war = war_of(game)
    ground = war.ground
    game.announce("quake", shell.x, shell.y, value=numbers.radius)
    columns = ground.columns(shell.x, numbers.radius)
    if not columns:
        return
    middle = math.fsum(ground.levels[at] for at in columns) / len(columns)

    def shift(x: float) -> float:
        out = abs(x - shell.x) / numbers.radius
        return (middle - ground.y_at(x)) * min(1.0, 2.5 * (1 - out))

    for at in columns:
        ground.due[at] += shift(at * STEP)
    for tank in harm.living(game):
        if abs(tank.x - shell.x) < numbers.radius:
            share = maths.clamp(abs(shift(tank.x)) / FULL_HARM_SHIFT, LEAST_HARM, 1)
            harm.hurt(game, tank, round(numbers.damage * share), shell.kind, game.turn)
    for block in list(game.blocks):
        if abs(block.x - shell.x) < numbers.radius:
            collision.break_block(game, block)
    earth.loosen(ground, shell.x, numbers.radius)
    harm.disturb(war)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line(
        [(-11, 0), (-7, 0), (-4, -9), (0, 10), (4, -6), (6.5, 3), (8, 0), (11, 0)], 2.2, colour
    )


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    """One crack runs down, and dust rises all along."""
    kinks = [(event.x + n % 2 * 22 - 11, event.y + 26 * n) for n in range(CRACK_KINKS)]
    effects.bolt(kinks, colour)
    for share in (0.5, 1):
        effects.wave(event.x, event.y, share * event.value, colour)
    for shade in effects.earth[:2]:
        effects.debris(event.x, event.y + 20, shade, count=24, width=2 * event.value)
    effects.shake(14)


QUAKE = Weapon(
    "quake",
    "Quake",
    "Slopes and forts collapse, far to both sides.",
    numbers=Ammunition(Shelf.GROUND, price=120, pack=2, radius=130, damage=28),
    on_landing=shake,
    colour=OCHRE,
    icon=icon,
    trail=Trail(trails.cross, 9, every=3),
    cues=(Cue("quake", show, sound="quake"),),
)
