"""The 29 capsules of the level file format, as a table, and the clock of the timed ones.

A timed capsule only starts an `Effect`. The code that it changes looks for it in `game.effects`:
search for `Effect.STICKY` to see one at work.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from tricade.core import maths
from tricade.games.breakout import balls, bricks, paddle
from tricade.games.breakout.events import Kind
from tricade.games.breakout.pickups import CAPSULE_SPEED
from tricade.games.breakout.things import Body, Command, Effect, Pickup

if TYPE_CHECKING:
    from tricade.games.breakout.game import Breakout

MORE_TIME, JOKER, SURPRISE = "&", "j", "?"
MORE_SECONDS = 7
RELOAD_SECONDS = 0.15
SHOT_SPEED = 120
SHOT_RADIUS = 1.5
RIVALS = (
    (Effect.ENERGY, Effect.EXPLOSIVE, Effect.WEAK),
    (Effect.SLOW, Effect.FAST),
    (Effect.GOOD_MAGNET, Effect.BAD_MAGNET),
)
"""In each group the newest effect ends the others."""


class Nature(Enum):
    GOOD = auto()
    NEUTRAL = auto()
    BAD = auto()


@dataclass(frozen=True)
class Capsule:
    nature: Nature
    points: int = 0
    seconds: float = 0
    restarts: bool = False
    """Whether a second one starts the time again, and does not add to it."""
    apply: Callable[[Breakout], None] | None = None


def _joker(game: Breakout) -> None:
    falling = [pickup.kind for pickup in game.pickups if pickup.kind in CAPSULES]
    game.pickups = [pickup for pickup in game.pickups if pickup.kind not in CAPSULES]
    for char in falling:
        if CAPSULES[char].nature is Nature.GOOD or char == MORE_TIME:
            apply(game, char)
            apply(game, char)


def _more_time(game: Breakout) -> None:
    for effect in game.effects:
        game.effects[effect] += game.ticks(MORE_SECONDS)


def _end_effects(game: Breakout) -> None:
    game.effects.clear()


CAPSULES: dict[str, Capsule] = {
    "0": Capsule(Nature.GOOD, points=200),
    "1": Capsule(Nature.GOOD, points=500),
    "2": Capsule(Nature.GOOD, points=1000),
    "3": Capsule(Nature.GOOD, points=2000),
    "4": Capsule(Nature.GOOD, points=5000),
    "5": Capsule(Nature.GOOD, points=10_000),
    "+": Capsule(Nature.GOOD, apply=lambda game: paddle.resize(game, +1)),
    "l": Capsule(Nature.GOOD, apply=lambda game: game.gain_life()),
    "b": Capsule(Nature.GOOD, apply=balls.add_ball),
    JOKER: Capsule(Nature.GOOD, apply=_joker),
    Effect.GOLD_SHOWER: Capsule(Nature.GOOD, seconds=20),
    Effect.STICKY: Capsule(Nature.GOOD, seconds=20),
    Effect.ENERGY: Capsule(Nature.GOOD, seconds=5),
    Effect.EXPLOSIVE: Capsule(Nature.GOOD, seconds=10),
    Effect.FLOOR: Capsule(Nature.GOOD, seconds=10),
    Effect.GUN: Capsule(Nature.GOOD, seconds=5),
    Effect.SLOW: Capsule(Nature.GOOD, seconds=20),
    Effect.GOOD_MAGNET: Capsule(Nature.GOOD, seconds=20),
    MORE_TIME: Capsule(Nature.NEUTRAL, apply=_more_time),
    SURPRISE: Capsule(Nature.NEUTRAL),  # It turns into another as it is caught.
    "!": Capsule(Nature.NEUTRAL, apply=_end_effects),
    "-": Capsule(Nature.BAD, apply=lambda game: paddle.resize(game, -1)),
    Effect.FROZEN: Capsule(Nature.BAD, seconds=1, restarts=True),
    Effect.FAST: Capsule(Nature.BAD, seconds=20),
    Effect.DARKNESS: Capsule(Nature.BAD, seconds=20),
    Effect.CHAOS: Capsule(Nature.BAD, seconds=10),
    Effect.GHOST: Capsule(Nature.BAD, seconds=20),
    Effect.BAD_MAGNET: Capsule(Nature.BAD, seconds=20),
    Effect.WEAK: Capsule(Nature.BAD, seconds=10),
}


def catch(game: Breakout, pickup: Pickup) -> None:
    char = pickup.kind
    if char == SURPRISE:
        char = game.rng.choice([str(other) for other in CAPSULES if other != SURPRISE])
        if char == JOKER:  # Too good for a surprise: it stays a question mark, and does nothing.
            char = SURPRISE
    capsule = CAPSULES[char]
    kind = Kind.BAD_CAPSULE_CAUGHT if capsule.nature is Nature.BAD else Kind.CAPSULE_CAUGHT
    game.announce(kind, pickup.x, pickup.y, game.listed_points(capsule.points), char)
    apply(game, char)


def apply(game: Breakout, char: str) -> None:
    capsule = CAPSULES[char]
    if capsule.points:
        game.earn(game.listed_points(capsule.points))
    if capsule.seconds:
        effect = Effect(char)
        running = 0 if capsule.restarts else game.effects.get(effect, 0)
        game.effects[effect] = running + game.ticks(capsule.seconds)
        for rival in next((group for group in RIVALS if effect in group), ()):
            if rival is not effect:
                game.effects.pop(rival, None)
    if capsule.apply:
        capsule.apply(game)


def run_effects(game: Breakout, command: Command) -> None:
    """Work the gun, and count every running effect down."""
    if command.launch and Effect.GUN in game.effects and game.tick >= game.reloaded_tick:
        game.reloaded_tick = game.tick + game.ticks(RELOAD_SECONDS)
        x, y = game.paddle.x, game.paddle.y
        game.shots.append(Body(x, y, 0.0, -SHOT_SPEED, SHOT_RADIUS, game.new_number()))
        game.announce(Kind.SHOT_FIRED, x, y)
    for effect in list(game.effects):
        game.effects[effect] -= 1
        if game.effects[effect] == 0:
            del game.effects[effect]
            game.announce(Kind.EFFECT_ENDED, game.paddle.x, game.paddle.y, detail=effect.value)


def attract(game: Breakout) -> None:
    """Let the magnet, if one is running, draw its capsules sideways for one tick."""
    if Effect.GOOD_MAGNET in game.effects:
        nature = Nature.GOOD
    elif Effect.BAD_MAGNET in game.effects:
        nature = Nature.BAD
    else:
        return
    step = CAPSULE_SPEED / game.rules.field.tick_rate
    for pickup in game.pickups:
        if pickup.kind in CAPSULES and CAPSULES[pickup.kind].nature is nature:
            pickup.x += maths.clamp(game.paddle.x - pickup.x, -step, step)


def move_shots(game: Breakout) -> None:
    flying = []
    for shot in game.shots:
        shot.y += shot.vy / game.rules.field.tick_rate
        if struck := game.bricks.near(shot.x, shot.y, shot.x, shot.y):
            bricks.hit(game, struck[0])
        elif shot.y > 0:
            flying.append(shot)
    game.shots = flying
