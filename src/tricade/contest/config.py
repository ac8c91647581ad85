"""What is played, and who meets whom. No game depends on who else has entered."""

from collections.abc import Sequence
from typing import NamedTuple

from tricade.contest.entries import Files
from tricade.isolation.limits import BotLimits
from tricade.tournament.fixtures import round_robin

MAX_GAMES = 200_000


class ContestConfig(NamedTuple):
    game: str
    """A built-in game's name, or that of the folder whose files follow."""
    game_files: Files
    mode: str
    rules: bytes
    seats: int
    seeds: range
    max_ticks: int
    limits: BotLimits

    @property
    def is_solo(self) -> bool:
        return self.seats == 1


class Pairing(NamedTuple):
    """One game. In any further seats sit our own bots, so a forfeit touches no third entry."""

    entries: tuple[str, ...]
    """Their slugs, by seat."""
    seed: int

    @property
    def key(self) -> str:
        return f"{'-v-'.join(self.entries)}-seed{self.seed}"


def schedule(terms: ContestConfig, slugs: Sequence[str]) -> list[Pairing]:
    """List a contest's games. Entries meet two at a time, however many seats a game has."""
    games = round_robin(slugs, min(terms.seats, 2), terms.seeds, MAX_GAMES)
    return [Pairing(seating, seed) for seating, seed in games]
