"""The game's own levels. They are ordinary level files, which the editor opens too."""

import functools
from importlib import resources
from pathlib import Path

from tricade.games.breakout.levels.level import Level
from tricade.games.breakout.levels.reader import parse_set


def campaign() -> tuple[Level, ...]:
    """24 pictures, each harder to break than the last."""
    return _bundled("Campaign")


def breakthrough() -> tuple[Level, ...]:
    """Ten ever thicker walls."""
    return _bundled("Breakthrough")


def showcase() -> tuple[Level, ...]:
    """A tour of every brick and every capsule."""
    return _bundled("Showcase")


@functools.cache
def _bundled(name: str) -> tuple[Level, ...]:
    file = resources.files(__package__) / "sets" / name
    return parse_set(file.read_bytes(), Path(name)).levels
