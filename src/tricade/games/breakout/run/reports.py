"""What a run reports to the arcade and other programs: its facts, its stats and its snapshot."""

from typing import Any

from tricade.games.breakout import reports
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.fixed import MAX_HEAT
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import choice
from tricade.games.breakout.run.things import HeartLoss
from tricade.kit import picked

LOSSES = {
    HeartLoss.BALL: "lost its last ball",
    HeartLoss.WALL: "let the wall reach the line",
    HeartLoss.ATTACK: "was hit by the boss",
}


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
        "damage_by": {str(name): round(amount) for name, amount in stats.damage_by.items()},
        "hearts_lost": [loss.value for loss in stats.hearts_lost],
    }


def reached(game: RunState) -> int:
    """Return the highest heat that is unlocked. Winning a whole run unlocks the next."""
    is_whole = len(game.run.stats.stage_seconds) >= RUN.last_level
    return min(game.rules.heat + is_whole, MAX_HEAT)


def snapshot(game: RunState, seat: int) -> dict[str, Any]:
    run = game.run
    attacks = run.fight.attacks if run.fight else []
    own = {
        **picked(run, "offer redraws levels storm combo beam_ticks"),
        **picked(game, "line_y is_weak_point_open"),
        "rows_above": game.bricks.rows_above,
        "roles": [brick.role for brick in game.bricks],
        "sparks": [picked(spark, "x tick") for spark in run.sparks],
        "smash_share": run.powers.smash_share,
        "smashes": [ball.smash for ball in game.balls],
        "small_balls": [picked(ball, reports.BALL) for ball in run.small_balls],
        "boss_health": run.fight and run.fight.health,
        "attacks": [picked(attack, "x width tick stuns") for attack in attacks],
    }
    return reports.snapshot(game, seat) | {"run": own}


def why_ignored(game: RunState, seat: int, command: Command) -> str:
    if not game.run.offer and (command.choose is not None or command.redraw):
        return "no cards are on offer"
    if command.redraw and not game.run.redraws:
        return "no other card is left" if game.run.saved_redraws else "no redraw is left"
    if command.skip and choice.can_skip_cards(game):
        return ""
    return reports.why_ignored(game, seat, command)


def why_lost(game: RunState, seat: int) -> str:
    how = LOSSES[game.run.stats.last_loss]
    return f"it {how} in tick {game.tick:,}, on level {game.level}"
