"""Drawing one snake so that it glides.

The rules jump from cell to cell. Here the head slides along the track instead, and runs a little
ahead of the rules, into the turn that its player has asked for: that is why a key shows at once.
"""

import cmath
import functools
import math
from collections.abc import Callable, Hashable

from tricade.games.snake.levels.grid import OFFSET, OPPOSITE, Cell, Direction, beside, distance
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.view import art
from tricade.games.snake.view.track import BENDS, BodyBend, SnakeTrack
from tricade.kit.window import Canvas, Colour, Point, Sprite, approach, mix, paint_zoomed, theme

HEAD_PLACE = 0.3
"""The head's place on the track when its next move is due: just past its cell's centre."""
TAIL_PLACE = 0.7
"""The place of the tail's tip within the last cell when the next move is due."""
END_CELLS = 2
"""The number of cells at each end that change during a move. Those between are plain tiles."""
SMALL_CELL_PIXELS = 32
BULGE_MOVES = 12
DIGEST_SECONDS, SHRINK_SECONDS = 1.4, 0.4
"""The time after which a snake that stands still has no bulges, and how long they take to go."""
EASE_SECONDS = 0.035
TONGUE_CELLS, NUDGE_CELLS = 2, 0.35
DEGREES_STEP = 15
"""The step to which a head's angle is rounded, because each angle needs its own sprite."""
QUARTER_TURNS = (Direction.RIGHT, Direction.UP, Direction.LEFT, Direction.DOWN)

MiddleTiles = dict[Cell, tuple[tuple[BodyBend, art.SnakeSkin], ...]]
"""The bends and skins on each cell. A shielded snake that crosses itself has several."""


