"""Breakout: keep the ball in play, and break the wall. README.md has a reading order."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tricade.games.breakout.bosses import BOSSES
from tricade.games.breakout.bots import BOTS
from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.challenges import SERIES
from tricade.games.breakout.daily import DAILY
from tricade.games.breakout.levels.level import MAX_LEVELS
from tricade.games.breakout.levels.reader import read_set
from tricade.games.breakout.modes import MODES, RUN
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.rules import MAX_HEAT, SHORTEST_WAIT, Command, Rules
from tricade.games.breakout.snapshot import snapshot
from tricade.games.breakout.state import State
from tricade.games.breakout.step import Game, new_game
from tricade.games.breakout.upgrades import UPGRADES
from tricade.games.breakout.worlds import WORLDS
from tricade.kit import Contest, GameSpec, LevelFiles

__all__ = ["SPEC", "Command"]

DEBUG_HASTE = 10
"""`--debug` divides the thresholds of score and time by this."""


def _facts(game: State) -> object:
    places = [(float(ball.x), float(ball.y)) for ball in game.balls]
    facts = game.score, game.lives, game.level, game.bricks.needed, float(game.paddle.x), places
    return facts if game.run is None else (facts, game.run.combo, game.run.deeds.stage_damage[-1])


def _stats(game: State) -> dict[str, Any]:
    stats = {"level": game.level, "lives": game.lives, "bricks_left": game.bricks.needed}
    if game.run is None:
        return stats
    deeds = game.run.deeds
    return stats | {
        "stage": game.level,
        "stage_seconds": deeds.stage_seconds[:],
        "stage_damage": deeds.stage_damage[:],
        "upgrades": game.run.levels,
        "best_combo": deeds.best_combo,
    }


def _reached(game: State) -> int:
    """Clearing a level reaches the next, even for a player who leaves before it starts.

    In Run it is a heat, and winning a whole run reaches the next.
    """
    rules = game.rules
    if game.run:
        is_whole = len(game.run.deeds.stage_seconds) >= RUN.stages
        return min(rules.heat + is_whole, MAX_HEAT)
    return min(game.level + game.cleared, len(game.rules.levels) or MAX_LEVELS)


def _rematch(chosen: Rules, game: State) -> Rules:
    """After touching the floor, one key tries that same wall again."""
    if game.outcome and game.outcome.reason == "floor":
        return replace(chosen, level=game.level)
    return chosen


def _with_level_file(rules: Rules, path: Path) -> Rules:
    found = read_set(path)
    return replace(rules, levels=found.levels, set_name=found.name, level=1)


def _level_file_name(rules: Rules) -> str:
    return rules.set_name


def _renamed(rules: Rules, name: str) -> Rules:
    return replace(rules, set_name=name)


def _debug_rules(rules: Rules) -> Rules:
    """Never below what a replay may hold, even for a game taken over from a debug one."""

    def fewer(points: int) -> int:
        return max(1, points // DEBUG_HASTE)

    if rules.extra_life_points:
        rules = replace(rules, extra_life_points=fewer(rules.extra_life_points))
    if streak := rules.adaptation:
        rules = replace(rules, adaptation=replace(streak, points=fewer(streak.points)))
    if assist := rules.assist:
        assist = replace(assist, after_seconds=assist.after_seconds / DEBUG_HASTE)
        rules = replace(rules, assist=assist)
    if power_ups := rules.power_ups:
        power_ups = replace(
            power_ups,
            every_seconds=max(SHORTEST_WAIT, power_ups.every_seconds / DEBUG_HASTE),
            every_points=fewer(power_ups.every_points),
            cooldown_seconds=max(SHORTEST_WAIT, power_ups.cooldown_seconds / DEBUG_HASTE),
        )
        rules = replace(rules, power_ups=power_ups)
    return rules


SPEC = GameSpec(
    name="breakout",
    title="Breakout",
    tagline="Smash walls. Grow strong.",
    package=__name__,
    modes=MODES,
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=_facts,
    stats=_stats,
    levels=LevelFiles("sets", _with_level_file, _level_file_name, _renamed),
    reached=_reached,
    rematch=_rematch,
    debug_rules=_debug_rules,
    content=(UPGRADES, WORLDS, BOSSES, POWER_UPS, CAPSULES),
    copy=Game.copy,
    series=(SERIES,),
    daily=DAILY,
    contest=Contest(seconds=120, seeds=5, move_ms=20),
    snapshot=snapshot,
)
