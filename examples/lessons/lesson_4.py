"""One solution to the Studio's lesson 4."""

from tricade.games.snake import Command


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def points(game, seat, cell):
    if cell not in game.board.floor or cell in game.occupied:
        return -1000
    return -steps(cell, game.food[0])  # Nearer is better.


def play(game, seat):
    head = game.snakes[seat].body[0]
    scores = {}
    for way, cell in game.board.ahead[head].items():
        scores[way] = points(game, seat, cell)
    return Command(max(scores, key=scores.get))  # The way with the most points.
