"""Drawing what an expedition puts on the board: marks, creatures, the boss, gifts and doors."""

import math
from collections.abc import Callable
from typing import Any

from tricade.games.snake.expedition import looks
from tricade.games.snake.expedition.state import (
    BossPhase,
    Creature,
    Door,
    ExpeditionState,
    Fight,
    Gift,
    Strike,
)
from tricade.games.snake.levels.grid import OPPOSITE, Direction, beside, distance
from tricade.games.snake.levels.maze import PROP
from tricade.games.snake.looks import DANGER, VARIANTS, centre, middle_point, paint_mark
from tricade.games.snake.systems.places import free_ahead
from tricade.games.snake.view import art
from tricade.games.snake.view.ground import world_of
from tricade.games.snake.view.loop_preview import GOLD
from tricade.kit import Box, Rng, maths
from tricade.kit.art import paint_dial
from tricade.kit.window import (
    BLACK,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    add_light,
    mix,
    paint_zoomed,
    soft_sprite,
    star,
    theme,
)

CREATURE_SIZE = 1.4
STEP_MOVES = 2.5
"""The most moves for which a creature's step is shown."""
EMERGE_SECONDS = 0.3
URGENT_SECONDS = 0.35
DIAL_STEPS = 16
THROES_SECONDS = 1.4
"""The time for which a beaten boss shakes before it blows up."""
MAX_SHADE = 140
TUFTS = 12
"""The clumps of a world's specks, such as grass and flowers, on a room's floor."""


def paint_light(field: Canvas, game: ExpeditionState) -> None:
    """Shade a room's edges, and scatter tufts on it. This is painted once, with the ground."""
    board, world = game.board, world_of(game)
    field = field.clipped(Box(0, 0, board.width, board.height))
    shade = soft_sprite(
        field.graphics, _paint_shade, (), 1.3 * board.width * field.scale, master=200
    )
    field.put(shade, board.width / 2, board.height / 2)
    if world and board.maze:
        for cell in board.maze.find(PROP):
            field.glow(*centre(cell), 2, world.colour, 0.16)
        rng = Rng(game.expedition.visited[-1])
        for _ in range(TUFTS):
            x, y = rng.uniform(0, board.width), rng.uniform(0, board.height)
            for variant in range(VARIANTS):
                place = x + rng.normal(0.55), y + rng.normal(0.4)
                if (int(place[0]), int(place[1])) in board.floor - board.ice:
                    field.stamp(paint_zoomed, *place, 1.4, 1.4, 1, world.paint_speck, variant)


def _paint_shade(pen: Pen) -> None:
    pen = pen.zoomed(1)
    pen.rect(-0.5, -0.5, 1, 1, (*INK, MAX_SHADE))
    for step in range(MAX_SHADE, -1, -2):
        reach = 0.25 + 0.75 * math.sqrt(step / MAX_SHADE)
        pen.ellipse(0, 0, reach, 0.68 * reach, (*INK, step))


def draw(field: Canvas, game: ExpeditionState, now: float, clock: float, shows_boss: bool) -> None:
    expedition = game.expedition
    draw_wreck(field, game)
    for door in shown_doors(game):
        _draw_door(field, game, door, clock)
    for strike in expedition.strikes:
        _draw_strike(field, game, strike)
    for creature in sorted(expedition.creatures, key=lambda it: it.is_flying):
        _draw_creature(field, game, creature, now)
    for gift in expedition.gifts if not expedition.doors else ():
        gift.draw_over(field, game, now, gift.numbers)
    if expedition.fight and shows_boss:
        _draw_boss(field, game, expedition.fight, now)


def draw_ways_out(field: Canvas, game: ExpeditionState) -> None:
    """Draw an arrow on each side to which a snake that has been hit can turn."""
    snake = game.snake
    for way in Direction:
        if way is not OPPOSITE[snake.heading] and free_ahead(game, snake.body[0], way, 1):
            field.tile(art.paint_arrow, *centre(beside(snake.body[0], way)), 1, way)


def draw_wreck(field: Canvas, game: ExpeditionState) -> None:
    """Draw what is left of a boss, from the moment that it has blown up."""
    expedition = game.expedition
    if expedition.wreck and game.tick - expedition.ended_at > THROES_SECONDS * game.tick_rate:
        x, y = expedition.wreck
        field.glow(x + 1, y + 1, 2.2, BLACK, 0.7)
        field.stamp(paint_zoomed, x + 1, y + 1, 3, 3, 24, game.boss.paint_wreck)


def shown_doors(game: ExpeditionState) -> tuple[Door, ...]:
    """Return the open doors, once the last coil or a boss's death has left the stage."""
    is_cheering = game.snake.moves_at - game.tick > game.tick_rate // 2
    return () if is_cheering else game.expedition.doors


