"""The puzzles' rule set and their mode, which the Journey leads to."""

from typing import Any

from tricade.games.snake import reports
from tricade.games.snake.legacy import migrate
from tricade.games.snake.levels.maze_file import built_in_mazes
from tricade.games.snake.puzzle import moves
from tricade.games.snake.puzzle.rules import PuzzleRules
from tricade.games.snake.puzzle.step import PuzzleGame, new_game
from tricade.games.snake.rules import Command
from tricade.kit import Mode, RuleSet

FIXED_PARTS = ("cages", "swaps", "plates", "gates", "cracks", "lava")
MOVING_PARTS = ("mushrooms", "crates", "holes", "husks")


def facts(game: PuzzleGame) -> object:
    """Return the state that a replay's checkpoints hash. Never change what it includes."""
    return reports.facts(game), game.move_total, sorted(game.position.crates)


def stats(game: PuzzleGame) -> dict[str, Any]:
    return reports.stats(game) | {"moves": game.move_total, "undos": game.undos}


def snapshot(game: PuzzleGame, seat: int) -> dict[str, Any]:
    """Return the state that is sent to a bot in another language."""
    parts = {name: sorted(getattr(game.puzzle, name)) for name in FIXED_PARTS}
    parts |= {name: sorted(getattr(game.position, name)) for name in MOVING_PARTS}
    puzzle = {"burrow": game.puzzle.burrow, "moves": game.move_total, **parts}
    return reports.snapshot(game, seat) | {"puzzle": puzzle}


def why_ignored(game: PuzzleGame, seat: int, command: Command) -> str:
    if command.undo:
        return "" if game.earlier else "there is no move to take back"
    after = command.turn and moves.advance(game.puzzle, game.position, command.turn)
    if isinstance(after, moves.Refusal):
        return f"it cannot go {command.turn}: {after.lower().rstrip('.')}"
    return ""


def why_lost(game: PuzzleGame, seat: int) -> str:
    return game.why_lost()


RULE_SET = RuleSet(
    new_game=new_game,
    facts=facts,
    stats=stats,
    copy=PuzzleGame.copy,
    snapshot=snapshot,
    why_ignored=why_ignored,
    why_lost=why_lost,
    migrate=migrate,
)
MODE = Mode(
    "Puzzle",
    "Eat every apple, and then reach the burrow.",
    PuzzleRules(mazes=built_in_mazes("puzzles")),
    ranks=False,
    rule_set=RULE_SET,
    is_listed=False,
)
