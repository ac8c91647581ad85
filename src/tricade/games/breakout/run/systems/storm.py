"""The storm: damage charges it, the player fires it, and each bolt breaks what it strikes."""

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunProgress, RunState
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, PendingDamage
from tricade.games.breakout.state.wall import BrickRole


def charge(game: RunState, run: RunProgress, bricks: float) -> None:
    """Charge the storm for some damage, which is counted in plain bricks of this stage."""
    needed = game.rules.storm_bricks + game.rules.storm_bricks_per_stage * (game.level - 1)
    _fill(game, run, bricks / needed)


def update(game: RunState, run: RunProgress, command: Command) -> None:
    """Fire the storm on command. It also fills by itself for the last bricks, and after a lull."""
    if game.serving:
        return
    rules, lulls = game.rules, run.stats.longest_lulls
    run.lull_ticks += 1
    lulls[-1] = max(lulls[-1], run.lull_ticks / game.tick_rate)
    is_nearly_done = run.fight is None and game.bricks.needed <= rules.last_bricks
    if is_nearly_done or run.lull_ticks > game.ticks(rules.lull_seconds):
        _fill(game, run, 1 / game.ticks(rules.gathering_seconds))
    if command.storm and run.storm >= 1:
        run.storm = 0.0
        run.stats.storms += 1
        game.announce(EventKind.STORM)
        strike(game, run, rules.storm_bolts)
        for upgrade in run.held:
            upgrade.on_storm(game, upgrade.numbers)


def _fill(game: RunState, run: RunProgress, share: float) -> None:
    if run.storm < 1 <= run.storm + share:
        game.announce(EventKind.STORM_READY)
    run.storm = min(1.0, run.storm + share)


def strike(game: RunState, run: RunProgress, bolts: int, delay_ticks: int = 0) -> None:
    """Queue bolts at random bricks that have none coming yet. A boss takes the first bolt."""
    targeted = [each.cell for each in run.pending_damage if each.cause is DamageCause.STORM]
    targets = [
        brick
        for brick in game.bricks
        if abilities.is_breakable(brick) and not brick.is_boss and brick.cell not in targeted
    ]
    game.rng.shuffle(targets)
    strikes = [(brick, brick.hits) for brick in targets]
    if run.fight is not None:
        share = game.rules.storm_boss_percent / 100 * bolts / game.rules.storm_bolts
        parts = game.bricks.movers.values()
        weak_points = [part for part in parts if part.role is BrickRole.WEAK_POINT]
        strikes[:0] = [(part, max(1, round(share * run.fight.whole))) for part in weak_points]
    slant = game.rules.storm_slant
    for number, (brick, amount) in enumerate(strikes[:bolts]):
        source = brick.box.centre[0] + game.rng.uniform(-slant, slant), 0.0
        tick = game.tick + delay_ticks + number * game.rules.storm_bolt_ticks
        bolt = PendingDamage(tick, brick.cell, amount, DamageCause.STORM, source)
        run.pending_damage.append(bolt)
