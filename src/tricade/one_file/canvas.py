"""The `canvas` that a game in one file draws on: a few of `Canvas`'s methods, safe for any values.

What lies far off the screen is left out, since a game's bullets may well fly on for ever.
"""

from collections.abc import Sequence

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.geometry import Box
from tricade.core.maths import clamp
from tricade.draw import theme
from tricade.draw.canvas import ALIGNMENT, Align, Canvas
from tricade.draw.colours import AnyColour, checked
from tricade.draw.graphics import PlacedSprite
from tricade.draw.pen import Point

FAR = 10_000
MAX_SPRITE_RADIUS = 64
"""The radius past which a solid circle is drawn directly, since its sprite would be large."""
MAX_FADED_RADIUS, MAX_THICKNESS, MAX_TEXT_SIZE = 800, 200, 400
MAX_TEXT_LINES, LINE_SPACING = 60, 1.3


class GameCanvas:
    """The screen: 1280 wide and 720 high, with (0, 0) at its top left."""

    __slots__ = ("_pictures", "_target", "_waiting")
    width, height = theme.WIDTH, theme.HEIGHT

    def __init__(self, canvas: Canvas) -> None:
        self._target, self._pictures = canvas, canvas.pictures()
        self._waiting: list[PlacedSprite] = []
        """The latest pictures, which are drawn in one batch as soon as anything else is."""

    @property
    def _canvas(self) -> Canvas:
        self._flush()
        return self._target

    def _flush(self) -> None:
        if self._waiting:
            self._target.picture.blend_all(self._waiting)
            self._waiting = []

    def clear(self, colour: AnyColour = "black") -> None:
        self._canvas.clear(checked(colour))

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: AnyColour,
        *,
        outline: float = 0,
        opacity: float = 1,
    ) -> None:
        line = clamp(outline, 0, MAX_THICKNESS)
        left, right = sorted(clamp(it, -line, self.width + line) for it in (x, x + width))
        top, bottom = sorted(clamp(it, -line, self.height + line) for it in (y, y + height))
        box, paint = Box(left, top, right - left, bottom - top), checked(colour)
        if line:
            self._canvas.box(box, None, 0, paint, line, opacity)
        elif opacity < 1:
            self._canvas.box(box, paint, opacity=opacity)
        else:
            self._canvas.fill(box, paint)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        colour: AnyColour,
        opacity: float = 1,
        *,
        outline: float = 0,
    ) -> None:
        paint = checked(colour)
        if not (-FAR < x < FAR and -FAR < y < FAR and radius > 0):
            return
        if opacity < 1 and outline:  # A ring cannot fade, so it gets thinner instead.
            outline *= max(opacity, 0.01)
        if not outline and (opacity < 1 or radius <= MAX_SPRITE_RADIUS):
            self._canvas.circle(x, y, min(radius, MAX_FADED_RADIUS), paint, opacity)
        else:
            self._canvas.live_circle(x, y, min(radius, FAR), paint, clamp(outline, 0, FAR))

    def line(self, start: Point, end: Point, colour: AnyColour, thickness: float = 2) -> None:
        thickness = clamp(thickness, 0, MAX_THICKNESS)
        self._canvas.line(_near(start), _near(end), checked(colour), thickness)

    def polygon(self, points: Sequence[Point], colour: AnyColour, outline: float = 0) -> None:
        corners = [_near(point) for point in points]
        self._canvas.polygon(corners, checked(colour), clamp(outline, 0, MAX_THICKNESS))

    def text(
        self,
        text: object,
        x: float,
        y: float,
        size: float = 32,
        colour: AnyColour = "white",
        align: Align = "left",
        *,
        opacity: float = 1,
    ) -> None:
        side: Align = "centre" if str(align) == "center" else align
        if side not in ALIGNMENT:
            raise unknown("align", align, ALIGNMENT)
        size, paint = clamp(size, 2, MAX_TEXT_SIZE), checked(colour)
        for row, line in enumerate(str(text).splitlines()[:MAX_TEXT_LINES]):
            place = _near((x, y + row * size * LINE_SPACING))
            self._canvas.text(line, *place, size, paint, side, "bold", opacity=opacity)

    def image(
        self,
        name: str,
        x: float,
        y: float,
        angle: float = 0,
        scale: float = 1,
        *,
        flip_x: bool = False,
        flip_y: bool = False,
        frame: int | None = None,
        frames: int = 0,
        opacity: float = 1,
    ) -> None:
        if -FAR < x < FAR and -FAR < y < FAR:
            picture = self._pictures[name, scale, flip_x, flip_y, frame, frames, opacity]
            x, y = self._target.to_pixels(x, y)
            self._waiting.append(picture.placed(angle, x, y))


def _near(point: Point) -> Point:
    if not hasattr(point, "__len__") or len(point) != 2:
        raise BadInput(f"a point is two numbers in brackets, such as (10, 20), not {quoted(point)}")
    return max(-FAR, min(FAR, point[0])), max(-FAR, min(FAR, point[1]))
