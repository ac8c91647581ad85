"""One solution to the Studio's lesson 5."""

from tricade.games.snake import Command, Direction


def steps(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def room(game, start):
    """Count the free cells within reach, up to 100."""
    found, to_visit = {start}, [start]
    for cell in to_visit:  # The list grows as we go.
        for other in game.board.neighbours[cell]:
            if other in found or other in game.occupied:
                continue
            found.add(other)
            to_visit.append(other)
        if len(found) >= 100:
            return 100
    return len(found)


def rating(game, seat, cell):
    if cell not in game.board.floor or cell in game.occupied:
        return -1000
    return 3 * room(game, cell) - steps(cell, game.food[0])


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
