"""Starter: two paddles and a ball. This file is all that the arcade knows about the game."""

from tricade.kit import GameSpec, Mode

from .bots import BestBot, RandomBot
from .game import Command, Game, Rules, facts, stats

__all__ = ["SPEC", "Command"]

SPEC = GameSpec(
    name="starter",
    title="Starter",
    tagline="Two paddles and a ball.",
    package=__name__,
    # A mode is only a value of the rules. `menu` lists the options that its setup menu shows.
    modes={
        "match": Mode(
            "Match",
            "Send the ball past your rival. The tips of a paddle send it steeply.",
            Rules(),
            menu=("score_limit", "paddle_height"),
            rival="best",
        ),
        "sudden_death": Mode(
            "Sudden death",
            "One point decides it, and the ball is fast from the start.",
            Rules(score_limit=1, serve_speed=420),
            menu=("paddle_height",),
            rival="best",
        ),
    },
    new_game=Game.new,
    command=Command,
    bots={"best": BestBot, "random": RandomBot},
    facts=facts,
    stats=stats,
)
