"""What the bots do only in Run: choosing upgrades, and dodging a boss's attacks."""

from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import RunState, UpgradeFamily
from tricade.games.breakout.run.systems import choice
from tricade.kit import Rng, maths

READING_TICKS = 90
"""The most ticks that a bot waits before it takes a card, so that a viewer sees the cards."""
WORTH_OF_COMBINING = 0.6
MARGIN = 5
"""The gap that a bot keeps between the paddle and an attack, in field units."""


def pick(game: RunState, rng: Rng, noise: float, caution: float = 0) -> Command:
    """Choose the card with the best `bot_worth`, with a bonus if it combines with one held."""
    run = game.run
    if game.tick % READING_TICKS:
        return Command()
    worths = []
    for card in (choice.offered(run, upgrade_id) for upgrade_id in run.offer):
        combines = any(card.synergy_with(upgrade) for upgrade in run.held)
        safety = (card.family is UpgradeFamily.PADDLE) - (card.family is UpgradeFamily.GAMBLE)
        worth = card.bot_worth + WORTH_OF_COMBINING * combines + caution * safety
        worths.append(worth + rng.normal(noise))
    return Command(choose=worths.index(max(worths)))


def dodge(game: RunState, goal: float, ball_tick: float, spare_seconds: float) -> float:
    """Return an x near the goal that is safe from attacks, if there is time to reach the ball."""
    fight, paddle, field = game.run.fight, game.paddle, game.measures
    half, step = paddle.width / 2, field.paddle_speed / field.tick_rate
    for attack in fight.attacks if fight else ():
        reach, travel = attack.width / 2 + half + MARGIN, step * (attack.tick - game.tick)
        if abs(maths.clamp(goal, paddle.x - travel, paddle.x + travel) - attack.x) >= reach:
            continue
        sides = [
            x
            for x in (attack.x - reach, attack.x + reach)
            if half <= x <= field.width - half and abs(x - paddle.x) <= travel + MARGIN
        ]
        side = min(sides, key=lambda x: abs(x - goal), default=goal)
        ticks_to_goal = max(0.0, abs(side - goal) - half / 2) / step + game.ticks(spare_seconds)
        return side if attack.tick + ticks_to_goal < ball_tick else goal
    return goal
