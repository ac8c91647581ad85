"""Starter: a small Snake. This file is all that the arcade knows about the game."""

from tricade.kit import GameSpec, Mode

from .bots import new_best_bot, new_random_bot
from .game import Command, Game, Rules, Way, facts, stats

__all__ = ["SPEC", "Command", "Way"]  # What a bot's file can import.

SPEC = GameSpec(
    name="starter",
    title="Starter",
    tagline="Eat, grow, and mind your tail.",
    package=__name__,
    # A mode is only a value of the rules. `menu` lists the options that its setup menu shows.
    modes={
        "alone": Mode("Alone", "How long can you grow?", Rules(), menu=("speed",)),
        "duel": Mode("Duel", "Outlive your rival.", Rules(snakes=2), menu=("speed",), rival="best"),
    },
    new_game=Game.new,
    command=Command,
    bots={"best": new_best_bot, "random": new_random_bot},
    facts=facts,
    stats=stats,
)
