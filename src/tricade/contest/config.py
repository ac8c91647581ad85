"""A contest's settings and its schedule. No game depends on who else has entered."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tricade.core.match import Match
from tricade.core.text import escaped
from tricade.isolation.limits import BotLimits, in_range, time_limits
from tricade.session import catalog
from tricade.storage.files import MEGABYTE, Files
from tricade.tournament.fixtures import round_robin

MAX_GAMES = 200_000
MIN_MEMORY_MB, MAX_MEMORY_MB = 128, 1024 * 1024


class ContestConfig(NamedTuple):
    title: str
    rules_text: str
    """The mode and the chosen options in words, for the pages."""
    game: str
    """A built-in game's name, or the name of the folder that `game_files` came from."""
    game_files: Files
    mode: str
    rules: bytes
    level_file: str | None
    seats: int
    seeds: range
    max_ticks: int
    limits: BotLimits


class Pairing(NamedTuple):
    """One game's entries, by seat, and its seed.

    Built-in bots take any further seats, so that a forfeit never touches a third entry.
    """

    slugs: tuple[str, ...]
    seed: int

    @property
    def key(self) -> str:
        return f"{'-v-'.join(self.slugs)}-seed{self.seed}"


def first_match(
    game: str, mode: str | None, options: Mapping[str, str], levels: str | None, seed: int
) -> tuple[Match, str]:
    """Return a contest's first match, and its rules in words.

    The game's own options for contests apply, unless another mode or a level file is named.
    """
    spec = catalog.find_game(game)
    default_mode = spec.contest.mode or spec.default_mode
    is_default = mode in (None, default_mode) and not levels
    chosen = {**spec.contest.options, **options} if is_default else options
    mode, rules = catalog.choose_rules(spec, default_mode if is_default else mode, chosen, levels)
    words = [spec.modes[mode].title, *(f"{name}={value}" for name, value in chosen.items())]
    return Match(spec, mode, rules, catalog.choose_seed(seed)), escaped(", ".join(words))


def entry_limits(move_ms: int, memory_mb: int) -> BotLimits:
    memory_bytes = in_range("--memory-mb", memory_mb, MIN_MEMORY_MB, MAX_MEMORY_MB) * MEGABYTE
    return dataclasses.replace(
        time_limits(move_ms), memory_bytes=memory_bytes, log_bytes=MEGABYTE, in_own_folder=True
    )


def schedule(config: ContestConfig, slugs: Sequence[str]) -> list[Pairing]:
    """List a contest's games. Entries meet two at a time, however many seats a game has."""
    games = round_robin(slugs, min(config.seats, 2), config.seeds, MAX_GAMES)
    return [Pairing(seating, seed) for seating, seed in games]
