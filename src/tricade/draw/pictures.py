"""The sprites of a game's own pictures: cut to a frame, scaled, flipped, faded and turned."""

import math
from typing import NamedTuple

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.graphics import Graphics
from tricade.draw.sprites import Sprite
from tricade.storage.assets import Assets

MAX_SCREENS = 4
"""The largest area at which a picture is drawn, which bounds the memory that it takes."""
MAX_PIXEL_ART_SIDE = 64
"""The largest frame that keeps square pixels when it is drawn at twice its size or more."""
PIXELS_PER_STEP = 1.5
"""How far a picture's edge moves between two of the angles at which it is drawn."""


class PictureStyle(NamedTuple):
    """All that decides how a picture looks, but for its angle."""

    name: str
    scale: float = 1
    flip_x: bool = False
    flip_y: bool = False
    frame: int | None = None
    frames: int = 0
    opacity: float = 1


class TurnablePicture:
    """A picture in one style and at one size. Each angle's sprite is made once, and then kept."""

    def __init__(
        self, graphics: Graphics, assets: Assets, style: PictureStyle, pixels_per_unit: float
    ) -> None:
        self._graphics = graphics
        whole = graphics.decoded(assets, style.name)
        area = _frame_of(whole, style)
        width, height = (side * abs(style.scale) for side in area[2:])
        if width * height > MAX_SCREENS * theme.WIDTH * theme.HEIGHT:
            raise BadInput(
                f"{style.name!r} would be drawn {width:.0f} by {height:.0f}, larger than the limit"
                f" of {MAX_SCREENS} screens; give it a smaller scale"
            )
        size = max(1, round(width * pixels_per_unit)), max(1, round(height * pixels_per_unit))
        is_blocky = abs(style.scale) >= 2 and max(area[2:]) <= MAX_PIXEL_ART_SIDE
        details = area, size, style.flip_x, style.flip_y, is_blocky
        key = assets, style.name, details, style.opacity
        self._upright = graphics.cache.get(key) or graphics.cache.put(
            key, graphics.cut_out(whole, *details, style.opacity)
        )
        self._steps = 4 * math.ceil(math.pi * max(size) / PIXELS_PER_STEP / 4)
        self._turned: dict[int, Sprite] = {0: self._upright}
        self._key = key

    def sprite(self, degrees: float) -> Sprite:
        """Return the picture turned clockwise, to the nearest of its steps."""
        step = round(degrees * self._steps / 360) % self._steps
        if (found := self._turned.get(step)) is None:
            graphics, key = self._graphics, (self._key, step)
            found = self._turned[step] = graphics.cache.get(key) or graphics.cache.put(
                key, self._turn(step)
            )
        return found

    def _turn(self, step: int) -> Sprite:
        quarters, rest = divmod(4 * step, self._steps)
        if rest:
            return self._graphics.rotated(self._upright, 360 * step / self._steps)
        return self._graphics.turned(self._upright, 4 - quarters)


def _frame_of(picture: Sprite, style: PictureStyle) -> Box:
    """Return the area of a frame. Frames stand side by side, and are square unless counted."""
    if style.frame is None and not style.frames:
        return Box(0, 0, picture.width, picture.height)
    count = style.frames or max(1, round(picture.width / picture.height))
    if not 1 <= count <= picture.width:
        raise BadInput(f"{style.name!r} is {picture.width} wide, so cannot have {count} frames")
    width = picture.width // count
    return Box((style.frame or 0) % count * width, 0, width, picture.height)
