"""Playing matches without a window, for any game."""

import random
import sys
from pathlib import Path

from msgspec import inspect

import tricade
from tricade.core.commands import fields_of
from tricade.core.replay import MatchInfo, record
from tricade.session import catalog

ROOT = Path(__file__).parent.parent
STARTER = str(ROOT / "src" / "tricade" / "templates" / "pong")
NO_SUCH_FILE = "" if sys.platform == "win32" else "No such file"
"""Windows has words of its own for that, in the user's language."""
MODES = [(game, mode) for game in catalog.BUILT_IN for mode in catalog.find_game(game).modes]


def random_command(spec, rng):
    """Any command that the game declares, with its extremes over-represented."""

    def value(declared):
        match declared:
            case inspect.UnionType(types=(inner, _)):
                return value(inner) if rng.random() < 0.4 else None
            case inspect.BoolType():
                return rng.random() < 0.15
            case inspect.EnumType(cls=enum):
                return rng.choice(list(enum))
        low, high = declared.ge, declared.le
        return rng.choice([low, high, rng.uniform(low, high), rng.uniform(0, min(high, 640))])

    return spec.command(*(value(field.type) for field in fields_of(spec.command)))


def play_randomly(match, ticks, seed=0):
    """Returns the events of each tick."""
    rng, events, held = random.Random(seed), [], {}
    while match.outcome is None and len(events) < ticks:
        for seat in match.acting:
            if seat not in held or rng.random() < 0.2:
                held[seat] = random_command(match.spec, rng)
        events.append(match.step(held))
    return events


def play_bots(game, mode=None, ticks=2000, seed=1, bot="best", **options):
    match = tricade.new_match(game, mode, seed, **options)
    bots = [tricade.new_bot(game, bot, seed + seat) for seat in range(len(match.scores))]
    while match.outcome is None and match.ticks < ticks:
        match.step({seat: bots[seat](match.game, seat) for seat in match.acting})
    return match


def recorded(match, **info):
    return record(match, MatchInfo(("human",) * len(match.scores), "2026-01-02T03:04:05", **info))
