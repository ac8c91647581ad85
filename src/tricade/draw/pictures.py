"""The sprites of a game's own pictures: cut to a frame, scaled, flipped, faded and turned."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable
from pathlib import Path
from typing import Any, NamedTuple

from tricade.core.errors import BadInput
from tricade.core.geometry import Box
from tricade.draw import theme
from tricade.draw.sprites import SPRITE_OVERHEAD_BYTES, Sprite, SpriteCache, size_in_bytes
from tricade.storage.assets import Assets

MAX_SCREENS = 4
"""The largest area at which a picture is drawn, which bounds the memory that it takes."""
MAX_PIXEL_ART_SIDE = 64
"""The largest frame that keeps square pixels when it is drawn at twice its size or more."""
PIXELS_PER_STEP = 1.5
"""How far a picture's edge moves between two of the angles at which it is drawn."""
OPACITY_STEPS = 16
MAX_DECODED_BYTES, MAX_SPRITE_BYTES = 256_000_000, 100_000_000


class PictureMaker(ABC):
    """The part of a back end's graphics that reads pictures and changes them."""

    @abstractmethod
    def decode(self, path: Path) -> Sprite:
        """Read a picture's file. Raise BadInput if it is damaged or too large."""

    @abstractmethod
    def cut_out(
        self,
        sprite: Sprite,
        area: Box,
        size: tuple[int, int],
        flip_x: bool,
        flip_y: bool,
        is_blocky: bool,
        opacity: float,
    ) -> Sprite:
        """Make a copy of an area of a sprite, at some size. A blocky one is not smoothed."""

    @abstractmethod
    def rotated(self, sprite: Sprite, degrees: float) -> Sprite:
        """Make a copy of a sprite, turned clockwise about its centre."""

    @abstractmethod
    def turned(self, sprite: Sprite, quarter_turns: int) -> Sprite:
        """Make a copy of a sprite, rotated anticlockwise."""


class PictureStyle(NamedTuple):
    """All that decides how a picture looks, but for its angle."""

    name: str
    scale: float = 1
    flip_x: bool = False
    flip_y: bool = False
    frame: int | None = None
    frames: int = 0
    opacity: float = 1


class PictureCache:
    """Keeps every sprite of the games' pictures, until it is full and starts afresh.

    The arcade's usual cache drops one sprite at a time, but is too slow to ask for 500 a frame.
    """

    def __init__(self, graphics: PictureMaker) -> None:
        self.graphics = graphics
        self._decoded = SpriteCache(MAX_DECODED_BYTES)
        self._sets: dict[tuple[Assets, float], PictureSet] = {}
        self._bytes = 0

    def of(self, assets: Assets, pixels_per_unit: float) -> "PictureSet":
        if self._bytes > MAX_SPRITE_BYTES:
            for each in self._sets.values():
                each.forget()
            self._sets, self._bytes = {}, 0
        if (key := (assets, pixels_per_unit)) not in self._sets:
            self._sets[key] = PictureSet(self, *key)
        return self._sets[key]

    def decoded(self, assets: Assets, name: str) -> Sprite:
        """Return one of a game's pictures, as it is in its file."""
        cache, key = self._decoded, (assets, name)
        return cache.get(key) or cache.put(key, self.graphics.decode(assets.picture(name)))

    def has_room_for(self, size: int) -> bool:
        """Count some bytes, and return whether they may be kept."""
        self._bytes += size
        return self._bytes <= MAX_SPRITE_BYTES


