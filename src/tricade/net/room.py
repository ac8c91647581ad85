"""A room on the server: its members, their seats, and one game after another."""

import math
import secrets
from dataclasses import dataclass, field
from typing import Protocol

from tricade.core.errors import BadInput, unknown
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.text import printable
from tricade.net.limits import RateLimit, ServerLimits
from tricade.net.server_match import ServerMatch
from tricade.session import catalog
from tricade.session.lineup import stand_in
from tricade.session.online import messages
from tricade.session.online.messages import OPEN, JoinMessage, SeatStatus
from tricade.session.online.room_rules import missing_game_error

CPU_WINDOW_SECONDS = 10
"""The time over which a room's use of the processor is averaged."""


class MessageSender(Protocol):
    def send(self, data: bytes) -> None: ...

    def refuse(self, reason: str) -> None: ...


class RoomFullError(BadInput):
    """A room has no seat for a new player, who may still join as a spectator."""


class WrongCodeError(BadInput):
    """A client gave a wrong room code or secret, which counts against its rate limit."""


@dataclass(eq=False)
class RoomMember:
    """One client in a room. It stays a member while disconnected, and rejoins with its secret."""

    room: "Room"
    last_seen: float
    connection: MessageSender | None = None
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    names: dict[int, str] = field(default_factory=dict)
    """The names of this client's players, by seat. A spectator has none."""
    is_ready: bool = False
    asked_for_bots_at: float = math.inf
    is_playing: bool = False

    def send(self, message: messages.Message) -> None:
        if self.connection:
            self.connection.send(messages.encode(message))

    def disconnect(self, reason: str) -> None:
        if self.connection:
            self.connection.refuse(reason)


