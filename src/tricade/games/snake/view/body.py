"""One snake, gliding.

The rules jump from cell to cell. Here the head slides along the track instead, and runs a little
ahead of the rules, into the turn that its player has asked for: that is why a key shows at once.
"""

import math
from collections import defaultdict

from tricade.games.snake.game import SnakeGame
from tricade.games.snake.grid import OFFSET, OPPOSITE, Cell, Direction, beside, distance
from tricade.games.snake.snake import Cause, Snake
from tricade.games.snake.view import art
from tricade.games.snake.view.track import Bend, Pose, Track
from tricade.ui import theme
from tricade.ui.canvas import Canvas
from tricade.ui.sprites import PREMULTIPLIED
from tricade.ui.theme import Colour, mix

HEAD_PLACE = 0.3
"""Where on the track the head is when its next move falls due: just past its cell's centre."""
TAIL_PLACE = 0.7
"""The same for the tip of the tail, within the last cell."""
TAPER_CELLS = 1.8
TIP_RADIUS = 0.17
DISC_GAP = 0.125
BULGE_RADIUS = 0.54
BULGE_MOVES = 16
EASE_SECONDS = 0.035
HEAD_DEGREES_STEP = 10
PATTERN_DEGREES_STEP = 15
HUNGRY_CELLS = 2