class PictureSet(dict[tuple[Any, ...], "TurnablePicture"]):
    """One game's pictures on one size of screen, by the fields of their `PictureStyle`."""

    def __init__(self, cache: PictureCache, assets: Assets, pixels_per_unit: float) -> None:
        self._cache, self._assets, self._pixels_per_unit = cache, assets, pixels_per_unit
        self._by_look: dict[Hashable, TurnablePicture] = {}
        """Styles that come to the same pixels, such as two close scales, share their sprites."""

    def __missing__(self, fields: tuple[Any, ...]) -> "TurnablePicture":
        cache, style = self._cache, PictureStyle(*fields)
        whole = cache.decoded(self._assets, style.name)
        look = _look_of(whole, style, self._pixels_per_unit)
        if not (picture := self._by_look.get((style.name, look))):
            upright = cache.graphics.cut_out(whole, *look)
            picture = TurnablePicture(cache, upright)
            if cache.has_room_for(size_in_bytes(upright)):
                self._by_look[style.name, look] = picture
        if cache.has_room_for(SPRITE_OVERHEAD_BYTES):
            self[fields] = picture
        return picture

    def forget(self) -> None:
        self.clear()
        self._by_look.clear()


class TurnablePicture:
    """A picture in one style and at one size. Each angle's sprite is made once, and then kept."""

    def __init__(self, cache: PictureCache, upright: Sprite) -> None:
        self._cache, self._upright = cache, upright
        longest = max(upright.width, upright.height)
        self._steps = 4 * math.ceil(math.pi * longest / PIXELS_PER_STEP / 4)
        self._steps_per_degree = self._steps / 360
        self._turned = {0: _with_reach(upright)}

    def placed(self, degrees: float, x: float, y: float) -> tuple[Sprite, tuple[float, float]]:
        """Return the picture turned clockwise, and its corner if its centre is at a pixel."""
        step = round(degrees * self._steps_per_degree) % self._steps
        sprite, across, down = self._turned.get(step) or self._turn(step)
        return sprite, ((x - across) // 1, (y - down) // 1)

    def _turn(self, step: int) -> tuple[Sprite, float, float]:
        graphics, (quarters, rest) = self._cache.graphics, divmod(4 * step, self._steps)
        if rest:
            sprite = graphics.rotated(self._upright, 360 * step / self._steps)
        else:
            sprite = graphics.turned(self._upright, 4 - quarters)
        if self._cache.has_room_for(size_in_bytes(sprite)):
            self._turned[step] = _with_reach(sprite)
        return _with_reach(sprite)


def _with_reach(sprite: Sprite) -> tuple[Sprite, float, float]:
    """Return a sprite, and the distances from its first pixel's centre to its own."""
    return sprite, sprite.width / 2 - 0.5, sprite.height / 2 - 0.5


def _look_of(
    whole: Sprite, style: PictureStyle, pixels_per_unit: float
) -> tuple[Box, tuple[int, int], bool, bool, bool, float]:
    """Return the arguments with which `cut_out` makes a picture in some style."""
    area = _frame_of(whole, style)
    width, height = (side * abs(style.scale) for side in area[2:])
    if width * height > MAX_SCREENS * theme.WIDTH * theme.HEIGHT:
        raise BadInput(
            f"{style.name!r} would be drawn {width:.0f} by {height:.0f}, larger than the limit"
            f" of {MAX_SCREENS} screens; give it a smaller scale"
        )
    size = max(1, round(width * pixels_per_unit)), max(1, round(height * pixels_per_unit))
    is_blocky = abs(style.scale) >= 2 and max(area[2:]) <= MAX_PIXEL_ART_SIDE
    opacity = round(min(1, max(0, style.opacity)) * OPACITY_STEPS) / OPACITY_STEPS
    return area, size, bool(style.flip_x), bool(style.flip_y), is_blocky, opacity


def _frame_of(picture: Sprite, style: PictureStyle) -> Box:
    """Return the area of a frame. Frames stand side by side, and are square unless counted."""
    if style.frame is None and not style.frames:
        return Box(0, 0, picture.width, picture.height)
    if not style.frames and picture.width % picture.height:
        size = f"{picture.width} by {picture.height}"
        raise BadInput(f"{style.name!r} is {size}, so say how many frames it has, as in frames=2")
    count = style.frames or picture.width // picture.height
    if not 1 <= count <= picture.width:
        raise BadInput(f"{style.name!r} is {picture.width} wide, so cannot have {count} frames")
    width = picture.width // count
    return Box(math.floor(style.frame or 0) % count * width, 0, width, picture.height)
