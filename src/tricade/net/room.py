"""A room: who sits where, who is ready, and one game after another."""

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
from tricade.session.online.messages import (
    OPEN,
    JoinMessage,
    LobbyMessage,
    Message,
    OpenMessage,
    ReadyMessage,
    RefusedMessage,
    SeatStatus,
    WelcomeMessage,
)
from tricade.session.online.room_rules import lacking

BUSY_SECONDS = 10


class MessageSender(Protocol):
    def send(self, data: bytes) -> None: ...

    def refuse(self, why: RefusedMessage) -> None: ...


class RoomFullError(BadInput):
    """There is still room to watch."""


class WrongCodeError(BadInput):
    """A wrong code or secret, which counts against the limit on tries."""


@dataclass(eq=False)
class RoomMember:
    """One computer. Its secret brings it back."""

    peer: MessageSender | None
    heard_at: float
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    names: dict[int, str] = field(default_factory=dict)
    """By seat."""
    is_ready: bool = False
    asked_for_bots_at: float = math.inf
    is_playing: bool = False


class Room:
    def __init__(
        self,
        code: str,
        terms: OpenMessage,
        first: Match,
        opened_by: str,
        limits: ServerLimits,
        now: float,
    ) -> None:
        for player in set(terms.players) - {OPEN, *first.spec.bots}:
            raise unknown("player", player, [OPEN, *first.spec.bots])
        if OPEN not in terms.players:
            raise BadInput("a room needs a seat that is open")
        self.code = code
        self.opened_by = opened_by
        self.members: list[RoomMember] = []
        self.table: ServerMatch | None = None
        self.busy = RateLimit(
            limits.share_of_processor, limits.share_of_processor * BUSY_SECONDS, now
        )
        self._terms, self._first, self._limits = terms, first, limits
        self._used_at = now
        self._told: object = None

    @property
    def is_playing(self) -> bool:
        return self.table is not None and self.table.match.outcome is None

    def is_due(self, now: float) -> bool:
        return self.table is not None and now >= self.table.due_at and self.is_playing

    def is_forsaken(self, now: float) -> bool:
        return now > self._used_at + self._limits.empty_room_seconds

    def with_secret(self, secret: str) -> list[RoomMember]:
        given = secret.encode()
        return [
            each for each in self.members if secrets.compare_digest(each.secret.encode(), given)
        ]

    def admit(self, join: JoinMessage, peer: MessageSender, now: float) -> RoomMember:
        if join.games and self._terms.game not in join.games:
            raise lacking(self._terms.game)
        member = self._returning(join, now) or self._newcomer(join, now)
        has_missed_the_end = self.table is not None and member.heard_at < self.table.due_at
        if member.peer:
            member.peer.refuse(RefusedMessage("your place has been taken up in another window"))
        member.peer, member.heard_at, member.is_playing = peer, now, False
        self._tell(member, WelcomeMessage(member.secret))
        self._tell(member, self._lobby(member, self._sitters(now)))
        if (table := self.table) and (
            self.is_playing or has_missed_the_end or join.number == table.start.number
        ):
            table.forget(list(member.names))
            for message in table.since(join.ticks if join.number == table.start.number else 0):
                self._tell(member, message)
        return member

    def sit(self, member: RoomMember, name: str) -> None:
        if not self.is_playing and (free := self._free_seats()):
            member.names[free[0]] = printable(name).strip() or f"Player {free[0] + 1}"

    def stand(self, member: RoomMember) -> None:
        if member.names and not self.is_playing:
            member.names.popitem()

    def ready(self, member: RoomMember, said: ReadyMessage, now: float) -> None:
        if not self.is_playing:
            member.is_ready = said.is_ready
            member.asked_for_bots_at = now if said.is_ready and said.with_bots else math.inf

    def remove(self, member: RoomMember) -> None:
        """In a game, a bot plays its seats to the end."""
        self.members.remove(member)

    def advance(self, now: float) -> None:
        assert self.table, "it is due"
        for message in self.table.advance(now, self._is_present):
            self._tell_all(message)

    def look_round(self, now: float) -> None:
        """Free forgotten seats, start a game if all are ready, and tell of any change."""
        for member in list(self.members):
            is_gone = member.peer is None and now > member.heard_at + self._limits.seat_kept_seconds
            if member.peer:
                self._used_at = now
            elif is_gone and not (self.is_playing and member.names):
                self.remove(member)
        if self._may_start(now):
            self._start(now)
        sitters = self._sitters(now)
        if (state := (sitters, [(m.secret, *m.names) for m in self.members])) != self._told:
            self._told = state
            for member in self.members:
                self._tell(member, self._lobby(member, sitters))

    def close(self, why: str) -> None:
        for member in self.members:
            if member.peer:
                member.peer.refuse(RefusedMessage(why))

    def _returning(self, join: JoinMessage, now: float) -> RoomMember | None:
        found = self.with_secret(join.secret)
        if not join.is_sure:
            return next((m for m in found if self._is_away(m, now)), None)
        if join.secret and not found:
            raise WrongCodeError("your place in this room is no longer kept")
        return found[0] if found else None

    def _newcomer(self, join: JoinMessage, now: float) -> RoomMember:
        member = RoomMember(None, now)
        if join.name is not None:
            self.sit(member, join.name)
            if not member.names:
                raise RoomFullError(
                    "this room’s game has begun" if self.is_playing else "this room is full"
                )
        elif sum(not each.names for each in self.members) >= self._limits.watchers:
            raise BadInput("this room has as many watchers as it can hold")
        self.members.append(member)
        return member

    def _free_seats(self) -> list[int]:
        taken = {seat for member in self.members for seat in member.names}
        return [n for n, who in enumerate(self._terms.players) if who == OPEN and n not in taken]

    def _is_away(self, member: RoomMember, now: float) -> bool:
        return member.peer is None or now > member.heard_at + self._limits.away_seconds

    def _is_present(self, seat: int, now: float) -> bool:
        holders = (member for member in self.members if seat in member.names)
        if self._first.rule_set.turn:
            patience = self._limits.away_in_a_turn_seconds
            return any(now < member.heard_at + patience for member in holders)
        return any(member.is_playing and not self._is_away(member, now) for member in holders)

    def _may_start(self, now: float) -> bool:
        """One who is away holds up the start only until somebody asks for bots."""
        seated = [member for member in self.members if member.names]
        here = [member for member in seated if not self._is_away(member, now)]
        is_full = len(here) == len(seated) and not self._free_seats()
        is_asked = self._terms.waits_for_ready or self.table is not None
        if self.is_playing or not here:
            return False
        if is_full and not is_asked:
            return True
        waited = now - min(member.asked_for_bots_at for member in here)
        if all(member.is_ready for member in here):
            return is_full or waited >= 0
        return waited > self._limits.dawdling_seconds

    def _start(self, now: float) -> None:
        first, last, rematch = self._first, self.table, self._first.rule_set.rematch
        rules = rematch(first.rules, last.match.game) if last and rematch else first.rules
        seed = catalog.choose_seed(None if last else self._terms.seed)
        players = [HUMAN if who == OPEN else who for who in self._terms.players]
        for seat in self._free_seats():
            players[seat] = stand_in(first)
        number, match = (
            last.start.number + 1 if last else 1,
            Match(first.spec, first.mode, rules, seed),
        )
        self.table = ServerMatch(number, match, players, self._limits, now)
        sitters = self._sitters(now)
        for member in self.members:
            member.is_ready, member.asked_for_bots_at = False, math.inf
            self._tell(member, self._lobby(member, sitters))
        self._tell_all(self.table.start)

    def _sitters(self, now: float) -> tuple[SeatStatus, ...]:
        players = (
            self.table.start.players if self.table and self.is_playing else self._terms.players
        )
        found = [
            SeatStatus("", "open") if who in (OPEN, HUMAN) else SeatStatus(who, "bot")
            for who in players
        ]
        for member in self.members:
            for seat, name in member.names.items():
                if self._is_away(member, now):
                    found[seat] = SeatStatus(name, "away")
                else:
                    found[seat] = SeatStatus(name, "ready" if member.is_ready else "here")
        return tuple(found)

    def _lobby(self, member: RoomMember, sitters: tuple[SeatStatus, ...]) -> LobbyMessage:
        watchers = sum(not each.names for each in self.members)
        return LobbyMessage(
            self._terms.game, self._terms.mode, sitters, tuple(sorted(member.names)), watchers
        )

    def _tell(self, member: RoomMember, message: Message) -> None:
        if member.peer:
            member.peer.send(messages.encode(message))

    def _tell_all(self, message: Message) -> None:
        data = messages.encode(message)
        for member in self.members:
            if member.peer:
                member.peer.send(data)
