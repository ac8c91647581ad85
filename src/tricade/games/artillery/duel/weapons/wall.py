"""The Wall shell, which builds a column of blocks as cover."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.blocks import TerrainBlock
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.ballistics.looks import SEAT_COLOURS, ArtilleryEffects
from tricade.games.artillery.ballistics.things import Shell, ShellTouch, Tank
from tricade.games.artillery.duel.state import DuelTurnInfo, State, Weapon
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import Colour, Pen, Point, theme

COVER_DISTANCE = 80


@dataclass(frozen=True)
class WallShellNumbers:
    blocks: Annotated[int, bounds(0, 10)]
    top_row: Annotated[int, bounds(1, 16)]
    """The highest row that a wall may reach, so that there is always a way over."""
    drop: Annotated[int, bounds(0, 200)]
    """The height, in units, above its resting place at which a new wall appears."""


def build(game: State, shell: Shell, touch: ShellTouch, numbers: WallShellNumbers) -> None:
    """Drop new blocks on the shell's column, as many as fit up to the top row."""
    x, y = int(shell.x // fixed.BLOCK_WIDTH) * fixed.BLOCK_WIDTH, game.blocks.top(shell.x, shell.x)
    for _ in range(numbers.blocks):
        y -= fixed.BLOCK_HEIGHT
        if 0 <= x < fixed.WIDTH and y >= fixed.GROUND_Y - numbers.top_row * fixed.BLOCK_HEIGHT:
            game.blocks.add(TerrainBlock(x, y - numbers.drop, falling=True, builder=game.turn))
    game.announce("build", shell.x, shell.y)


def bot_wants(info: DuelTurnInfo) -> bool:
    """Return whether a bot should spend a turn on a wall, to protect its lead."""
    return info.is_ahead and info.is_under_fire and not info.is_sure_to_hit


def cover_point(tank: Tank) -> Point:
    return tank.x + tank.facing * COVER_DISTANCE, fixed.GROUND_Y - fixed.SHELL_RADIUS


def icon(pen: Pen, colour: Colour) -> None:
    for x, y, width in ((-10, -9, 9), (1, -9, 9), (-10, 4, 9), (1, 4, 9), (-6, -2.5, 12)):
        pen.rect(x, y, width, 5, colour, 1)


def show(effects: ArtilleryEffects, event: Event, colour: Colour) -> None:
    effects.sparks(event.x, event.y, SEAT_COLOURS[event.seat], count=16)


WALL = Weapon(
    ShellKind.WALL,
    "Wall",
    "Builds a wall where it comes down.",
    numbers=WallShellNumbers(blocks=5, top_row=12, drop=48),
    on_landing=build,
    bot_wants=bot_wants,
    bot_priority=40,
    bot_lobs_to=cover_point,
    colour=theme.VIOLET,
    icon=icon,
    cues=(Cue("build", show, sound="build"),),
)
