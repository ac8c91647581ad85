"""A learning agent's observations and actions in a duel. This is version 0, which never changes.

Each tank sees the field as if it stood on the left, so that one policy can play both seats.
"""

from dataclasses import replace

from tricade.games.artillery.ballistics import fixed
from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.duel.legacy.numbers import ORIGINAL_SHELLS
from tricade.games.artillery.duel.rules import Rules
from tricade.games.artillery.duel.state import State
from tricade.kit import Box
from tricade.kit.senses import ContinuousActions, Picture, Senses

SHELLS = tuple(ShellKind)
MAX_DRIVE = 60
"""The furthest that an agent may drive in one turn, in units."""

SHADES = {"ground": 50, "block": 100, "wind": 130, "target": 170, "landing": 210, "own": 255}
WIND_STREAK = Box(fixed.WIDTH / 2, 13, 40, 13)
"""The bar that shows the wind in a picture: its start, and its length for each level of wind."""
LANDING_RADIUS = 8


def action_size(rules: Rules) -> int:
    """Return an action's length: elevation, strength, drive and, if there is a choice, shell."""
    return 4 if _has_shells(rules) else 3


def _has_shells(rules: Rules) -> bool:
    return rules.arsenal is not None or len(rules.weapons) > 1


def observe(game: State, seat: int) -> list[float]:
    rules, tank = game.rules, game.tanks[seat]

    def along(x: float) -> float:
        return x / fixed.WIDTH if tank.facing > 0 else 1 - x / fixed.WIDTH

    duel = len(game.tanks) > 1
    goal = rules.practice.targets if rules.practice else rules.score_limit
    seen = [
        along(tank.x),
        along(game.tanks[1 - seat].x) if duel else 0,
        tank.facing * game.wind / fixed.MAX_WIND,
        game.scores[seat] / goal,
        game.scores[1 - seat] / goal if duel else 0,
        _as_action(tank.elevation, fixed.MIN_ELEVATION, fixed.MAX_ELEVATION),
        _as_action(tank.strength, fixed.MIN_STRENGTH, fixed.MAX_STRENGTH),
        along(tank.last_shot.landing.x) if tank.last_shot else 0,
    ]
    columns = game.blocks.columns[:: tank.facing]
    seen += [1 - column[-1].y / fixed.GROUND_Y if column else 0 for column in columns]
    if _has_shells(rules):
        seen += [tank.has(kind) for kind in SHELLS[1:]]
    if rules.practice:
        for target in game.targets:
            seen += [along(target.x), 1 - target.y / fixed.GROUND_Y]
        seen += [0, 0] * (goal - len(game.targets))
    return seen


def paint(picture: Picture, game: State, seat: int) -> None:
    own = game.tanks[seat]
    picture.begin(fixed.WIDTH, fixed.HEIGHT, mirrored=own.facing < 0)
    ground = Box(0, fixed.GROUND_Y, fixed.WIDTH, fixed.HEIGHT - fixed.GROUND_Y)
    picture.box(ground, SHADES["ground"])
    if length := game.wind * WIND_STREAK.width:
        streak = WIND_STREAK._replace(x=WIND_STREAK.x + min(length, 0), width=abs(length))
        picture.box(streak, SHADES["wind"])
    for block in game.blocks:
        picture.box(block.box, SHADES["block"])
    for target in game.targets:
        picture.dot(target.x, target.y, target.radius, SHADES["target"])
    if own.last_shot:
        landing = own.last_shot.landing
        picture.dot(landing.x, landing.y, LANDING_RADIUS, SHADES["landing"])
    for tank in game.tanks:
        picture.box(tank.box, SHADES["own" if tank is own else "target"])


def turn(game: State, seat: int, numbers: list[float]) -> list[Command]:
    """Return the commands for one action: the drive, and then the shot."""
    elevation, strength, drive, *shell = numbers
    distance = abs(drive) * min(MAX_DRIVE, game.rules.fuel)
    driving = Command(game.tanks[seat].facing * (1 if drive > 0 else -1))
    shot = Command(
        elevation=_from_action(elevation, fixed.MIN_ELEVATION, fixed.MAX_ELEVATION),
        strength=_from_action(strength, fixed.MIN_STRENGTH, fixed.MAX_STRENGTH),
        shell=SHELLS[_from_action(shell[0], 0, len(SHELLS) - 1)] if shell else None,
        fire=True,
    )
    return [driving] * round(distance / game.rules.drive_speed * fixed.TICK_RATE) + [shot]


def merit(game: State, seat: int) -> int:
    """Return a seat's lead in points over its rival."""
    return 2 * game.scores[seat] - sum(game.scores)


def cannot_show(rules: Rules) -> str:
    return next((f"the weapon {it.id!r}" for it in rules.weapons if it.id not in SHELLS), "")


def fixed_rules(rules: Rules) -> Rules:
    return replace(rules, weapons=ORIGINAL_SHELLS if rules.arsenal else (), stalemate=None)


def shooting_first(rules: Rules) -> Rules:
    """Return the rules with seat 0 first, so that the agent cannot lose within `reset`."""
    return replace(rules, first_seat=0)


def _from_action(number: float, low: int, high: int) -> int:
    return round(low + (number + 1) / 2 * (high - low))


def _as_action(value: int, low: int, high: int) -> float:
    return 2 * (value - low) / (high - low) - 1


SENSES = Senses(
    # The digits fire a plain shell at 54 degrees, each harder than the last.
    actions=ContinuousActions(
        action_size, turn, keys={str(n): (0.2, n / 10, 0, -1) for n in range(10)}
    ),
    observe=observe,
    limit=2,  # Only a shell that lands far outside the field reaches it.
    merit=merit,
    paint=paint,
    opponent="normal",
    max_steps=200,
    modes=("duel", "classic", "arsenal", "practice"),
    cannot_show=cannot_show,
    fixed_rules=fixed_rules,
    solo_rules=shooting_first,
    hurry=Command(fire=True),
)
