"""One challenge for each campaign wall. `tools/prove_stars.py` shows how bots do at them."""

import re
from dataclasses import replace
from operator import attrgetter

from tricade.games.breakout.modes import CAMPAIGN
from tricade.kit import Challenge, Goal, Series, within


def streak_of(bricks: int) -> Goal:
    text = f"Break {bricks} bricks in one flight"
    return Goal(text, attrgetter("tally.best_streak"), at_least=bricks)


def returns(limit: int) -> Goal:
    return Goal(f"Use at most {limit} returns", attrgetter("tally.returns"), at_most=limit)


def catch(prizes: int) -> Goal:
    return Goal(f"Catch {prizes} power-ups", attrgetter("tally.prizes"), at_least=prizes)


def balls_at_once(balls: int) -> Goal:
    return Goal(f"Have {balls} balls in play", attrgetter("tally.max_balls"), at_least=balls)


NO_LIFE_LOST = Goal("Lose no life", attrgetter("tally.lives_lost"), at_most=0)
ONE_BALL = Goal("Play with one ball only", attrgetter("tally.max_balls"), at_most=1)

EXTRA_GOALS = [
    (NO_LIFE_LOST, streak_of(8)),  # Rainbow
    (streak_of(14), within(70)),  # Sweetheart
    (NO_LIFE_LOST, returns(22)),  # Cherry Bombs
    (within(75), returns(28)),  # Tortoise
    (NO_LIFE_LOST, ONE_BALL),  # Plain Sailing
    (within(65), streak_of(15)),  # Rainy Day
    (catch(3), returns(30)),  # Big Fish
    (streak_of(40), within(60)),  # Short Fuse
    (NO_LIFE_LOST, within(90)),  # Visitors
    (catch(4), returns(50)),  # Butterfly
    (streak_of(16), ONE_BALL),  # Prickly
    (within(130), returns(60)),  # Lift-off
    (catch(4), NO_LIFE_LOST),  # Crown Jewels
    (within(110), streak_of(12)),  # Hourglass
    (returns(48), ONE_BALL),  # Tea Time
    (within(95), balls_at_once(3)),  # Ringed Planet
    (streak_of(22), NO_LIFE_LOST),  # Volcano
    (streak_of(24), returns(26)),  # Pinball
    (within(85), ONE_BALL),  # Night Owl
    (streak_of(25), returns(50)),  # Lighthouse
    (streak_of(45), balls_at_once(3)),  # The Keep
    (catch(4), within(140)),  # Along Came a Spider
    (within(105), streak_of(16)),  # Jolly Roger
    (within(120), NO_LIFE_LOST),  # Here Be Dragons
]


def _challenge(number: int) -> Challenge:
    title = CAMPAIGN.levels[number - 1].title
    rules = replace(CAMPAIGN, levels=CAMPAIGN.levels[:number], level=number)
    name = re.sub(r"\W+", "_", title.lower())
    return Challenge(name, title, "campaign", rules, "Clear the wall", EXTRA_GOALS[number - 1])


SERIES = Series(
    "walls",
    "Walls",
    "Play each Campaign wall for stars.",
    tuple(_challenge(number) for number in range(1, len(EXTRA_GOALS) + 1)),
    follows="campaign",
)
