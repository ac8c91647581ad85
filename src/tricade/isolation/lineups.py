"""Seating users' bots apart: for a referee, and in a window or a room."""

from collections.abc import Sequence
from time import perf_counter
from typing import Any

from tricade.core.errors import BadInput
from tricade.core.game import HUMAN
from tricade.core.match import Match
from tricade.isolation import programs
from tricade.isolation.contender import Contender
from tricade.isolation.limits import Limits
from tricade.isolation.program_bot import ProgramBot
from tricade.isolation.python_bot import HostedBot, InlineBot
from tricade.session import catalog
from tricade.session.lineup import BotFailed, Lineup

PATIENCE_SECONDS = 0.01
"""A frame waits so long for a bot. Then it is drawn without that tick."""
SLOW_SECONDS = 3


def new_contender(
    match: Match, seat: int, who: catalog.Player, name: str, limits: Limits
) -> Contender:
    file = programs.file_of(match.spec, who)
    if file and not catalog.is_bot_file(str(file)):
        return ProgramBot(match, seat, name, limits, file)
    if file and not limits.inline:
        return HostedBot(match, seat, name, limits, file)
    return InlineBot(match, seat, name, str(file) if file else who)


class LineupApart(Lineup):
    """Its files and programs have processes of their own, and may answer NOT_YET."""

    def __init__(
        self,
        match: Match,
        players: Sequence[catalog.Player],
        inline: bool = False,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        self._patience = patience
        self._contenders: dict[int, Contender] = {}
        here = list(players)
        for seat, who in enumerate(players):
            file = None if who == HUMAN else programs.file_of(match.spec, who)
            if file and inline and catalog.is_bot_file(str(file)):
                here[seat] = str(file)
            elif file:
                self._contenders[seat] = new_contender(match, seat, who, str(who), Limits())
                here[seat] = HUMAN
        super().__init__(match, here)
        self.players = [catalog.name_of(who) for who in players]

    @property
    def programs(self) -> dict[int, Contender]:
        return {n: each for n, each in self._contenders.items() if isinstance(each, ProgramBot)}

    def load(self) -> None:
        for contender in self._contenders.values():
            contender.load()

    def command(self, match: Match, seat: int) -> Any:
        if contender := self._contenders.get(seat):
            contender.match = match  # In a room it is replaced when a guess was wrong.
            return contender.command(self._patience)
        return super().command(match, seat)

    def awaited(self) -> int | None:
        for seat, contender in self._contenders.items():
            if contender.asked_at and perf_counter() > contender.asked_at + SLOW_SECONDS:
                return seat
        return None

    def close(self) -> None:
        for contender in self._contenders.values():
            contender.close()


def try_out(match: Match, lineup: LineupApart) -> None:
    """Raises if one of its bots cannot be loaded. A program shows that only by answering."""
    try:
        lineup.load()
        for seat in (seat for seat in match.acting if seat in lineup.programs):
            lineup.programs[seat].command()
    except BotFailed as failed:
        raise (BadInput(failed.bad_input) if failed.bad_input else failed) from None
    finally:
        lineup.close()
