"""The hunter twist: a beetle bites the nearest tail. It never kills, and a head knocks it away."""

import math
from dataclasses import dataclass
from typing import Annotated

from tricade.games.snake.levels.grid import OFFSET, Cell, distance
from tricade.games.snake.looks import centre, draw_timer_ring, sparkle, splinters
from tricade.games.snake.rules import Command, Seconds
from tricade.games.snake.state import State, Twist
from tricade.games.snake.state.planes import Marks, Plane, countdown
from tricade.games.snake.state.things import Catch, Coil, Snake
from tricade.games.snake.systems import bodies
from tricade.games.snake.systems.places import near_heads, random_free_cell
from tricade.kit import Cue, Event, bounds
from tricade.kit.art import INK, WHITE, Canvas, Colour, Effects, Pen, mix, theme, turned

SHELL: Colour = (0xFF, 0x8A, 0x3D)
RAM_STEPS = 2


@dataclass(frozen=True)
class HunterNumbers:
    bite: Annotated[int, bounds(1, 99)]
    """The segments that a bite removes."""
    rest_seconds: Seconds
    bounty: Annotated[int, bounds(0, 99)]
    """The points for ramming the beetle while it is awake."""
    worth: Annotated[int, bounds(0, 99)]
    """The points for catching the beetle in a coil."""
    stolen_points: Annotated[int, bounds(0, 99)]
    min_length: Annotated[int, bounds(1, 99)]
    """The length below which a bite never takes a snake."""
    pause_every: Annotated[int, bounds(2, 99)]
    """The number of moves from one of the beetle's one-move pauses to the next."""
    sight_cells: Annotated[int, bounds(1, 500)]
    """The cells that the beetle searches for a way round obstacles. Beyond, it heads straight."""
    far_steps: Annotated[int, bounds(0, 30)]
    """Moves from a head within which the beetle never appears, or lands after being rammed."""


@dataclass
class HunterBeetle:
    cell: Cell
    came_from: Cell
    moved_at: int
    rests_until: int


def spawn_beetle(game: State, numbers: HunterNumbers) -> HunterBeetle:
    cell = random_free_cell(game, near_heads(game, numbers.far_steps)) or game.snakes[0].start.cell
    wakes_at = max(game.tick, game.began_at) + game.ticks(numbers.rest_seconds)
    return HunterBeetle(cell, cell, 0, wakes_at)


def ram(game: State, seat: int, command: Command, numbers: HunterNumbers) -> None:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    if game.snakes[seat].body[0] == beetle.cell:
        if game.tick >= beetle.rests_until:
            game.snakes[seat].score += numbers.bounty
            game.count("rammed", beetle.cell, seat)
        _knock_away(game, beetle, numbers)


def pop(game: State, coil: Coil, numbers: HunterNumbers) -> None:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    if beetle.cell in coil.inside:
        coil.caught.append(Catch(HUNTER.id, beetle.cell, numbers.worth))
        _knock_away(game, beetle, numbers)


def _knock_away(game: State, beetle: HunterBeetle, numbers: HunterNumbers) -> None:
    beetle.cell = random_free_cell(game, near_heads(game, numbers.far_steps)) or beetle.cell
    beetle.came_from = beetle.cell
    beetle.rests_until = game.tick + game.ticks(numbers.rest_seconds)


def chase_and_bite(game: State, numbers: HunterNumbers) -> None:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    prey = [it for it in game.snakes if it.alive and it.length > numbers.min_length]
    if game.tick < beetle.rests_until or game.move_count % numbers.pause_every == 0 or not prey:
        return
    snake = min(prey, key=lambda it: (distance(it.body[-1], beetle.cell), it.start_index))
    if distance(snake.body[-1], beetle.cell) > 1:
        beetle.came_from, beetle.moved_at = beetle.cell, game.tick
        beetle.cell = _step_towards(game, beetle.cell, snake.body[-1], numbers.sight_cells)
    elif snake.shield_until < game.tick:
        seat = next(seat for seat, other in enumerate(game.snakes) if other is snake)
        game.count("bitten", snake.body[-1], seat)
        bodies.shorten(game, snake, min(numbers.bite, snake.length - numbers.min_length))
        snake.score = max(0, snake.score - numbers.stolen_points)
        beetle.rests_until = game.tick + game.ticks(numbers.rest_seconds)


