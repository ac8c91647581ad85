"""What Breakout reports to the arcade and to programs. Stats and snapshots may only gain keys."""

from typing import Any

from tricade.games.breakout.rules import Command
from tricade.games.breakout.state import State
from tricade.kit import picked

BALL = "x y vx vy radius held_at"


def facts(game: State) -> object:
    """Return the values that a replay's checkpoints hash. They are fixed for ever."""
    places = [(float(ball.x), float(ball.y)) for ball in game.balls]
    return game.score, game.lives, game.level, game.bricks.needed, float(game.paddle.x), places


def stats(game: State) -> dict[str, Any]:
    return {"level": game.level, "lives": game.lives, "bricks_left": game.bricks.needed}


def reached(game: State) -> int:
    """Return the furthest level unlocked. Clearing one unlocks the next, even before it starts."""
    return min(game.level + game.cleared, game.rules.last_level)


def snapshot(game: State, seat: int) -> dict[str, Any]:
    """Return the state as it is sent to a bot in another language."""
    return {
        **picked(game.measures, "width height"),
        "paddle": picked(game.paddle, "x y width"),
        "balls": [picked(ball, BALL) for ball in game.balls],
        "bricks": [[*brick.box, brick.hits, brick.needed, brick.locked] for brick in game.bricks],
        "pickups": [picked(pickup, "x y vx vy kind") for pickup in game.pickups],
        **picked(game, "effects phase lives level has_key can_skip"),
        "run": None,
    }


def why_ignored(game: State, seat: int, command: Command) -> str:
    if command.move and command.target is not None:
        return "target overrides move"
    return "this level cannot be skipped yet" if command.skip and not game.can_skip else ""


def why_lost(game: State, seat: int) -> str:
    return f"it lost its last ball in tick {game.tick:,}, on level {game.level}"
