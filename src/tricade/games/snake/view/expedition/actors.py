"""Drawing what an expedition puts on the board: marks, creatures, the boss, gifts and doors."""

import math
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
from tricade.games.snake.levels.grid import distance
from tricade.games.snake.looks import DANGER, centre, draw_timer_ring, middle_point, paint_mark
from tricade.games.snake.view import art
from tricade.games.snake.view.coils import GOLD
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box
from tricade.kit.window import (
    BLACK,
    INK,
    WHITE,
    Canvas,
    Colour,
    Pen,
    add_light,
    mix,
    star,
    theme,
)

CREATURE_SIZE = 1.4
STEP_MOVES = 2.5
"""The most moves for which a creature's step is shown."""
EMERGE_SECONDS = 0.3
URGENT_SECONDS = 0.35
LANDING_SECONDS = 1.3
"""The time before a lair's first move at which its boss hits the floor."""
FALL_CELLS_PER_SECOND = 22
FADING_SECONDS = 2
"""The last part of a daze, for which a timer shows."""
SHADE_BANDS = 20


def paint_light(field: Canvas, game: ExpeditionState) -> None:
    """Light the middle of a room, and shade its edges. This is painted once, with the ground."""
    width, height, world = game.board.width, game.board.height, world_of(game)
    field = field.clipped(Box(0, 0, width, height))
    for band in range(SHADE_BANDS):
        inset, opacity = band / 4, 0.42 * (1 - band / SHADE_BANDS) ** 2
        across, down = width - 2 * inset, height - 2 * inset - 0.5
        for box in (
            Box(inset, inset, across, 0.25),
            Box(inset, height - inset - 0.25, across, 0.25),
            Box(inset, inset + 0.25, 0.25, down),
            Box(width - inset - 0.25, inset + 0.25, 0.25, down),
        ):
            field.box(box, BLACK, opacity=opacity)
    if world and game.board.maze:
        lamps = [centre(cell) for cell in game.board.maze.find("&")]
        add_light(field, lamps, 2.2, mix(BLACK, world.colour, 0.16))


def draw(field: Canvas, game: ExpeditionState, now: float, clock: float, shows_boss: bool) -> None:
    expedition = game.expedition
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


def draw_lesson(field: Canvas, game: ExpeditionState, clock: float) -> None:
    """Draw dots that run round the nearest creature, to show a newcomer the loop to make."""
    cells = [creature.cell for creature in game.expedition.creatures]
    if cells and game.snake.body:
        x, y = centre(min(cells, key=lambda cell: distance(cell, game.snake.body[0])))
        for dot in range(14):
            side, along = divmod((dot / 4 + clock) % 4, 1)
            dx, dy = 4 * along - 2, -2.0
            for _ in range(int(side)):
                dx, dy = -dy, dx
            field.circle(x + dx, y + dy, 0.08 + 0.01 * dot, GOLD)


def shown_doors(game: ExpeditionState) -> tuple[Door, ...]:
    """Return the open doors, once the last coil or a boss's death has left the stage."""
    is_cheering = game.snake.moves_at - game.tick > game.tick_rate // 2
    return () if is_cheering else game.expedition.doors


def gift_of(game: ExpeditionState, door: Door) -> Gift[Any] | None:
    return next((gift for gift in game.expedition.gifts_left if gift.id == door.gift), None)


def door_colour(game: ExpeditionState, door: Door) -> Colour:
    return theme.SKY if door == game.expedition.doors[0] else theme.PINK


def _draw_door(field: Canvas, game: ExpeditionState, door: Door, clock: float) -> None:
    at, colour, gift = middle_point(door.cells), door_colour(game, door), gift_of(game, door)
    add_light(field, [at], 3, mix(BLACK, colour, 0.55 + round(math.sin(3 * clock), 1) / 10))
    field.stamp(_paint_door, *at, 2.1, 2.1, colour)
    plain = art.paint_apple if door.feast else _paint_gem if door.factor > 1 else None
    if painter := gift.paint if gift else plain:
        field.stamp(painter, *looks.lifted(field, at, 0.06 * math.sin(4 * clock) - 0.1), 1.1, 1.1)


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
    elif strike.cause == game.boss.id and game.boss.paint_strike:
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
    to_land = (game.began_at - now) / game.tick_rate - LANDING_SECONDS
    if to_land > 0:
        looks.draw_shadow(field, middle_point(game.boss_cells() or [fight.place]), 2.6)
        field = field.moved_to(field.picture, 0, -to_land * FALL_CELLS_PER_SECOND * field.scale)
    if fight.phase is BossPhase.DAZED:
        add_light(field, [middle_point(fight.parts[0])], 2.8, mix(BLACK, GOLD, 0.4))
    game.boss.draw(field, game, fight, now)
    if fight.phase is BossPhase.DAZED:
        at, seconds_left = middle_point(fight.parts[0]), (fight.until - now) / game.tick_rate
        looks.draw_stars(field, at, 1.1, now / game.tick_rate)
        if seconds_left < FADING_SECONDS:
            draw_timer_ring(field, *at, max(0, seconds_left) / FADING_SECONDS, WHITE)
