"""What a bot may take. By default there is no limit, so no result depends on the computer."""

import math
from dataclasses import dataclass

from tricade.core.errors import BadInput, quoted

TURN_SECONDS = 60
"""Of game time, so it always holds. A bot that has not ended its turn by then never will."""
LOAD_SECONDS = 10
BANK_SECONDS = 1
MAX_MOVE_MS = 600_000


@dataclass(frozen=True)
class BotLimits:
    load_seconds: float = math.inf
    move_seconds: float = math.inf
    bank_seconds: float = 0
    """In each game, for the moves that take longer."""
    memory_bytes: int | None = None
    log_bytes: int | None = None
    """In each game. With None it has no log, and what it prints goes to our standard error."""
    in_own_folder: bool = False
    """Whether it starts there, and not in our working folder."""
    inline: bool = False
    """Whether Python runs in our own process, where none of the above can hold."""


def timed(move_ms: int) -> BotLimits:
    if not 1 <= move_ms <= MAX_MOVE_MS:
        raise BadInput(f"--move-ms must be from 1 to {MAX_MOVE_MS:,}, not {quoted(move_ms)}")
    return BotLimits(LOAD_SECONDS, move_ms / 1000, BANK_SECONDS)
