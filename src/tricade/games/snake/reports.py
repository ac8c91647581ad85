"""The data that Snake reports to the arcade and to bots. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.snake.events import EventKind
from tricade.games.snake.levels.grid import OPPOSITE
from tricade.games.snake.levels.maze import ICE as ICE_MARK
from tricade.games.snake.rules import Command, Rules
from tricade.games.snake.state import State
from tricade.games.snake.twists.ice import ICE
from tricade.kit import picked

SNAKE = "length heading alive lives score shield_until fast_until"

MAX_ROOM_CELLS = {"without twists": 6100, "with twists": 3600, "with ice": 1800}
"""The cells of the largest boards that a server builds, which takes it under 50 ms."""
MAX_ROOM_ICE = 150
"""The drawn ice that a server takes. Each cell's slides are followed, perhaps over all of it."""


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
    board, me = game.board, game.snakes[seat]
    ahead = board.ahead[me.body[0]] if me.alive else {}
    return {
        **picked(board, "width height wrap"),
        "walls": sorted(board.walls),
        "portals": sorted(board.portals.items()),
        "ice": sorted(board.ice),
        "snakes": [{"body": list(snake.body), **picked(snake, SNAKE)} for snake in game.snakes],
        **picked(game, "food poison level"),
        "pickup": game.pickup and picked(game.pickup, "cell power"),
        "twists": [twist.id for twist in game.twists],
        "ahead": {way: cell for way, cell in ahead.items() if cell in board.floor},
        "shunned": sorted(game.shunned(seat)) if me.alive else [],
        "sought": game.sought(seat) if me.alive else [],
    }


def conceal(game: State) -> None:
    """Put a showdown's coming boards and twists in a fixed order, which tells a bot nothing."""
    if rounds := game.rounds:
        shown, twists, boards = rounds.number, rounds.twists, rounds.board_order
        rounds.twists = (*twists[:shown], *sorted(twists[shown:], key=lambda twist: twist.id))
        rounds.board_order = (*boards[:shown], *sorted(boards[shown:]))


def why_ignored(game: State, seat: int, command: Command) -> str:
    snake = game.snakes[seat]
    if not snake.alive:
        return ""
    if command.undo:
        return "undo works only in a puzzle"
    if command.turn is OPPOSITE[snake.heading]:
        return f"a snake cannot reverse: it asked for {command.turn} while heading {snake.heading}"
    if command.turn not in (None, snake.heading) and snake.body[0] in game.board.ice:
        return "a snake cannot turn on ice"
    if command.boost and not game.twist("boost"):
        return "boost works only with the twist of that name"
    return ""


def why_lost(game: State, seat: int) -> str:
    snake = game.snakes[seat]
    if snake.alive or not (crash := snake.crash):
        return ""
    if crash.cause == EventKind.WALL:
        what = "ran into a wall"
    elif crash.head_on:
        what = "met another snake head on"
    elif crash.cause == EventKind.BODY:
        what = "ran into its own body" if crash.into == (seat,) else "ran into another snake"
    else:
        what = f"was killed by the twist {crash.cause}"
    is_outscored = len(game.snakes) > 1 and not any(other.alive for other in game.snakes)
    score = f", with a score of {game.scores[seat]} against {max(game.scores)}" * is_outscored
    return f"in tick {crash.tick:,} it {what} at {crash.cell}{score}"


def why_too_costly(rules: Rules) -> str:
    """Say if a board is too large for a server to build between two ticks."""
    twists = {record.id for record in (*rules.all_twists, *rules.round_twists)}
    kind = "with ice" if ICE.id in twists else "with twists" if twists else "without twists"
    mazes, limit = (*rules.mazes, *rules.boards), MAX_ROOM_CELLS[kind]
    cells = max((maze.width * maze.height for maze in mazes), default=rules.width * rules.height)
    if cells > limit:
        return f"a board {kind} may have {limit:,} cells, not {cells:,}"
    if ICE.id in twists and any(len(maze.find(ICE_MARK)) > MAX_ROOM_ICE for maze in mazes):
        return f"a maze may have {MAX_ROOM_ICE} cells of ice"
    return ""
