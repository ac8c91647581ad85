"""An apple leaves a bomb. Its cross is shown from the start, and burns only heads."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell, Direction, beside
from tricade.games.snake.looks import centre, draw_ring, dust, splinters
from tricade.games.snake.rules import Command, Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.things import Crash, Meal, Snake
from tricade.games.snake.systems import bodies, hazards
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, mix, star, theme

FLAME: Colour = (0xFF, 0x9A, 0x3C)
CLEAR_OUT_MOVES = 5
"""Bots leave the cross when there are so few to go."""


@dataclass(frozen=True)
class Numbers:
    seconds: Seconds
    reach: Annotated[int, bounds(1, 99)]
    """Of each arm, in cells. Walls stop it."""


@dataclass(frozen=True)
class Bomb:
    cell: Cell
    cross: tuple[Cell, ...]
    due: int


def light(game: State, meal: Meal, numbers: Numbers) -> None:
    cross = [meal.cell]
    for way in Direction:
        cell = meal.cell
        for _ in range(numbers.reach):
            if (cell := beside(cell, way)) not in game.board.floor:
                break
            cross.append(cell)
    due = game.tick + hazards.warning_ticks(game, numbers.seconds)
    game.kept[FUSE.id].append(Bomb(meal.cell, tuple(cross), due))
    game.announce("lit", *meal.cell)


def go_off(game: State, numbers: Numbers) -> None:
    bombs: list[Bomb] = game.kept[FUSE.id]
    while bombs and bombs[0].due <= game.tick:
        bomb = bombs.pop(0)
        game.announce("blast", *bomb.cell)
        for cell in bomb.cross:
            game.announce("flame", *cell)
            if cell in game.things and game.things[cell].brittle:
                del game.things[cell]
                game.count("blasted", cell)
        for seat, snake in enumerate(game.snakes):
            if snake.alive and snake.body[0] in bomb.cross and snake.shield_until < game.tick:
                bodies.kill(game, seat, Crash(FUSE.id, snake.body[0], game.tick))


def feel_the_heat(game: State, seat: int, command: Command, numbers: Numbers) -> None:
    head = game.snakes[seat].body[0]
    if any(head in bomb.cross for bomb in game.kept[FUSE.id]):
        game.count("scorched", head, seat)


def about_to_burn(game: State, snake: Snake) -> list[Cell]:
    soon = game.tick + CLEAR_OUT_MOVES * game.ticks_per_move
    return [cell for bomb in game.kept[FUSE.id] if bomb.due <= soon for cell in bomb.cross]


def draw_crosses(field: Canvas, game: State, now: float, numbers: Numbers) -> None:
    for bomb in game.kept[FUSE.id]:
        left = max(0, bomb.due - now) / hazards.warning_ticks(game, numbers.seconds)
        heat = field.sprite(paint_heat, 1, 1, opacity=1 - 0.55 * left)
        field.put_many(heat, [centre(cell) for cell in bomb.cross])
        field.stamp(FUSE.paint, *centre(bomb.cell), 1.1, 1.1)
        draw_ring(field, *centre(bomb.cell), left, FLAME)


def paint_heat(pen: Pen) -> None:
    """Nothing like a wall, since it can be crossed until the bomb goes off."""
    pen.rect(-0.5, -0.5, 1, 1, (*FLAME, 95))
    pen.polygon(star(4, 0.22, 0.07), mix(FLAME, WHITE, 0.6))


def flash(effects: Effects, event: Event, colour: Colour) -> None:
    effects.flash(*centre((event.x, event.y)), 3, colour, large=True)
    effects.shake(3)


def flame(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.burst(x, y, colour, count=1, speed=0.4, size=0.9, seconds=0.5, look="smoke")
    effects.burst(x, y, theme.AMBER, count=2, speed=2, size=0.6, seconds=0.4)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(3, -4), (6, -8), (8.5, -7.5)], 1.6, theme.DIM)
    pen.circle(-1.5, 2.5, 9, theme.DIM)
    pen.circle(-1.5, 2.5, 8, INK)
    pen.arc(-1.5, 2.5, 5.2, 1.6, WHITE, 280, 340)
    pen.polygon([(x + 8, y - 8) for x, y in star(6, 4, 1.6)], colour)


FUSE: Twist[Numbers] = Twist(
    "fuse",
    "Fuse",
    "An apple leaves a bomb. Keep your head out of its cross.",
    numbers=Numbers(seconds=2.5, reach=7),
    colour=FLAME,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_move=feel_the_heat,
    on_eat=light,
    on_beat=go_off,
    bot_shuns=about_to_burn,
    draw_kept=draw_crosses,
    epitaph="was caught in a blast",
    cues=(
        Cue("lit", dust, sound="fuse"),
        Cue("scorched", dust),
        Cue("blast", flash, sound="blast"),
        Cue("flame", flame),
        Cue("blasted", splinters),
    ),
)
