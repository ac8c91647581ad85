"""The capsules that hand out other capsules: Joker and Surprise."""

from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.state import Prize, PrizeNature, State
from tricade.games.breakout.systems import prizes
from tricade.kit import nothing


def apply_good_twice(game: State, _: None) -> None:
    in_the_air = [game.prize_in(pickup) for pickup in game.pickups]
    game.pickups = [pickup for pickup in game.pickups if not game.prize_in(pickup).is_capsule]
    for prize in in_the_air:
        if prize.is_capsule and (prize.nature is PrizeNature.GOOD or prize.harmless):
            prizes.apply(game, prize)
            prizes.apply(game, prize)


def pick_other_capsule(game: State, _: None) -> Prize[Any] | None:
    """Return a random other capsule, or None if a rare one is drawn, so that nothing happens."""
    others = [prize for prize in game.prizes.capsules if prize.on_open is nothing]
    drawn = game.rng.choice(others) if others else None
    return None if drawn and drawn.rare else drawn


JOKER = Prize(
    "joker",
    "Joker",
    "Good capsules in the air count twice, at once.",
    char="j",
    rare=True,
    icon=looks.text_icon("×2"),
    on_take=apply_good_twice,
)
SURPRISE = Prize(
    "surprise",
    "Surprise",
    "Any other capsule, good or bad.",
    char="?",
    nature=PrizeNature.NEUTRAL,
    icon=looks.text_icon("? ? ?"),
    on_open=pick_other_capsule,
)
