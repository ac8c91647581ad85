"""What a run reports to the arcade and other programs: its facts, its stats and its snapshot."""

from typing import Any

from tricade.games.breakout import reports
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.fixed import MAX_HEAT
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.state import RunState
from tricade.kit import picked


def facts(game: RunState) -> object:
    return reports.facts(game), game.run.combo, game.run.stats.stage_damage[-1]


def stats(game: RunState) -> dict[str, Any]:
    stats = game.run.stats
    return reports.stats(game) | {
        "stage": game.level,
        "stage_seconds": stats.stage_seconds[:],
        "stage_damage": stats.stage_damage[:],
        "upgrades": game.run.levels,
        "best_combo": stats.best_combo,
    }


def reached(game: RunState) -> int:
    """Return the highest heat that is unlocked. Winning a whole run unlocks the next."""
    is_whole = len(game.run.stats.stage_seconds) >= RUN.last_level
    return min(game.rules.heat + is_whole, MAX_HEAT)


def snapshot(game: RunState, seat: int) -> dict[str, Any]:
    run = game.run
    attacks = run.fight.attacks if run.fight else []
    own = {
        **picked(run, "offer redraws levels storm combo"),
        "small_balls": [picked(ball, reports.BALL) for ball in run.small_balls],
        "boss_health": run.fight and run.fight.health,
        "attacks": [picked(attack, "x width tick stuns") for attack in attacks],
    }
    return reports.snapshot(game, seat) | {"run": own}


def why_ignored(game: RunState, seat: int, command: Command) -> str:
    if not game.run.offer and (command.choose is not None or command.redraw):
        return "no cards are on offer"
    if command.redraw and not game.run.redraws:
        return "no redraw is left"
    return reports.why_ignored(game, seat, command)
