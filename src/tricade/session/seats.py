"""Seats, each the source of one player's commands: a person, a bot, a program or a client."""

import contextlib
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from types import TracebackType
from typing import Any

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.game import Bot
from tricade.core.match import Match
from tricade.core.text import escaped, escaped_lines
from tricade.session import catalog, mistakes

MAX_CAUSE_LENGTH = 160
HINT = "Hint: "
NOT_YET = None
"""The answer of a seat whose command is not ready. The seat is asked again later."""


class BotError(Exception):
    """A user's bot has forfeited: it raised an error, broke a limit or gave no valid command."""

    def __init__(self, summary: str, seat: int = 0, trace: str = "", what: str = "") -> None:
        super().__init__(trace + summary)
        self.summary = summary
        self.seat = seat
        self.trace = trace
        self.what = what
        """What the bot did wrong: the end of the summary, without the bot's name and seat."""
        self.bad_input = ""
        """The message to show for a file that is no bot at all."""


class BotMistake(Exception):
    """What a user's bot did wrong, from code that does not know its seat. See `Seat.error`."""

    def __init__(self, what: str, trace: str = "") -> None:
        super().__init__(what)
        self.what, self.trace = what, trace


@dataclass(slots=True)
class ThinkingTime:
    """The real time that a bot took to choose its commands, in seconds."""

    calls: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, seconds: float) -> None:
        self.calls += 1
        self.seconds += seconds
        self.longest = max(self.longest, seconds)


class Seat:
    """The source of one player's commands. This base class always gives the idle command."""

    def __init__(self, number: int, name: str) -> None:
        self.number, self.name = number, name
        self.thinking = ThinkingTime()

    @property
    def is_late(self) -> bool:
        """Whether the game has waited so long for this seat that the screen should say so."""
        return False

    def load(self) -> None:
        """Start up before the game, so that a broken bot is found even if its turn never comes."""

    def command(self, match: Match) -> Any:
        """Return the command for the coming tick, or NOT_YET."""
        return match.spec.command()

    def finish(self) -> None:
        """Check, once the game is over, that a bot has kept to its limits."""

    def close(self) -> None:
        """Release what the seat holds, such as a bot's process."""

    def describe(self, match: Match) -> str:
        """Return the player's name, with the seat, seed and tick that reproduce this moment."""
        return escaped(f"{self.name} (seat {self.number}, seed {match.seed}, tick {match.ticks})")

    def error(self, match: Match, what: str, trace: str = "") -> BotError:
        what = escaped(what)
        return BotError(f"{self.describe(match)} {what}", self.number, trace, what)


NewSeat = Callable[[Match, int, catalog.Player], Seat]
"""A function that makes the seat of a bot, from the match, the seat's number and the player."""


class BotSeat(Seat):
    """The seat of a bot that runs in this process, and reads the game itself, not a copy."""

    def __init__(self, match: Match, number: int, player: catalog.Player, salt: int = 0) -> None:
        """Load the bot. A `salt` gives it other random numbers than the match's seed alone."""
        super().__init__(number, catalog.name_of(player))
        self.is_built_in = catalog.is_built_in_bot(match.spec, player)
        seed = catalog.bot_seed(match.spec, player, match.seed + salt, number)
        try:
            self.bot = load_guarded(match.spec, player, seed)
        except BotMistake as mistake:
            raise self.error(match, mistake.what, mistake.trace) from None

    def command(self, match: Match) -> Any:
        started = perf_counter()
        if self.is_built_in:
            command = self.bot(match.game, self.number)
        else:
            try:
                seen_by = match.rule_set.seen_by
                game = seen_by(match.game, self.number) if seen_by else match.game
                command = ask_guarded(match.spec, self.bot, game, self.number)
            except BotMistake as mistake:
                raise self.error(match, mistake.what, mistake.trace) from None
        self.thinking.add(perf_counter() - started)
        return command


def load_guarded(spec: catalog.Spec, player: catalog.Player, seed: int) -> Bot:
    """Load a bot. Raise BotMistake if its code fails, and BadInput if it is no bot at all."""
    try:
        return catalog.find_bot(spec, player, seed)
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if isinstance(error, BadInput) and not _users_frames(error):
            raise  # A wrong name, or a file with no `play`.
        raise BotMistake("could not be loaded", users_traceback(error)) from None


def ask_guarded(spec: catalog.Spec, bot: Bot, game: Any, seat: int) -> Any:
    """Return a user's bot's command, or raise BotMistake."""
    try:
        answer = bot(game, seat)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # noqa: BLE001 (the user's code, which may even exit)
        raise BotMistake("raised an error", users_traceback(error)) from None
    try:
        return cleaned(spec.command, answer)
    except BadInput as error:
        hint = mistakes.hint_for_answer(answer, spec.command)
        raise BotMistake(f"returned no valid command: {error}; {hint}".removesuffix("; ")) from None


def summary_of(what: str, trace: str) -> str:
    """Return what a bot did wrong, followed by the end of its traceback."""
    cause = "; ".join(line.removeprefix(HINT)[:MAX_CAUSE_LENGTH] for line in last_lines(trace))
    return f"{what}: {cause}" if cause else what


def last_lines(trace: str) -> list[str]:
    """Return the line of a traceback that names the error, and the hint after it, if any."""
    lines = trace.strip().splitlines()
    return lines[-2:] if lines and lines[-1].startswith(HINT) else lines[-1:]


def users_traceback(error: BaseException) -> str:
    """Format a traceback from the user's own code on, and end it with a hint if we have one."""
    lines = traceback.format_exception(type(error), error, _users_frames(error))
    with contextlib.suppress(Exception):  # A hint looks at the user's objects, which may raise.
        if (hint := mistakes.hint_for(error, mistakes.bots_frame(error))) not in ("", str(error)):
            lines.append(f"{HINT}{escaped(hint[: mistakes.MAX_CAUSE_LENGTH])}\n")
    return escaped_lines("".join(lines))


def _users_frames(error: BaseException) -> TracebackType | None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(
        (mistakes.OUR_FOLDER, "<frozen")
    ):
        frames = frames.tb_next
    return frames
