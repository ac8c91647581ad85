"""Finding games and bots: the built-in ones by name, a user's own by path."""

import hashlib
import importlib
import importlib.util
import operator
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, cast

from tricade.core.errors import BadInput, quoted, unknown
from tricade.core.game import Bot, GameSpec
from tricade.core.match import Match
from tricade.core.revisions import revision_of
from tricade.storage import files

Spec = GameSpec[Any, Any]


class GameListing(NamedTuple):
    """What the home screen shows of a game before it has loaded it."""

    name: str
    title: str
    tagline: str
    spec: Spec | None = None

    @classmethod
    def of(cls, spec: Spec) -> "GameListing":
        return cls(spec.name, spec.title, spec.tagline, spec)

    def load(self) -> Spec:
        return self.spec or find_game(self.name)


BUILT_IN_LISTINGS = (
    GameListing("breakout", "Breakout", "Smash walls. Grow strong."),
    GameListing("snake", "Snake", "Coil round anything."),
    GameListing("artillery", "Artillery", "Everyone fires at once."),
)
BUILT_IN = tuple(listing.name for listing in BUILT_IN_LISTINGS)
TAKEN_NAMES = (*BUILT_IN, "menu", "arcade", "tricade")
"""The names under which the arcade keeps its own settings, and so no user's game can."""
BOT_SUFFIXES = (".py", ".ipynb")
MAX_SEED = (1 << 64) - 1
MAX_BOT_SEED = (1 << 63) - 1

PathLike = str | os.PathLike[str]
Player = str | Bot
"""A player: HUMAN, a built-in bot's name, a bot file's path, or a function `play(game, seat)`."""


def new_match(
    game: PathLike,
    mode: str | None = None,
    seed: int | None = None,
    *,
    levels: PathLike | None = None,
    **options: object,
) -> Match:
    """Start a game, given its name, folder or file. With no seed, every match is different."""
    spec = find_game(game)
    mode, rules = choose_rules(spec, mode, options, levels)
    return Match(spec, mode, rules, choose_seed(seed))


def new_bot(game: PathLike, name: PathLike | Bot = "best", seed: int | None = None) -> Bot:
    """Return one of a game's bots by name, or the `play(game, seat)` of a `.py` file.

    For a file, the seed also seeds Python's `random` and numpy's.
    """
    return find_bot(find_game(game), as_player(name), seed)


def built_in_games() -> list[Spec]:
    return [find_game(name) for name in BUILT_IN]


def available_games(own: PathLike | None) -> list[Spec]:
    """Return the built-in games, followed by the user's own game if one is given."""
    return built_in_games() + ([find_game(own)] if own else [])


def find_game(game: PathLike) -> Spec:
    """Return a built-in game by its name, or a user's own from its folder or its one file."""
    name, path = os.fspath(game), Path(game)
    if name in BUILT_IN:
        return cast(Spec, importlib.import_module(f"tricade.games.{name}").SPEC)
    from tricade.session import game_folder, mistakes  # Imported late, for a quicker start.

    if is_one_file(path):
        if not files.exists(path):
            raise BadInput(f"{path.parent}: {mistakes.no_such_file(path)}".removeprefix(".: "))
        return cast(Spec, importlib.import_module("tricade.one_file.spec").load(path.absolute()))
    if not files.is_file(path / "__init__.py"):
        if files.is_file(f"{name}.py") or name.lower().endswith(".py.txt"):
            raise BadInput(f"{name}: the name of a game in one file ends in .py")
        if files.is_file(path / "__init__.py.txt"):
            raise BadInput(f"{name}: {mistakes.no_such_file(path / '__init__.py')}")
        if name != path.name:
            raise BadInput(f"{name}: not a game folder, for it has no __init__.py")
        raise unknown("game", name, BUILT_IN)
    spec = game_folder.load(path)
    if spec.name in BUILT_IN:
        raise BadInput(f"{name}: SPEC.name is {spec.name!r}, which belongs to a built-in game")
    return spec


def own_path(spec: Spec) -> Path | None:
    """Return the folder or the one file of a user's own game, or None for a built-in game."""
    return None if spec.name in BUILT_IN else Path(sys.modules[spec.package].__path__[0])


def is_one_file(game: PathLike) -> bool:
    return os.fspath(game).lower().endswith(".py") and not files.is_folder(game)


