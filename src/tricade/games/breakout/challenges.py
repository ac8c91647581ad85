"""Each wall of the campaign as a challenge. `tools/prove_stars.py` shows what bots make of them."""

import re
from dataclasses import replace
from operator import attrgetter

from tricade.games.breakout.modes import CAMPAIGN
from tricade.kit import Challenge, Goal, Series, within


def run_of(bricks: int) -> Goal:
    return Goal(
        f"Break {bricks} bricks in one flight", attrgetter("tally.best_run"), at_least=bricks
    )


def returns(most: int) -> Goal:
    return Goal(f"Use at most {most} returns", attrgetter("tally.returns"), at_most=most)


def catch(prizes: int) -> Goal:
    return Goal(f"Catch {prizes} power-ups", attrgetter("tally.prizes"), at_least=prizes)


def juggle(balls: int) -> Goal:
    return Goal(f"Have {balls} balls in play", attrgetter("tally.most_balls"), at_least=balls)


UNHURT = Goal("Lose no life", attrgetter("tally.lives_lost"), at_most=0)
ONE_BALL = Goal("Play with one ball only", attrgetter("tally.most_balls"), at_most=1)

EXTRAS = [
    (UNHURT, run_of(8)),  # Rainbow
    (run_of(14), within(70)),  # Sweetheart
    (UNHURT, returns(22)),  # Cherry Bombs
    (within(75), returns(28)),  # Tortoise
    (UNHURT, ONE_BALL),  # Plain Sailing
    (within(65), run_of(15)),  # Rainy Day
    (catch(3), returns(30)),  # Big Fish
    (run_of(40), within(60)),  # Short Fuse
    (UNHURT, within(90)),  # Visitors
    (catch(4), returns(50)),  # Butterfly
    (run_of(16), ONE_BALL),  # Prickly
    (within(130), returns(60)),  # Lift-off
    (catch(4), UNHURT),  # Crown Jewels
    (within(110), run_of(12)),  # Hourglass
    (returns(48), ONE_BALL),  # Tea Time
    (within(95), juggle(3)),  # Ringed Planet
    (run_of(22), UNHURT),  # Volcano
    (run_of(24), returns(26)),  # Pinball
    (within(85), ONE_BALL),  # Night Owl
    (run_of(25), returns(50)),  # Lighthouse
    (run_of(45), juggle(3)),  # The Keep
    (catch(4), within(140)),  # Along Came a Spider
    (within(105), run_of(16)),  # Jolly Roger
    (within(120), UNHURT),  # Here Be Dragons
]


def _challenge(number: int) -> Challenge:
    title = CAMPAIGN.levels[number - 1].title
    rules = replace(CAMPAIGN, levels=CAMPAIGN.levels[:number], level=number)
    name = re.sub(r"\W+", "_", title.lower())
    return Challenge(name, title, "campaign", rules, "Clear the wall", EXTRAS[number - 1])


SERIES = Series(
    "walls",
    "Walls",
    "Each of the 24 alone, for stars.",
    tuple(_challenge(number) for number in range(1, len(EXTRAS) + 1)),
    follows="campaign",
)
