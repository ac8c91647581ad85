"""The seats of a match, and the one loop that asks them for commands and plays each tick."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

from tricade.core.errors import BadInput, GameMistake
from tricade.core.game import HUMAN, Bot, Event
from tricade.core.match import Match
from tricade.session import catalog
from tricade.session.seats import NOT_YET, BotError, BotSeat, NewSeat, Seat

PlayerT = TypeVar("PlayerT", bound=catalog.Player)
MAX_NAME_LENGTH = 200


class Lineup:
    """All the seats of one match. A window, a referee and a server all play through `step`."""

    def __init__(self, match: Match, seats: Iterable[Seat]) -> None:
        self.match = match
        self.seats = list(seats)
        self.errors: list[BotError] = []
        """The forfeits so far. Several bots can fail in one tick."""
        self.tick_seconds = 0.0
        """How long the last tick took to play, without the seats' own thinking."""
        self._answers: dict[int, Any] = {}

    @classmethod
    def of(
        cls, match: Match, players: Sequence[catalog.Player], new_seat: NewSeat = BotSeat
    ) -> "Lineup":
        """Seat these players in order. A person's seat is idle until a window takes it over."""
        seats = (
            Seat(number, HUMAN) if who == HUMAN else new_seat(match, number, who)
            for number, who in enumerate(players)
        )
        return cls(match, seats)

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, as replays and screens show them."""
        return short_names(self.players)

    @property
    def built_in_bots(self) -> dict[int, Bot] | None:
        """The bots by seat, for a snapshot. None if any code is a user's, which is never stored."""
        ours = {s.number: s.bot for s in self.seats if isinstance(s, BotSeat) and s.is_built_in}
        others = [seat for seat in self.seats if seat.number not in ours and seat.name != HUMAN]
        return ours if self.match.spec.name in catalog.BUILT_IN and not others else None

    def restore_bots(self, bots: Mapping[int, Bot]) -> None:
        """Put back the bots of a snapshot, with all that they remembered."""
        for seat in self.seats:
            if isinstance(seat, BotSeat):
                seat.bot = bots.get(seat.number, seat.bot)

    def load(self) -> None:
        self._for_each(self.seats, lambda seat: seat.load())

    def step(self) -> list[Event] | None:
        """Play a tick and return its events, or NOT_YET while an acting seat has not answered."""
        match = self.match
        self._for_each([self.seats[number] for number in match.acting], self._ask)
        if any(command is NOT_YET for command in self._answers.values()):
            return NOT_YET
        commands, self._answers, started = self._answers, {}, perf_counter()
        events = match.step(commands)
        self.tick_seconds = perf_counter() - started
        if events is NOT_YET:
            raise GameMistake.of(match.game.step, "step must end by returning a list of events")
        return events

    def finish(self) -> None:
        failed = [error.seat for error in self.errors]
        others = [seat for seat in self.seats if seat.number not in failed]
        self._for_each(others, lambda seat: seat.finish())

    def close(self) -> None:
        for seat in self.seats:
            seat.close()

    def _ask(self, seat: Seat) -> None:
        if self._answers.get(seat.number) is NOT_YET:  # A seat answers only once in a tick.
            self._answers[seat.number] = seat.command(self.match)

    def _for_each(self, seats: Iterable[Seat], call: Callable[[Seat], None]) -> None:
        """Call every seat before raising an error, so that of two broken bots neither wins."""
        for seat in seats:
            try:
                call(seat)
            except BotError as error:
                self.errors.append(error)
        if self.errors:
            raise self.errors[0]


def stand_in(match: Match) -> str:
    """Return the name of the built-in bot that plays for a player who is not there."""
    rival = match.spec.modes[match.mode].rival
    return rival if rival != HUMAN else "normal" if "normal" in match.spec.bots else "best"


def short_names(players: Sequence[catalog.Player]) -> tuple[str, ...]:
    """Return the players' names. A file keeps only the folders that tell it from the others."""
    paths = [Path(catalog.name_of(who)).parts for who in players]
    names = []
    for parts in paths:
        kept = 1
        while any(other != parts and other[-kept:] == parts[-kept:] for other in paths):
            kept += 1
        names.append("/".join(parts[-kept:]).encode(errors="replace").decode()[-MAX_NAME_LENGTH:])
    return tuple(names)


def seated(match: Match, named: Sequence[PlayerT], default: str = "") -> list[PlayerT | str]:
    """Return a player for every seat: those who were named, in order, and then `default`.

    With no `default`, a person has the first seat and the mode's rival has the others.
    """
    seats = len(match.scores)
    if len(named) > seats:
        raise BadInput(
            f"{len(named)} players were named, but these rules of {match.spec.name} seat {seats};"
            " `tricade games` lists its modes and options"
        )
    defaults = [HUMAN, *[match.spec.modes[match.mode].rival] * (seats - 1)]
    return [*named, *(default or who for who in defaults[len(named) :])]


def built_in_only(spec: catalog.Spec, names: Sequence[str]) -> list[str]:
    """Replace each user's bot with `best`, since continuing a replay must never load a file."""
    return [name if name == HUMAN or name in spec.bots else "best" for name in names]
