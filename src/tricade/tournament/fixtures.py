"""Which games are to be played, and who sits where in each."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from tricade.core.errors import BadInput, quoted
from tricade.core.game import HUMAN, Bot
from tricade.core.match import Match
from tricade.isolation import programs
from tricade.isolation.limits import Limits
from tricade.session import catalog
from tricade.session.lineup import seated, short_names

USUAL_MAX_TICKS = 1_000_000
MAX_GAMES = 1_000_000


class Player(NamedTuple):
    name: str
    """As the user gave it, with a number if it was given twice."""
    bot: catalog.Player
    """A bot's name, a file's full path, or a function."""
    short_name: str = ""
    """For replays."""


class Fixture(NamedTuple):
    """One game to be played. It is plain data, for a new process has not loaded a game's folder."""

    game: str
    mode: str
    rules: bytes
    seed: int
    players: tuple[Player, ...]
    max_ticks: int
    challenge: str = ""
    """The id of the one whose rules these are, if any."""
    limits: Limits = Limits(inline=True)
    is_trial: bool = False
    """Whether one bot alone is being tried, so that a file with no `play` is just bad input."""

    def new_match(self) -> Match:
        spec, rules = _unpacked(self.game, self.mode, self.rules)
        return Match(spec, self.mode, rules, self.seed)


def schedule(
    game: catalog.PathLike,
    players: Sequence[catalog.PathLike | Bot],
    mode: str | None = None,
    seed: int = 0,
    *,
    games: int = 1,
    max_ticks: int = USUAL_MAX_TICKS,
    levels: catalog.PathLike | None = None,
    **options: object,
) -> list[Fixture]:
    """A tournament over `games` seeds: every pairing plays each seed from every seat."""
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
    """Games like `first`, from its seed on. Unless `every_seat`, the players sit as named."""
    seats = len(first.scores)
    if len(named) > seats and not every_seat:
        raise BadInput(
            f"{len(named)} players were named, but these rules of {first.spec.name} seat {seats};"
            " --tournament lets them take turns"
        )
    players = _players(first.spec, [*seated(first, named[:seats], "best", "best"), *named[seats:]])
    total = seeds * (math.comb(len(players), seats) * seats if every_seat else 1)
    check_length(first.seed, seeds, total, max_ticks)

    where = catalog.source_of(first.spec)
    rules = msgspec.msgpack.encode(first.rules)
    seatings = list(_seatings(players, seats)) if every_seat else [players]
    return [
        Fixture(where, first.mode, rules, seed, seating, max_ticks, is_trial=len(named) < 2)
        for seed in range(first.seed, first.seed + seeds)
        for seating in seatings
    ]


def check_length(seed: int, seeds: int, games: int, max_ticks: int) -> None:
    if not 1 <= games <= MAX_GAMES:
        raise BadInput(f"the number of games must be from 1 to {MAX_GAMES:,}, not {quoted(games)}")
    if seed + seeds - 1 > catalog.MAX_SEED:
        raise BadInput(f"the last game's seed would be past the highest, {catalog.MAX_SEED}")
    if max_ticks < 1:
        raise BadInput(f"the limit of ticks must be 1 or more, not {quoted(max_ticks)}")


def _players(spec: catalog.Spec, named: Sequence[catalog.Player]) -> tuple[Player, ...]:
    players, names = [], [catalog.name_of(who) for who in named]
    short = short_names(named)
    for place, (who, name) in enumerate(zip(named, names, strict=True)):
        if who == HUMAN:
            raise BadInput("a human needs a window: use `tricade play`, or name a bot")
        file = programs.file_of(spec, who)  # A full path, in case a bot changes the working folder.
        earlier = names[:place].count(name)
        name = f"{name} ({earlier + 1})" if earlier else name
        players.append(Player(name, str(file) if file else who, short[place]))
    return tuple(players)


def _seatings(players: Sequence[Player], seats: int) -> Iterator[tuple[Player, ...]]:
    for group in itertools.combinations(players, seats):
        for shift in range(seats):
            yield group[shift:] + group[:shift]


@functools.lru_cache(maxsize=8)
def _unpacked(game: str, mode: str, rules: bytes) -> tuple[catalog.Spec, Any]:
    spec = catalog.find_game(game)
    return spec, msgspec.msgpack.decode(rules, type=type(spec.mode(mode).rules))
