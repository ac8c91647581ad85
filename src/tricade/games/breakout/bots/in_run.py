"""What the bots do only in Run: choosing cards and targets, using the storm, and dodging."""

from typing import Any

from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, Synergy, Upgrade
from tricade.games.breakout.run.systems import attacks, choice, descent, storm
from tricade.games.breakout.run.things import WEAK_CELL
from tricade.games.breakout.state.wall import Brick, BrickRole
from tricade.kit import Rng, maths

READING_TICKS = 90
"""The most ticks that a bot waits before it takes a card, so that a viewer sees the cards."""
WORTH_OF_COMBINING, WORTH_OF_A_LEVEL, WORTH_OF_A_STEP = 0.5, 0.3, 0.35
"""What a card gains by combining, by each level held of it, and by each towards its evolution."""
WORTH_TO_KEEP = 3.0
"""The worth below which a bot redraws its best card."""
MARGIN = 7
"""The gap that a bot keeps between the paddle and an attack, in field units."""
URGENCY_DEPTH = 30
"""How much higher than the lowest brick another is, if it matters about a third as much."""
FULL_COLUMN = 9
"""The number of bricks above the paddle that are worth the storm, wherever the lowest is."""
GUN_INSET = 4
SPARK_SECONDS = 0.5
"""How far ahead a bot looks for sparks to catch."""


def pick(game: RunState, rng: Rng, noise: float) -> Command:
    """Take the card that is worth most, or redraw if none is worth much."""
    run = game.run
    if game.tick % READING_TICKS:
        return Command()
    worths = [worth(game, choice.offered(run, key)) + rng.normal(noise) for key in run.offer]
    if run.redraws and max(worths) < WORTH_TO_KEEP:
        return Command(redraw=True)
    return Command(choose=worths.index(max(worths)))


def worth(game: RunState, card: Upgrade[Any]) -> float:
    combines = any(card.synergy_with(upgrade) for upgrade in game.run.held)
    bonus: float = WORTH_OF_COMBINING * combines + WORTH_OF_A_LEVEL * (card.numbers.level - 1)
    steps = choice.levels_towards_evolution(game.run, card)
    return card.bot_worth + bonus + WORTH_OF_A_STEP * steps


def targets(game: RunState) -> list[Brick]:
    """Return what most needs hitting: the lowest bricks, an open weak point, or else a limb."""
    if game.run.fight is None:
        return descent.lowest_bricks(game.bricks)
    weak_point = game.bricks.at(WEAK_CELL)
    limbs = [] if game.is_weak_point_open else attacks.limbs(game)
    return limbs or ([weak_point] if weak_point else [])


def brick_worth(game: RunState, brick: Brick, front: float) -> float:
    """Return what a hit on a brick is worth, given the y of the wall's foot."""
    if game.run.fight is None:
        return 0.2 + 3 * maths.exp((brick.box.bottom - front) / URGENCY_DEPTH)
    if brick.role is BrickRole.WEAK_POINT and game.is_weak_point_open:
        return game.rules.weak_point_factor
    return 2 if brick.role is BrickRole.LIMB else 1 if brick.is_boss else 0.5


def beam_target(game: RunState) -> float | None:
    """Return the x from which the storm should be fired, or None if it is better kept."""
    run = game.run
    if (run.storm < 1 and not run.beam_ticks) or (run.fight and not game.is_weak_point_open):
        return None
    return _nearest_target(game)


def _nearest_target(game: RunState) -> float | None:
    places = [brick.box.centre[0] for brick in targets(game)]
    return min(places, key=lambda x: abs(x - game.paddle.x), default=None)


def wants_storm(game: RunState) -> bool:
    x = beam_target(game)
    if x is None or game.run.beam_ticks:
        return False
    half = game.paddle.width / 2
    is_there = abs(maths.clamp(x, half, game.measures.width - half) - game.paddle.x) < MARGIN
    return is_there or (
        not game.run.fight and len(storm.in_beam(game, game.paddle.x)) >= FULL_COLUMN
    )


def errand(game: RunState) -> float | None:
    """Return the x at which the paddle is of most use while it has no ball to catch."""
    if (x := beam_target(game)) is not None:
        return x
    has_guns = any(Synergy.SHOT in upgrade.makes for upgrade in game.run.held)
    if has_guns and (x := _nearest_target(game)) is not None:
        end = game.paddle.width / 2 - GUN_INSET  # The guns are at the paddle's ends.
        return x + (end if x < game.measures.width / 2 else -end)
    soon = game.tick + game.ticks(SPARK_SECONDS)
    places = sorted(spark.x for spark in game.run.sparks if spark.tick <= soon)
    return places[len(places) // 2] if places else None


def dodge(game: RunState, goal: float) -> float:
    """Return the x nearest to a goal from which the paddle is safe, as the next attack lands."""
    fight, paddle, field = game.run.fight, game.paddle, game.measures
    if fight is None or not fight.attacks:
        return goal
    first = min(attack.tick for attack in fight.attacks)
    lanes = [
        (attack.x, attacks.danger_reach(game, attack) + MARGIN)
        for attack in fight.attacks
        if attack.tick < first + game.ticks(game.rules.escape_seconds) // 2
    ]
    half, travel = paddle.width / 2, field.paddle_speed * (first - game.tick) / field.tick_rate
    edges = [x + side * reach for x, reach in lanes for side in (-1, 1)]
    places = [maths.clamp(x, half, field.width - half) for x in (goal, paddle.x, *edges)]
    safe = [x for x in places if all(abs(x - lane) > reach - 1 for lane, reach in lanes)]
    reachable = [x for x in safe if abs(x - paddle.x) <= max(MARGIN, travel / 2)]
    if reachable:
        return min(reachable, key=lambda x: abs(x - goal))
    return min(safe, key=lambda x: abs(x - paddle.x), default=goal)


def is_attack_first(game: RunState, ball_tick: float) -> bool:
    """Return whether an attack lands before a ball does, so that dodging comes first."""
    fight = game.run.fight
    return fight is not None and any(attack.tick < ball_tick for attack in fight.attacks)
