"""One solution to the Studio's lesson 2."""

from tricade.games.snake import Command, Direction


def play(game, seat):
    me = game.snakes[seat]
    x, y = me.body[0]  # The head.
    print("I am at", x, y)
    if x == 19 and me.heading == Direction.RIGHT:
        return Command(Direction.UP)
    if y == 0 and me.heading == Direction.UP:
        return Command(Direction.LEFT)
    if x == 0 and me.heading == Direction.LEFT:
        return Command(Direction.DOWN)
    if y == 19 and me.heading == Direction.DOWN:
        return Command(Direction.RIGHT)
    return Command()
