"""A shell that takes block after block."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH
from tricade.games.artillery.ballistics.landscape import Block
from tricade.games.artillery.ballistics.looks import Fireworks
from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.duel.state import Situation, State, Weapon
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, theme

STEEP_ELEVATION = 58
"""An arc so high is a sign of a hill that is worth digging through."""


@dataclass(frozen=True)
class Numbers:
    blocks: Annotated[int, bounds(0, 30)]


def dig(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> bool:
    if not isinstance(touch.thing, Block) or shell.contacts >= numbers.blocks:
        return False
    game.blocks.remove(touch.thing)
    game.announce("dig", *touch.thing.box.centre, value=shell.contacts)
    return True


def wanted(now: Situation) -> bool:
    return now.plain_elevation is None or now.plain_elevation >= STEEP_ELEVATION


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-9, -10), (9, -10), (0, 12)], colour)
    for y in (-3, 3):
        pen.line([(-9, y + 2), (9, y - 3)], 1.6, ERASE)


def show(effects: Fireworks, event: Event, colour: Colour) -> None:
    effects.debris(event.x, event.y, theme.VIOLET, count=6, width=BLOCK_WIDTH)
    effects.sparks(event.x, event.y, colour, count=2)


DIGGER = Weapon(
    ShellKind.DIGGER,
    "Digger",
    "Bores a tunnel through the hill.",
    numbers=Numbers(blocks=7),
    on_contact=dig,
    bot_wants=wanted,
    bot_priority=50,
    colour=theme.AMBER,
    icon=icon,
    cues=(Cue("dig", show, sound="dig"),),
)
