"""Functions that divide a box into smaller ones. Each `cut` returns the slice, then the rest."""

from collections.abc import Sequence

from tricade.core.geometry import Box


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    taken = height + gap if height else 0
    return box._replace(height=height), Box(box.x, box.y + taken, box.width, box.height - taken)


def cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    rest = box._replace(height=box.height - (height + gap if height else 0))
    return box._replace(y=box.bottom - height, height=height), rest


def cut_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    taken = width + gap if width else 0
    return box._replace(width=width), Box(box.x + taken, box.y, box.width - taken, box.height)


def cut_right(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    rest = box._replace(width=box.width - (width + gap if width else 0))
    return box._replace(x=box.right - width, width=width), rest


def centred(room: Box, width: float, height: float) -> Box:
    x, y = room.centre
    return Box(x - width / 2, y - height / 2, width, height)


def fitted(room: Box, width: float, height: float) -> Box:
    """Return the largest box of some proportions that fits in the middle of another."""
    scale = min(room.width / width, room.height / height)
    return centred(room, width * scale, height * scale)


def shared(one: Box, other: Box) -> Box:
    """Return the area that two boxes have in common, which may have no width or height."""
    left, top = max(one.x, other.x), max(one.y, other.y)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Box(left, top, max(0, right - left), max(0, bottom - top))


def around(some: Sequence[Box]) -> Box:
    """Return the least box that holds one or more others."""
    x, y = min(it.x for it in some), min(it.y for it in some)
    return Box(x, y, max(it.right for it in some) - x, max(it.bottom for it in some) - y)
