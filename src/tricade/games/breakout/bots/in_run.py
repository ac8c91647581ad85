"""What the computer does only in Run: it takes upgrades, lets the storm loose, and dodges."""

from tricade.games.breakout.rules import Command
from tricade.games.breakout.run.state import Family, RunState
from tricade.games.breakout.run.systems import choice
from tricade.kit import Rng, maths

READING_TICKS = 90
"""So that whoever watches sees the cards."""
WORTH_OF_COMBINING = 0.6
MARGIN = 5
"""Kept between the paddle and an attack."""


def pick(game: RunState, rng: Rng, whim: float, caution: float = 0) -> Command:
    """The card with the best hint, and more so if it combines with what is held."""
    run = game.run
    if game.tick % READING_TICKS:
        return Command()
    worths = []
    for card in (choice.offered(run, upgrade_id) for upgrade_id in run.offer):
        combines = any(card.combines(upgrade) for upgrade in run.held)
        safety = (card.family is Family.PADDLE) - (card.family is Family.GAMBLE)
        worth = card.bot_worth + WORTH_OF_COMBINING * combines + caution * safety
        worths.append(worth + rng.normal(whim))
    return Command(choose=worths.index(max(worths)))


def dodging(game: RunState, goal: float, ball_tick: float, spare_seconds: float) -> float:
    """A safe place on the way to a goal, if there will be time to go on for the ball."""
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
        way_on = max(0.0, abs(side - goal) - half / 2) / step + game.ticks(spare_seconds)
        return side if attack.tick + way_on < ball_tick else goal
    return goal
