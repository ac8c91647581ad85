"""What the computer does only in Run: it takes upgrades, lets the storm loose, and dodges."""

from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import State, run_of
from tricade.games.breakout.systems.run import choice
from tricade.kit import Rng

READING_TICKS = 90
"""So that whoever watches sees the cards."""
WORTH_OF_COMBINING = 0.6
MARGIN = 5
"""Kept between the paddle and an attack."""


def pick(game: State, rng: Rng, whim: float) -> Command:
    """The card with the best hint, and more so if it combines with what is held."""
    run = run_of(game)
    if game.tick % READING_TICKS:
        return Command()
    worths = []
    for card in (choice.offered(run, upgrade_id) for upgrade_id in run.offer):
        combines = any(card.combines(upgrade) for upgrade in run.held)
        worths.append(card.bot_worth + WORTH_OF_COMBINING * combines + rng.normal(whim))
    return Command(choose=worths.index(max(worths)))


def dodging(game: State, goal: float, ball_tick: float, spare_seconds: float) -> float:
    """The nearest safe place to a goal, if there will be time to come back for the ball."""
    fight, half = run_of(game).fight, game.paddle.width / 2
    for attack in fight.attacks if fight else ():
        reach = attack.width / 2 + half + MARGIN
        sides = [
            x
            for x in (attack.x - reach, attack.x + reach)
            if half <= x <= game.measures.width - half
        ]
        if abs(goal - attack.x) < reach and sides:
            side = min(sides, key=lambda x: abs(x - goal))
            way_back = abs(side - goal) / game.measures.paddle_speed + spare_seconds
            return side if attack.tick + game.ticks(way_back) < ball_tick else goal
    return goal
