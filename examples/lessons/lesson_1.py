"""One solution to the Studio's lesson 1."""

from tricade.games.snake import Command, Direction


def play(game, seat):
    me = game.snakes[seat]
    x, y = me.body[0]  # The head.
    print("I am at", x, y)
    if x == 15:
        return Command(Direction.UP)
    return Command()  # Straight on.
