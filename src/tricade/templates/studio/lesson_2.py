from tricade.games.snake import Command, Direction


def play(game, seat):
    me = game.snakes[seat]
    x, y = me.body[0]  # The head.
    print("I am at", x, y)
    if x == 19 and me.heading == Direction.RIGHT:
        return Command(Direction.UP)
    # The other three walls go here.
    return Command()
