"""The client of one room on a server. Call `update` once a frame; nothing here blocks or draws."""

import math
import time
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.connection import Connect, ConnectionToServer
from tricade.session.online.links import RoomLink
from tricade.session.online.predicted_ticks import DesyncError

CONNECT_TIMEOUT_SECONDS, RECONNECT_TIMEOUT_SECONDS = 4.0, 20.0
SEND_SECONDS, IDLE_SEND_SECONDS = 0.01, 0.04
"""The time between messages that carry commands, and between those that only give our tick."""
MAX_RESYNCS = 3
RESYNC_NOTICE = "Your game differed from the server’s, and is being put right."


class Client:
    """One computer's view of a room: its lobby, and the match that is being played."""

    def __init__(
        self,
        connect: Connect,
        address: str,
        join: messages.JoinMessage,
        games: Sequence[Spec],
        new_room: messages.OpenMessage | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """Prepare to join a room. Given `new_room`, open that first; `join` then needs no code."""
        self.connection = ConnectionToServer(connect, address, clock)
        self.join = replace(join, games=tuple(game.name for game in games))
        self.lobby: messages.LobbyMessage | None = None
        self.match: ClientMatch | None = None
        self.problem = ""
        """The reason why the client has stopped, or "" while it runs."""
        self.was_refused = False
        self.qr_code: tuple[bytes, ...] = ()
        self.notices: list[str] = []
        self._address, self._games, self._new_room = address, games, new_room
        self._updated_at = self._sent_at = clock()
        self._sent_until = self._resyncs = 0

    @property
    def link(self) -> RoomLink:
        return RoomLink(self._address, self.join.code)

    @property
    def spec(self) -> Spec | None:
        """The room's game, once the server has named it."""
        return next((g for g in self._games if self.lobby and g.name == self.lobby.game), None)

    @property
    def own_seats(self) -> tuple[int, ...]:
        """The client's seats in the next game, or in the one that the server is playing."""
        return self.lobby.own_seats if self.lobby else ()

    @property
    def is_host(self) -> bool:
        return self.lobby is not None and self.lobby.host == self.lobby.own_name

    @property
    def seconds_to_start(self) -> float | None:
        """The time until the next game starts whether or not all are ready, if that is settled."""
        starts_at, now = self.lobby and self.lobby.starts_at, self.connection.arrival_time
        return max(0, starts_at - now) if starts_at and now > -math.inf else None

    @property
    def is_reconnecting(self) -> bool:
        return self.lobby is not None and self.connection.down_since is not None

    def update(self) -> None:
        now = self.connection.clock()
        seconds, self._updated_at = now - self._updated_at, now
        if self.problem:
            return
        self.connection.record_frame_time(seconds)
        try:
            for message in self.connection.receive():
                self._handle(message)
            if self.match:
                self.match.update(seconds, self.connection.arrival_time, self.match.own_seats)
                self._send_commands(self.match, now)
            self._keep_connected(now)
        except DesyncError:
            self._resync()
        except BadInput as problem:
            self._stop(str(problem))

    def leave(self) -> None:
        self.connection.send(messages.LeaveMessage())
        self._stop("you have left the room")

    def _handle(self, message: messages.Message) -> None:
        match message:
            case messages.OpenedMessage(code):
                self._new_room, self.join = None, replace(self.join, code=code)
                self.connection.send(self.join)
            case messages.WelcomeMessage(secret, qr_code):
                self.join = replace(self.join, secret=secret, address="")
                self.qr_code = qr_code or self.qr_code
            case messages.LobbyMessage():
                self.lobby = message
                if message.match_state == "none":  # Any game that this client has was stopped.
                    self.match = None
            case messages.NoticeMessage(text):
                self.notices.append(printable(text))
            case messages.StartMessage(number):
                if self.match is None or self.match.start.match_number != number:
                    self.match, self._resyncs = ClientMatch(message, self._games), 0
            case messages.TicksMessage() if self.match:
                self.match.receive(message)
            case messages.TurnMessage() if self.match:
                self.match.turn = message
            case messages.EchoMessage() if self.match:
                self.match.echo, self.match.awaits_echo = message, False
            case messages.RefusedMessage(reason):
                self.was_refused = True
                raise BadInput(printable(reason))

    def _send_commands(self, match: ClientMatch, now: float) -> None:
        prediction, outbox = match.prediction, match.prediction.outbox
        has_advanced = prediction.ticks > max(self._sent_until, prediction.received_ticks)
        is_server_waiting = match.is_turn_based and has_advanced
        wait = SEND_SECONDS if outbox else IDLE_SEND_SECONDS
        if match.own_seats and (outbox or is_server_waiting) and now >= self._sent_at + wait:
            commands = [(tick, seat, messages.raw(command)) for tick, seat, command in outbox]
            message = messages.CommandsMessage(match.start.match_number, commands, prediction.ticks)
            self.connection.send(message)
            prediction.outbox, self._sent_at, self._sent_until = [], now, prediction.ticks

    def _keep_connected(self, now: float) -> None:
        connection, match, join = self.connection, self.match, self.join
        seconds_down = 0 if connection.down_since is None else now - connection.down_since
        if not connection.has_socket:
            if self.lobby is None and seconds_down > CONNECT_TIMEOUT_SECONDS:
                raise BadInput(f"no Tricade server answers at {self._address}")
            if seconds_down > RECONNECT_TIMEOUT_SECONDS:
                raise BadInput("the server no longer answers")
        if connection.reconnect_if_due():
            number = match.start.match_number if match else 0
            ticks = match.prediction.received_ticks if match else 0
            connection.send(self._new_room or replace(join, match_number=number, ticks=ticks))
            if match:  # Commands that were on their way through the old socket are lost.
                match.is_catching_up, match.prediction.outbox, self._sent_until = True, [], 0
                match.awaits_echo = True
        connection.send_heartbeat(is_playing=not (match and match.is_catching_up))

    def _resync(self) -> None:
        """Recover from a desync: discard the match, and reconnect to get the whole log again."""
        assert self.match
        self._resyncs += 1
        if self._resyncs > MAX_RESYNCS:
            self._stop("this copy of the game does not play as the server’s does")
            return
        self.notices.append(RESYNC_NOTICE)
        self.match.restart()
        self.connection.disconnect()

    def _stop(self, problem: str) -> None:
        self.problem = self.problem or problem
        self.connection.disconnect()
