"""The Rampart weapon: a tower of blocks, which falls into place where the shell lands."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from tricade.games.artillery.ballistics.looks import ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import WarTurnInfo
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, Point, theme

COVER_DISTANCE = 70
COVER_WORTH = 50


@dataclass(frozen=True)
class RampartWeaponNumbers(Ammunition):
    blocks: Annotated[int, bounds(0, 10)]
    drop: Annotated[int, bounds(0, 200)]
    """The height, in units, above its resting place at which a new block appears."""
    highest_y: Annotated[int, bounds(0, 500)]


def build(game: State, shell: Shell, touch: ShellTouch, numbers: RampartWeaponNumbers) -> None:
    """Drop a tower of blocks where the shell lands, and let the tank keep its turn."""
    game.announce("rampart", shell.x, shell.y)
    game.keeps_turn = True
    if not 0 <= shell.x < WIDTH:
        return
    number = int(shell.x // BLOCK_WIDTH)
    x = number * BLOCK_WIDTH
    y = min([game.floor_under(number), *(block.y for block in game.blocks.columns[number])])
    for _ in range(numbers.blocks):
        y -= BLOCK_HEIGHT
        if y >= numbers.highest_y:
            game.blocks.add(TerrainBlock(x, y - numbers.drop, falling=True, builder=game.turn))


def cover_point(game: State, info: WarTurnInfo) -> Point | None:
    x = info.own.x + math.copysign(COVER_DISTANCE, info.target.x - info.own.x)
    is_built = any(abs(block.x - x) < 2 * BLOCK_WIDTH for block in game.blocks)
    return (x, game.ground.y_at(x)) if info.is_under_fire and not is_built else None


def icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-8, -5, 16, 16, colour)
    for x in (-10, -2.5, 5):
        pen.rect(x, -11, 5, 8, colour)
    pen.rect(-2.5, 3, 5, 9, ERASE, 2)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=16, speed=50, jet=(0, -200))


RAMPART = Weapon(
    "rampart",
    "Rampart",
    "Builds a wall. It costs no turn.",
    numbers=RampartWeaponNumbers(
        Shelf.GROUND, price=50, pack=1, radius=0, damage=0, blocks=4, drop=48, highest_y=102
    ),
    is_free=True,
    on_landing=build,
    bot_aims_at=cover_point,
    bot_worth=lambda game, info: COVER_WORTH,
    colour=theme.VIOLET,
    icon=icon,
    trail=trails.ShellTrail(trails.square, 7, every=3),
    cues=(Cue("rampart", show, sound="rampart"),),
)
