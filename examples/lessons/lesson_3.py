"""One solution to the Studio's lesson 3."""

from tricade.games.snake import Command, Direction


def play(game, seat):
    me = game.snakes[seat]
    x, y = me.body[0]  # The head.
    apple_x, apple_y = game.food[0]
    print("apple at", apple_x, apple_y)
    if apple_x > x and me.heading != Direction.LEFT:
        return Command(Direction.RIGHT)
    if apple_x < x and me.heading != Direction.RIGHT:
        return Command(Direction.LEFT)
    if apple_y > y and me.heading != Direction.UP:
        return Command(Direction.DOWN)
    if apple_y < y and me.heading != Direction.DOWN:
        return Command(Direction.UP)
    return Command()
