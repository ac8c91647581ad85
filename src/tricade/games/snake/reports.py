"""The data that Snake reports to the arcade and to bots. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.snake.state import State
from tricade.kit import picked

SNAKE = "length heading alive lives score shield_until fast_until"


def facts(game: State) -> object:
    """Return the state that a replay's checkpoints hash. Never change what it includes."""
    snakes = [(snake.head, snake.length, snake.score, snake.lives) for snake in game.snakes]
    return snakes, game.food, game.poison, game.level


def stats(game: State) -> dict[str, Any]:
    snakes, results = game.snakes, game.rounds.results if game.rounds else ()
    return {
        "lengths": [snake.length for snake in snakes],
        "level": game.level,
        "apples": [snake.apples for snake in snakes],
        "kills": [snake.kills for snake in snakes],
        "rounds_won": [snake.rounds_won for snake in snakes],
        "round_seconds": [round(result.seconds, 2) for result in results],
    }


def alive(game: State) -> list[bool]:
    return [snake.alive for snake in game.snakes]


def snapshot(game: State, seat: int) -> dict[str, Any]:
    """Return the state that is sent to a bot in another language."""
    board, head = game.board, game.snakes[seat].body[0]
    return {
        **picked(board, "width height wrap"),
        "walls": sorted(board.walls),
        "portals": sorted(board.portals.items()),
        "ice": sorted(board.ice),
        "snakes": [{"body": list(snake.body), **picked(snake, SNAKE)} for snake in game.snakes],
        **picked(game, "food poison level"),
        "pickup": game.pickup and picked(game.pickup, "cell power"),
        "twists": [twist.id for twist in game.twists],
        "ahead": {way: cell for way, cell in board.ahead[head].items() if cell in board.floor},
        "shunned": sorted(game.shunned(seat)),
        "sought": game.sought(seat),
    }