class AnimatedSnake:
    """A snake's animation. Eased points are complex numbers, which add and scale as vectors."""

    def __init__(
        self, game: State, seat: int, double_of: str = "", skin: art.SnakeSkin | None = None
    ) -> None:
        """Animate a seat's snake or, if `double_of` is a twist's id, that twist's double of it."""
        self.seat, self._double_of = seat, double_of
        self._double: Snake | None = None
        self.skin = skin or art.skin_of(game, seat)
        """The snake's own skin. It is drawn paler while shielded, and duller when dead."""
        self.track = SnakeTrack(game.board, game.snakes[seat])
        self.bulges: list[int] = []
        """The index along the body of each swallowed apple's bulge."""
        self.head: Point = (0, 0)
        """The point at which the head was last drawn, in cells."""
        self.middle: MiddleTiles = {}
        """The cells that do not change during a move, which are drawn as cached tiles."""
        self.head_place = HEAD_PLACE
        self.sunk = 0
        """The number of segments that have gone down a burrow under the head."""
        self._prepared_for: object = None
        self._skin = self.skin
        self._ends: list[int] = []
        self._last_bend: tuple[Cell, BodyBend, float] | None = None
        self._near_apple, self._still_seconds = False, 0.0
        self._offset, self._look = 0j, (0, self.skin.colour, True)
        self._facing: complex | None = None
        self._target_facing = 0j

    def after_tick(self, game: State) -> None:
        snake = game.snakes[self.seat]
        if not snake.alive:
            self.bulges = []
        elif snake.moved_at == game.tick:
            self.bulges = [number + 1 for number in self.bulges if number < BULGE_MOVES]
            self._still_seconds = 0

    def restart(self) -> None:
        """Reset the easing and the bulges, after the snake has been put somewhere new."""
        self.bulges, self._offset, self._facing, self._last_bend = [], 0j, None, None

    def nudge(self, way: Direction) -> None:
        """Jolt the head a little, as against something that it cannot pass."""
        self._offset += NUDGE_CELLS * complex(*OFFSET[way])

    def update(self, seconds: float) -> None:
        self._still_seconds += seconds
        if self._still_seconds > DIGEST_SECONDS:
            self.bulges = []
        self._offset = approach(self._offset, 0j, 1 / EASE_SECONDS, seconds)
        if self._facing is not None:
            self._facing = approach(self._facing, self._target_facing, 1 / EASE_SECONDS, seconds)

    def prepare(self, game: State) -> None:
        """Rebuild the track and the tiles once a move, since that work grows with length."""
        snake = game.snakes[self.seat]
        shielded = snake.shield_until > game.tick and not game.is_crowded  # A crowd would be pale.
        state = (snake.moves_at, snake.alive, snake.head, len(snake.body), shielded, game.board)
        if (state, self.sunk) == self._prepared_for:
            return
        self._prepared_for, self.middle = (state, self.sunk), {}
        if len(snake.body) <= self.sunk:
            return
        if self.sunk:
            snake = self._double = _sinking(snake, self.sunk)
        colour = self._choose_colour(game, shielded)
        if (twist := game.twist(self._double_of)) and twist.draw_double:
            snake = self._double = twist.draw_double(game, snake)
            colour = mix(mix(colour, theme.INK, 0.3), twist.colour, 0.6)
        self._skin = self.skin._replace(colour=colour)
        self._near_apple = any(distance(snake.body[0], cell) <= TONGUE_CELLS for cell in game.food)
        self.track = track = SnakeTrack(game.board, snake)
        middle = slice(END_CELLS, max(END_CELLS, len(snake.body) - END_CELLS))
        numbers = range(len(track.cells))
        self._ends = [*numbers[middle.stop :], *numbers[: middle.start]]
        tiles = _tiles_of(self._skin)
        for cell, bend in zip(track.cells[middle], track.bends[middle], strict=True):
            self.middle[cell] = tiles[bend] + self.middle.get(cell, ())

    def draw(self, field: Canvas, game: State, fraction: float, turn: Direction | None) -> None:
        """Draw the parts that move. `turn` is the one that its player has queued."""
        if len(game.snakes[self.seat].body) <= self.sunk:
            return
        snake = self._double or game.snakes[self.seat]
        to_go = move_to_go(snake, game, fraction)
        head_place = self.head_place + to_go
        length = snake.length if _is_sliding_in(snake, self.track) else len(snake.body)
        tip = length - 1 + TAIL_PLACE + (to_go if snake.vacated else 0)
        self._steer(turn or snake.heading, head_place)
        end = self._draw_tail_end(field, game, snake, tip)
        self._draw_ends(field, head_place, end, tip)
        if end == tip:  # Cover the edge of the last tile.
            for place in (tip, tip - 0.08):
                field.circle(*self.track.pose(place)[:2], art.TIP_RADIUS, self._skin.colour)
        self._draw_bulges(field, snake, head_place)
        for x, y in self.track.holes:
            field.stamp(art.paint_hole, x + 0.5, y + 0.5, 1.1, 1.1, self._skin.colour)
        if not self.sunk:
            self._draw_head(field, snake, head_place, turn)

    def draw_head_again(self, field: Canvas, share: float = 1) -> None:
        """Draw the head where it was last drawn, over whatever has covered it since."""
        if share < 1:
            size = art.HEAD_SIZE * share
            field.tile(paint_zoomed, *self.head, size, art.HEAD_SIZE, art.paint_head, *self._look)
        elif not self.sunk:
            field.tile(art.paint_head, *self.head, art.HEAD_SIZE, *self._look)

    def _choose_colour(self, game: State, shielded: bool) -> Colour:
        crash, colour = game.snakes[self.seat].crash, self.skin.colour
        if crash and (twist := game.twist(crash.cause)):
            return mix(colour, twist.colour, 0.8)
        if crash:
            return mix(colour, theme.LINE, 0.4)
        return mix(colour, theme.WHITE, 0.45) if shielded and not self.skin.head else colour

    def _steer(self, way_out: Direction, head_place: float) -> None:
        """Bend the head's cell towards the coming move."""
        track = self.track
        way_in = track.bends[0].way_in
        track.bends[0] = BENDS[way_in, way_in if way_out is OPPOSITE[way_in] else way_out]
        # A late turn changes the line under the head, which eases over rather than jumps.
        if self._last_bend:
            cell, old, share = self._last_bend
            for now_cell, new in zip(track.cells[:2], track.bends[:2], strict=True):
                if now_cell == cell and new is not old:
                    self._offset += complex(*old.pose(share)[:2]) - complex(*new.pose(share)[:2])
        self._last_bend = (track.cells[0], track.bends[0], max(0.0, 1 - head_place))

    def _draw_tail_end(self, field: Canvas, game: State, snake: Snake, tip: float) -> float:
        """Draw the tip, or the hole that the rest slides out of. Return where the body ends."""
        if not _is_sliding_in(snake, self.track):
            field.stamp(art.paint_tip, *self.track.pose(tip)[:2], 0.5, 0.5, self._skin.colour)
            return tip
        last = snake.body[-1]
        if beside(last, OPPOSITE[self.track.bends[-1].way_in]) not in game.board.floor:
            return len(snake.body)
        field.stamp(art.paint_burrow, last[0] + 0.5, last[1] + 0.5, 1, 1)
        return len(snake.body) - 0.5

    def _draw_ends(self, field: Canvas, head_place: float, end: float, tip: float) -> None:
        """Draw the end cells as part tiles. The gliding head and tip hide their few sizes."""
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
        size = 1 + 2 * math.ceil(0.2 * field.scale) / field.scale  # Add whole pixels.
        for number in self.bulges:
            room_behind = len(snake.body) - 1 - number
            swell = min(1 - number / BULGE_MOVES, number + 0.3 - head_place, room_behind / 3)
            swell = min(swell, (DIGEST_SECONDS - self._still_seconds) / SHRINK_SECONDS)
            if swell > 0 and room_behind > 1:
                (x, y), bend = self.track.cells[number], self.track.bends[number]
                shape = (bend, self._skin.colour, math.ceil(3 * swell) / 3)
                field.put(cell_sprite(field, art.paint_bulge, size, *shape), x + 0.5, y + 0.5)

    def _draw_head(self, field: Canvas, snake: Snake, place: float, turn: Direction | None) -> None:
        track = self.track
        poses = [track.pose(place)]
        self.head = (poses[0].x + self._offset.real, poses[0].y + self._offset.imag)
        self._target_facing = cmath.rect(1, poses[0].angle)
        if turn or not snake.alive:
            self._target_facing += complex(*OFFSET[turn or snake.heading])
        if self._facing is None:
            self._facing = self._target_facing
        degrees = round(math.degrees(cmath.phase(self._facing)) / DEGREES_STEP) * DEGREES_STEP % 360

        if len(track.cells) > 1 and distance(track.cells[0], track.cells[1]) > 1 and snake.moved_at:
            poses = [track.pose(place, 0), track.pose(place, 1)]  # Both sides of an edge or portal.
        elif snake.alive and self._near_apple:
            tongue = complex(*self.head) + cmath.rect(0.66, math.radians(degrees))
            field.tile(art.paint_tongue, tongue.real, tongue.imag, 0.6, degrees)
        colour = self.skin.head if self.skin.head and snake.alive else self._skin.colour
        look = self._look = (degrees, colour, snake.alive)
        for x, y, _ in poses:
            x, y = x + self._offset.real, y + self._offset.imag
            field.tile(art.paint_head, x, y, art.HEAD_SIZE, *look)


