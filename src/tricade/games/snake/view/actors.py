"""Drawing what moves or changes on the board. All of it is redrawn in every frame."""

import math
from collections.abc import Sequence

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.board import Board
from tricade.games.snake.levels.grid import OFFSET, Cell, Direction
from tricade.games.snake.looks import APPLE, RING_SIZE, SHIELD_COLOUR, centre, draw_timer_ring
from tricade.games.snake.state import Heads, State
from tricade.games.snake.view import art
from tricade.games.snake.view.body import AnimatedSnake
from tricade.games.snake.view.controls import Controls
from tricade.games.snake.view.ground import world_of
from tricade.kit import Box, Event
from tricade.kit.window import WHITE, Canvas, Colour, LegendEntry, Point

POP_SECONDS, HOP_SECONDS = 0.2, 0.16
PALE_GLOW: Colour = (0xFF, 0xE2, 0xD0)
MARK_SIZE = 1.15
BEACON_SPEED = 4
"""The speed at which a ring closes on a person's respawned snake, in cells a second."""
SHIELD_WARNING_SECONDS = 3
IMPACT_SETBACK: dict[str, float] = {EventKind.WALL: 0.4, EventKind.BODY: 0.25}
"""The distance of a crash's mark before the centre of the fatal cell, in cells, by cause."""
TWIST_SETBACK = 0.45


class AnimatedApples:
    """The apples' animation: each swells as it appears, and glides when it hops."""

    def __init__(self, game: State) -> None:
        self.ages: dict[Cell, float] = dict.fromkeys(game.food, math.inf)
        self._hops: dict[Cell, Direction] = {}

    def after_tick(self, game: State, events: Sequence[Event]) -> None:
        self.ages = {cell: self.ages.get(cell, 0.0) for cell in game.food}
        self._hops = {cell: way for cell, way in self._hops.items() if cell in self.ages}
        for event in events:
            if event.kind == EventKind.APPLE_MOVED and event.detail:
                self._hops[int(event.x), int(event.y)] = Direction(event.detail)

    def update(self, seconds: float) -> None:
        self.ages = {cell: age + seconds for cell, age in self.ages.items()}

    def draw(self, field: Canvas, game: State, cells: Sequence[Cell]) -> None:
        for cell in cells:
            (x, y), age, size = centre(cell), min(self.ages.get(cell, 1), 1), 1.0
            if way := self._hops.get(cell):
                back, (dx, dy) = max(0, 1 - age / HOP_SECONDS), OFFSET[way]
                x, y = x - back * dx, y - back * dy - 1.2 * back * (1 - back)
            else:
                size = min(1.0, round(2 + 4 * age / POP_SECONDS) / 6)
            field.glow(x, y, 0.85, PALE_GLOW if world_of(game) else APPLE, 0.65)
            field.stamp(art.paint_apple, x, y, size, size)
            for twist in game.twists:
                twist.draw_apple(field, game, (x, y), game.tags.get(cell, {}))


def draw_items(field: Canvas, game: State, fraction: float) -> None:
    for twist in game.twists:
        twist.draw_kept(field, game, game.tick + min(fraction, 1), twist.numbers)
    if (spawner := game.spawner) and spawner.pickup:
        (x, y), kind = centre(spawner.pickup.cell), spawner.kind(spawner.pickup.power)
        left = (spawner.changes_at - game.tick) / game.ticks(spawner.rules.shown_seconds)
        field.glow(x, y, 0.95, kind.colour, 0.45)
        field.stamp(kind.paint, x, y, 1, 1)
        draw_timer_ring(field, x, y, left, kind.colour)


def draw_snakes(
    field: Canvas, game: State, bodies: Sequence[AnimatedSnake], fraction: float, controls: Controls
) -> None:
    """Draw the snakes, with dead ones lowest and shielded ones over those that they cross."""
    heights = [(snake.alive, snake.shield_until) for snake in game.snakes]
    for body in sorted(bodies, key=lambda body: heights[body.seat]):
        body.draw(field, game, fraction, controls.next_turn(game, body.seat))
        snake = game.snakes[body.seat]
        if snake.alive and snake.shield_until > game.tick:
            _draw_shield(field, *body.head, (snake.shield_until - game.tick) / game.tick_rate)


