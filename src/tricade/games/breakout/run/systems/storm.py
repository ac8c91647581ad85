"""The storm: caught sparks charge it, and the player fires it as a beam from the paddle."""

from bisect import insort

from tricade.games.breakout.events import EventKind
from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState
from tricade.games.breakout.run.systems import abilities
from tricade.games.breakout.run.things import DamageCause, Dealer, PendingDamage, StormSpark
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.games.breakout.systems import score
from tricade.kit import maths


def throw_sparks(game: RunState, x: float, y: float, count: int) -> None:
    rules, sparks = game.rules.sparks, game.run.sparks
    for _ in range(min(count, rules.limit - len(sparks))):
        to_x = x + game.rng.uniform(-rules.spread, rules.spread)
        tick = game.tick + game.ticks(game.rng.uniform(rules.min_seconds, rules.max_seconds))
        spark = StormSpark(maths.clamp(to_x, 0, game.measures.width), tick, x, y, game.tick)
        insort(sparks, spark, key=lambda each: each.tick)


def would_catch(game: RunState, spark: StormSpark) -> bool:
    return abs(spark.x - game.paddle.x) <= game.paddle.width / 2 + game.rules.sparks.reach


def catch_sparks(game: RunState) -> None:
    run = game.run
    while run.sparks and run.sparks[0].tick <= game.tick:
        spark = run.sparks.pop(0)
        if would_catch(game, spark):
            game.announce(EventKind.SPARK_CAUGHT, spark.x, game.paddle.y)
            score.earn(game, game.rules.sparks.points * run.powers.points_factor)
            charge(game, game.rules.sparks.charge)


def charge(game: RunState, bricks: float) -> None:
    """Charge the storm. It is full at `storm_bricks`, and takes more in each later stage."""
    needed = game.rules.storm_bricks + game.rules.storm_bricks_per_stage * (game.level - 1)
    _fill(game, bricks / needed)


def update(game: RunState, command: Command) -> None:
    """Fire the storm on command. It also fills by itself for the last bricks, and after a lull."""
    run = game.run
    catch_sparks(game)
    if run.beam_ticks:
        _pulse_beam(game)
    if game.serving:
        return
    rules = game.rules
    run.lull_ticks += 1
    is_nearly_done = run.fight is None and game.bricks.needed <= rules.last_bricks
    if is_nearly_done or run.lull_ticks > game.ticks(rules.lull_seconds):
        _fill(game, 1 / game.ticks(rules.gathering_seconds))
    if command.storm and run.storm >= 1:
        run.storm = 0.0
        run.stats.storms += 1
        game.announce(EventKind.STORM)
        game.fire_storm()
        for upgrade in run.held:
            upgrade.on_storm(game, upgrade.numbers)


def beam_pulses(game: RunState) -> int:
    return game.rules.beam.pulses + int(game.rules.beam.pulses_per_stage * (game.level - 1))


def start_beam(game: RunState) -> None:
    game.run.beam_ticks = beam_pulses(game) * game.rules.beam.pulse_ticks


def in_beam(game: RunState, x: float) -> list[Brick]:
    """Return the bricks that a beam from some x would touch."""
    half = game.rules.beam.width / 2
    near = game.bricks.near(x - half, 0, x + half, game.paddle.y)
    return [brick for brick in near if abilities.is_breakable(brick)]


def _pulse_beam(game: RunState) -> None:
    """Let the beam break its lowest brick. Held still it drills, and moved it shaves the wall."""
    run = game.run
    run.beam_ticks -= 1
    if run.beam_ticks % game.rules.beam.pulse_ticks:
        return
    brick = max(in_beam(game, game.paddle.x), key=lambda each: each.box.bottom, default=None)
    if brick is None:
        return
    amount = brick.hits
    if run.fight is not None and brick.is_boss_or_limb:
        share = game.rules.beam.boss_percent / 100 / beam_pulses(game)
        amount = max(1, round(share * run.fight.whole))
    pulse = PendingDamage(game.tick, brick.cell, amount, DamageCause.STORM, Dealer.STORM)
    run.pending_damage.insert(0, pulse)  # First in the queue, so that no chain holds it up.


def _fill(game: RunState, share: float) -> None:
    run = game.run
    if run.storm < 1 <= run.storm + share:
        game.announce(EventKind.STORM_READY)
    run.storm = min(1.0, run.storm + share)


def strike(game: RunState, bolts: int, by: str, delay_ticks: int = 0) -> None:
    """Queue bolts from the sky, each to break a random brick. A boss takes the first bolt."""
    run = game.run
    targeted = [each.cell for each in run.pending_damage if each.cause is DamageCause.STORM]
    targets = [
        brick
        for brick in game.bricks
        if abilities.is_breakable(brick) and not (brick.is_boss_or_limb or brick.cell in targeted)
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
        bolt = PendingDamage(tick, brick.cell, amount, DamageCause.STORM, by, source)
        run.pending_damage.append(bolt)
