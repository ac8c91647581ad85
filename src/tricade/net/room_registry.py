"""All of a server's rooms, and what each IP address has used. Nothing here touches a socket."""

import logging
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Callable, Sequence

from tricade.core.errors import BadInput
from tricade.net.limits import RateLimit, ServerLimits
from tricade.net.room import NO_PLACE, Room
from tricade.session.catalog import Spec
from tricade.session.online.links import CODE_LENGTH, CODE_LETTERS
from tricade.session.online.messages import JoinMessage, OpenMessage
from tricade.session.online.room_rules import new_room_match

TIMEOUT_CHECK_SECONDS = 0.5
log = logging.getLogger(__name__)


class AddressUsage:
    """The open connections and the rate limits of one IP address."""

    def __init__(self, limits: ServerLimits) -> None:
        self.connections = 0
        at_once = limits.wrong_codes_at_once
        self.wrong_codes = RateLimit(at_once, 60 * at_once / limits.wrong_codes_per_minute)
        self.tried_codes: deque[str] = deque(maxlen=at_once)
        """The latest wrong codes. A class that has one old link has made only one guess."""
        self.new_rooms = RateLimit(limits.new_rooms_per_minute)
        self.new_connections = RateLimit(limits.connections_per_minute)

    def is_unused(self, now: float) -> bool:
        rate_limits = self.wrong_codes, self.new_rooms, self.new_connections
        return not self.connections and all(each.is_full(now) for each in rate_limits)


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
        self.usage: dict[str, AddressUsage] = defaultdict(lambda: AddressUsage(limits))
        self._timeouts_checked_at = clock()

    def open(self, request: OpenMessage, address: str) -> str:
        """Open a room for the client at this IP address, and return the room's code."""
        limits, now = self.limits, self.clock()
        own_rooms = sum(room.opened_by == address for room in self.rooms.values())
        if len(self.rooms) >= limits.rooms:
            raise BadInput("the server has as many rooms as it can hold")
        if own_rooms >= limits.rooms_per_address or not self.usage[address].new_rooms.spend(now):
            raise BadInput("too many rooms have been opened from your address")
        match, code = new_room_match(request.game, self.games, is_request=True), ""
        while not code or code in self.rooms:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self.rooms[code] = Room(code, request, match, address, limits, now)
        return code

    def find(self, join: JoinMessage, address: str) -> Room:
        """Return the room that a client asks for. Raise BadInput for a wrong code, and count it."""
        room, usage, now = self.rooms.get(join.code), self.usage[address], self.clock()
        if join.secret:  # The answer does not tell whether the code is right, so it is no guess.
            if room and room.lobby.with_secret(join.secret):
                return room
            raise BadInput(NO_PLACE)
        # Past the limit even a right code is refused, or guessing could simply go on.
        if usage.wrong_codes.tokens(now) < 1 and not (room and room.lobby.with_key(join.key)):
            raise BadInput("too many wrong codes have been tried; wait for a moment")
        if room is None:
            if join.code not in usage.tried_codes:
                usage.tried_codes.append(join.code)
                usage.wrong_codes.spend(now)
            raise BadInput("there is no such room: check its code, or it may have closed")
        return room

    def advance(self) -> None:
        """Play the ticks that are due in every room. Call this 100 times a second or more."""
        for room in list(self.rooms.values()):
            if room.has_tick_due(self.clock()):
                self.run_guarded(room, room.advance)
        if (now := self.clock()) >= self._timeouts_checked_at + TIMEOUT_CHECK_SECONDS:
            self._timeouts_checked_at = now
            self._check_timeouts(now)

    def run_guarded(self, room: Room, update: Callable[[float], None]) -> None:
        """Call `update(now)`, and charge the room for it. If it fails, only this room closes."""
        started = time.thread_time()
        try:
            update(self.clock())
            room.cpu_time.charge(self.clock(), time.thread_time() - started)
        except BadInput as problem:
            self.close(room.code, str(problem))
        except Exception:
            log.exception("The game in a room has failed.")
            self.close(room.code, "the game has failed on the server")

    def close(self, code: str, reason: str) -> None:
        for member in self.rooms.pop(code).lobby.members:
            member.disconnect(reason)

    def _check_timeouts(self, now: float) -> None:
        for code, room in list(self.rooms.items()):
            if room.is_abandoned(now):
                self.close(code, "this room has closed")
            else:
                self.run_guarded(room, room.update_lobby)
        for address, usage in list(self.usage.items()):
            if usage.is_unused(now):
                del self.usage[address]
