"""The client's side of an online match, which decides how many ticks to play in each frame."""

import time
from collections.abc import Collection, Sequence
from typing import Annotated

from msgspec import Meta

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.maths import clamp
from tricade.core.replay import MAX_SEATS, MAX_TICKS, MatchInfo, Replay, record
from tricade.session.catalog import Spec
from tricade.session.online import messages
from tricade.session.online.messages import EchoMessage, StartMessage, TicksMessage, TurnMessage
from tricade.session.online.prediction import ClientPrediction
from tricade.session.online.room_rules import new_room_match
from tricade.session.online.secret_choice import SecretChoice
from tricade.storage import replays

CATCH_UP_FROM_SECONDS = 3.0
"""The lag behind the server's log from which the client fast-forwards without drawing the game."""
CATCH_UP_SECONDS_PER_FRAME, TICKS_PER_CLOCK_READ = 0.1, 50
BUFFER_SECONDS = 0.25
"""The lag allowed to a client that does not predict, which hides that ticks come in bursts."""
DRIFT_PER_SECOND, JUMP_SECONDS = 4.0, 0.25
"""The rate at which a small clock error is corrected, and the lag that is made up in one jump."""
NEARLY_ONE = 1 - 1e-9


class ClientMatch:
    """One online match at a client, which keeps its prediction in step with the server's clock."""

    def __init__(self, start: StartMessage, games: Sequence[Spec]) -> None:
        self.start, self.own_seats = start, start.own_seats
        self.prediction = ClientPrediction(match := new_room_match(start.game, games))
        if len(start.names) != len(match.scores):
            raise BadInput("the server has named other seats than its game has")
        self.is_turn_based = match.rule_set.turn is not None
        self.turn: TurnMessage | None = None
        self.echo: EchoMessage | None = None
        self.awaits_echo = self.is_catching_up = False
        self._choice: SecretChoice | None = None
        self._games = games
        self._tick_rate = match.game.tick_rate
        self._position = 0.0
        """The game time that the client has reached, in ticks and a fraction of one."""
        self._move_type = Annotated[tuple[match.spec.command, ...], Meta(max_length=MAX_SEATS)]  # type: ignore[name-defined]

    @property
    def is_over(self) -> bool:
        return self.prediction.confirmed.outcome is not None

    @property
    def fraction(self) -> float:
        """The picture's progress from the last shown tick to the next, from 0 to just under 1."""
        return clamp(self._position - self.prediction.shown.ticks, 0, NEARLY_ONE)

    @property
    def info(self) -> MatchInfo:
        return MatchInfo(self.start.game.players, self.start.date, names=self.start.names)

    @property
    def file_name(self) -> str:
        """The replay's file name. A reload keeps it, so the whole replay replaces a partial one."""
        game = self.start.game
        return replays.new_name(game.game, f"{game.mode}-online", self.start.date, game.seed or 0)

    def replay(self) -> Replay:
        """Return the replay of the confirmed ticks, which is the same for every client."""
        return record(self.prediction.confirmed, self.info)

    def restart(self) -> None:
        """Go back to before the first tick, ready to receive the whole log again."""
        listener = self.prediction.listener
        self.prediction = ClientPrediction(new_room_match(self.start.game, self._games))
        self.prediction.listener, self.is_catching_up = listener, True

    def receive(self, ticks: TicksMessage) -> None:
        last = ticks.first_tick + sum(count for count, _ in ticks.runs)
        if ticks.first_tick != self.prediction.received_ticks or last > MAX_TICKS:
            raise BadInput("the server's log does not join up")
        moves = []
        for count, move in ticks.runs:
            moves += [messages.decode(move, self._move_type)] * count
        self.prediction.receive(moves, ticks.state_hash)

    def update(self, seconds: float, arrival_time: float, own_seats: Collection[int]) -> None:
        """Play a frame's ticks. A command sent now reaches the server at its `arrival_time`."""
        prediction, rate = self.prediction, self._tick_rate
        if self.turn and arrival_time > self.turn.ends_at:  # The server's bot finishes this turn.
            own_seats = set(own_seats) - set(self.turn.seats)
        if prediction.confirmed.is_secret and not self.is_catching_up:
            self._update_choice(seconds if arrival_time >= self.start.starts_at else 0, own_seats)
            return
        if self.is_catching_up or self._seconds_behind() > CATCH_UP_FROM_SECONDS:
            self._catch_up()
            return
        may_predict = bool(own_seats) and not self.is_turn_based
        prediction.reconcile(own_seats, may_predict)
        if arrival_time < self.start.starts_at:
            return
        if may_predict:
            error = arrival_time - self.start.starts_at - self._position / rate - seconds
            seconds += error * (1 if error > JUMP_SECONDS else min(1, DRIFT_PER_SECOND * seconds))
        else:
            late = max(0, self._seconds_behind() - BUFFER_SECONDS)
            seconds *= min(1, prediction.listener.pace()) * (1 + late)
        self._position += max(0, seconds) * rate
        while prediction.ticks + 1 <= self._position:
            if not prediction.play_tick(own_seats, may_predict):
                self._position = prediction.ticks + NEARLY_ONE

    def _seconds_behind(self) -> float:
        return float((self.prediction.received_ticks - self.prediction.ticks) / self._tick_rate)

    def _update_choice(self, seconds: float, own_seats: Collection[int]) -> None:
        """Play a frame of a secret choice, or finish the choice if the server has sent it."""
        prediction, echo, command = self.prediction, self.echo, self.prediction.shown.spec.command
        is_echo_for_now = echo is not None and echo.first_tick == prediction.confirmed.ticks
        if self._choice is None or is_echo_for_now:
            given = echo.commands if echo and is_echo_for_now else []
            checked = [(seat, cleaned(command, messages.decode(it, command))) for seat, it in given]
            self._choice = SecretChoice(prediction, checked)
            self._position, self.echo = prediction.shown.ticks, None if is_echo_for_now else echo
        if prediction.log:
            self._choice.finish()
            self._choice, self._position = None, prediction.ticks
            return
        if self.awaits_echo:  # A command given now would be missing from the echo.
            return
        before = int(self._position)
        self._position += min(seconds, JUMP_SECONDS) * self._tick_rate
        for _ in range(int(self._position) - before):
            self._choice.play_tick(own_seats)

    def _catch_up(self) -> None:
        self._choice = None
        prediction, deadline = self.prediction, time.perf_counter() + CATCH_UP_SECONDS_PER_FRAME
        while prediction.log and time.perf_counter() < deadline:
            prediction.fast_forward(TICKS_PER_CLOCK_READ)
        self.is_catching_up = bool(prediction.log)
        if not self.is_catching_up:
            prediction.reset()
            self._position = prediction.ticks
