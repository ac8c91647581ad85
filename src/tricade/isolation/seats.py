"""Choosing the kind of seat for a user's bot: which file it is, and which process it runs in."""

import contextlib
import math
import sys

from tricade.core.errors import BadInput
from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.bot_runner import BotRunner
from tricade.isolation.limits import LOAD_SECONDS, BotLimits
from tricade.isolation.locating import locate
from tricade.isolation.program_runner import ProgramRunner
from tricade.isolation.programs import BotFiles
from tricade.isolation.python_runner import InlineBotRunner, SubprocessBotRunner
from tricade.session import catalog
from tricade.session.lineup import Lineup
from tricade.session.seats import BotError, BotSeat, Seat

FRAME_TIMEOUT_SECONDS = 0.01
"""How long a frame waits for a bot's command, before it is drawn without that tick."""
TRIAL_LIMITS = BotLimits(LOAD_SECONDS, LOAD_SECONDS, log_bytes=1 << 20)

FoundBot = catalog.Player | BotFiles
"""A built-in bot's name, a function, or the files of a user's bot."""


def find_bot(match: Match, player: catalog.Player) -> FoundBot:
    """Find a player's files, if it has any. Of several that could be the bot, try each in turn."""
    candidates = locate(match.spec, player)
    if len(candidates) < 2:
        return candidates[0] if candidates else player
    seat = next(iter(match.acting), 0)
    works = (it for it in candidates if not trial(isolated_seat(match, seat, it, "", TRIAL_LIMITS)))
    chosen = next(works, candidates[0])
    names = ", ".join(it.main.name for it in candidates)
    print(
        escaped(f"{player}: playing {chosen.main.name}, the first that loads of {names}"),
        file=sys.stderr,
    )
    return chosen


def trial(runner: BotRunner) -> BotError | None:
    """Let a bot load and choose one command, and close its seat. Return its error, if any."""
    with contextlib.closing(runner):
        try:
            runner.load()
            runner.command(runner.match)
        except BotError as error:
            return error
    return None


def isolated_seat(
    match: Match, number: int, bot: FoundBot, name: str, limits: BotLimits
) -> BotRunner:
    """Make a seat whose bot sees only its own copy of the game, and is held to these limits."""
    if not isinstance(bot, BotFiles):
        return InlineBotRunner(match, number, name, bot)
    if not bot.is_python:
        return ProgramRunner(match, number, name, limits, bot)
    if limits.inline:
        return InlineBotRunner(match, number, name, str(bot.main))
    return SubprocessBotRunner(match, number, name, limits, bot)


def live_seat(
    match: Match,
    number: int,
    player: catalog.Player,
    inline: bool = False,
    timeout: float = FRAME_TIMEOUT_SECONDS,
) -> Seat:
    """Make a bot's seat in a window or a room. A file gets its own process, unless `inline`."""
    bot = find_bot(match, player)
    if not isinstance(bot, BotFiles):
        return BotSeat(match, number, player)
    runner = isolated_seat(match, number, bot, catalog.name_of(player), BotLimits(inline=inline))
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
