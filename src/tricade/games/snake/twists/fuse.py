"""The fuse twist: an eaten apple leaves a bomb, whose marked cross of cells kills only heads."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell, Direction
from tricade.games.snake.looks import DANGER, centre, draw_timer_ring, dust, splinters
from tricade.games.snake.rules import Command, Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Marks, Plane, countdown
from tricade.games.snake.state.things import Crash, Meal, Snake
from tricade.games.snake.systems import bodies, hazards
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, mix, star, theme

FLAME: Colour = (0xFF, 0x9A, 0x3C)
CLEAR_OUT_MOVES = 5
"""Moves before a blast at which bots start to avoid its cross."""


@dataclass(frozen=True)
class FuseNumbers:
    seconds: Seconds
    reach: Annotated[int, bounds(1, 99)]
    """The length of each arm of the cross, in cells. Walls stop an arm."""


@dataclass(frozen=True)
class FuseBomb:
    cell: Cell
    cross: tuple[Cell, ...]
    due: int


def light_bomb(game: State, meal: Meal, numbers: FuseNumbers) -> None:
    cross = [meal.cell]
    for way in Direction:
        cross += game.board.ray(meal.cell, way, numbers.reach)
    due = game.tick + hazards.warning_ticks(game, numbers.seconds)
    game.kept[FUSE.id].append(FuseBomb(meal.cell, tuple(cross), due))
    game.announce("lit", *meal.cell)


def explode_due_bombs(game: State, numbers: FuseNumbers) -> None:
    bombs: list[FuseBomb] = game.kept[FUSE.id]
    while bombs and bombs[0].due <= game.tick:
        bomb = bombs.pop(0)
        game.announce("blast", *bomb.cell)
        for cell in bomb.cross:
            game.announce("flame", *cell)
            if cell in game.things and game.things[cell].brittle:
                del game.things[cell]
                game.count("blasted", cell)
        for seat, snake in enumerate(game.snakes):
            if game.can_be_hurt(snake) and snake.body[0] in bomb.cross:
                bodies.kill(game, seat, Crash(FUSE.id, snake.body[0], game.tick))


def count_move_in_cross(game: State, seat: int, command: Command, numbers: FuseNumbers) -> None:
    head = game.snakes[seat].body[0]
    if any(head in bomb.cross for bomb in game.kept[FUSE.id]):
        game.count("scorched", head, seat)


def about_to_burn(game: State, snake: Snake) -> list[Cell]:
    soon = game.tick + CLEAR_OUT_MOVES * game.ticks_per_move
    return [cell for bomb in game.kept[FUSE.id] if bomb.due <= soon for cell in bomb.cross]


def draw_crosses(field: Canvas, game: State, now: float, numbers: FuseNumbers) -> None:
    for bomb in game.kept[FUSE.id]:
        left = max(0, bomb.due - now) / hazards.warning_ticks(game, numbers.seconds)
        heat = field.sprite(paint_heat, 1, 1, opacity=1 - 0.55 * left)
        field.put_many(heat, [centre(cell) for cell in bomb.cross])
        field.stamp(FUSE.paint, *centre(bomb.cell), 1.1, 1.1)
        draw_timer_ring(field, *centre(bomb.cell), left, FLAME)


def paint_heat(pen: Pen) -> None:
    """Paint a cell of a bomb's cross. It must not look like a wall, since it can be crossed."""
    pen.rect(-0.5, -0.5, 1, 1, (*DANGER, 110))
    pen.polygon(star(4, 0.22, 0.07), mix(DANGER, WHITE, 0.6))


def show_blast(effects: Effects, event: Event, colour: Colour) -> None:
    effects.blast(*centre((event.x, event.y)), 1.4)
    effects.shake(3)


def show_flame(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.burst(x, y, colour, count=1, speed=0.4, size=0.9, seconds=0.5, look="smoke")
    effects.burst(x, y, DANGER, count=3, speed=2, size=0.7, seconds=0.45, look="ember")


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(3, -4), (6, -8), (8.5, -7.5)], 1.6, theme.DIM)
    pen.circle(-1.5, 2.5, 9, theme.DIM)
    pen.circle(-1.5, 2.5, 8, INK)
    pen.arc(-1.5, 2.5, 5.2, 1.6, WHITE, 280, 340)
    pen.polygon([(x + 8, y - 8) for x, y in star(6, 4, 1.6)], colour)


def blast_marks(game: State, numbers: FuseNumbers) -> Marks:
    bombs = reversed(game.kept[FUSE.id])  # Where two crosses meet, the sooner shows.
    return {cell: countdown(game, bomb.due) for bomb in bombs for cell in bomb.cross}


FUSE: Twist[FuseNumbers] = Twist(
    "fuse",
    "Fuse",
    "An apple leaves a bomb. Keep your head out of its cross.",
    numbers=FuseNumbers(seconds=2.5, reach=7),
    colour=FLAME,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_move=count_move_in_cross,
    on_eat=light_bomb,
    on_move_tick=explode_due_bombs,
    bot_shuns=about_to_burn,
    planes=(Plane("blasts", blast_marks),),
    draw_kept=draw_crosses,
    death_text="was caught in a blast",
    cues=(
        Cue("lit", dust, sound="fuse"),
        Cue("scorched", dust),
        Cue("blast", show_blast, sound="blast"),
        Cue("flame", show_flame),
        Cue("blasted", splinters),
    ),
)
