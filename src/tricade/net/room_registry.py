"""All of a server's rooms, and what each address has used. Nothing here touches a socket."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence

from tricade.core.errors import BadInput
from tricade.net.limits import ServerLimits, a_minute
from tricade.net.room import Room
from tricade.session.catalog import Spec
from tricade.session.online.links import CODE_LENGTH, CODE_LETTERS
from tricade.session.online.messages import OpenMessage
from tricade.session.online.room_rules import match_on

LOOK_ROUND_SECONDS = 0.5
log = logging.getLogger(__name__)


class AddressUsage:
    """One address's."""

    def __init__(self, limits: ServerLimits, now: float) -> None:
        self.connections = 0
        self.wrong_tries = a_minute(limits.wrong_tries_a_minute, now)
        self.new_rooms = a_minute(limits.new_rooms_a_minute, now)
        self.new_connections = a_minute(limits.connections_a_minute, now)

    def is_unused(self, now: float) -> bool:
        allowances = self.wrong_tries, self.new_rooms, self.new_connections
        return not self.connections and all(each.is_full(now) for each in allowances)


class RoomRegistry:
    def __init__(
        self,
        games: Sequence[Spec],
        limits: ServerLimits,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.games = games
        self.limits = limits
        self.clock = clock
        self.rooms: dict[str, Room] = {}
        self.connections = 0
        self._accounts: dict[str, AddressUsage] = {}
        self._looked_at = clock()

    def account(self, address: str) -> AddressUsage:
        if address not in self._accounts:
            self._accounts[address] = AddressUsage(self.limits, self.clock())
        return self._accounts[address]

    def open(self, terms: OpenMessage, address: str) -> str:
        """Gives the new room's code."""
        limits, now = self.limits, self.clock()
        own = sum(room.opened_by == address for room in self.rooms.values())
        if len(self.rooms) >= limits.rooms:
            raise BadInput("the server has as many rooms as it can hold")
        if own >= limits.rooms_per_address or not self.account(address).new_rooms.spend(now):
            raise BadInput("too many rooms have been opened from your address")
        match, code = match_on(terms, self.games), ""
        while not code or code in self.rooms:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.rooms[code] = Room(code, terms, match, address, limits, now)
        return code

    def advance(self) -> None:
        """Call it a hundred times a second or more."""
        for room in list(self.rooms.values()):
            if room.is_due(self.clock()):
                self._work(room, room.advance)
        if (now := self.clock()) >= self._looked_at + LOOK_ROUND_SECONDS:
            self._looked_at = now
            self._look_round(now)

    def look_into(self, room: Room) -> None:
        """After a change to its lobby."""
        self._work(room, room.look_round)

    def _work(self, room: Room, work: Callable[[float], None]) -> None:
        """A game that fails, or takes more than its share of time, closes its own room alone."""
        code, began = room.code, time.thread_time()
        try:
            work(self.clock())
            if not room.busy.spend(self.clock(), time.thread_time() - began):
                raise BadInput("this game needs more computing than the server gives one room")
        except BadInput as problem:
            self.close(code, str(problem))
        except Exception:
            log.exception("The game in a room has failed.")
            self.close(code, "the game has failed on the server")

    def close(self, code: str, why: str) -> None:
        self.rooms.pop(code).close(why)

    def _look_round(self, now: float) -> None:
        for code, room in list(self.rooms.items()):
            if room.is_forsaken(now):
                self.close(code, "this room has closed")
            else:
                self.look_into(room)
        self._accounts = {
            at: each for at, each in self._accounts.items() if not each.is_unused(now)
        }
