"""Breakout: keep the ball in play, and break the wall. README.md has a reading order."""

from tricade.games.breakout.spec import SPEC
from tricade.games.breakout.things import Command

__all__ = ["SPEC", "Command"]
