"""Breakout: keep the ball in play, and break the wall. README.md has a reading order."""

from dataclasses import replace
from pathlib import Path

from tricade.games.breakout import reports
from tricade.games.breakout.bots import BOTS
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.challenges import SERIES
from tricade.games.breakout.legacy import migrate
from tricade.games.breakout.levels.reader import read_set
from tricade.games.breakout.modes import MODES
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.rules import MIN_POWER_UP_SECONDS, Command, Rules
from tricade.games.breakout.run import rule_set as run
from tricade.games.breakout.run.daily import DAILY
from tricade.games.breakout.state import State
from tricade.games.breakout.step import Game, new_game
from tricade.kit import Contest, GameSpec, LevelFiles

__all__ = ["SPEC", "Command"]

DEBUG_DIVISOR = 10
"""The number by which `--debug` divides the thresholds of score and time."""


def _rematch(chosen: Rules, game: State) -> Rules:
    """Return the rules for playing again: the same wall, if the ball touched the floor."""
    if game.outcome and game.outcome.reason == "floor":
        return replace(chosen, level=game.level)
    return chosen


def _with_level_file(rules: Rules, path: Path) -> Rules:
    found = read_set(path)
    return replace(rules, levels=found.levels, set_name=found.name, level=1)


def _debug_rules(rules: Rules) -> Rules:
    """Return the rules with lower thresholds, but never below what a replay may hold.

    A game that is taken over from a debug game is divided a second time.
    """

    def fewer(points: int) -> int:
        return max(1, points // DEBUG_DIVISOR)

    if rules.extra_life_points:
        rules = replace(rules, extra_life_points=fewer(rules.extra_life_points))
    if adaptation := rules.adaptation:
        rules = replace(rules, adaptation=replace(adaptation, points=fewer(adaptation.points)))
    if assist := rules.assist:
        assist = replace(assist, after_seconds=assist.after_seconds / DEBUG_DIVISOR)
        rules = replace(rules, assist=assist)
    if power_ups := rules.power_ups:
        power_ups = replace(
            power_ups,
            every_seconds=max(MIN_POWER_UP_SECONDS, power_ups.every_seconds / DEBUG_DIVISOR),
            every_points=fewer(power_ups.every_points),
            cooldown_seconds=max(MIN_POWER_UP_SECONDS, power_ups.cooldown_seconds / DEBUG_DIVISOR),
        )
        rules = replace(rules, power_ups=power_ups)
    return rules


SPEC = GameSpec(
    name="breakout",
    title="Breakout",
    tagline="Smash walls. Grow strong.",
    package=__name__,
    modes={**MODES, "run": run.MODE},
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=reports.facts,
    stats=reports.stats,
    levels=LevelFiles("sets", _with_level_file, "set_name"),
    reached=reports.reached,
    rematch=_rematch,
    debug_rules=_debug_rules,
    content=(POWER_UPS, CAPSULES),
    copy=Game.copy,
    series=(SERIES,),
    daily=DAILY,
    contest=Contest(seconds=120, seeds=5, move_ms=20),
    why_ignored=reports.why_ignored,
    why_lost=reports.why_lost,
    snapshot=reports.snapshot,
    migrate=migrate,
)
