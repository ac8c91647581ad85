"""A shell that builds cover."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.fixed import (
    BLOCK_HEIGHT,
    BLOCK_WIDTH,
    GROUND_Y,
    SHELL_RADIUS,
    WIDTH,
)
from tricade.games.artillery.ballistics.landscape import Block
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS, Fireworks
from tricade.games.artillery.ballistics.things import Shell, Tank, Touch
from tricade.games.artillery.duel.state import Situation, State, Weapon
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import Colour, Pen, Point, theme

COVER_DISTANCE = 80


@dataclass(frozen=True)
class Numbers:
    blocks: Annotated[int, bounds(0, 10)]
    top_row: Annotated[int, bounds(1, 16)]
    """No wall grows higher, so that there is always a way over."""
    drop: Annotated[int, bounds(0, 200)]
    """How far above its resting place a new wall appears."""


def build(game: State, shell: Shell, touch: Touch, numbers: Numbers) -> None:
    """Let new blocks fall on the shell's column, as far as they fit up to the top row."""
    x, y = int(shell.x // BLOCK_WIDTH) * BLOCK_WIDTH, game.blocks.top(shell.x, shell.x)
    for _ in range(numbers.blocks):
        y -= BLOCK_HEIGHT
        if 0 <= x < WIDTH and y >= GROUND_Y - numbers.top_row * BLOCK_HEIGHT:
            game.blocks.add(Block(x, y - numbers.drop, falling=True, builder=game.turn))
    game.announce("build", shell.x, shell.y)


def wanted(now: Situation) -> bool:
    """A lead is worth a turn to protect."""
    return now.is_ahead and now.is_under_fire and not now.is_sure_to_hit


def just_ahead(tank: Tank) -> Point:
    return tank.x + tank.facing * COVER_DISTANCE, GROUND_Y - SHELL_RADIUS


def icon(pen: Pen, colour: Colour) -> None:
    for x, y, width in ((-10, -9, 9), (1, -9, 9), (-10, 4, 9), (1, 4, 9), (-6, -2.5, 12)):
        pen.rect(x, y, width, 5, colour, 1)


def show(effects: Fireworks, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, SEAT_COLOURS[event.seat], count=16)


WALL = Weapon(
    ShellKind.WALL,
    "Wall",
    "Builds a wall where it comes down.",
    numbers=Numbers(blocks=5, top_row=12, drop=48),
    on_landing=build,
    bot_wants=wanted,
    bot_priority=40,
    bot_lobs_to=just_ahead,
    colour=theme.VIOLET,
    icon=icon,
    cues=(Cue("build", show, sound="build"),),
)
