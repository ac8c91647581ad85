from tricade.games.snake import Command, Direction


def play(game, seat):
    me = game.snakes[seat]
    x, y = me.body[0]  # The head.
    apple_x, apple_y = game.food[0]
    print("apple at", apple_x, apple_y)
    if apple_x > x:
        return Command(Direction.RIGHT)
    if apple_x < x:
        return Command(Direction.LEFT)
    if apple_y > y:
        return Command(Direction.DOWN)
    if apple_y < y:
        return Command(Direction.UP)
    return Command()
