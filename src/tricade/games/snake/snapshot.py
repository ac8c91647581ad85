"""What a bot in another language is sent. Programs rely on it: add to it, and change nothing."""

from typing import Any

from tricade.games.snake.state import State
from tricade.kit import picked

SNAKE = "length heading alive lives score shield_until fast_until"


def snapshot(game: State, seat: int) -> dict[str, Any]:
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
