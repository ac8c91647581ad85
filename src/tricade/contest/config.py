"""A contest's settings and its schedule. No game depends on who else has entered."""

import dataclasses
from collections.abc import Sequence
from typing import NamedTuple

from tricade.contest import entries
from tricade.core.game import Contest
from tricade.isolation.limits import BotLimits, in_range, time_limits
from tricade.session import catalog
from tricade.storage.files import MEGABYTE, Files
from tricade.tournament.fixtures import check_total, round_robin

MAX_GAMES = 200_000
MAX_ENTRIES, MAX_MARKED_ENTRIES = 200, 2000
"""The most entries in a round robin, and with `--against`."""
MARKING_SEEDS = 12
"""The usual number of seeds with `--against`. With only a few, a mark is mostly luck."""
MIN_MEMORY_MB, MAX_MEMORY_MB = 128, 1024 * 1024


class ContestConfig(NamedTuple):
    title: str
    rules_text: str
    """The mode and the chosen options in words, for the pages."""
    flags: tuple[str, ...]
    """The arguments with which `tricade sim` plays by the same rules."""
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
    against: tuple[str, ...]
    """The built-in bots that each entry plays. With none, the entries play each other."""
    alias_key: str
    """The secret from which aliases are made, or "" if the pages show real names."""


class Pairing(NamedTuple):
    """One game's entries, by seat, and its seed.

    Built-in bots take any further seats, so that a forfeit never touches a third entry.
    """

    slugs: tuple[str, ...]
    seed: int

    @property
    def key(self) -> str:
        return f"{'-v-'.join(self.slugs)}-seed{self.seed}"


def preset_of(spec: catalog.Spec, mode: str | None, levels: str | None, by_mode: bool) -> Contest:
    """Return a contest's usual settings. Another mode or a level file drops the game's options."""
    usual = dataclasses.replace(spec.contest, mode=spec.contest.mode or spec.default_mode)
    if mode in (None, usual.mode) and not levels:
        return usual
    own = spec.mode(mode).contest if mode and by_mode else None
    return dataclasses.replace(own or dataclasses.replace(usual, options={}), mode=mode)


def entry_limits(move_ms: int, memory_mb: int, is_confined: bool) -> BotLimits:
    memory_bytes = in_range("--memory-mb", memory_mb, MIN_MEMORY_MB, MAX_MEMORY_MB) * MEGABYTE
    return dataclasses.replace(
        time_limits(move_ms), memory_bytes=memory_bytes, log_bytes=MEGABYTE, is_confined=is_confined
    )


def schedule(config: ContestConfig, slugs: Sequence[str]) -> list[Pairing]:
    """List a contest's games. Entries meet two at a time, however many seats a game has."""
    rivals = [entries.rival(name).slug for name in config.against]
    if not rivals or config.seats == 1:
        games = round_robin([*rivals, *slugs], min(config.seats, 2), config.seeds, MAX_GAMES)
        return [Pairing(seating, seed) for seating, seed in games]
    check_total(2 * len(slugs) * len(rivals) * len(config.seeds), MAX_GAMES)
    pairs = [(slug, rival) for slug in slugs for rival in rivals]
    return [
        Pairing(it, seed) for seed in config.seeds for pair in pairs for it in (pair, pair[::-1])
    ]