class Room:
    def __init__(
        self,
        code: str,
        config: messages.OpenMessage,
        template: Match,
        opened_by: str,
        limits: ServerLimits,
        now: float,
    ) -> None:
        """Open an empty room, whose games have the mode and rules of the `template` match."""
        for player in set(config.players) - {OPEN, *template.spec.bots}:
            raise unknown("player", player, [OPEN, *template.spec.bots])
        if OPEN not in config.players:
            raise BadInput("a room needs a seat that is open")
        self.code = code
        self.opened_by = opened_by
        self.members: list[RoomMember] = []
        self.match: ServerMatch | None = None
        self.cpu_time = RateLimit(limits.cpu_share * CPU_WINDOW_SECONDS, CPU_WINDOW_SECONDS)
        self._config, self._template, self._limits = config, template, limits
        self._last_used = now
        self._last_broadcast: object = None

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.authoritative.outcome is None

    @property
    def _spectators(self) -> int:
        return sum(not member.names for member in self.members)

    def has_tick_due(self, now: float) -> bool:
        return self.match is not None and now >= self.match.next_tick_at and self.is_playing

    def is_abandoned(self, now: float) -> bool:
        return now > self._last_used + self._limits.empty_room_seconds

    def find_member(self, secret: str) -> RoomMember | None:
        for member in self.members:
            if secrets.compare_digest(member.secret.encode(), secret.encode()):
                return member
        return None

    def admit(self, join: JoinMessage, connection: MessageSender, now: float) -> RoomMember:
        """Let a new or returning client in, and send it the lobby and the ticks that it lacks."""
        if join.games and self._config.game not in join.games:
            raise missing_game_error(self._config.game)
        member = self._returning_member(join, now) or self._add_member(join.name, now)
        member.disconnect("your place has been taken up in another window")
        was_last_seen = member.last_seen
        member.connection, member.last_seen, member.is_playing = connection, now, False
        member.send(messages.WelcomeMessage(member.secret))
        self._send_lobby([member], now)
        if match := self.match:
            is_resuming = join.match_number == match.start.match_number
            missed_the_end = was_last_seen < match.next_tick_at
            if self.is_playing or is_resuming or missed_the_end:
                match.reset_seats(member.names)
                for message in match.messages_since(join.ticks if is_resuming else 0, member.names):
                    member.send(message)
        return member

    def change_lobby(self, member: RoomMember, change: messages.LobbyChange, now: float) -> None:
        match change:
            case messages.LeaveMessage():
                self.members.remove(member)  # During a game, a bot plays its seats to the end.
            case messages.SitMessage(name):
                self._take_seat(member, name)
            case messages.StandMessage() if member.names and not self.is_playing:
                member.names.popitem()
            case messages.ReadyMessage(is_ready, with_bots) if not self.is_playing:
                member.is_ready = is_ready
                member.asked_for_bots_at = now if is_ready and with_bots else math.inf

    def advance(self, now: float) -> None:
        """Play the ticks that are due, and broadcast them."""
        assert self.match, "a tick is due"
        for message in self.match.advance(now, self._is_present):
            self._broadcast(message)

    def update_lobby(self, now: float) -> None:
        """Drop members who timed out, start a game if all are ready, and broadcast any change."""
        for member in list(self.members):
            has_timed_out = now > member.last_seen + self._limits.seat_kept_seconds
            if member.connection:
                self._last_used = now
            elif has_timed_out and not (self.is_playing and member.names):
                self.members.remove(member)
        if self._may_start(now):
            self._start_match(now)
        state = self._seat_statuses(now), [(m.secret, *m.names) for m in self.members]
        if state != self._last_broadcast:
            self._last_broadcast = state
            self._send_lobby(self.members, now)

    def _take_seat(self, member: RoomMember, name: str) -> None:
        if not self.is_playing and (free := self._free_seats()):
            member.names[free[0]] = printable(name).strip() or f"Player {free[0] + 1}"

    def _returning_member(self, join: JoinMessage, now: float) -> RoomMember | None:
        member = self.find_member(join.secret)
        if not join.is_secret_current:
            return member if member and self._is_away(member, now) else None
        if join.secret and not member:
            raise WrongCodeError("your place in this room is no longer kept")
        return member

    def _add_member(self, name: str | None, now: float) -> RoomMember:
        member = RoomMember(self, now)
        if name is not None:
            self._take_seat(member, name)
            if not member.names:
                reason = "this room’s game has begun" if self.is_playing else "this room is full"
                raise RoomFullError(reason)
        elif self._spectators >= self._limits.spectators_per_room:
            raise BadInput("this room has as many watchers as it can hold")
        self.members.append(member)
        return member

    def _free_seats(self) -> list[int]:
        taken = {seat for member in self.members for seat in member.names}
        return [n for n, who in enumerate(self._config.players) if who == OPEN and n not in taken]

    def _is_away(self, member: RoomMember, now: float) -> bool:
        return member.connection is None or now > member.last_seen + self._limits.away_seconds

    def _is_present(self, seat: int, now: float) -> bool:
        owners = (member for member in self.members if seat in member.names)
        if self._template.rule_set.turn:
            return any(now < m.last_seen + self._limits.turn_based_away_seconds for m in owners)
        return any(member.is_playing and not self._is_away(member, now) for member in owners)

    def _may_start(self, now: float) -> bool:
        seated = [member for member in self.members if member.names]
        here = [member for member in seated if not self._is_away(member, now)]
        if self.is_playing or not here:
            return False
        is_full = len(here) == len(seated) and not self._free_seats()
        if is_full and not self._config.waits_for_ready and self.match is None:
            return True
        # A player who is away holds up the start only until somebody asks for bots.
        since_bots_asked = now - min(member.asked_for_bots_at for member in here)
        if all(member.is_ready for member in here):
            return is_full or since_bots_asked >= 0
        return since_bots_asked > self._limits.get_ready_seconds

    def _start_match(self, now: float) -> None:
        template, last, rematch = self._template, self.match, self._template.rule_set.rematch
        rules = template.rules
        if last and rematch:
            rules = rematch(rules, last.authoritative.game)
        seed = catalog.choose_seed(None if last else self._config.seed)
        players = [HUMAN if who == OPEN else who for who in self._config.players]
        for seat in self._free_seats():
            players[seat] = stand_in(template)
        number = last.start.match_number + 1 if last else 1
        match = Match(template.spec, template.mode, rules, seed)
        self.match = ServerMatch(number, match, players, self._limits, now)
        self._send_lobby(self.members, now)
        self._broadcast(self.match.start)
        for member in self.members:
            member.is_ready, member.asked_for_bots_at = False, math.inf

    def _seat_statuses(self, now: float) -> tuple[SeatStatus, ...]:
        config = self.match.start if self.match and self.is_playing else self._config
        statuses = [
            SeatStatus("", "open") if who in (OPEN, HUMAN) else SeatStatus(who, "bot")
            for who in config.players
        ]
        for member in self.members:
            for seat, name in member.names.items():
                if self._is_away(member, now):
                    statuses[seat] = SeatStatus(name, "away")
                else:
                    statuses[seat] = SeatStatus(name, "ready" if member.is_ready else "here")
        return tuple(statuses)

    def _send_lobby(self, members: list[RoomMember], now: float) -> None:
        game, mode = self._config.game, self._config.mode
        seats, spectators = self._seat_statuses(now), self._spectators
        for member in members:
            own_seats = tuple(sorted(member.names))
            member.send(messages.LobbyMessage(game, mode, seats, own_seats, spectators))

    def _broadcast(self, message: messages.Message) -> None:
        data = messages.encode(message)
        for member in self.members:
            if member.connection:
                member.connection.send(data)
