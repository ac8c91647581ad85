"""Apples."""

from tricade.games.snake.state import State
from tricade.games.snake.systems import pickups
from tricade.games.snake.systems.places import random_free_cell


def top_up(game: State) -> None:
    while len(game.food) < game.rules.apples:
        if cell := random_free_cell(game):
            game.food.append(cell)
        elif game.food or not _make_room(game):
            return


def _make_room(game: State) -> bool:
    """When food needs the last cell, a power-up gives way, or else a twist may."""
    if game.supply and game.pickup:
        pickups.hide(game, game.supply)
        return True
    things = len(game.things)
    for twist, own in game.twists if things else ():
        twist.on_crowded(game, own, twist.numbers)
        if len(game.things) < things:
            return True
    return False
