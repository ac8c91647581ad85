"""The two capsules that hand out others."""

from typing import Any

from tricade.games.breakout import looks
from tricade.games.breakout.state import Nature, Prize, State
from tricade.games.breakout.systems import prizes
from tricade.kit import nothing


def double_the_good(game: State, _: None) -> None:
    in_the_air = [game.prize_in(pickup) for pickup in game.pickups]
    game.pickups = [pickup for pickup in game.pickups if not game.prize_in(pickup).is_capsule]
    for prize in in_the_air:
        if prize.is_capsule and (prize.nature is Nature.GOOD or prize.harmless):
            prizes.apply(game, prize)
            prizes.apply(game, prize)


def any_other(game: State, _: None) -> Prize[Any] | None:
    """If a rare one is drawn, this stays a question mark, and does nothing."""
    others = [prize for prize in game.prizes.capsules if prize.on_open is nothing]
    drawn = game.rng.choice(others) if others else None
    return None if drawn and drawn.rare else drawn


JOKER = Prize(
    "joker",
    "Joker",
    "Good capsules in the air count twice, at once.",
    char="j",
    rare=True,
    icon=looks.lettering("×2"),
    on_take=double_the_good,
)
SURPRISE = Prize(
    "surprise",
    "Surprise",
    "Any other capsule, good or bad.",
    char="?",
    nature=Nature.NEUTRAL,
    icon=looks.lettering("? ? ?"),
    on_open=any_other,
)
