"""One snake, gliding.

The rules jump from cell to cell. Here the head slides along the track instead, and runs a little
ahead of the rules, into the turn that its player has asked for: that is why a key shows at once.
"""

import cmath
import functools
import math
from collections.abc import Callable, Hashable

from tricade.games.snake.fixed import CROWD
from tricade.games.snake.levels.grid import OFFSET, OPPOSITE, Cell, Direction, beside, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.view import art
from tricade.games.snake.view.track import BENDS, Bend, Track
from tricade.kit.window import Canvas, Colour, Point, Sprite, mix, theme

HEAD_PLACE = 0.3
"""Where on the track the head is when its next move falls due: just past its cell's centre."""
TAIL_PLACE = 0.7
"""The same for the tip of the tail, within the last cell."""
END_CELLS = 2
"""The cells at each end that change during a move. Those between are plain tiles."""
SMALL_CELL_PIXELS = 32
BULGE_MOVES = 12
EASE_SECONDS = 0.035
HUNGRY_CELLS = 2
DEGREES_STEP = 15
QUARTER_TURNS = (Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN)

Middle = dict[Cell, tuple[tuple[Bend, art.Skin], ...]]
"""A cell has several bends where a shielded snake has crossed itself."""


class Body:
    """Points that are eased are complex numbers here, which add and scale as vectors do."""

    def __init__(self, game: State, seat: int, double_of: str = "") -> None:
        """`double_of` is the id of a twist, if this is the second snake that it shows."""
        self.seat, self._double_of = seat, double_of
        self._double: Snake | None = None
        self.track = Track(game.board, game.snakes[seat])
        self.bulges: list[int] = []
        """The number of each cell in which an apple is going down."""
        self.head: Point = (0, 0)
        """Where the head was last drawn."""
        self.middle: Middle = {}
        """The cells that stay as they are all through a move. The ground shows those."""
        self._prepared_for: object = None
        self._skin = art.Skin(seat, art.SEAT_COLOURS[seat])
        self._ends: list[int] = []
        self._last_bend: tuple[Cell, Bend, float] | None = None
        self._smells = False
        self._slip = 0j
        self._facing: complex | None = None
        self._wants_to_face = 0j

    def after_tick(self, game: State) -> None:
        snake = game.snakes[self.seat]
        if not snake.alive:
            self.bulges = []
        elif snake.moved_at == game.tick:
            self.bulges = [number + 1 for number in self.bulges if number < BULGE_MOVES]

    def restart(self) -> None:
        """It has been put somewhere new, so there is nothing to ease from."""
        self.bulges, self._slip, self._facing, self._last_bend = [], 0j, None, None

    def update(self, seconds: float) -> None:
        kept = math.exp(-seconds / EASE_SECONDS)
        self._slip *= kept
        if self._facing is not None:
            self._facing = self._wants_to_face + (self._facing - self._wants_to_face) * kept

    def prepare(self, game: State) -> None:
        """Before a frame: do, once for each move, the work that grows with the snake's length."""
        snake = game.snakes[self.seat]
        shielded = snake.shield_until > game.tick and len(game.snakes) < CROWD  # Or all look pale.
        state = (snake.moves_at, snake.alive, snake.head, len(snake.body), shielded, game.board)
        if state == self._prepared_for:
            return
        self._prepared_for, self.middle = state, {}
        if not snake.body:
            return
        colour = self._choose_colour(game, shielded)
        if (twist := game.twist(self._double_of)) and twist.draw_double:
            snake = self._double = twist.draw_double(game, snake)
            colour = mix(mix(colour, theme.INK, 0.3), twist.colour, 0.6)
        self._skin = art.Skin(self.seat, colour)
        self._smells = any(distance(snake.body[0], apple) <= HUNGRY_CELLS for apple in game.food)
        self.track = track = Track(game.board, snake)
        middle = slice(END_CELLS, max(END_CELLS, len(snake.body) - END_CELLS))
        numbers = range(len(track.cells))
        self._ends = [*numbers[middle.stop :], *numbers[: middle.start]]
        looks = _looks_of(self._skin)
        for cell, bend in zip(track.cells[middle], track.bends[middle], strict=True):
            self.middle[cell] = looks[bend] + self.middle.get(cell, ())

    def draw(self, field: Canvas, game: State, fraction: float, turn: Direction | None) -> None:
        """Draw the parts that move. `turn` is the one that its player has queued."""
        if not game.snakes[self.seat].body:
            return
        snake = self._double or game.snakes[self.seat]
        to_go = _move_to_go(snake, game.tick, fraction)
        head_place = HEAD_PLACE + to_go
        tip = snake.length - 1 + TAIL_PLACE + (to_go if snake.vacated else 0)
        self._steer(turn or snake.heading, head_place)
        end = self._draw_tail_end(field, game, snake, tip)
        self._draw_ends(field, head_place, end, tip)
        if end == tip:  # Over the edge of the last tile.
            field.circle(*self.track.pose(tip - 0.04)[:2], art.TIP_RADIUS, self._skin.colour)
        self._draw_bulges(field, snake, head_place)
        for x, y in self.track.holes:
            field.stamp(art.paint_hole, x + 0.5, y + 0.5, 1.1, 1.1, self._skin.colour)
        self._draw_head(field, snake, head_place, turn)

    def _choose_colour(self, game: State, shielded: bool) -> Colour:
        crash, colour = game.snakes[self.seat].crash, art.SEAT_COLOURS[self.seat]
        if crash and (twist := game.twist(crash.cause)):
            return mix(colour, twist.colour, 0.8)
        if crash:
            return mix(colour, theme.LINE, 0.4)
        return mix(colour, theme.WHITE, 0.45) if shielded else colour

    def _steer(self, way_out: Direction, head_place: float) -> None:
        """Bend the head's cell towards the coming move."""
        track = self.track
        way_in = track.bends[0].way_in
        track.bends[0] = BENDS[way_in, way_in if way_out is OPPOSITE[way_in] else way_out]
        # A late turn changes the line under the head, which then slips over rather than jumps.
        if self._last_bend:
            cell, old, share = self._last_bend
            for now_cell, new in zip(track.cells[:2], track.bends[:2], strict=True):
                if now_cell == cell and new is not old:
                    self._slip += complex(*old.pose(share)[:2]) - complex(*new.pose(share)[:2])
        self._last_bend = (track.cells[0], track.bends[0], max(0.0, 1 - head_place))

    def _draw_tail_end(self, field: Canvas, game: State, snake: Snake, tip: float) -> float:
        """Draw the tip, or the hole that the rest is coming out of. Returns where the body ends."""
        if snake.length == len(snake.body):
            field.stamp(art.paint_tip, *self.track.pose(tip)[:2], 0.5, 0.5, self._skin.colour)
            return tip
        last = snake.body[-1]
        if beside(last, OPPOSITE[self.track.bends[-1].way_in]) not in game.board.floor:
            return len(snake.body)
        field.stamp(art.paint_burrow, last[0] + 0.5, last[1] + 0.5, 1, 1)
        return len(snake.body) - 0.5

    def _draw_ends(self, field: Canvas, head_place: float, end: float, tip: float) -> None:
        """Parts of tiles, in a few sizes. The head and the tip, which glide, hide the steps."""
        steps = 8 if field.scale > SMALL_CELL_PIXELS else 4
        for number in self._ends:
            first = max(0, math.ceil(steps * (number + 1 - end)) / steps)
            last = min(1, round(3 * (number + 1 - head_place)) / 3)
            if first <= last and last > 0:
                to_tip = min(art.TAPER_CELLS, math.floor(steps * (tip - number - 1)) / steps)
                (x, y), bend = self.track.cells[number], self.track.bends[number]
                shape = (bend, self._skin, first, last, to_tip)
                field.put(cell_sprite(field, art.paint_body, 1, *shape), x + 0.5, y + 0.5)

    def _draw_bulges(self, field: Canvas, snake: Snake, head_place: float) -> None:
        size = 1 + 2 * math.ceil(0.2 * field.scale) / field.scale  # Whole pixels more.
        for number in self.bulges:
            room_behind = len(snake.body) - 1 - number
            swell = min(1 - number / BULGE_MOVES, number + 0.3 - head_place, room_behind / 3)
            if swell > 0 and room_behind > 1:
                (x, y), bend = self.track.cells[number], self.track.bends[number]
                shape = (bend, self._skin, math.ceil(3 * swell) / 3)
                field.put(cell_sprite(field, art.paint_bulge, size, *shape), x + 0.5, y + 0.5)

    def _draw_head(self, field: Canvas, snake: Snake, place: float, turn: Direction | None) -> None:
        track = self.track
        poses = [track.pose(place)]
        self.head = (poses[0].x + self._slip.real, poses[0].y + self._slip.imag)
        self._wants_to_face = cmath.rect(1, poses[0].angle)
        if turn or not snake.alive:
            self._wants_to_face += complex(*OFFSET[turn or snake.heading])
        if self._facing is None:
            self._facing = self._wants_to_face
        degrees = _degrees(cmath.phase(self._facing))

        if len(track.cells) > 1 and distance(track.cells[0], track.cells[1]) > 1 and snake.moved_at:
            poses = [track.pose(place, 0), track.pose(place, 1)]  # Both sides of an edge or portal.
        elif snake.alive and self._smells:
            tongue = complex(*self.head) + cmath.rect(0.66, math.radians(degrees))
            field.stamp(art.paint_tongue, tongue.real, tongue.imag, 0.6, 0.6, degrees)
        look = (degrees, self._skin.colour, snake.alive)
        for x, y, _ in poses:
            x, y = x + self._slip.real, y + self._slip.imag
            field.stamp(art.paint_head, x, y, art.HEAD_SIZE, art.HEAD_SIZE, *look)


