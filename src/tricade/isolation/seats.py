"""Choosing the kind of seat for a user's bot: which process it runs in, and what it is shown."""

import math

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.isolation import programs
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import BotLimits
from tricade.isolation.program_runner import ProgramRunner
from tricade.isolation.python_runner import InlineBotRunner, SubprocessBotRunner
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError, BotSeat, Seat

FRAME_TIMEOUT_SECONDS = 0.01
"""How long a frame waits for a bot's command, before it is drawn without that tick."""


def isolated_seat(
    match: Match, number: int, player: catalog.Player, name: str, limits: BotLimits
) -> BotRunner:
    """Make a seat whose bot sees only its own copy of the game, and is held to these limits."""
    file = programs.file_of(match.spec, player)
    if file and not catalog.is_bot_file(str(file)):
        return ProgramRunner(match, number, name, limits, file)
    if file and not limits.inline:
        return SubprocessBotRunner(match, number, name, limits, file)
    return InlineBotRunner(match, number, name, str(file) if file else player)


def live_seat(
    match: Match,
    number: int,
    player: catalog.Player,
    inline: bool = False,
    timeout: float = FRAME_TIMEOUT_SECONDS,
) -> Seat:
    """Make a bot's seat in a window or a room. A file gets its own process, unless `inline`."""
    file, name = programs.file_of(match.spec, player), catalog.name_of(player)
    if file is None or (inline and catalog.is_bot_file(str(file))):
        seat = BotSeat(match, number, str(file) if file else player)
        seat.name = name
        return seat
    runner = isolated_seat(match, number, player, name, BotLimits())
    runner.timeout = timeout
    return runner


def check_bots(lineup: Lineup) -> None:
    """Raise an error if any bot cannot be loaded, and then close all the seats."""
    try:
        lineup.load()
        for seat in lineup.seats:  # A program shows that it has loaded only by answering.
            if isinstance(seat, ProgramRunner) and seat.number in lineup.match.acting:
                seat.timeout = math.inf
                seat.command(lineup.match)
    except BotError as error:
        raise (BadInput(error.bad_input) if error.bad_input else error) from None
    finally:
        lineup.close()
