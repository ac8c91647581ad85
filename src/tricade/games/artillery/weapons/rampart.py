"""War's wall: a tower of blocks, which falls into place where the shell lands."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.rules import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    SUMMIT_Y,
    WIDTH,
    Ammunition,
    Shelf,
)
from tricade.games.artillery.state import State, Weapon, trails, war_of
from tricade.games.artillery.state.bursts import Bursts
from tricade.games.artillery.state.hints import Outlook
from tricade.games.artillery.state.landscape import Block
from tricade.games.artillery.state.things import Shell, Touch
from tricade.games.artillery.state.trails import Trail
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import ERASE, Colour, Pen, Point, theme

DROP = 2 * BLOCK_HEIGHT
"""How far above its resting place a new block appears."""
HIGHEST_Y = SUMMIT_Y - 2 * BLOCK_HEIGHT
COVER_DISTANCE = 70
COVER_WORTH = 50


@dataclass(frozen=True)
class Numbers(Ammunition):
    blocks: Annotated[int, bounds(0, 10)]


def build(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> None:
    """Building is quick: the turn goes on."""
    game.announce("rampart", shell.x, shell.y)
    war_of(game).keeps_turn = True
    if not 0 <= shell.x < WIDTH:
        return
    number = int(shell.x // BLOCK_WIDTH)
    y = min([game.floor_under(number), *(block.y for block in game.blocks.columns[number])])
    for _ in range(numbers.blocks):
        y -= BLOCK_HEIGHT
        if y >= HIGHEST_Y:
            game.blocks.add(Block(number * BLOCK_WIDTH, y - DROP, falling=True, builder=game.turn))


def just_ahead(game: State, now: Outlook) -> Point | None:
    x = now.own.x + math.copysign(COVER_DISTANCE, now.target.x - now.own.x)
    is_built = any(abs(block.x - x) < 2 * BLOCK_WIDTH for block in game.blocks)
    return (x, war_of(game).ground.y_at(x)) if now.is_under_fire and not is_built else None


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
    numbers=Numbers(Shelf.GROUND, price=80, pack=2, radius=0, damage=0, blocks=4),
    on_landing=build,
    bot_aims_at=just_ahead,
    bot_worth=lambda game, now: COVER_WORTH,
    colour=theme.VIOLET,
    icon=icon,
    trail=Trail(trails.square, 7, every=3),
    cues=(Cue("rampart", show, sound="rampart"),),
)
