"""The camera, which follows the action over a field, shakes, and punches in on a big moment.

A view draws its field on the canvas that `look` returns, calls `finish`, and then draws its HUD,
which therefore stays still. A held picture is drawn sharp; a punch only stretches the pixels.
"""

import math

from tricade.core.geometry import Box
from tricade.core.maths import clamp
from tricade.draw.canvas import Canvas
from tricade.draw.easing import approach, lerp
from tricade.draw.pen import Point

FOLLOW_PER_SECOND = 5
LEAN_PER_SECOND, MIN_LEAN = 9, 0.02
SHAKE_SECONDS = 0.3
PUNCH_IN_SECONDS, EASE_BACK_SECONDS = 0.07, 0.4


class Camera:
    def __init__(self, reduced_motion: bool = False) -> None:
        self.reduced_motion = reduced_motion
        self._centre: Point | None = None
        self._goal: Point = (0, 0)
        self._corner, self._scale = (0.0, 0.0), 1.0
        """The place of the field's (0, 0) on the screen, and the screen's units in one of its."""
        self._shake_size = self._shake_left = 0.0
        self._punch_at: Point = (0, 0)
        self._punch_size, self._punch_age = 0.0, math.inf
        self._lean = self._lean_goal = 0.0
        self._zoomed_round: Point = (0, 0)

    def follow(self, x: float, y: float) -> None:
        """Glide towards a point of the field, as far as there is more of the field to show."""
        self._goal = x, y

    def shake(self, reach: float) -> None:
        if not self.reduced_motion and reach >= self._shake_size * self._shake_left / SHAKE_SECONDS:
            self._shake_size, self._shake_left = reach, SHAKE_SECONDS

    def punch(self, x: float, y: float, size: float = 0.12) -> None:
        """Zoom in on a point of the field, by some share, and ease back."""
        if not self.reduced_motion and self._punch_age >= PUNCH_IN_SECONDS + EASE_BACK_SECONDS:
            self._punch_at = self._punch_at if self._lean else (x, y)
            self._punch_size, self._punch_age = size, 0.0

    def lean(self, x: float, y: float, size: float) -> None:
        """Zoom in slowly on a point that may move. Call it before each `update`, or it ends."""
        if not self.reduced_motion:
            share = 1.0 if self.zoom == 1 else 0.15
            self._punch_at, self._lean_goal = lerp(self._punch_at, (x, y), share), size

    def settle(self) -> None:
        """End any shake or punch, and jump to the point that is being followed."""
        self._centre, self._shake_left, self._punch_age = None, 0.0, math.inf
        self._lean = self._lean_goal = 0.0

    @property
    def offset(self) -> Point:
        """How far the shake has moved the picture."""
        left = self._shake_left
        reach = self._shake_size * left / SHAKE_SECONDS
        return reach * math.sin(left * 90), reach * math.cos(left * 70)

    @property
    def zoom(self) -> float:
        risen = min(1.0, self._punch_age / PUNCH_IN_SECONDS)
        left = clamp(1 - (self._punch_age - PUNCH_IN_SECONDS) / EASE_BACK_SECONDS, 0, 1)
        return 1 + self._lean + self._punch_size * risen * left * left * (3 - 2 * left)

    def update(self, seconds: float) -> None:
        self._shake_left = max(0.0, self._shake_left - seconds)
        self._punch_age += seconds
        goal, self._lean_goal = self._lean_goal, 0.0
        self._lean = approach(self._lean, goal, LEAN_PER_SECOND, seconds)
        if not goal and self._lean <= MIN_LEAN:
            self._lean = 0.0
        if self._centre:
            self._centre = lerp(self._goal, self._centre, math.exp(-FOLLOW_PER_SECOND * seconds))

    def look(self, canvas: Canvas, window: Box, field: Box, scale: float) -> Canvas:
        """Return a canvas in the field's units, each `scale` screen units long, seen in a window.

        A field that is smaller than the window stands in the middle of the window's bottom edge.
        """
        half_across, half_down = window.width / scale / 2, window.height / scale / 2

        def in_range(x: float, y: float) -> Point:
            reach = max(0.0, field.width / 2 - half_across)
            x = clamp(x, field.centre[0] - reach, field.centre[0] + reach)
            return x, min(max(y, field.y + half_down), field.bottom - half_down)

        self._goal = in_range(*self._goal)
        x, y = self._centre = in_range(*(self._centre or self._goal))
        corner = canvas.to_pixels(window.centre[0] - x * scale, window.centre[1] - y * scale)
        left, top = map(round, corner)  # On whole pixels, so that a cached layer can be copied.
        self._corner, self._scale = canvas.to_units(left, top), scale
        return canvas.placed(canvas.scale * scale, left, top)

    def finish(self, canvas: Canvas, window: Box, field: Canvas) -> None:
        """Shake and zoom what has been drawn in a window of the screen."""
        zoom, (dx, dy) = self.zoom, self.offset
        if zoom == 1 and not (dx or dy):
            return
        x, y = canvas.point_from(field, self._punch_at)
        x, y = clamp(x, window.x, window.right), clamp(y, window.y, window.bottom)
        self._zoomed_round, seen = (x, y), canvas.clipped(window)
        (x, y), (width, height) = seen.to_pixels(x, y), seen.size
        left, top = x - x / zoom - dx * canvas.scale, y - y / zoom - dy * canvas.scale
        across, down = round(width / zoom), round(height / zoom)
        if (across, down) != (width, height):
            left, top = clamp(left, 0, width - across), clamp(top, 0, height - down)
        if across and down:
            seen.picture.magnify(Box(round(left), round(top), across, down))

    def to_field(self, x: float, y: float) -> Point:
        """Return the point of the field that `look` and `finish` last showed at a screen point."""
        (fixed_x, fixed_y), zoom = self._zoomed_round, self.zoom
        x, y = fixed_x + (x - fixed_x) / zoom, fixed_y + (y - fixed_y) / zoom
        return (x - self._corner[0]) / self._scale, (y - self._corner[1]) / self._scale