def gifts_of(game: ExpeditionState, door: Door) -> tuple[Gift[Any], ...]:
    return tuple(gift for gift in game.expedition.gifts_left if gift.id in door.gifts)


def door_colour(game: ExpeditionState, door: Door) -> Colour:
    return theme.SKY if door == game.expedition.doors[0] else theme.PINK


def _draw_door(field: Canvas, game: ExpeditionState, door: Door, clock: float) -> None:
    at, colour, gifts = middle_point(door.cells), door_colour(game, door), gifts_of(game, door)
    add_light(field, [at], 3, mix(BLACK, colour, 0.55 + round(math.sin(3 * clock), 1) / 10))
    field.stamp(_paint_door, *at, 2.1, 2.1, colour)
    painters: list[Callable[[Pen], None]] = [gift.paint for gift in gifts]
    if not gifts and (door.feast or door.factor > 1):
        painters = [art.paint_apple if door.feast else _paint_gem]
    for number, painter in enumerate(painters):
        size, rise = 1.1 if len(painters) == 1 else 0.75, 0.75 * ((len(painters) - 1) / 2 - number)
        place = looks.lifted(field, at, rise + 0.06 * math.sin(4 * clock) - 0.05)
        field.stamp(painter, *place, size, size)


def _paint_door(pen: Pen, colour: Colour) -> None:
    for half, paint in ((0.95, INK), (0.88, colour), (0.74, mix(INK, colour, 0.12))):
        pen.circle(0, -0.05, half, paint)
        pen.rect(-half, -0.05, 2 * half, half + 0.12, paint, 0.05)


def _paint_gem(pen: Pen) -> None:
    pen.polygon(star(4, 0.5, 0.33), theme.AMBER)
    pen.polygon(star(4, 0.3, 0.12), WHITE)


def _draw_strike(field: Canvas, game: ExpeditionState, strike: Strike) -> None:
    places = [centre(cell) for cell in strike.cells]
    if game.tick < strike.due:
        is_urgent = strike.due - game.tick <= URGENT_SECONDS * game.tick_rate + 1
        field.put_many(field.sprite(paint_mark, 1, 1, is_urgent), places)
    elif strike.cause == game.boss.id and game.boss.paint_strike and strike.until > strike.due:
        field.put_many(field.sprite(game.boss.paint_strike, 1, 1), places)
    elif strike.cause != game.boss.id:
        field.put_many(field.sprite(_paint_spikes, 1, 1), places)


def _paint_spikes(pen: Pen) -> None:
    pen.polygon(star(6, 0.5, 0.24), DANGER)
    pen.polygon(star(6, 0.3, 0.13), WHITE)


def _draw_creature(field: Canvas, game: ExpeditionState, creature: Creature, now: float) -> None:
    species, since = game.species(creature.kind), now - creature.moved_at
    share = since / (min(STEP_MOVES, species.numbers.step_moves) * game.ticks_per_move)
    at, size = looks.glide(creature.came_from, creature.cell, share), CREATURE_SIZE
    is_jump = distance(creature.came_from, creature.cell) > 1 and share < 1
    height = 1.1 if creature.is_flying else 4 * share * (1 - share) if is_jump else 0
    if creature.came_from == creature.cell and game.tick:
        size *= min(4, math.ceil(4 * (since + 0.1) / game.tick_rate / EMERGE_SECONDS)) / 4
    is_moving = share < 1 or creature.is_flying
    mid_stride = is_moving and int(2 * now / game.ticks_per_move) % 2 == 1
    looks.draw_shadow(field, at, 1)
    place = looks.lifted(field, at, height)
    looks.draw_facing(field, species.paint_body, place, size, creature.heading, mid_stride)
    if now < creature.dazed_until and not creature.is_flying:
        looks.draw_stars(field, at, 0.5, now / game.tick_rate)


def _draw_boss(field: Canvas, game: ExpeditionState, fight: Fight, now: float) -> None:
    if fight.phase is BossPhase.DAZED:
        add_light(field, [middle_point(fight.parts[0])], 2.8, mix(BLACK, GOLD, 0.4))
    game.boss.draw(field, game, fight, now)
    if fight.phase is BossPhase.DAZED:
        at, whole = middle_point(fight.parts[0]), fight.until - fight.moved_at
        looks.draw_stars(field, at, 1.1, now / game.tick_rate)
        left = math.ceil(DIAL_STEPS * maths.clamp((fight.until - now) / whole, 0, 1)) / DIAL_STEPS
        field.stamp(paint_dial, *looks.lifted(field, at, 2), 0.9, 0.9, left, WHITE)
