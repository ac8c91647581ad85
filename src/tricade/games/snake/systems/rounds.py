"""The rounds of a showdown. The last snake alive wins each, on a new board with a new twist."""

from typing import Any

from tricade.games.snake.events import EventKind
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import ShowdownRounds, State, Twist
from tricade.games.snake.state.things import ShowdownRoundResult
from tricade.games.snake.systems import boards
from tricade.kit import Outcome, Rng

ROUNDS = "rounds"


def shuffle_rounds(
    rules: Rules, rng: Rng, fixed_twists: tuple[Twist[Any], ...], pool: tuple[Twist[Any], ...]
) -> ShowdownRounds:
    """Shuffle the rounds' boards and twists, so that none repeats until all have been played."""
    twists = [one for one in pool if all(one.goes_with(other) for other in fixed_twists)]
    board_order = list(range(max(1, len(rules.boards))))
    rng.shuffle(twists)
    rng.shuffle(board_order)
    return ShowdownRounds(fixed_twists, tuple(twists), tuple(board_order), rng.below(rules.snakes))


def check(game: State, rounds: ShowdownRounds) -> None:
    left = [seat for seat, snake in enumerate(game.snakes) if snake.lives]
    if rounds.next_at:
        if game.tick >= rounds.next_at:
            _begin(game, rounds)
    elif len(left) <= 1 or game.seconds_on_board >= game.rules.max_round_seconds:
        _end(game, rounds, left[0] if len(left) == 1 else None)


def _end(game: State, rounds: ShowdownRounds, winner: int | None) -> None:
    crashes = tuple(snake.crash for snake in game.snakes)
    rounds.results += (ShowdownRoundResult(winner, game.seconds_on_board, crashes),)
    if winner is not None:
        game.snakes[winner].rounds_won += 1
    draws = len([result for result in rounds.results if result.winner is None])
    most = max(game.scores)
    if most >= game.rules.rounds or draws >= game.rules.max_draws:
        leaders = tuple(seat for seat, won in enumerate(game.scores) if won == most)
        game.outcome = Outcome(ROUNDS, leaders if len(leaders) == 1 else ())
        return
    rounds.next_at = game.tick + game.ticks(game.rules.tally_seconds)
    for snake in game.snakes:
        snake.moves_at, snake.moved_at = rounds.next_at + 1, None
    game.announce(EventKind.ROUND_OVER, value=len(rounds.results))


def _begin(game: State, rounds: ShowdownRounds) -> None:
    rounds.next_at, rounds.number = 0, rounds.number + 1
    game.twists = rounds.active_twists
    for snake in game.snakes:
        snake.lives = game.rules.lives
    boards.change_to(game, boards.board_of(game.rules, game.level, rounds.board_index))
    game.announce(EventKind.NEW_ROUND, value=rounds.number)