def draw_waiting_turn(field: Canvas, head: Point, turn: Direction) -> None:
    dx, dy = OFFSET[turn]
    field.tile(art.paint_arrow, head[0] + 0.9 * dx, head[1] + 0.9 * dy, 0.8, turn)


def draw_portals(field: Canvas, board: Board, clock: float) -> None:
    """Draw the portals. They go over the snakes, which then seem to dive in."""
    if not board.maze:
        return
    degrees, size = round(clock * 20) * 6 % 120, art.PORTAL_SIZE
    for cell in board.portals:
        if (digit := board.maze.mark(cell)).isdigit():
            field.stamp(art.paint_portal, *centre(cell), size, size, degrees, digit)
    for warp in board.maze.warps:
        (x, y), digit = warp.corner, str(warp.number)
        field.stamp(art.paint_portal, x + 1, y + 1, 2 * size, 2 * size, degrees, digit)
        if warp.one_way:
            field.stamp(art.paint_portal, *centre(warp.leads_to), size, size, 0, digit, opacity=0.5)


def draw_marks(
    field: Canvas, game: State, heads: Heads, leader: int | None, people: Sequence[int]
) -> None:
    """Mark the leader, people's snakes and running power-ups."""
    # Marks stand above a head, on a turned board too.
    upright = field.in_pixels().placed(field.scale, 0, 0)
    for seat, head in heads.items():
        x, y = upright.point_from(field, head)
        y -= MARK_SIZE
        if seat == leader:
            upright.stamp(art.paint_crown, x, y, MARK_SIZE, MARK_SIZE)
        wait = game.snakes[seat].moves_at - game.tick
        if seat in people and wait > game.ticks_per_move:
            radius = 1 + BEACON_SPEED * min(1, wait / game.tick_rate)
            field.live_circle(*heads[seat], radius, WHITE, 0.18, smooth=False)
        if seat in people:
            y -= MARK_SIZE * (seat == leader) + 0.2
            upright.stamp(
                art.paint_pointer, x, y, MARK_SIZE, MARK_SIZE, art.skin_of(game, seat).colour
            )
        for kind in game.power_ups:
            if (left := game.snakes[seat].timers.get(kind.id, 0) - game.tick) > 0:
                share = left / game.ticks(kind.seconds or 0)
                draw_timer_ring(field, *heads[seat], share, kind.colour)


def _draw_a_portal(canvas: Canvas, box: Box) -> None:
    size = art.PORTAL_SIZE
    canvas.within(box, size).stamp(art.paint_portal, size / 2, size / 2, size, size, 0, "1")


PORTAL = LegendEntry("Portal", "You come out of its twin, going the same way.", _draw_a_portal)


def impacts(game: State) -> dict[int, Point]:
    """Return the point of each dead snake's crash. At the end, cleared snakes count too."""
    points = {}
    for seat, snake in enumerate(game.snakes):
        if snake.crash and (snake.body or game.outcome):
            (x, y), (dx, dy) = centre(snake.crash.cell), OFFSET[snake.heading]
            back = IMPACT_SETBACK.get(snake.crash.cause, TWIST_SETBACK)
            points[seat] = (x - back * dx, y - back * dy)
    return points


def _draw_shield(field: Canvas, x: float, y: float, seconds_left: float) -> None:
    """Draw a bubble round a head. It becomes a timer there, where the player is looking."""
    if seconds_left > SHIELD_WARNING_SECONDS:
        field.stamp(art.paint_bubble, x, y, RING_SIZE, RING_SIZE)
    else:
        draw_timer_ring(field, x, y, seconds_left / SHIELD_WARNING_SECONDS, SHIELD_COLOUR)
