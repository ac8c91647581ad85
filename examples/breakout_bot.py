"""Stays under the most urgent ball, a little off centre so that its angle keeps changing."""

from tricade.games.breakout import Command


def play(game, seat):
    if not game.balls:
        return Command()
    ball = max(game.balls, key=lambda ball: (ball.vy > 0, ball.y))
    off_centre = (game.tick // 500 % 5 - 2) * game.paddle.width / 7
    goal = ball.x + ball.vx / 30 + off_centre
    return Command(move=(goal - game.paddle.x) / 5, launch=True)
