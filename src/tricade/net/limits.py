"""How much a server allows. docs/online.md states these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ServerLimits:
    rooms: int = 400
    rooms_per_address: int = 100
    connections: int = 2000
    connections_per_address: int = 500
    """A class may share one address."""
    watchers: int = 40
    wrong_tries_a_minute: int = 10
    new_rooms_a_minute: int = 120
    connections_a_minute: int = 1200
    messages_a_second: int = 150
    """Three seconds' worth may come at once, as they do after a stall."""
    lobby_changes_a_minute: int = 120
    unread_pongs: int = 40
    unread_bytes: int = 4 * 1024 * 1024

    hello_seconds: float = 5
    silent_seconds: float = 120
    away_seconds: float = 3
    """After so long without a word, a bot stands in."""
    away_in_a_turn_seconds: float = 15
    """A turn can wait for a reload."""
    dawdling_seconds: float = 20
    """Once somebody has asked to start with bots, those who are not ready get so long."""
    seat_kept_seconds: float = 300
    """In a lobby. During a game it is kept to the end."""
    empty_room_seconds: float = 600
    countdown_seconds: float = 3
    turn_seconds: float = 40
    game_seconds: float = 2 * 3600
    runs: int = 100_000
    """Changes of command in one game."""
    share_of_processor: float = 0.2
    """For one room, over about ten seconds."""


class RateLimit:
    """It fills at a steady rate, up to a most."""

    def __init__(self, a_second: float, most: float, now: float) -> None:
        self._a_second, self._most = a_second, most
        self._left, self._then = most, now

    def left(self, now: float) -> float:
        self._left = min(self._most, self._left + (now - self._then) * self._a_second)
        self._then = now
        return self._left

    def is_full(self, now: float) -> bool:
        return self.left(now) >= self._most

    def spend(self, now: float, amount: float = 1) -> bool:
        """False, and nothing is spent, if there is not so much."""
        is_there = self.left(now) >= amount
        self._left -= amount * is_there
        return is_there


def a_minute(count: float, now: float) -> RateLimit:
    return RateLimit(count / 60, count, now)
