"""The screen in logical units: its shape and size, and the measures that suit that shape."""

from enum import Enum, auto
from typing import NamedTuple, TypeVar

from tricade.core.geometry import Box
from tricade.draw import theme

T = TypeVar("T")

MIN_TARGET = 44
"""The least width and height of anything that is pressed. A unit is a point or more on a phone."""
MIN_PHONE_TEXT = 12
MAX_SIDEWAYS_HEIGHT = 500
"""The height, in points, under which a window that is wider than high counts as a phone."""


class Shape(Enum):
    WIDE = auto()
    SIDEWAYS = auto()
    UPRIGHT = auto()


class SizeRange(NamedTuple):
    """The sizes that a shape's layouts are made for, each as a width and a height in units."""

    least: tuple[int, int]
    usual: tuple[int, int]
    """The size past which a larger window makes everything larger, rather than showing more."""
    most: tuple[int, int]


SIZES = {
    Shape.WIDE: SizeRange((960, 720), (960, 720), (theme.WIDTH, theme.HEIGHT)),
    Shape.SIDEWAYS: SizeRange((640, 330), (844, 390), (1000, 500)),
    Shape.UPRIGHT: SizeRange((360, 640), (430, 760), (600, 1000)),
}


class Screen(NamedTuple):
    width: float = theme.WIDTH
    height: float = theme.HEIGHT
    shape: Shape = Shape.WIDE

    @classmethod
    def of_window(cls, width: float, height: float) -> "Screen":
        """Return the screen for a window whose size is given in points (CSS pixels)."""
        shape = Shape.SIDEWAYS if height < MAX_SIDEWAYS_HEIGHT else Shape.WIDE
        shape = Shape.UPRIGHT if width < height else shape
        least, usual, most = SIZES[shape]
        scale = max(1, min(width / usual[0], height / usual[1]))
        scale = max(0.01, min(scale, width / least[0], height / least[1]))
        across, down = round(width / scale, 2), round(height / scale, 2)
        return cls(max(least[0], min(across, most[0])), max(least[1], min(down, most[1])), shape)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def is_phone(self) -> bool:
        return self.shape is not Shape.WIDE

    @property
    def is_upright(self) -> bool:
        return self.shape is Shape.UPRIGHT

    @property
    def is_sideways(self) -> bool:
        return self.shape is Shape.SIDEWAYS

    def pick(self, wide: T, phone: T) -> T:
        """Return the first value on a wide screen, and the second on a phone."""
        return phone if self.is_phone else wide

    @property
    def gap(self) -> int:
        """The space between two parts."""
        return self.pick(14, 8)

    @property
    def padding(self) -> int:
        """The space between the edge of a plate and what is on it."""
        return self.pick(18, 10)

    @property
    def heading_size(self) -> int:
        return self.pick(40, 24)

    @property
    def title_size(self) -> int:
        return self.pick(24, 17)

    @property
    def body_size(self) -> int:
        return self.pick(18, 14)

    @property
    def small_size(self) -> int:
        return self.pick(15, MIN_PHONE_TEXT)


WIDE = Screen()
"""The screen of 1280 × 720 units, on which clips and students' games are drawn."""