class Body:
    def __init__(self, game: SnakeGame, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.bulges: list[int] = []
        """The number of each cell in which an apple is going down."""
        self.track = Track(game.board, self.snake)
        self.head = Pose(0, 0, 0)
        """Where the head was last drawn."""
        self._tracked: object = None
        self._middle: dict[Bend, list[Cell]] = {}
        self._last_bend: tuple[Cell, Bend, float] | None = None
        self._slip = 0j
        self._facing: complex | None = None
        self._wants_to_face = 0j

    @property
    def snake(self) -> Snake:
        return self.game.snakes[self.seat]

    def after_tick(self) -> None:
        if not self.snake.alive:
            self.bulges = []
        elif self.snake.moved_at == self.game.tick:
            self.bulges = [number + 1 for number in self.bulges if number < BULGE_MOVES]

    def restart(self) -> None:
        """It has been put somewhere new, so there is nothing to ease from."""
        self.bulges, self._slip, self._facing, self._last_bend = [], 0j, None, None

    def update(self, seconds: float) -> None:
        kept = math.exp(-seconds / EASE_SECONDS)
        self._slip *= kept
        if self._facing is not None:
            self._facing = self._wants_to_face + (self._facing - self._wants_to_face) * kept

    def draw(self, field: Canvas, fraction: float, turn: Direction | None) -> None:
        """`turn` is the one that its player has queued. A cell of `field` is whole pixels."""
        snake = self.snake
        if not snake.body:
            return
        to_go = self._move_to_go(fraction)
        head_place = HEAD_PLACE + to_go
        self._follow(turn, head_place)
        colour = self._colour()
        tip, end = self._tail(field, to_go)
        self._draw_middle(field, colour)
        self._draw_ends(field, colour, head_place, tip, end)
        self._draw_pattern(field, colour, head_place, min(tip - 0.8, end - 0.3))
        self._draw_head(field, colour, head_place, turn)

    def _move_to_go(self, fraction: float) -> float:
        """How much of its last move is still to be shown, from 1 down to 0."""
        snake = self.snake
        if snake.moved_at is None:
            return 0.0
        elapsed = self.game.tick - snake.moved_at + fraction
        return max(0.0, 1 - elapsed / (snake.moves_at - snake.moved_at))

    def _follow(self, turn: Direction | None, head_place: float) -> None:
        snake = self.snake
        state = (snake.body[0], snake.moved_at, snake.moves_at, snake.alive)
        if state != self._tracked:
            self._tracked = state
            self.track = Track(self.game.board, snake)
            self._middle = defaultdict(list)
            for number in self._middle_numbers():
                self._middle[self.track.bends[number]].append(self.track.cells[number])
        track = self.track
        way_in = track.bends[0].way_in
        way_out = turn or snake.heading
        track.bends[0] = Bend(way_in, way_in if way_out is OPPOSITE[way_in] else way_out)

        # A late turn changes the line under the head. The head slips over rather than jumps.
        if self._last_bend:
            cell, old, share = self._last_bend
            if cell in track.cells[:2] and (new := track.bends[track.cells.index(cell)]) != old:
                self._slip += complex(*old.pose(share)[:2]) - complex(*new.pose(share)[:2])
        self._last_bend = (track.cells[0], track.bends[0], max(0.0, 1 - head_place))

    def _middle_numbers(self) -> range:
        """The cells that are full of body all through a move, and so can be drawn as tiles."""
        return range(2, max(2, len(self.snake.body) - math.ceil(TAPER_CELLS)))

    def _colour(self) -> Colour:
        snake, colour = self.snake, art.SEAT_COLOURS[self.seat]
        if snake.crash and snake.crash.cause is Cause.POISON:
            return mix(colour, art.POISON, 0.8)
        if snake.crash:
            return mix(colour, theme.LINE, 0.4)
        return mix(colour, theme.WHITE, 0.45) if snake.shield_until > self.game.tick else colour

    def _tail(self, field: Canvas, to_go: float) -> tuple[float, float]:
        """The places of the tail's tip, and of the last of it that is on the board."""
        snake = self.snake
        tip = snake.length - 1 + TAIL_PLACE + (to_go if snake.vacated else 0)
        if snake.length == len(snake.body):
            return tip, tip
        last = snake.body[-1]
        if beside(last, OPPOSITE[self.track.bends[-1].way_in]) not in self.game.board.floor:
            return tip, len(snake.body)
        field.stamp(art.paint_burrow, last[0] + 0.5, last[1] + 0.5, 1, 1)
        return tip, len(snake.body) - 0.5

    def _draw_middle(self, field: Canvas, colour: Colour) -> None:
        left, top, side = field.left, field.top, field.scale
        for bend, cells in self._middle.items():
            tile = field.sprite(art.paint_body, 1, 1, bend, colour)
            blits = [(tile, (left + x * side, top + y * side)) for x, y in cells]
            field.surface.fblits(blits, PREMULTIPLIED)

    def _draw_ends(
        self, field: Canvas, colour: Colour, head_place: float, tip: float, end: float
    ) -> None:
        """The neck, the tail and the bulges are rows of discs, which can be of any width."""
        middle = self._middle_numbers()
        taper = min(TAPER_CELLS, tip - head_place)
        for first, last in ((head_place, min(middle.start, end)), (middle.stop, end)):
            for step in range(math.floor((last - first) / DISC_GAP) + 1):
                place = last - step * DISC_GAP
                thinning = max(0.0, 1 - (tip - place) / taper) ** 2
                radius = art.BODY_RADIUS + (TIP_RADIUS - art.BODY_RADIUS) * thinning
                _disc(field, self._pose(place, head_place), radius, colour)
        for number in self.bulges:
            place = number + 0.5
            left = min(1 - (place - head_place) / BULGE_MOVES, (end - place) / TAPER_CELLS, 1)
            swell = (BULGE_RADIUS - art.BODY_RADIUS) * left
            if place > head_place + 0.3 and end - place > 1 and swell > 0:
                for aside, share in ((-0.3, 0.4), (0.3, 0.4), (-0.15, 0.8), (0.15, 0.8), (0, 1)):
                    pose = self._pose(place + aside, head_place)
                    _disc(field, pose, art.BODY_RADIUS + swell * share, colour)

    def _draw_pattern(self, field: Canvas, colour: Colour, head_place: float, last: float) -> None:
        """One mark for each segment. All are equally far into their cells, so they move as one."""
        painter = art.SEAT_PATTERNS[self.seat]
        middle, into_cell = self._middle_numbers(), head_place % 1
        side = field.scale
        for bend, cells in self._middle.items():
            pose = bend.pose(1 - into_cell)
            mark = field.sprite(painter, 0.75, 0.75, _degrees(pose.angle), colour)
            left = round(field.left + (pose.x + 0.5) * side - mark.width / 2)
            top = round(field.top + (pose.y + 0.5) * side - mark.height / 2)
            blits = [(mark, (left + x * side, top + y * side)) for x, y in cells]
            field.surface.fblits(blits, PREMULTIPLIED)
        for number in (*range(middle.start), *range(middle.stop, len(self.track.cells))):
            if head_place + 0.5 < number + into_cell < last:
                x, y, angle = self._pose(number + into_cell, head_place)
                field.stamp(painter, x, y, 0.75, 0.75, _degrees(angle), colour)

    def _draw_head(
        self, field: Canvas, colour: Colour, place: float, turn: Direction | None
    ) -> None:
        snake, track = self.snake, self.track
        self.head = self._pose(place, place)
        self._wants_to_face = complex(math.cos(self.head.angle), math.sin(self.head.angle))
        if turn or not snake.alive:
            self._wants_to_face += complex(*OFFSET[turn or snake.heading])
        if self._facing is None:
            self._facing = self._wants_to_face
        degrees = _degrees(math.atan2(self._facing.imag, self._facing.real), HEAD_DEGREES_STEP)
        hungry = any(distance(snake.body[0], food) <= HUNGRY_CELLS for food in self.game.food)
        mood = "dead" if not snake.alive else "hungry" if hungry else "calm"

        poses = [self.head]
        if len(track.cells) > 1 and distance(*track.cells[:2]) > 1:
            poses = [track.pose(place, 0), track.pose(place, 1)]  # Both sides of an edge or portal.
        for x, y, _ in poses:
            field.stamp(art.paint_head, x, y, art.HEAD_SIZE, art.HEAD_SIZE, degrees, colour, mood)

    def _pose(self, place: float, head_place: float) -> Pose:
        x, y, angle = self.track.pose(place)
        slip = self._slip * max(0.0, 1 - (place - head_place) / 0.7)
        return Pose(x + slip.real, y + slip.imag, angle)


def _disc(field: Canvas, pose: Pose, radius: float, colour: Colour) -> None:
    """In a sprite that is a whole number of cells wide, to lie exactly in line with the tiles."""
    size = 1 if radius <= 0.5 else 3
    field.stamp(art.paint_disc, pose.x, pose.y, size, size, round(radius, 2), colour)


def _degrees(angle: float, step: int = PATTERN_DEGREES_STEP) -> int:
    """An angle rounded to one of a few, because each needs a sprite of its own."""
    return round(math.degrees(angle) / step) * step % 360
