"""Scheduling a tournament: which games are to be played, and who sits where in each."""

import functools
import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec

from tricade.core.errors import BadInput, quoted
from tricade.core.game import HUMAN, Bot
from tricade.core.match import Match
from tricade.isolation.limits import BotLimits, in_range
from tricade.isolation.seats import FoundBot, find_bot
from tricade.session import catalog
from tricade.session.lineup import seated, short_names

DEFAULT_MAX_TICKS = 1_000_000
MAX_GAMES = 1_000_000
PlayerT = TypeVar("PlayerT")


class TournamentPlayer(NamedTuple):
    name: str
    """The player's name as the user gave it, with a number if it was given twice."""
    bot: FoundBot
    short_name: str = ""
    """The player's name in replays."""


class Fixture(NamedTuple):
    """One scheduled game. It is plain data, since a new process has not loaded a game's folder."""

    game: str
    mode: str
    rules: bytes
    seed: int
    players: tuple[TournamentPlayer, ...]
    max_ticks: int
    challenge: str = ""
    """The id of the challenge that is played, if any."""
    limits: BotLimits = BotLimits(inline=True)
    is_trial: bool = False
    """Whether one bot alone is being tried, so that a file with no `play` is just bad input."""

    def new_match(self) -> Match:
        spec, rules = _load_game(self.game, self.mode, self.rules)
        return Match(spec, self.mode, rules, self.seed)


def schedule(
    game: catalog.PathLike,
    players: Sequence[catalog.PathLike | Bot],
    mode: str | None = None,
    seed: int = 0,
    *,
    games: int = 1,
    max_ticks: int = DEFAULT_MAX_TICKS,
    levels: catalog.PathLike | None = None,
    **options: object,
) -> list[Fixture]:
    """List a tournament's games: every pairing plays each of `games` seeds from every seat."""
    if isinstance(players, str):
        raise BadInput(f"players must be a list of names, not {quoted(players)}")
    match = catalog.new_match(game, mode, seed, levels=levels, **options)
    named = [catalog.as_player(who) for who in players]
    return fixtures(match, named, games, max_ticks, every_seat=True)


def fixtures(
    first: Match,
    named: Sequence[catalog.Player],
    seeds: int,
    max_ticks: int,
    *,
    every_seat: bool,
) -> list[Fixture]:
    """List games like `first`, from its seed on. Unless `every_seat`, the players sit as named."""
    seats = len(first.scores)
    if len(named) > seats and not every_seat:
        raise BadInput(
            f"{len(named)} players were named, but these rules of {first.spec.name} seat {seats};"
            " --tournament lets them take turns"
        )
    players = _players(first, [*seated(first, named[:seats], "best"), *named[seats:]])
    played = checked_seeds(first.seed, seeds, max_ticks)
    games = round_robin(players, seats, played) if every_seat else [(players, n) for n in played]
    where = catalog.source_of(first.spec)
    rules = msgspec.msgpack.encode(first.rules)
    return [
        Fixture(where, first.mode, rules, seed, seating, max_ticks, is_trial=len(named) < 2)
        for seating, seed in games
    ]


def round_robin(
    players: Sequence[PlayerT], size: int, seeds: range, max_games: int = MAX_GAMES
) -> list[tuple[tuple[PlayerT, ...], int]]:
    """List each game's seating and seed: every group of `size` plays each seed from every seat.

    The games go seed by seed, so that the standings of an unfinished run are fair to everyone.
    """
    check_total(len(seeds) * math.comb(len(players), size) * size, max_games)
    groups = itertools.combinations(players, size)
    seatings = [group[shift:] + group[:shift] for group in groups for shift in range(size)]
    return [(seating, seed) for seed in seeds for seating in seatings]


def check_total(games: int, max_games: int) -> None:
    if games > max_games:
        raise BadInput(
            f"that makes {games:,} games, past the limit of {max_games:,}; lower --games"
        )


def checked_seeds(first: int, count: int, max_ticks: int) -> range:
    """Return the seeds of a run, once its length and its limit of ticks have been checked."""
    in_range("the number of games", count, 1, MAX_GAMES)
    if first + count - 1 > catalog.MAX_SEED:
        raise BadInput(f"the last game's seed would be past the highest, {catalog.MAX_SEED}")
    if max_ticks < 1:
        raise BadInput(f"the limit of ticks must be 1 or more, not {quoted(max_ticks)}")
    return range(first, first + count)


def _players(first: Match, named: Sequence[catalog.Player]) -> tuple[TournamentPlayer, ...]:
    players, names = [], [catalog.name_of(who) for who in named]
    short = short_names(named)
    for place, (who, name) in enumerate(zip(named, names, strict=True)):
        if who == HUMAN:
            raise BadInput("a human needs a window: use `tricade play`, or name a bot")
        earlier = names[:place].count(name)
        name = f"{name} ({earlier + 1})" if earlier else name
        players.append(TournamentPlayer(name, find_bot(first, who), short[place]))
    return tuple(players)


@functools.lru_cache(maxsize=8)
def _load_game(game: str, mode: str, rules: bytes) -> tuple[catalog.Spec, Any]:
    spec = catalog.find_game(game)
    return spec, msgspec.msgpack.decode(rules, type=type(spec.mode(mode).rules))
