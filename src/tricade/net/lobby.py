"""Who is in a room: its host, who has which seat, and when they are ready for the next game."""

import itertools
import math
import secrets
from collections import Counter
from collections.abc import Sequence

from tricade.core.errors import BadInput
from tricade.core.replay import MAX_SEATS
from tricade.core.text import printable
from tricade.net.limits import ServerLimits
from tricade.net.member import RoomMember
from tricade.session.online.messages import OPEN, JoinMessage, SeatStatus, WatcherStatus
from tricade.storage.settings import MAX_NAME_LENGTH

COMPUTERS = "Computers"
"""The name under which all built-in bots stand in the tally. No person can have it."""


class Lobby:
    def __init__(self, players: Sequence[str], limits: ServerLimits) -> None:
        self.players = players
        """Each seat's player as the host chose it: OPEN, or a built-in bot."""
        self.members: list[RoomMember] = []
        """The members, in the order in which they came."""
        self.host: RoomMember | None = None
        self.wins = Counter[str]()
        """The tally of the room's games, by the winners' names."""
        self._limits = limits

    def is_here(self, member: RoomMember, now: float) -> bool:
        return member.connection is not None and now <= member.last_seen + self._limits.away_seconds

    def here(self, now: float) -> list[RoomMember]:
        return [member for member in self.members if self.is_here(member, now)]

    def with_secret(self, secret: str) -> RoomMember | None:
        return next((it for it in self.members if _is_same(it.secret, secret)), None)

    def with_key(self, key: str) -> list[RoomMember]:
        """Return the members that came from one device: those with seats first, then the latest."""
        found = [it for it in self.members if key and _is_same(it.join.key, key)]
        return sorted(found, key=lambda it: (not it.seats, -it.last_seen))

    def add(self, join: JoinMessage, now: float) -> RoomMember:
        gone = [it for it in self.members if not (it.connection or it.seats)]
        if len(self.members) >= self._limits.members_per_room:
            if not gone:
                raise BadInput("this room has as many people as it can hold")
            self.members.remove(min(gone, key=lambda it: it.last_seen))
        member = RoomMember(join, [self.free_name(join.name)], not join.only_watches, now)
        self.members.append(member)
        return member

    def welcome_back(self, member: RoomMember, now: float) -> None:
        """Make sure that a member who returns during a countdown has time to see it."""
        spent = self._limits.get_ready_seconds - self._limits.min_warning_seconds
        member.warned_at = max(member.warned_at, now - spent)

    def free_name(self, wanted: str) -> str:
        """Return a name that nobody in the room has, as like the wanted one as it can be."""
        wanted = printable(wanted).strip()
        for member in [it for it in self.members if not (it.connection or it.seats)]:
            if wanted in member.people:  # It may be the same person, at another device.
                self.members.remove(member)
        taken = {COMPUTERS, *(name for member in self.members for name in member.people)}
        stem = wanted[: MAX_NAME_LENGTH - 4] or "Player"
        numbered = (f"{stem} {number}" for number in itertools.count(2 if wanted else 1))
        numbered = (name for name in numbered if name not in self.wins)
        return next(it for it in itertools.chain([wanted], numbered) if it and it not in taken)

    def sit(self, member: RoomMember, name: str) -> None:
        if not member.wants_seats:
            member.wants_seats = True
        elif len(member.people) < MAX_SEATS:
            member.people.append(self.free_name(name))
            member.forget_readiness()

    def stand(self, member: RoomMember) -> None:
        if len(member.people) > 1:
            member.people.pop()
            del member.seats[len(member.people) :]
        else:
            member.wants_seats, member.seats = False, []
            member.forget_readiness()

    def change_seats(self, players: Sequence[str]) -> None:
        """Take up the seats of another game. Those who sat keep a seat as far as there are any."""
        self.players = players
        owners = {seat: member for member in self.members for seat in member.seats}
        for member in self.members:
            member.seats = []
            member.forget_readiness()
        for _, member in sorted(owners.items()):
            member.seats += self._free_seats(member)[:1]

    def pass_on_host(self, now: float) -> None:
        host = self.host
        if not (host and host in self.members and not self._is_long_gone(host, now)):
            people = [it for it in self.here(now) if not it.join.is_program]
            self.host = max(people, key=lambda it: bool(it.seats), default=None)

    def seat_everyone(self, now: float) -> None:
        """Free the seats of those who have long been away, and give seats to those who wait."""
        for member in self.members:
            if not self.is_here(member, now):
                warned_at = math.inf if self._is_long_gone(member, now) else member.warned_at
                member.forget_readiness()
                member.warned_at = warned_at  # A reload does not cut a countdown short.
                if now > member.last_seen + self._limits.seat_kept_seconds:
                    member.seats = []
        for member in self.here(now):
            while member.is_waiting_for_a_seat and (free := self._seats_for(member, now)):
                member.seats.append(free[0])

    def is_full(self, now: float) -> bool:
        """Return whether every open seat has a person, and everyone with a seat is here."""
        taken = {seat: member for member in self.members for seat in member.seats}
        has_gap = any(who == OPEN and n not in taken for n, who in enumerate(self.players))
        return not has_gap and all(self.is_here(member, now) for member in taken.values())

    def start_time(self, now: float) -> float:
        """Return when the next game is to start, or infinity. Nobody is taken by surprise.

        If all seats are taken and ready, that is now. Otherwise somebody must ask to start, and
        then each player who is not ready has a full warning, from when they could first see it.
        """
        here, limits = self.here(now), self._limits
        seated = [member for member in here if member.seats]
        unready = [member for member in seated if not member.is_ready]
        if seated and not unready and self.is_full(now):
            return now
        unready += [it for it in self.members if it not in here and it.warned_at < math.inf]
        askers = [it for it in here if it.seats or it is self.host] if seated else []
        asked_at = min((member.asked_to_start_at for member in askers), default=math.inf)
        for member in self.members:
            is_warned = member in unready and asked_at < math.inf
            member.warned_at = min(member.warned_at, now) if is_warned else math.inf
        others = [it for it in here if not (it.seats or it.join.is_program)]
        last_call = asked_at + limits.last_call_seconds * bool(others)
        return max([last_call, *(it.warned_at + limits.get_ready_seconds for it in unready)])

    def seat_statuses(self, now: float) -> list[SeatStatus]:
        statuses = [
            SeatStatus("", "open") if who == OPEN else SeatStatus(who, "bot")
            for who in self.players
        ]
        for member in self.members:
            for seat, name in zip(member.seats, member.people, strict=False):
                if not self.is_here(member, now):
                    statuses[seat] = SeatStatus(name, "away")
                else:
                    statuses[seat] = SeatStatus(name, "ready" if member.is_ready else "here")
        return statuses

    def watcher_statuses(self, now: float) -> tuple[WatcherStatus, ...]:
        return tuple(
            WatcherStatus(name, member.wants_seats)
            for member in self.here(now)
            for name in member.people[len(member.seats) :]
        )

    def _is_long_gone(self, member: RoomMember, now: float) -> bool:
        return now > member.last_seen + self._limits.reload_seconds

    def _free_seats(self, member: RoomMember) -> list[int]:
        """Return the open seats, and then those of bots, which a person may take too."""
        taken = {seat for other in self.members for seat in other.seats}
        free = [seat for seat in range(len(self.players)) if seat not in taken]
        bots = [] if member.join.is_program else [it for it in free if self.players[it] != OPEN]
        return [seat for seat in free if self.players[seat] == OPEN] + bots

    def _seats_for(self, member: RoomMember, now: float) -> list[int]:
        """Return the seats that a member may take. If need be, one long gone loses theirs."""
        gone = (it for it in self.members if it.seats and self._is_long_gone(it, now))
        while not (free := self._free_seats(member)) and (other := next(gone, None)):
            other.seats = []
        return free


def _is_same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())
