"""What a bot in another language is sent. Programs rely on it: add to it, and change nothing."""

from typing import Any

from tricade.games.breakout.state import State
from tricade.games.breakout.state.run import Run
from tricade.kit import picked

BALL = "x y vx vy radius held_at"


def snapshot(game: State, seat: int) -> dict[str, Any]:
    return {
        **picked(game.measures, "width height"),
        "paddle": picked(game.paddle, "x y width"),
        "balls": [picked(ball, BALL) for ball in game.balls],
        "bricks": [[*brick.box, brick.hits, brick.needed, brick.locked] for brick in game.bricks],
        "pickups": [picked(pickup, "x y vx vy kind") for pickup in game.pickups],
        **picked(game, "effects phase lives level has_key can_skip"),
        "run": game.run and _run(game.run),
    }


def _run(run: Run) -> dict[str, Any]:
    attacks = run.fight.attacks if run.fight else []
    return {
        **picked(run, "offer redraws levels storm combo"),
        "small_balls": [picked(ball, BALL) for ball in run.small_balls],
        "boss_health": run.fight and run.fight.health,
        "attacks": [picked(attack, "x width tick stuns") for attack in attacks],
    }
