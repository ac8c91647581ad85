from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.rules import BLOCK_WIDTH, ShellKind
from tricade.games.artillery.state import State, Weapon
from tricade.games.artillery.state.advice import Fireworks, Hint, Situation
from tricade.games.artillery.state.landscape import Block
from tricade.games.artillery.state.things import Shell, Touch
from tricade.kit import Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, theme

STEEP_ELEVATION = 58
"""An arc so high is a sign of a hill that is worth digging through."""


@dataclass(frozen=True)
class Numbers:
    blocks: Annotated[int, bounds(0, 30)] = 7


def dig(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> bool:
    if not isinstance(touch.thing, Block) or shell.contacts >= numbers.blocks:
        return False
    game.blocks.remove(touch.thing)
    game.announce("dig", *touch.thing.box.centre, shell.contacts)
    return True


def wanted(now: Situation) -> bool:
    return now.plain_elevation is None or now.plain_elevation >= STEEP_ELEVATION


def icon(pen: Pen, colour: Colour) -> None:
    unit = pen.width / 24
    pen.polygon([(-9 * unit, -10 * unit), (9 * unit, -10 * unit), (0, 12 * unit)], colour)
    for y in (-3, 3):
        pen.line([(-9 * unit, (y + 2) * unit), (9 * unit, (y - 3) * unit)], 1.6 * unit, ERASE)


def feedback(show: Fireworks, event: Event) -> None:
    show.debris(event.x, event.y, theme.VIOLET, count=6, width=BLOCK_WIDTH)
    show.sparks(event.x, event.y, theme.AMBER, count=2)


DIGGER = Weapon(
    ShellKind.DIGGER,
    "Digger",
    "Bores a tunnel through the hill.",
    numbers=Numbers(),
    on_contact=dig,
    hint=Hint(wanted, priority=50),
    colour=theme.AMBER,
    icon=icon,
    feedback=feedback,
    sound="dig",
)
