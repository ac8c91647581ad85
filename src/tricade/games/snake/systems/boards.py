"""Setting up a board: the first one, the next maze, or that of a new round."""

from tricade.games.snake.levels.board import NO_ICE, Board, maze_board, shared_board
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import State
from tricade.games.snake.systems import apples, pickups, spawning


def board_of(rules: Rules, level: int, index: int) -> Board:
    """Return maze number `level`, or else the rules' board at `index`, or else an open board."""
    if rules.mazes:
        return maze_board(rules.mazes[level - 1], rules.wrap)
    if rules.boards:
        return maze_board(rules.boards[index % len(rules.boards)], rules.wrap)
    return shared_board(rules.width, rules.height, rules.wrap, None, NO_ICE)


def change_to(game: State, board: Board, length: int = 0) -> None:
    """Move the game to a new board, where snakes have some length, or else their usual one."""
    game.board, game.food, game.eaten, game.letters_used = board, [], 0, 0
    game.things, game.warnings, game.tags = {}, {}, {}
    if game.spawner:
        game.spawner.pickup = None
    spawning.restart_snakes(game, length or game.rules.start_length)
    set_up(game)


def set_up(game: State) -> None:
    """Choose the world, start the twists, place the apples and schedule the first power-up."""
    worlds, maze = game.rules.world, game.board.maze
    game.world = game.rng.choice(worlds).id if worlds else maze.world if maze else ""
    game.began_at = min(snake.moves_at for snake in game.snakes if snake.alive) - 1
    game.kept, game.apples_wanted = {}, game.rules.apples
    for twist in game.twists:
        game.kept[twist.id] = twist.on_start(game, twist.numbers)
    apples.refill(game)
    for twist in game.twists:
        twist.on_tick(game, twist.numbers)
    if game.spawner:
        pickups.schedule_next(game, game.spawner)