def files_of(spec: Spec) -> list[Path]:
    """Return the files that a game in one file is made of, with its code first."""
    return list(sys.modules[spec.package].FILES)


def has_one_file(spec: Spec) -> bool:
    return is_one_file(own_path(spec) or "")


def check_takes_bots(spec: Spec) -> None:
    if has_one_file(spec):
        raise BadInput(
            f"{spec.title} is a game in one file; for bots of your own it needs a folder"
        )


def source_of(spec: Spec) -> str:
    """Return the name or path with which `find_game` finds a game again, from any folder."""
    return str(own_path(spec) or spec.name)


def as_player(given: object) -> Player:
    if isinstance(given, str | os.PathLike):
        return os.fsdecode(given)
    if not callable(given) or isinstance(given, type):
        allowed = "a bot's name, a .py file or a function play(game, seat)"
        raise BadInput(f"a player is {allowed}, not {quoted(given)}")
    return given


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def is_bot_file(player: Player) -> bool:
    return isinstance(player, str) and player.lower().endswith(BOT_SUFFIXES)


def is_built_in_bot(spec: Spec, player: Player) -> bool:
    """Say whether a bot is Tricade's own code, and not a user's."""
    is_ours = spec.name in BUILT_IN or has_one_file(spec)
    return is_ours and isinstance(player, str) and player in spec.bots


def check_bot(spec: Spec, name: Player) -> None:
    """Refuse a name that is neither one of the game's bots nor a file. It runs no code."""
    if not isinstance(name, str) or name in spec.bots:
        return
    if not is_bot_file(name):
        raise unknown(f"{spec.name} bot", name, [*spec.bots, "FILE.py"])
    check_takes_bots(spec)
    if not files.is_file(name):
        raise BadInput(f"{name}: no such file")


def find_bot(spec: Spec, name: Player, seed: int | None) -> Bot:
    check_bot(spec, name)
    if not isinstance(name, str):
        return name
    if name in spec.bots:
        return spec.bots[name](choose_seed(seed))
    from tricade.session.bot_file import FileBot  # Imported late, for a quicker start.

    return FileBot(Path(name), spec.package, choose_seed(seed))


def seat_seed(seed: int, seat: int) -> int:
    """Return the seed of a seat's bot: the match's for seat 0, and a different one for others."""
    return (seed + seat * 0x9E3779B97F4A7C15) & MAX_BOT_SEED


def private_seed(seed: int, seat: int) -> int:
    """Return a seed for a user's bot, from which the match's own seed cannot be worked out."""
    digest = hashlib.blake2b(f"{seed} {seat}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) & MAX_BOT_SEED


def bot_seed(spec: Spec, player: Player, seed: int, seat: int) -> int:
    is_games_own = isinstance(player, str) and player in spec.bots
    return seat_seed(seed, seat) if is_games_own else private_seed(seed, seat)


def choose_rules(
    spec: Spec, mode: str | None, options: Mapping[str, object], levels: PathLike | None = None
) -> tuple[str, Any]:
    """Return the mode's name and the rules for a user's choice of mode, options and levels."""
    if levels is None:
        mode = spec.default_mode if mode is None else mode
        return mode, spec.with_options(mode, spec.mode(mode).rules, options)
    if spec.levels is None:
        raise BadInput(f"{spec.name} has no level files")
    standard = spec.mode(spec.levels.mode if mode is None else mode).rules
    if mode not in (None, spec.levels.mode):
        raise BadInput(f"a level file is played in the mode {spec.levels.mode}, not {mode}")
    loaded = spec.levels.load(standard, Path(levels))
    return spec.levels.mode, spec.with_options(spec.levels.mode, loaded, options)


def rules_for_next_game(match: Match) -> Any:
    """Return a match's rules or, if their revision is old, today's with the same options."""
    mode = match.spec.modes[match.mode]
    if revision_of(match.rules) == revision_of(mode.rules):
        return match.rules
    try:
        chosen = match.spec.players_options(match.mode, match.rules)
        return match.spec.with_options(match.mode, mode.rules, chosen)
    except BadInput:  # An option no longer allows the value that was chosen.
        return mode.rules


def choose_seed(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4))
    if not hasattr(seed, "__index__") or not 0 <= seed <= MAX_SEED:
        raise BadInput(f"seed must be a whole number from 0 to {MAX_SEED}, not {quoted(seed)}")
    return operator.index(seed)
