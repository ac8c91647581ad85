"""Deciding when a maze is cleared, when a game is over, and who has won."""

from tricade.games.snake.events import EventKind
from tricade.games.snake.rules import EndCondition
from tricade.games.snake.state import State
from tricade.games.snake.state.things import Snake
from tricade.games.snake.systems import apples, boards, rounds
from tricade.kit import Outcome

FILLED = "filled"
CLEARED = "cleared"
TIME = "time"


def check(game: State) -> None:
    if game.outcome:  # A bot that looks ahead may step a copy past its end.
        return
    if game.rounds:
        rounds.check(game, game.rounds)
    else:
        game.outcome = _outcome(game)
    if game.outcome:
        game.announce(EventKind.WON if game.outcome.winners else EventKind.LOST)
    elif game.rules.mazes and _is_cleared(game):
        game.announce(EventKind.MAZE_CLEARED, value=game.level)
        game.level += 1
        boards.change_to(game, boards.board_of(game.rules, game.level, 0))


def _is_cleared(game: State) -> bool:
    progress = max(game.scores) if game.rules.race else game.eaten
    return progress >= game.rules.mazes[game.level - 1].apples


def _outcome(game: State) -> Outcome | None:
    snakes, rules = game.snakes, game.rules
    if rules.mazes and _is_cleared(game):
        if game.level == len(rules.mazes):
            return Outcome(CLEARED, _winners(game, snakes))
    elif not game.food and _no_wreck_left(game) and not apples.held_back(game):
        return Outcome(FILLED, _winners(game, snakes))
    if rules.seconds and game.tick >= rules.seconds * game.tick_rate:
        return Outcome(TIME, () if rules.mazes else _winners(game, snakes))

    if len(snakes) == 1:
        crash = snakes[0].crash
        return Outcome(str(crash.cause)) if crash and not snakes[0].lives else None
    out = [snake.crash for snake in snakes if snake.crash and not snake.lives]
    if not out:
        return None
    reason = str(max(out, key=lambda crash: (crash.tick, crash.cause)).cause)
    survivors = [snake for snake in snakes if snake.lives]
    if not survivors or rules.ends is EndCondition.FIRST_DEATH:
        return Outcome(reason, _winners(game, survivors or snakes))
    if rules.ends is EndCondition.DECIDED and len(survivors) == 1:
        winners = _winners(game, snakes)
        if winners and snakes[winners[0]].lives:
            return Outcome(reason, winners)
    return None


def _no_wreck_left(game: State) -> bool:
    """Return whether all dead snakes are cleared away. Until then, the board is not full."""
    return all(snake.alive or not snake.body for snake in game.snakes)


def _winners(game: State, rivals: list[Snake]) -> tuple[int, ...]:
    """Return the seat with the highest score, or of those the last to die. A tie has no winner."""

    def rank(snake: Snake) -> tuple[int, int]:
        lasted = snake.crash.tick if snake.crash and not snake.lives else game.tick + 1
        return snake.score, lasted

    best = max(map(rank, rivals))
    leaders = [snake for snake in rivals if rank(snake) == best]
    if len(leaders) > 1:
        return ()
    return tuple(seat for seat, snake in enumerate(game.snakes) if snake is leaders[0])
