"""Who sits in each seat of a match: a person, a built-in bot, or a user's own."""

import os
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, TypeVar

from tricade.core.commands import cleaned
from tricade.core.errors import BadInput
from tricade.core.game import HUMAN, Bot
from tricade.core.match import Match
from tricade.core.playback import Playback
from tricade.core.replay import Occasion, record
from tricade.core.text import escaped
from tricade.session import catalog

PlayerT = TypeVar("PlayerT", bound=catalog.Player)
LONGEST_NAME = 200


class BotFailed(Exception):
    """A user's bot raised, or returned no command. The message holds its own traceback."""

    def __init__(self, summary: str, seat: int = 0, trace: str = "", what: str = "") -> None:
        super().__init__(trace + summary)
        self.summary = summary
        self.seat = seat
        self.trace = trace
        self.what = what
        """The end of the summary, without the bot's name and place."""
        self.bad_input = ""
        """The message for a file that is no bot at all."""


def whereabouts(name: str, match: Match, seat: int) -> str:
    return escaped(f"{name} (seat {seat}, seed {match.seed}, tick {match.ticks})")


def failure(name: str, match: Match, seat: int, what: str, trace: str = "") -> BotFailed:
    return BotFailed(
        f"{whereabouts(name, match, seat)} {escaped(what)}", seat, trace, escaped(what)
    )


class Lineup:
    def __init__(self, match: Match, players: Sequence[catalog.Player]) -> None:
        self._spec = match.spec
        self.players = [catalog.name_of(who) for who in players]
        self._files = [seat for seat, who in enumerate(players) if catalog.is_bot_file(who)]
        self.bots: dict[int, Bot] = {
            seat: self._new_bot(match, seat, who)
            for seat, who in enumerate(players)
            if who != HUMAN
        }
        self.users_seats = [seat for seat in self.bots if is_users(match.spec, players[seat])]

    @property
    def names(self) -> tuple[str, ...]:
        """The players as replays and screens name them."""
        return short_names(self.players)

    @property
    def built_in_bots(self) -> dict[int, Bot] | None:
        """Its bots by seat, if the game and all of them are ours. A user's code is never stored."""
        spec, bots = self._spec, [who for who in self.players if who != HUMAN]
        is_ours = spec.name in catalog.BUILT_IN and not any(is_users(spec, who) for who in bots)
        return self.bots if is_ours and not self.users_seats else None

    def command(self, match: Match, seat: int) -> Any:
        """What the bot in this seat does now. This method is a `Seat`."""
        bot = self.bots[seat]
        if seat not in self.users_seats:
            return bot(match.game, seat)
        try:
            answer = bot(match.game, seat)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # noqa: BLE001 (the user's code, which may even exit)
            raise self.failure(match, seat, "raised an error", users_traceback(error)) from None
        try:
            return cleaned(match.spec.command, answer)
        except BadInput as error:
            raise self.failure(match, seat, f"returned no valid command: {error}") from None

    def remind_files(self, match: Match) -> None:
        """A copy of a bot file starts afresh. Have it think through the game so far."""
        if self._files:
            playback = Playback(record(match, Occasion(self.names)))
            while not playback.finished:
                for seat in playback.match.acting:
                    if seat in self._files:
                        self.command(playback.match, seat)
                playback.step()

    def load(self) -> None:
        """Start any bots that are slow to start."""

    def awaited(self) -> int | None:
        """The seat of a bot that has long held up the game, if any can."""
        return None

    def close(self) -> None:
        """When its game is over."""

    def failure(self, match: Match, seat: int, what: str, trace: str = "") -> BotFailed:
        return failure(self.players[seat], match, seat, what, trace)

    def _new_bot(self, match: Match, seat: int, who: catalog.Player) -> Bot:
        seed = catalog.seat_seed(match.seed, seat)
        try:
            return catalog.find_bot(match.spec, who, seed)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, BadInput) and not _users_frames(error):
                raise  # A wrong name, or a file with no `play`.
            raise self.failure(match, seat, "could not be loaded", users_traceback(error)) from None


NewLineup = Callable[[Match, Sequence[catalog.Player]], Lineup]


def is_users(spec: catalog.Spec, who: catalog.Player) -> bool:
    """Whether a bot is the user's own code."""
    return not (spec.name in catalog.BUILT_IN and isinstance(who, str) and who in spec.bots)


def short_names(players: Sequence[catalog.Player]) -> tuple[str, ...]:
    """A file keeps only as much of its folder as tells it from the others."""
    paths = [Path(catalog.name_of(who)).parts for who in players]
    names = []
    for parts in paths:
        kept = 1
        while any(other != parts and other[-kept:] == parts[-kept:] for other in paths):
            kept += 1
        names.append("/".join(parts[-kept:]).encode(errors="replace").decode()[-LONGEST_NAME:])
    return tuple(names)


def seated(match: Match, named: Sequence[PlayerT], first: str, others: str) -> list[PlayerT | str]:
    """A player for every seat: those who were named, in order, and then the defaults."""
    seats = len(match.scores)
    if len(named) > seats:
        raise BadInput(
            f"{len(named)} players were named, but these rules of {match.spec.name} seat {seats};"
            " `tricade games` lists its modes and options"
        )
    return [*named, *[first, *[others] * (seats - 1)][len(named) :]]


def built_in_only(spec: catalog.Spec, names: Sequence[str]) -> list[str]:
    """The players for going on with a replay. It must never load a file, so `best` stands in."""
    return [name if name == HUMAN or name in spec.bots else "best" for name in names]


def users_traceback(error: BaseException) -> str:
    """A traceback that starts in the user's code, without the arcade's frames above it."""
    text = "".join(traceback.format_exception(type(error), error, _users_frames(error)))
    return "\n".join(escaped(line.expandtabs()) for line in text.split("\n"))


def _users_frames(error: BaseException) -> TracebackType | None:
    ours = f"{Path(__file__).parent.parent}{os.sep}"
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith((ours, "<frozen")):
        frames = frames.tb_next
    return frames
