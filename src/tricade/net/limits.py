"""The server's quotas, rate limits and timeouts. docs/online.md lists them for its users."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class ServerLimits:
    rooms: int = 400
    rooms_per_address: int = 100
    connections: int = 2000
    connections_per_address: int = 500
    """The open connections from one IP address, which a whole class may share."""
    members_per_room: int = 48
    wrong_codes_at_once: int = 40
    wrong_codes_per_minute: int = 10
    """How soon an address may try further wrong codes. One that it has tried before is free."""
    new_rooms_per_minute: int = 120
    connections_per_minute: int = 1200
    messages_per_second: int = 150
    lobby_changes_per_minute: int = 120
    unread_pongs: int = 40
    unread_bytes: int = 4 * 1024 * 1024

    handshake_seconds: float = 5
    idle_seconds: float = 120
    away_seconds: float = 3
    """The time without a heartbeat after which a bot plays for a client."""
    turn_based_away_seconds: float = 15
    """The time before a bot takes over in a turn-based game, which can wait for a page reload."""
    get_ready_seconds: float = 20
    """The warning that a player who is not ready gets, once somebody has asked to start."""
    min_warning_seconds: float = 5
    """The warning that is left, at the least, to a player who comes back during a countdown."""
    last_call_seconds: float = 4
    """The time that a watcher has to take a seat, once the players have asked for bots."""
    reload_seconds: float = 30
    """The time away after which the host's role, or a seat that somebody waits for, passes on."""
    seat_kept_seconds: float = 300
    """The time that a lobby keeps the seat of a player who is away. A game keeps it to the end."""
    empty_room_seconds: float = 600
    countdown_seconds: float = 3
    turn_seconds: float = 40
    game_seconds: float = 2 * 3600
    command_changes: int = 100_000
    cpu_share: float = 0.2
    """The share of one core past which a room's game is slowed down."""


class RateLimit:
    """A token bucket: it holds `capacity` tokens, and refills from empty in `seconds`."""

    def __init__(self, capacity: float, seconds: float = 60) -> None:
        self._capacity, self._per_second = capacity, capacity / seconds
        self._tokens, self._updated_at = capacity, -math.inf

    def tokens(self, now: float) -> float:
        refill = (now - self._updated_at) * self._per_second
        self._tokens, self._updated_at = min(self._capacity, self._tokens + refill), now
        return self._tokens

    def is_full(self, now: float) -> bool:
        return self.tokens(now) >= self._capacity

    def charge(self, now: float, amount: float) -> None:
        """Take `amount` tokens, going into debt if there are too few."""
        self._tokens = self.tokens(now) - amount

    def spend(self, now: float, amount: float = 1) -> bool:
        """Take `amount` tokens if there are enough, and return whether there were."""
        if has_enough := self.tokens(now) >= amount:
            self._tokens -= amount
        return has_enough
