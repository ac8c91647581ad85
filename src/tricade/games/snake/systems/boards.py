"""Beginning a board: the first one, the next maze, or a new round."""

from tricade.games.snake.levels.board import NO_ICE, Board, maze_board, shared_board
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import State
from tricade.games.snake.systems import apples, pickups, spawning


def board_of(rules: Rules, level: int, pick: int) -> Board:
    """`level` counts through the rules' mazes, and `pick` through their boards."""
    if rules.mazes:
        return maze_board(rules.mazes[level - 1], rules.wrap)
    if rules.boards:
        return maze_board(rules.boards[pick % len(rules.boards)], rules.wrap)
    return shared_board(rules.width, rules.height, rules.wrap, None, NO_ICE)


def change_to(game: State, board: Board) -> None:
    game.board, game.food, game.eaten, game.sown = board, [], 0, 0
    game.things, game.warnings, game.tags = {}, {}, {}
    if game.supply:
        game.supply.pickup = None
    spawning.restart_snakes(game)
    lay_table(game)


def lay_table(game: State) -> None:
    """The twists at their start, fresh food, and the power-ups to come."""
    worlds, maze = game.rules.world, game.board.maze
    game.world = game.rng.choice(worlds).id if worlds else maze.world if maze else ""
    game.began_at = min(snake.moves_at for snake in game.snakes if snake.alive) - 1
    game.kept = {}
    for twist in game.twists:
        game.kept[twist.id] = twist.on_start(game, twist.numbers)
    apples.top_up(game)
    for twist in game.twists:
        twist.on_tick(game, twist.numbers)
    if game.supply:
        pickups.await_next(game, game.supply)
