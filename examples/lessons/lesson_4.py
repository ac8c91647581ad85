"""One solution to the Studio's lesson 4."""

from tricade.games.snake import Command, Direction


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def rating(game, seat, cell):
    if cell not in game.board.floor or cell in game.occupied:
        return -1000
    return -steps(cell, game.food[0])  # Nearer is better.


def play(game, seat):
    head = game.snakes[seat].body[0]
    best_way, best = None, -9999
    # `ahead` has the next cell in each direction.
    for way in Direction:
        cell = game.board.ahead[head][way]
        rated = rating(game, seat, cell)
        if rated > best:
            best_way, best = way, rated
    return Command(best_way)