def _step_towards(game: State, start: Cell, tail: Cell, sight_cells: int) -> Cell:
    """Return the first step towards whichever searched cell is nearest to the tail."""
    first_steps, queue = {start: start}, [start]
    floor, occupied = game.board.floor, game.occupied
    for cell in queue:
        if len(queue) >= sight_cells:
            break
        for dx, dy in OFFSET.values():
            other = cell[0] + dx, cell[1] + dy
            is_new = other not in first_steps and other in floor and other not in occupied
            if is_new and not game.is_deadly(other):
                first_steps[other] = other if cell == start else first_steps[cell]
                queue.append(other)
    return first_steps[min(queue, key=lambda cell: distance(cell, tail))]


def worth_ramming(game: State, snake: Snake) -> list[Cell]:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    is_near = snake.head and distance(snake.head, beetle.cell) <= RAM_STEPS
    return [beetle.cell] if is_near and game.tick >= beetle.rests_until else []


def draw_beetle(field: Canvas, game: State, now: float, numbers: HunterNumbers) -> None:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    (x, y), (from_x, from_y) = centre(beetle.cell), centre(beetle.came_from)
    back = max(0, 1 - (now - beetle.moved_at) / game.ticks_per_move)
    degrees = round(math.degrees(math.atan2(y - from_y, x - from_x))) + 90
    x, y, is_awake = x + (from_x - x) * back, y + (from_y - y) * back, now >= beetle.rests_until
    mid_stride = is_awake and game.move_count % 2 == 1
    field.tile(paint_beetle, x, y, 1.3, degrees, mid_stride, is_awake)
    if not is_awake:
        left = (beetle.rests_until - now) / game.ticks(numbers.rest_seconds)
        draw_timer_ring(field, x, y, left, SHELL)


def paint_beetle(pen: Pen, degrees: int, mid_stride: bool, is_awake: bool) -> None:
    pen, stride = pen.zoomed(24), 2 if mid_stride else -1
    shell = SHELL if is_awake else mix(SHELL, theme.DIM, 0.6)
    for side in (-1, 1):
        for y in (-2, 3, 7):
            pen.line(turned([(0, y), (9.5 * side, y + stride * side)], degrees), 1.5, INK)
        pen.line(turned([(2.5 * side, -6), (5 * side, -9), (1.6 * side, -11)], degrees), 1.7, WHITE)
    pen.circle(*turned([(0, -4.5)], degrees)[0], 4.4, INK)
    pen.circle(*turned([(0, 3)], degrees)[0], 7.6, INK)
    pen.circle(*turned([(0, 3)], degrees)[0], 6.5, shell)
    pen.line(turned([(0, -3), (0, 9)], degrees), 1, INK)
    for eye in turned([(-2, -5.8), (2, -5.8)], degrees) if is_awake else ():
        pen.circle(*eye, 1.2, theme.AMBER)


def show_bite(effects: Effects, event: Event, colour: Colour) -> None:
    splinters(effects, event, colour)
    effects.label("−1", event.x + 0.5, event.y - 0.2, 0.55, theme.CORAL)


def beetle_marks(game: State, numbers: HunterNumbers) -> Marks:
    beetle: HunterBeetle = game.kept[HUNTER.id]
    return {beetle.cell: countdown(game, beetle.rests_until)}


HUNTER: Twist[HunterNumbers] = Twist(
    "hunter",
    "Hunter",
    "A beetle bites tails and steals points. Ram it.",
    numbers=HunterNumbers(
        bite=2,
        rest_seconds=3,
        bounty=0,
        worth=3,
        stolen_points=1,
        min_length=2,
        pause_every=4,
        sight_cells=120,
        far_steps=7,
    ),
    colour=SHELL,
    icon=lambda pen, colour: paint_beetle(pen, 0, False, True),
    on_start=spawn_beetle,
    on_move=ram,
    on_coil=pop,
    on_move_tick=chase_and_bite,
    bot_seeks=worth_ramming,
    planes=(Plane("beetle", beetle_marks),),
    draw_kept=draw_beetle,
    cues=(Cue("bitten", show_bite, sound="bite"), Cue("rammed", sparkle, sound="bonk")),
)
