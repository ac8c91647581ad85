"""Starter: a small Artillery. This file is all that the arcade knows about the game."""

from tricade.kit import GameSpec, Mode

from .bots import PowerSearchBot, new_random_bot
from .game import Command, Game, Rules, facts, stats, turn

__all__ = ["SPEC", "Command"]  # What a bot's file can import.

SPEC = GameSpec(
    name="starter",
    title="Starter",
    tagline="Two tanks, a hill and the wind.",
    package=__name__,
    # A mode is only a value of the rules. `menu` lists the options that its setup menu shows.
    modes={
        "duel": Mode("Duel", "Three hits win.", Rules(), menu=("hits", "max_wind"), rival="best"),
        "gale": Mode("Gale", "One hit wins, in a wild wind.", Rules(hits=1, max_wind=120)),
    },
    new_game=Game.new,
    command=Command,
    bots={"best": PowerSearchBot, "random": new_random_bot},
    facts=facts,
    stats=stats,
    turn=turn,
)
