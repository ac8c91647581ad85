"""Breakout's levels: what one is, the file format, our own sets, and the endless generator."""

from tricade.games.breakout.levels.bundled import breakthrough, campaign, showcase
from tricade.games.breakout.levels.generator import generate
from tricade.games.breakout.levels.level import COLUMNS, MAX_LEVELS, ROWS, Level
from tricade.games.breakout.levels.reader import LevelSet, read_set

__all__ = [
    "COLUMNS",
    "MAX_LEVELS",
    "ROWS",
    "Level",
    "LevelSet",
    "breakthrough",
    "campaign",
    "generate",
    "read_set",
    "showcase",
]
