"""A room on the server: one game after another, for the people of its lobby."""

import functools
import math
from collections import Counter

import segno
from msgspec.structs import replace

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.core.options import as_text
from tricade.net.limits import RateLimit, ServerLimits
from tricade.net.lobby import COMPUTERS, Lobby
from tricade.net.member import MessageSender, RoomMember
from tricade.net.server_match import ServerMatch
from tricade.session import catalog
from tricade.session.lineup import stand_in
from tricade.session.online import messages
from tricade.session.online.links import RoomLink
from tricade.session.online.messages import OPEN, JoinMessage, RoomGame, SeatStatus
from tricade.session.online.room_rules import missing_game_error

CPU_WINDOW_SECONDS = 10
"""The time over which a room's use of the processor is averaged."""
NO_PLACE = "the room has closed, or your place in it is no longer kept"


class Room:
    """A lobby with its current match. It starts each game, and tells its members of changes."""

    def __init__(
        self,
        code: str,
        request: messages.OpenMessage,
        template: Match,
        opened_by: str,
        limits: ServerLimits,
        now: float,
    ) -> None:
        """Open an empty room, whose first game has the mode and rules of the `template` match."""
        self.code, self.opened_by = code, opened_by
        self.lobby = Lobby(request.game.players, limits)
        self.match: ServerMatch | None = None
        self.cpu_time = RateLimit(limits.cpu_share * CPU_WINDOW_SECONDS, CPU_WINDOW_SECONDS)
        self._limits, self._last_used = limits, now
        self._starts_when_full = not request.waits_for_ready
        self._games_started = 0
        self._last_broadcast: object = None
        self._take_up(request.game, template)

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.authoritative.outcome is None

    def has_tick_due(self, now: float) -> bool:
        is_due = self.match is not None and now >= self.match.next_tick_at and self.is_playing
        return is_due and self.cpu_time.tokens(now) > 0

    def is_abandoned(self, now: float) -> bool:
        return now > self._last_used + self._limits.empty_room_seconds

    def must_wait(self, join: JoinMessage, asked_at: float, now: float) -> bool:
        """Return whether it is too soon to tell if this device's earlier window is open."""
        windows = [] if join.secret else self.lobby.with_key(join.key)
        has_one_gone = not all(self.lobby.is_here(member, now) for member in windows)
        return not has_one_gone and any(member.last_seen <= asked_at for member in windows)

    def admit(self, join: JoinMessage, connection: MessageSender, now: float) -> RoomMember:
        """Let a new or returning client in, and send it the lobby and the ticks that it lacks."""
        if join.games and self._game.game not in join.games:
            raise missing_game_error(self._game.game)
        member = self._returning_member(join, now) or self.lobby.add(join, now)
        member.disconnect("your place has been taken up in another window")
        was_last_seen, member.join = member.last_seen, join
        member.connection, member.last_seen, member.is_playing = connection, now, False
        if not self.is_playing:
            self.lobby.welcome_back(member, now)
            self.lobby.seat_everyone(now)
        if join.is_program and member.is_waiting_for_a_seat:
            self.lobby.members.remove(member)
            raise BadInput("this room’s game has begun" if self.is_playing else "this room is full")
        qr_code = _qr_code(str(RoomLink(join.address, self.code))) if join.address else ()
        member.send(messages.WelcomeMessage(member.secret, qr_code))
        self._tell_lobby(now, newcomer=member)
        if match := self.match:
            is_resuming = join.match_number == match.start.match_number
            missed_the_end = was_last_seen < match.next_tick_at and bool(member.played_seats)
            if self.is_playing or join.match_number or missed_the_end:
                match.reset_seats(member.played_seats)
                first_tick = join.ticks if is_resuming else 0
                for message in match.messages_since(first_tick, member.played_seats):
                    member.send(message)
        return member

    def change_lobby(self, member: RoomMember, change: messages.LobbyChange, now: float) -> None:
        match change:
            case messages.LeaveMessage():
                self.lobby.members.remove(member)  # In a game, a bot plays its seats to the end.
            case messages.SitMessage(name):
                self.lobby.sit(member, name)
            case messages.StandMessage() if not (self.is_playing and member.seats):
                self.lobby.stand(member)
            case messages.ReadyMessage(is_ready, with_bots) if not self.is_playing:
                may_ask = is_ready and with_bots and (member.seats or member is self.lobby.host)
                member.is_ready = is_ready and bool(member.seats)
                member.asked_to_start_at = (
                    min(member.asked_to_start_at, now) if may_ask else math.inf
                )
            case messages.StopMessage():
                self.check_host(member)
                for each in self.lobby.members:
                    each.asked_to_start_at = math.inf
                member.is_ready = False
                self._stop_match(f"{member.name} has ended the game.")

    def check_host(self, member: RoomMember) -> None:
        if member is not self.lobby.host:
            raise BadInput("only the host can do that")

    def change_game(self, game: RoomGame, template: Match) -> None:
        if self.is_playing:
            raise BadInput("the game cannot be changed while one is being played")
        lacking = [
            it for it in self.lobby.members if game.game not in (it.join.games or [game.game])
        ]
        if person := next((it for it in lacking if it.connection and not it.join.is_program), None):
            raise BadInput(f"{person.name} does not have that game")
        for member in lacking:
            member.disconnect("the host has chosen another game")
            self.lobby.members.remove(member)
        self._starts_when_full = False
        self._take_up(game, template)
        self.lobby.change_seats(game.players)
        for member in list(self.lobby.members):
            if member.join.is_program and member.is_waiting_for_a_seat:
                member.disconnect("the host has chosen a game that has no seat for you")
                self.lobby.members.remove(member)

    def advance(self, now: float) -> None:
        """Play the ticks that are due, and broadcast them."""
        assert self.match, "a tick is due"
        for message in self.match.advance(now, self._is_present):
            self._broadcast(message)
        if outcome := self.match.authoritative.outcome:
            names, wins = self.match.start.names, self.lobby.wins
            wins.update({names[seat] or COMPUTERS for seat in outcome.winners})
            self.lobby.wins = Counter(dict(wins.most_common(messages.MAX_LISTED)))
        elif self.match.is_too_long:
            self._stop_match("The game has gone on for longer than this server allows.")
        if not self.is_playing:
            self.update_lobby(now)

    def update_lobby(self, now: float) -> None:
        """Give out seats, start a game if it is time, and broadcast any change."""
        lobby = self.lobby
        if any(member.connection for member in lobby.members):
            self._last_used = now
        if not self.is_playing:
            lobby.seat_everyone(now)
            is_full = lobby.is_full(now) and any(member.seats for member in lobby.members)
            if now >= lobby.start_time(now) or (self._starts_when_full and is_full):
                self._start_match(now)
        self._tell_lobby(now)

    def _take_up(self, game: RoomGame, template: Match) -> None:
        self._game, self._template, self._is_rematch = game, template, False
        chosen = template.spec.modes[template.mode].chosen_options(template.rules)
        self._options = {name: as_text(value) for name, value in chosen.items()}

    def _returning_member(self, join: JoinMessage, now: float) -> RoomMember | None:
        if join.secret:
            if member := self.lobby.with_secret(join.secret):
                return member
            raise BadInput(NO_PLACE)
        windows = self.lobby.with_key(join.key)
        return next((member for member in windows if not self.lobby.is_here(member, now)), None)

    def _is_present(self, seat: int, now: float) -> bool:
        owners = (member for member in self.lobby.members if seat in member.played_seats)
        if self._template.rule_set.turn:
            return any(now < m.last_seen + self._limits.turn_based_away_seconds for m in owners)
        return any(member.is_playing and self.lobby.is_here(member, now) for member in owners)

    def _start_match(self, now: float) -> None:
        template, last, rematch = self._template, self.match, self._template.rule_set.rematch
        rules = template.rules
        if last and rematch and self._is_rematch:
            rules = rematch(rules, last.authoritative.game)
        seed = catalog.choose_seed(None if self._is_rematch else self._game.seed)
        players = [stand_in(template) if who == OPEN else who for who in self._game.players]
        names = [""] * len(players)
        for member in self.lobby.members:
            member.played_seats = tuple(member.seats)
            member.forget_readiness()
            for seat, name in zip(member.seats, member.people, strict=False):
                players[seat], names[seat] = HUMAN, name
        self._games_started, self._is_rematch = self._games_started + 1, True
        self._starts_when_full = False
        match = Match(template.spec, template.mode, rules, seed)
        self.match = ServerMatch(self._games_started, match, players, names, self._limits, now)
        self._tell_lobby(now)
        for member in self.lobby.members:
            member.send(replace(self.match.start, own_seats=member.played_seats))

    def _stop_match(self, notice: str) -> None:
        if self.is_playing:
            self.match = None
            self._broadcast(messages.NoticeMessage(notice))

    def _lobby_message(self, now: float) -> messages.LobbyMessage:
        lobby, game, match = self.lobby, self._game, self.match
        seats, starts_at = lobby.seat_statuses(now), math.inf
        if match and self.is_playing:
            players = zip(match.start.game.players, match.start.names, strict=True)
            for seat, (who, name) in enumerate(players):
                if seats[seat].state in ("open", "bot"):
                    seats[seat] = SeatStatus(name, "left") if name else SeatStatus(who, "bot")
        else:
            starts_at = lobby.start_time(now)
        return messages.LobbyMessage(
            game.game,
            game.mode,
            self._options,
            game.players,
            tuple(seats),
            lobby.watcher_statuses(now),
            tuple(lobby.wins.most_common()),
            lobby.host.name if lobby.host else "",
            "playing" if self.is_playing else "over" if match else "none",
            starts_at if now < starts_at < math.inf else None,
        )

    def _tell_lobby(self, now: float, newcomer: RoomMember | None = None) -> None:
        """Send the lobby to everyone if it has changed, and to a newcomer in any case."""
        self.lobby.pass_on_host(now)
        message = self._lobby_message(now)
        has_changed, self._last_broadcast = message != self._last_broadcast, message
        for member in self.lobby.members if has_changed else filter(None, [newcomer]):
            member.send(replace(message, own_name=member.name, own_seats=tuple(member.seats)))

    def _broadcast(self, message: messages.Message) -> None:
        data = messages.encode(message)
        for member in self.lobby.members:
            if member.connection:
                member.connection.send(data)


@functools.lru_cache(maxsize=512)
def _qr_code(link: str) -> tuple[bytes, ...]:
    """Return a link's QR code. The server makes it, so that no page has to download an encoder."""
    # Any mask is valid, and trying all eight would hold the other rooms up.
    return tuple(map(bytes, segno.make_qr(link, error="l", mask=2).matrix))
