"""The combo, by which every brick's points are multiplied."""

from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.systems import score


def increase(game: RunState) -> int:
    """Add one to the combo, pay the points for a brick, and return those points."""
    run = game.run
    run.combo += 1
    run.stage_combo = max(run.stage_combo, run.combo)
    run.stats.best_combo = max(run.stats.best_combo, run.combo)
    run.drain_tick = game.tick + game.ticks(game.rules.combo_grace_seconds)
    points = game.rules.points_per_hit * run.combo * run.powers.points_factor
    score.earn(game, points)
    return points


def drain(game: RunState) -> None:
    run = game.run
    if run.combo and game.tick >= run.drain_tick and run.powers.combo_drains:
        run.combo -= max(1, run.combo // game.rules.combo_drain_parts)
        run.drain_tick = game.tick + game.ticks(game.rules.combo_drain_seconds)
