"""The beams twist: light burns a head along a marked line, and stops at the first body."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import OPPOSITE, Cell, Direction
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import Seconds
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import FULL, Marks, Plane, countdown
from tricade.games.snake.state.things import Crash
from tricade.games.snake.systems import bodies, hazards
from tricade.games.snake.systems.places import living_heads
from tricade.kit import Cue, bounds, nothing
from tricade.kit.art import INK, WHITE, Canvas, Colour, Pen, add_light, mix, theme

LIGHT: Colour = (0xFF, 0x5C, 0xA8)


@dataclass(frozen=True)
class BeamsNumbers:
    every_seconds: Annotated[float, bounds(0.5, 60)]
    warning_seconds: Seconds
    burn_seconds: Annotated[float, bounds(0, 10)]


@dataclass(frozen=True)
class LampBeam:
    line: tuple[Cell, ...]
    """The cells from the lamp to the far wall."""
    due: int
    until: int


def aim_and_burn(game: State, numbers: BeamsNumbers) -> None:
    beams = game.kept[BEAMS.id] = [it for it in game.kept[BEAMS.id] if it.until >= game.tick]
    if (game.move_count + 1) % (game.ticks(numbers.every_seconds) // game.ticks_per_move) == 0:
        due = game.tick + hazards.warning_ticks(game, numbers.warning_seconds)
        if line := _random_line(game):
            beams.append(LampBeam(line, due, due + game.ticks(numbers.burn_seconds)))
    for beam in beams:
        if beam.due == game.tick:
            game.announce("beam_lit", *beam.line[0])
    for seat, snake in enumerate(game.snakes):
        if game.can_be_hurt(snake) and is_lit(game, snake.body[0], numbers):
            bodies.kill(game, seat, Crash(BEAMS.id, snake.body[0], game.tick))


def _random_line(game: State) -> tuple[Cell, ...]:
    """Return the floor from wall to wall, through a random cell and in a random direction."""
    if not game.board.spawn_cells:
        return ()
    cell, way = game.rng.choice(game.board.spawn_cells), game.rng.choice(list(Direction))
    return (*reversed(game.board.ray(cell, OPPOSITE[way])), cell, *game.board.ray(cell, way))


def lit_cells(game: State, beam: LampBeam) -> tuple[Cell, ...]:
    """Return the part of a beam's line that is lit: all that comes before a body's shadow."""
    heads = living_heads(game)
    shadows = (n for n, cell in enumerate(beam.line) if cell in game.occupied and cell not in heads)
    return beam.line[: next(shadows, None)] if beam.due <= game.tick else ()


def is_lit(game: State, cell: Cell, numbers: BeamsNumbers) -> bool:
    beams = game.kept.get(BEAMS.id, ())
    return any(cell in beam.line and cell in lit_cells(game, beam) for beam in beams)


def draw_beams(field: Canvas, game: State, heads: Heads, numbers: BeamsNumbers) -> None:
    for beam in game.kept[BEAMS.id]:
        lit = [centre(cell) for cell in lit_cells(game, beam)]
        rest = [centre(cell) for cell in beam.line[len(lit) :] if cell not in game.occupied]
        is_across = beam.line[0][1] == beam.line[-1][1]
        turns = (field.quarter_turns + is_across) % 2
        dash = field.sprite(paint_dash, 1, 1, quarter_turns=turns)
        field.put_many(dash, rest)
        if lit:
            add_light(field, lit, 0.9, mix(LIGHT, INK, 0.35))
            field.line(lit[0], lit[-1], LIGHT, 0.42)
            field.line(lit[0], lit[-1], WHITE, 0.18)
            add_light(field, lit[-1:], 1.2 + game.tick % 2 / 4, WHITE)
        field.stamp(paint_lamp, *centre(beam.line[0]), 0.9, 0.9)


def paint_dash(pen: Pen) -> None:
    """Paint one cell of the upright, dashed line along which a beam is about to burn."""
    pen.rect(-0.2, -1, 0.4, 2, (*LIGHT, 70))
    for thickness, colour in ((0.2, INK), (0.14, LIGHT), (0.05, WHITE)):
        pen.line([(0, -0.26), (0, 0.26)], thickness, colour)


def paint_lamp(pen: Pen) -> None:
    for radius, colour in ((0.44, INK), (0.36, theme.DIM), (0.25, LIGHT), (0.12, WHITE)):
        pen.circle(0, 0, radius, colour)


def icon(pen: Pen, colour: Colour) -> None:
    pen.line([(-8, 0), (5, 0)], 5, colour)
    pen.line([(-8, 0), (5, 0)], 2, WHITE)
    pen.circle(-8, 0, 3.8, theme.DIM)
    pen.line([(8.5, -9), (8.5, 9)], 4.6, theme.AMBER)


def beam_marks(game: State, numbers: BeamsNumbers) -> Marks:
    """Mark each beam's whole line, even in a shadow. Where two cross, the sooner shows."""
    beams = reversed(game.kept[BEAMS.id])
    return {cell: countdown(game, beam.due) for beam in beams for cell in beam.line}


def lamp_marks(game: State, numbers: BeamsNumbers) -> Marks:
    return {beam.line[0]: FULL for beam in game.kept[BEAMS.id]}


BEAMS: Twist[BeamsNumbers] = Twist(
    "beams",
    "Beams",
    "Light burns your head. Your body blocks it.",
    numbers=BeamsNumbers(every_seconds=4, warning_seconds=1.3, burn_seconds=1.4),
    colour=LIGHT,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_move_tick=aim_and_burn,
    kills_at=is_lit,
    bot_shuns=lambda game, snake: [cell for beam in game.kept[BEAMS.id] for cell in beam.line],
    planes=(
        Plane("beams", beam_marks),
        Plane("lamps", lamp_marks),
    ),
    draw_over=draw_beams,
    death_text="was burnt by a beam",
    cues=(Cue("beam_lit", nothing, sound="zap"),),
)
