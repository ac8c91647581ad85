"""The storm: bricks charge it, the player lets it loose, and each bolt breaks what it strikes."""

from tricade.games.breakout.events import Kind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import Run, RunState
from tricade.games.breakout.run.systems import forces
from tricade.games.breakout.run.things import Blow, Cause
from tricade.games.breakout.state.wall import Role


def charge(game: RunState, run: Run, bricks: float) -> None:
    """For damage, counted in plain bricks of this stage."""
    needed = game.rules.storm_bricks + game.rules.storm_bricks_per_stage * (game.level - 1)
    _fill(game, run, bricks / needed)


def gather(game: RunState, run: Run, command: Command) -> None:
    """Nobody waits: for the last bricks, and after a lull, it fills by itself."""
    if game.serving:
        return
    rules, lulls = game.rules, run.deeds.longest_lulls
    run.lull_ticks += 1
    lulls[-1] = max(lulls[-1], run.lull_ticks / game.tick_rate)
    is_nearly_done = run.fight is None and game.bricks.needed <= rules.last_bricks
    if is_nearly_done or run.lull_ticks > game.ticks(rules.lull_seconds):
        _fill(game, run, 1 / game.ticks(rules.gathering_seconds))
    if command.storm and run.storm >= 1:
        run.storm = 0.0
        run.deeds.storms += 1
        game.announce(Kind.STORM)
        strike(game, run, rules.storm_bolts)
        for upgrade in run.held:
            upgrade.on_storm(game, upgrade.numbers)


def _fill(game: RunState, run: Run, share: float) -> None:
    if run.storm < 1 <= run.storm + share:
        game.announce(Kind.STORM_READY)
    run.storm = min(1.0, run.storm + share)


def strike(game: RunState, run: Run, bolts: int, delay_ticks: int = 0) -> None:
    """At random, but at nothing that a bolt is bound for already. A boss takes the first."""
    doomed = [blow.cell for blow in run.blows if blow.cause is Cause.STORM]
    targets = [
        brick
        for brick in game.bricks
        if forces.is_breakable(brick) and not brick.is_boss and brick.cell not in doomed
    ]
    game.rng.shuffle(targets)
    blows = [(brick, brick.hits) for brick in targets]
    if run.fight is not None:
        share = game.rules.storm_boss_percent / 100 * bolts / game.rules.storm_bolts
        weak_points = [part for part in game.bricks.movers.values() if part.role is Role.WEAK_POINT]
        blows[:0] = [(part, max(1, round(share * run.fight.whole))) for part in weak_points]
    slant = game.rules.storm_slant
    for number, (brick, amount) in enumerate(blows[:bolts]):
        source = brick.box.centre[0] + game.rng.uniform(-slant, slant), 0.0
        tick = game.tick + delay_ticks + number * game.rules.storm_bolt_ticks
        run.blows.append(Blow(tick, brick.cell, amount, Cause.STORM, source))
