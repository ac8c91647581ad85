"""The arena's help page, and the words and figures of its results."""

from dataclasses import replace

from tricade.games.snake.arena.step import ArenaGame
from tricade.games.snake.bots import RIVAL_BOTS
from tricade.games.snake.bots.habits import RIVALS
from tricade.games.snake.view import art, help
from tricade.kit.window import (
    Column,
    Context,
    Ending,
    Grid,
    LegendEntry,
    Part,
    Screen,
    Text,
    common,
)


def help_page(screen: Screen, game: ArenaGame, context: Context) -> Part:
    or_coil = ", or if you close your body round it" if game.twist("coil") else ""
    rules = (
        "The longest snake wins when time is up. A snake that dies drops all its length as food.",
        f"A rival dies if it runs into you{or_coil}. "
        f"That adds {game.rules.stakes.kill_growth} to your length.",
        "The longest snake wears a crown. Its killer also gets a bounty, which keeps growing.",
        "Kills, and time with the crown, earn fame. It is added to your length when you come back.",
    )
    rivals = [
        Text(
            f"{rival.name} {rival.habit}.",
            screen.small_size,
            art.skin_of(game, seat).colour,
            "bold",
        )
        for seat, snake in enumerate(game.snakes)
        if context.players[seat] in RIVAL_BOTS and (rival := RIVALS[snake.start_index])
    ]
    twists = common.legend(screen, [LegendEntry.of(twist) for twist in game.twists])
    how = help.steering(screen, context), common.paragraphs(screen, *rules)
    panels = [
        common.panel(screen, "Steering and rules", *how),
        common.panel(screen, "In this game", twists, Column(*rivals, gap=2)),
    ]
    return Grid(panels, 300, screen.gap)


def ending(game: ArenaGame, context: Context, usual: Ending) -> Ending:
    """Return Snake's usual ending, with a person's greatest length in place of their apples."""
    snake = game.snakes[next(iter(context.humans), 0)]
    figures = [("Longest", game.peaks.get(snake.start_index, snake.length)), *usual.figures[1:]]
    return replace(usual, detail="The longest snake wins.", figures=figures)
