"""War's wall: a tower of blocks, which falls into place where the shell lands."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.fixed import BLOCK_HEIGHT, BLOCK_WIDTH, WIDTH
from tricade.games.artillery.ballistics.landscape import Block
from tricade.games.artillery.ballistics.things import Shell, Touch
from tricade.games.artillery.war.looks import trails
from tricade.games.artillery.war.looks.bursts import Bursts
from tricade.games.artillery.war.rules import Ammunition, Shelf
from tricade.games.artillery.war.state import State, Weapon
from tricade.games.artillery.war.state.things import Outlook
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, Point, theme

COVER_DISTANCE = 70
COVER_WORTH = 50


@dataclass(frozen=True)
class Numbers(Ammunition):
    blocks: Annotated[int, bounds(0, 10)]
    drop: Annotated[int, bounds(0, 200)]
    """How far above its resting place a new block appears."""
    highest_y: Annotated[int, bounds(0, 500)]


def build(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> None:
    """Building is quick: the turn goes on."""
    game.announce("rampart", shell.x, shell.y)
    game.keeps_turn = True
    if not 0 <= shell.x < WIDTH:
        return
    number = int(shell.x // BLOCK_WIDTH)
    y = min([game.floor_under(number), *(block.y for block in game.blocks.columns[number])])
    for _ in range(numbers.blocks):
        y -= BLOCK_HEIGHT
        if y >= numbers.highest_y:
            block = Block(number * BLOCK_WIDTH, y - numbers.drop, falling=True, builder=game.turn)
            game.blocks.add(block)


def just_ahead(game: State, now: Outlook) -> Point | None:
    x = now.own.x + math.copysign(COVER_DISTANCE, now.target.x - now.own.x)
    is_built = any(abs(block.x - x) < 2 * BLOCK_WIDTH for block in game.blocks)
    return (x, game.ground.y_at(x)) if now.is_under_fire and not is_built else None


def icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-8, -5, 16, 16, colour)
    for x in (-10, -2.5, 5):
        pen.rect(x, -11, 5, 8, colour)
    pen.rect(-2.5, 3, 5, 9, ERASE, 2)


def show(effects: Bursts, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, colour, count=16, speed=50, jet=(0, -200))


RAMPART = Weapon(
    "rampart",
    "Rampart",
    "Builds a wall, and it is still your turn.",
    numbers=Numbers(
        Shelf.GROUND, price=80, pack=2, radius=0, damage=0, blocks=4, drop=48, highest_y=102
    ),
    on_landing=build,
    bot_aims_at=just_ahead,
    bot_worth=lambda game, now: COVER_WORTH,
    colour=theme.VIOLET,
    icon=icon,
    trail=trails.Trail(trails.square, 7, every=3),
    cues=(Cue("rampart", show, sound="rampart"),),
)
