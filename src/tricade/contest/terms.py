"""What is played, and who meets whom. No game depends on who else has entered."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from tricade.contest.entries import Files
from tricade.core.errors import BadInput
from tricade.isolation.limits import Limits

MAX_GAMES = 200_000


class Terms(NamedTuple):
    game: str
    """A built-in game's name, or that of the folder whose files follow."""
    game_files: Files
    mode: str
    rules: bytes
    seats: int
    seeds: range
    max_ticks: int
    limits: Limits

    @property
    def is_solo(self) -> bool:
        return self.seats == 1


class Bout(NamedTuple):
    """One game. In any further seats sit our own bots, so a forfeit touches no third entry."""

    entries: tuple[str, ...]
    """Their slugs, by seat."""
    seed: int

    @property
    def key(self) -> str:
        return f"{'-v-'.join(self.entries)}-seed{self.seed}"


def schedule(terms: Terms, slugs: Sequence[str]) -> list[Bout]:
    """A whole round robin for each seed in turn, so that standings so far are fair to all."""
    if terms.is_solo:
        seatings: list[tuple[str, ...]] = [(slug,) for slug in slugs]
    else:
        pairs = itertools.combinations(slugs, 2)
        seatings = [seating for pair in pairs for seating in (pair, pair[::-1])]
    if (total := len(seatings) * len(terms.seeds)) > MAX_GAMES:
        raise BadInput(
            f"that makes {total:,} games, past the limit of {MAX_GAMES:,}; lower --games"
        )
    return [Bout(seating, seed) for seed in terms.seeds for seating in seatings]
