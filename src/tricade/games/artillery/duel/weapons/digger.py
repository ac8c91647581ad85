"""The Digger shell, which destroys several blocks in a row."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import BLOCK_WIDTH
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.duel.state import DuelTurnInfo, State, Weapon
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, theme

STEEP_ELEVATION = 58
"""The elevation of a plain shot, in degrees, from which a bot would rather dig through the hill."""


@dataclass(frozen=True)
class DiggerShellNumbers:
    blocks: Annotated[int, bounds(0, 30)]


def dig(game: State, shell: Shell, touch: ShellTouch, numbers: DiggerShellNumbers) -> bool:
    if not isinstance(touch.thing, TerrainBlock) or shell.contacts >= numbers.blocks:
        return False
    game.blocks.remove(touch.thing)
    game.announce("dig", *touch.thing.box.centre, value=shell.contacts)
    return True


def bot_wants(info: DuelTurnInfo) -> bool:
    return info.plain_elevation is None or info.plain_elevation >= STEEP_ELEVATION


def icon(pen: Pen, colour: Colour) -> None:
    pen.polygon([(-9, -10), (9, -10), (0, 12)], colour)
    for y in (-3, 3):
        pen.line([(-9, y + 2), (9, y - 3)], 1.6, ERASE)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.debris(event.x, event.y, theme.VIOLET, count=6, width=BLOCK_WIDTH)
    effects.sparks(event.x, event.y, colour, count=2)


DIGGER = Weapon(
    ShellKind.DIGGER,
    "Digger",
    "Bores a tunnel through the hill.",
    numbers=DiggerShellNumbers(blocks=7),
    on_contact=dig,
    bot_wants=bot_wants,
    bot_priority=50,
    colour=theme.AMBER,
    icon=icon,
    cues=(Cue("dig", show, sound="dig"),),
)
