"""Starter: a small Breakout. This file is all that the arcade knows about the game."""

from tricade.kit import GameSpec, Mode

from .bots import new_best_bot, new_random_bot
from .game import Command, Game, Rules, facts, stats

__all__ = ["SPEC", "Command"]  # What a bot's file can import.

SPEC = GameSpec(
    name="starter",
    title="Starter",
    tagline="A paddle, a ball and three walls.",
    package=__name__,
    # A mode is only a value of the rules. `menu` lists the options that its setup menu shows.
    modes={
        "walls": Mode("Three walls", "Break them all.", Rules(), menu=("lives", "paddle_width")),
        "one_life": Mode("One life", "A fast ball, and no mercy.", Rules(lives=1, serve_speed=380)),
    },
    new_game=Game.new,
    command=Command,
    bots={"best": new_best_bot, "random": new_random_bot},
    facts=facts,
    stats=stats,
)
