"""One solution to the Studio's lesson 6."""

from tricade.games.snake import Command


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def room(game, start):
    """Count the free cells that can be reached from a cell, up to 100."""
    found, to_visit = {start}, [start]
    for cell in to_visit:  # The list grows while this loop goes through it.
        for other in game.board.neighbours[cell]:
            if other not in found and other not in game.occupied:
                found.add(other)
                to_visit.append(other)
        if len(found) >= 100:
            return 100
    return len(found)


def points(game, seat, cell):
    if cell not in game.board.floor or cell in game.occupied:
        return -1000
    risk = 0
    if steps(cell, game.snakes[1 - seat].body[0]) == 1:
        risk = 50
    return 3 * room(game, cell) - steps(cell, game.food[0]) - risk


def play(game, seat):
    head = game.snakes[seat].body[0]
    scores = {}
    for way, cell in game.board.ahead[head].items():
        scores[way] = points(game, seat, cell)
    return Command(max(scores, key=scores.get))  # The way with the most points.