def cell_sprite(
    field: Canvas, painter: Callable[..., None], size: float, bend: Bend, *details: Hashable
) -> Sprite:
    """Only bends that enter going right are painted. Turning one is far quicker than painting."""
    turns = QUARTER_TURNS.index(bend.way_in)
    plain = BENDS[Direction.RIGHT, QUARTER_TURNS[QUARTER_TURNS.index(bend.way_out) - turns]]
    return field.sprite(painter, size, size, plain, *details, quarter_turns=turns)


@functools.lru_cache(maxsize=64)
def _looks_of(skin: art.Skin) -> dict[Bend, tuple[tuple[Bend, art.Skin]]]:
    """Made once, since two looks that are one object are quick to compare."""
    return {bend: ((bend, skin),) for bend in BENDS.values()}


def _move_to_go(snake: Snake, tick: int, fraction: float) -> float:
    """How much of its last move is still to be shown, from 1 down to 0."""
    if snake.moved_at is None:
        return 0.0
    return max(0.0, 1 - (tick - snake.moved_at + fraction) / (snake.moves_at - snake.moved_at))


def _degrees(angle: float) -> int:
    """An angle rounded to one of a few, because each needs a sprite of its own."""
    return round(math.degrees(angle) / DEGREES_STEP) * DEGREES_STEP % 360
