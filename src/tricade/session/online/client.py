"""One computer's stay in a room. Call `update` once a frame; nothing here blocks or draws."""

import time
from collections.abc import Callable, Sequence

import msgspec

from tricade.core.errors import BadInput
from tricade.core.text import printable
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.client_match import ClientMatch
from tricade.session.online.connection import Connect, ServerConnection
from tricade.session.online.links import RoomLink
from tricade.session.online.messages import (
    CommandsMessage,
    JoinMessage,
    LeaveMessage,
    LobbyMessage,
    Message,
    OpenedMessage,
    OpenMessage,
    RefusedMessage,
    StartMessage,
    TicksMessage,
    TurnMessage,
    WelcomeMessage,
)
from tricade.session.online.predicted_ticks import DesyncError

FIRST_ANSWER_SECONDS, GIVE_UP_SECONDS = 4.0, 20.0
SEND_SECONDS, IDLE_SEND_SECONDS = 0.01, 0.04
"""Between two messages with commands; and between two that only say how far we are."""
MAX_MENDINGS = 3
MENDING = "Your game differed from the server’s, and is being put right."


class Client:
    def __init__(
        self,
        dial: Connect,
        address: str,
        join: JoinMessage,
        games: Sequence[Spec],
        opening: OpenMessage | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """With `opening`, it opens a room first, and `join` needs no code."""
        self.line = ServerConnection(dial, address, clock)
        self.join = msgspec.structs.replace(join, games=tuple(game.name for game in games))
        self.lobby: LobbyMessage | None = None
        self.sitting: ClientMatch | None = None
        self.problem = ""
        """Why the stay has ended."""
        self.refusal: RefusedMessage | None = None
        self.notices: list[str] = []
        self._address, self.games, self._opening = address, games, opening
        self._updated = self._sent = clock()
        self._sent_until = self._mendings = 0

    @property
    def link(self) -> RoomLink:
        return RoomLink(self._address, self.join.code)

    @property
    def seats(self) -> tuple[int, ...]:
        return self.lobby.yours if self.lobby else ()

    @property
    def is_cut_off(self) -> bool:
        return self.lobby is not None and self.line.broken_since is not None

    def update(self) -> None:
        now = self.line.clock()
        seconds, self._updated = now - self._updated, now
        if self.problem:
            return
        self.line.note_frame(seconds)
        try:
            for message in self.line.receive():
                self._take(message)
            if self.sitting:
                self.sitting.update(seconds, self.line.arrival, self.seats)
                self._send_commands(self.sitting, now)
            self._stay_in_touch(now)
        except DesyncError:
            self._mend()
        except BadInput as problem:
            self._end(str(problem))

    def leave(self) -> None:
        self.line.send(LeaveMessage())
        self._end("you have left the room")

    def _take(self, message: Message) -> None:
        match message:
            case OpenedMessage(code):
                self._opening, self.join = None, msgspec.structs.replace(self.join, code=code)
                self.line.send(self.join)
            case WelcomeMessage(secret):
                self.join = msgspec.structs.replace(self.join, secret=secret, is_sure=True)
            case LobbyMessage():
                self.lobby = message
            case StartMessage() if not (
                self.sitting and self.sitting.start.number == message.number
            ):
                self.sitting, self._mendings = ClientMatch(message, self.games), 0
            case TicksMessage() if self.sitting:
                self.sitting.receive(message)
            case TurnMessage() if self.sitting:
                self.sitting.turn = message
            case RefusedMessage(why):
                self.refusal = message
                raise BadInput(printable(why))

    def _send_commands(self, sitting: ClientMatch, now: float) -> None:
        forecast = sitting.forecast
        is_awaited = forecast.sure.rule_set.turn and forecast.ticks > max(
            self._sent_until, forecast.known_ticks
        )
        wait = SEND_SECONDS if forecast.to_send else IDLE_SEND_SECONDS
        if self.seats and (forecast.to_send or is_awaited) and now >= self._sent + wait:
            given = [(tick, seat, messages.raw(it)) for tick, seat, it in forecast.to_send]
            self.line.send(CommandsMessage(sitting.start.number, given, forecast.ticks))
            forecast.to_send, self._sent, self._sent_until = [], now, forecast.ticks

    def _stay_in_touch(self, now: float) -> None:
        line, sitting = self.line, self.sitting
        broken_for = 0 if line.broken_since is None else now - line.broken_since
        if self.lobby is None and broken_for > FIRST_ANSWER_SECONDS:
            raise BadInput(f"no Tricade server answers at {self._address}")
        if broken_for > GIVE_UP_SECONDS:
            raise BadInput("the server no longer answers")
        if line.redial():
            number, ticks = (
                (sitting.start.number, sitting.forecast.known_ticks) if sitting else (0, 0)
            )
            line.send(
                self._opening or msgspec.structs.replace(self.join, number=number, ticks=ticks)
            )
            if sitting:  # What was under way on the old wire is lost.
                sitting.is_skipping, sitting.forecast.to_send, self._sent_until = True, [], 0
        line.ping(is_playing=not (sitting and sitting.is_skipping))

    def _mend(self) -> None:
        assert self.sitting
        self._mendings += 1
        if self._mendings > MAX_MENDINGS:
            self._end("this copy of the game does not play as the server’s does")
            return
        self.notices.append(MENDING)
        self.sitting.forget_log()
        self.line.hang_up()

    def _end(self, problem: str) -> None:
        self.problem = self.problem or problem
        self.line.hang_up()