def cell_sprite(
    field: Canvas, painter: Callable[..., None], size: float, bend: BodyBend, *details: Hashable
) -> Sprite:
    """Return a bend's sprite by rotating one that enters going right, which beats painting it."""
    turns = QUARTER_TURNS.index(bend.way_in)
    plain = BENDS[Direction.RIGHT, QUARTER_TURNS[QUARTER_TURNS.index(bend.way_out) - turns]]
    turns = (turns + field.quarter_turns) % 4
    return field.sprite(painter, size, size, plain, *details, quarter_turns=turns)


@functools.lru_cache(maxsize=64)
def _tiles_of(skin: art.SnakeSkin) -> dict[BodyBend, tuple[tuple[BodyBend, art.SnakeSkin]]]:
    """Return a skin's tile for each bend. They are cached, since identical objects compare fast."""
    return {bend: ((bend, skin),) for bend in BENDS.values()}


def _sinking(snake: Snake, sunk: int) -> Snake:
    """Return what is still above ground of a snake that slides into a burrow at its head."""
    rest = snake.copy()
    for _ in range(sunk):
        rest.body.pop()
    rest.length, rest.vacated, rest.moved_at = len(rest.body), None, None
    return rest


def _is_sliding_in(snake: Snake, track: SnakeTrack) -> bool:
    """Return whether some of a snake has yet to come onto the board, as against yet to grow."""
    (x, y), heading = snake.start
    (dx, dy), (tail_x, tail_y) = OFFSET[heading], snake.body[-1]
    behind = distance((x, y), (tail_x, tail_y))
    is_at_start = (tail_x + behind * dx, tail_y + behind * dy) == (x, y)
    lies_as_laid = behind == 0 or track.bends[len(snake.body) - 1].way_out is heading
    return snake.length > len(snake.body) and is_at_start and lies_as_laid


def move_to_go(snake: Snake, game: State, fraction: float) -> float:
    """Return the share of a snake's last move that is still to be shown, from 1 down to 0."""
    if snake.moved_at is None:
        return 0.0
    ticks = min(game.ticks_per_move, snake.moves_at - snake.moved_at)
    return max(0.0, 1 - (game.tick - snake.moved_at + fraction) / ticks)
