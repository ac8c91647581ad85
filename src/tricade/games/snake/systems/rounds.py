"""A showdown: the last snake alive takes the round, and each round has a new board and twist."""

from typing import Any

from tricade.games.snake.events import Kind
from tricade.games.snake.rules import Rules
from tricade.games.snake.state import Rounds, State, Twist
from tricade.games.snake.state.things import RoundResult
from tricade.games.snake.systems import boards
from tricade.kit import Outcome, Rng

ROUNDS = "rounds"


def deal(
    rules: Rules, rng: Rng, always: tuple[Twist[Any], ...], pool: tuple[Twist[Any], ...]
) -> Rounds:
    """Shuffled, so that no board or twist comes again until all have been."""
    twists = [one for one in pool if all(one.goes_with(other) for other in always)]
    picks = list(range(max(1, len(rules.boards))))
    rng.shuffle(twists)
    rng.shuffle(picks)
    return Rounds(always, tuple(twists), tuple(picks), rng.below(rules.snakes))


def check(game: State, rounds: Rounds) -> None:
    left = [seat for seat, snake in enumerate(game.snakes) if snake.lives]
    if rounds.next_at:
        if game.tick >= rounds.next_at:
            _begin(game, rounds)
    elif len(left) <= 1 or game.seconds_on_board >= game.rules.max_round_seconds:
        _end(game, rounds, left[0] if len(left) == 1 else None)


def _end(game: State, rounds: Rounds, winner: int | None) -> None:
    crashes = tuple(snake.crash for snake in game.snakes)
    rounds.results += (RoundResult(winner, game.seconds_on_board, crashes),)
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
    game.announce(Kind.ROUND_OVER, value=len(rounds.results))


def _begin(game: State, rounds: Rounds) -> None:
    rounds.next_at, rounds.number = 0, rounds.number + 1
    game.twists = rounds.twists_now
    for snake in game.snakes:
        snake.lives = game.rules.lives
    boards.change_to(game, boards.board_of(game.rules, game.level, rounds.pick_now))
    game.announce(Kind.NEW_ROUND, value=rounds.number)
