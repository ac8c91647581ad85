"""The plates twist: a body that lies on all the plates at once wins points, and new plates come."""

from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import Cell
from tricade.games.snake.looks import centre
from tricade.games.snake.rules import Command
from tricade.games.snake.state import Heads, State, Twist
from tricade.games.snake.state.planes import Plane
from tricade.games.snake.state.things import Snake, TwistObject
from tricade.games.snake.systems import hazards
from tricade.games.snake.systems.places import can_spawn, random_free_cell, unreachable_cells
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, add_light, mix, star

GLOW: Colour = (0x7F, 0xE9, 0xF0)
HELD = "plates_held"


@dataclass(frozen=True)
class PlatesNumbers:
    min_count: Annotated[int, bounds(1, 9)]
    max_count: Annotated[int, bounds(1, 9)]
    segments_each: Annotated[int, bounds(2, 99)]
    """The length of snake for each plate, between those limits."""
    gap_steps: Annotated[int, bounds(1, 20)]
    """The moves from one plate to the next. For a short snake they lie closer."""
    points_each: Annotated[int, bounds(0, 99)]


def lay_plates(game: State, numbers: PlatesNumbers) -> None:
    """Lay a chain of plates that the shortest snake can cover, unless one lies there whole."""
    plates: list[Cell] = game.kept[PLATES.id]
    if plates and all(hazards.has(game, cell, PLATES.id) for cell in plates):
        return
    _lift(game, plates)
    length, unreachable = min(it.length for it in game.snakes), unreachable_cells(game)
    count = max(numbers.min_count, min(numbers.max_count, length // numbers.segments_each))
    gap, barred = max(1, min(numbers.gap_steps, length // count)), set(game.hazard_cells())
    cell = random_free_cell(game, unreachable)
    while cell and len(plates) < min(count, length):
        plates.append(cell)
        game.things[cell] = TwistObject(PLATES.id)
        far = game.board.within(gap, [cell], barred) - game.board.within(gap - 1, plates, barred)
        free = [it for it in sorted(far) if can_spawn(game, it, unreachable)]
        cell = game.rng.choice(free) if free else None


def press(game: State, seat: int, command: Command, numbers: PlatesNumbers) -> None:
    plates, snake = game.kept[PLATES.id], game.snakes[seat]
    if snake.body[0] not in plates:
        return
    held = len(plates) - len(not_held(game, snake))
    game.announce("plate", *snake.body[0], seat=seat, value=held)
    if held == len(plates):
        snake.score += numbers.points_each * held
        game.count(HELD, snake.body[0], seat)
        for cell in plates:
            game.announce("plate_lifted", *cell, value=numbers.points_each)
        _lift(game, plates)


def lift_unreachable(game: State, unreachable: set[Cell], numbers: PlatesNumbers) -> None:
    if not unreachable.isdisjoint(game.kept[PLATES.id]):
        _lift(game, game.kept[PLATES.id])


def _lift(game: State, plates: list[Cell]) -> None:
    while plates:
        hazards.remove(game, plates.pop(), PLATES.id)


def not_held(game: State, snake: Snake) -> list[Cell]:
    return [cell for cell in game.kept[PLATES.id] if cell not in snake.body]


def draw_lights(field: Canvas, game: State, heads: Heads, numbers: PlatesNumbers) -> None:
    plates = game.kept[PLATES.id]
    held = [centre(cell) for cell in plates if cell in game.occupied]
    add_light(field, map(centre, plates), 1.1, mix(GLOW, INK, 0.6))
    add_light(field, held, 1.3, GLOW)
    field.put_many(field.sprite(paint_held, 1.3, 1.3), held)


def paint_held(pen: Pen) -> None:
    pen.arc(0, 0, 0.58, 0.1, WHITE)


def show_lifted(effects: Effects, event: Event, colour: Colour) -> None:
    x, y = centre((event.x, event.y))
    effects.wave(x, y, 2.2, colour)
    effects.burst(x, y, colour, count=14, speed=10, size=0.14, look="spark")
    effects.label(f"+{event.value}", x, y - 0.5, 0.6, colour)


def icon(pen: Pen, colour: Colour) -> None:
    pen.rect(-11, -11, 22, 22, mix(colour, INK, 0.75), 5)
    pen.circle(0, 0, 8.6, colour)
    pen.circle(0, 0, 6.8, mix(colour, INK, 0.55))
    pen.polygon(star(4, 5.6, 2), WHITE)


PLATES: Twist[PlatesNumbers] = Twist(
    "plates",
    "Plates",
    "Hold them all down at once with your body.",
    numbers=PlatesNumbers(min_count=3, max_count=6, segments_each=9, gap_steps=6, points_each=2),
    colour=GLOW,
    icon=icon,
    on_start=lambda game, numbers: [],
    on_move=press,
    on_tick=lay_plates,
    on_unreachable=lift_unreachable,
    on_board_full=lambda game, numbers: _lift(game, game.kept[PLATES.id]),
    bot_seeks=not_held,
    planes=(Plane("plates"),),
    draw_over=draw_lights,
    cues=(
        Cue("plate", lambda effects, event, colour: None, sound="pop"),
        Cue(HELD, lambda effects, event, colour: effects.shake(2), sound="unlock"),
        Cue("plate_lifted", show_lifted),
    ),
)
