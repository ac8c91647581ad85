"""The Blast shell, which hits everything near where it lands."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.collision import record_hit
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.looks import FLAME, ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.duel.state import DuelTurnInfo, State, Weapon
from tricade.kit import Cue, Event, bounds, maths
from tricade.kit.art import WHITE, Colour, Pen, theme

NEARLY_IN_RANGE = 50


@dataclass(frozen=True)
class BlastShellNumbers:
    radius: Annotated[int, bounds(0, 200)]


def explode(game: State, shell: Shell, touch: ShellTouch, numbers: BlastShellNumbers) -> None:
    """Hit everything else within the radius. The nearer tank is first, so it decides the point."""
    x, y, radius = shell.x, shell.y, numbers.radius
    game.announce("blast", x, y, value=radius)
    for tank in sorted(game.tanks, key=lambda tank: tank.box.distance(x, y)):
        if tank is not touch.thing and tank.box.distance(x, y) <= radius:
            record_hit(game, shell, tank)
    for target in list(game.targets):
        if maths.length(target.x - x, target.y - y) <= radius + target.radius:
            record_hit(game, shell, target)
    for block in list(game.blocks):
        if block.box.distance(x, y) <= radius:
            record_hit(game, shell, block)


def bot_wants(info: DuelTurnInfo) -> bool:
    return bool(info.missed_by and info.missed_by <= NEARLY_IN_RANGE) or info.has_match_point


def icon(pen: Pen, colour: Colour) -> None:
    spikes = [(n * math.tau / 16, 6.5 if n % 2 else 12) for n in range(16)]
    pen.polygon([(r * math.sin(a), r * math.cos(a)) for a, r in spikes], colour)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.blast(event.x, event.y, event.value)
    effects.wave(event.x, event.y, event.value, WHITE)
    effects.sparks(event.x, event.y, FLAME, count=14, speed=300)
    effects.shake(4)


BLAST = Weapon(
    ShellKind.BLAST,
    "Blast",
    "Explodes, so a near miss is a hit.",
    numbers=BlastShellNumbers(radius=44),
    on_landing=explode,
    bot_wants=bot_wants,
    bot_priority=20,
    colour=theme.CORAL,
    icon=icon,
    cues=(Cue("blast", show, sound="blast"),),
)
