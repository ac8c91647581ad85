"""A bot's limits of time, memory and output. By default it has none, so any computer agrees."""

import math
from dataclasses import dataclass

from tricade.core.errors import BadInput, quoted

MAX_TURN_SECONDS = 60
"""The longest that a bot's turn may last. It is game time, so it applies on any computer."""
LOAD_SECONDS = 10
BANK_SECONDS = 1
MAX_MOVE_MS = 600_000


@dataclass(frozen=True)
class BotLimits:
    load_seconds: float = math.inf
    move_seconds: float = math.inf
    bank_seconds: float = 0
    """The spare time in each game, which moves slower than `move_seconds` use up."""
    memory_bytes: int | None = None
    log_bytes: int | None = None
    """The most that a bot may print in a game. With None, it prints to our standard error."""
    is_confined: bool = False
    """Whether the bot runs in a sandbox, in a process that plays only one game."""
    core: int | None = None
    """The one core on which a confined bot may run, on Linux."""
    keeps_prints: bool = False
    """Whether what the bot prints is kept for the replay, even with no limit on it."""
    inline: bool = False
    """Whether a Python bot runs in our own process, where no other limit can be enforced."""


def in_range(name: str, value: int, low: int, high: int) -> int:
    """Return a number that the user gave, or raise BadInput if it is out of range."""
    if not low <= value <= high:
        raise BadInput(f"{name} must be from {low:,} to {high:,}, not {quoted(value)}")
    return value


def time_limits(move_ms: int) -> BotLimits:
    in_range("--move-ms", move_ms, 1, MAX_MOVE_MS)
    return BotLimits(LOAD_SECONDS, move_ms / 1000, BANK_SECONDS)
