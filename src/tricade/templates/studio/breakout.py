from tricade.games.breakout import Command


def play(game, seat):
    if not game.balls:  # Between two levels.
        return Command()
    ball = game.balls[0]
    # Ideas: move faster, aim ahead, and catch what falls.
    if ball.x > game.paddle.x + 8:
        return Command(move=0.5, launch=True)
    if ball.x < game.paddle.x - 8:
        return Command(move=-0.5, launch=True)
    return Command(launch=True)
