"""Breakout's levels: what one is, the file format, our own sets, and the endless generator."""

from tricade.games.breakout.levels.level import Level as Level  # docs/levels.md takes it from here.
