"""The computer's choices other than its aim: what to shoot at, where to drive, what to load."""

from tricade.core import maths
from tricade.core.rng import Rng
from tricade.games.artillery.aiming import FIRST_ELEVATION, Aim
from tricade.games.artillery.game import Artillery
from tricade.games.artillery.rules import GROUND_Y, SHELL_RADIUS
from tricade.games.artillery.world import ShellKind, Surface

NEAR_MISS = 50
"""From a landing to the hull."""
DODGE_DISTANCE = (40, 60)
ELBOW_ROOM = 30
"""Kept between a dodging tank and the blocks in front, to leave its own gun a way out."""
WALL_DISTANCE = 80
STEEP_ELEVATION = FIRST_ELEVATION + 8
"""An arc so high is a sign of a hill that is worth digging through."""


def mark(game: Artillery, seat: int, shell: ShellKind) -> tuple[float, float]:
    """The point to aim at: the nearest balloon, the rival, or the place for a wall."""
    tank = game.tanks[seat]
    if shell is ShellKind.WALL:
        return tank.x + tank.facing * WALL_DISTANCE, GROUND_Y - SHELL_RADIUS
    if game.targets:
        return game.targets[0].x, game.targets[0].y
    return game.tanks[1 - seat].box.centre


def miss_distance(game: Artillery, shooter: int) -> float | None:
    """How far a seat's last shot came down from where its rival is: 0 for a hit."""
    shot = game.tanks[shooter].last_shot
    if shot is None or game.rules.practice:
        return None
    hull = game.tanks[1 - shooter].box
    if shot.landing.seat == 1 - shooter:
        return 0.0
    return min(hull.distance(landing.x, landing.y) for landing in shot.landings)


def is_under_fire(game: Artillery, seat: int) -> bool:
    """Whether the rival has the range: its last shot was a hit or a near miss."""
    distance = None if game.rules.practice else miss_distance(game, 1 - seat)
    return distance is not None and distance <= NEAR_MISS


def reachable(game: Artillery, seat: int, distance: float) -> float:
    """The x at which a drive to the right (or, if negative, the left) would really end."""
    tank = game.tanks[seat]
    x = tank.x + maths.clamp(distance, -tank.fuel, tank.fuel)
    return maths.clamp(x, *game.room_to_drive(seat))


def dodge(game: Artillery, seat: int, rng: Rng) -> float:
    """Where to drive to spoil the rival's aim: whichever way has more room, or else either."""
    tank = game.tanks[seat]
    distance = rng.between(*DODGE_DISTANCE)
    left, right = game.room_to_drive(seat)
    room_ahead = (right - tank.x if tank.facing > 0 else tank.x - left) - ELBOW_ROOM
    ahead = reachable(game, seat, tank.facing * maths.clamp(room_ahead, 0, distance))
    back = reachable(game, seat, -tank.facing * distance)
    either = [ahead, back] if rng.chance(0.5) else [back, ahead]
    return max(either, key=lambda x: round(abs(x - tank.x)))


def special_shell(game: Artillery, seat: int, plain: Aim | None, *, sure: bool) -> ShellKind:
    """The shell for this moment, given the best plain shot and whether that is sure to hit."""
    tank = game.tanks[seat]
    missed_by = miss_distance(game, seat)
    last = tank.last_shot.landing if tank.last_shot else None
    fell_short = last is not None and (last.x - mark(game, seat, tank.shell)[0]) * tank.facing < 0
    is_ahead = game.scores[seat] > min(game.scores)
    reasons = {
        # The hill is in the way.
        ShellKind.DIGGER: plain is None or plain.elevation >= STEEP_ELEVATION,
        # A lead is worth a turn to protect.
        ShellKind.WALL: not sure and is_ahead and is_under_fire(game, seat),
        # The last shot dropped short on open ground, from where it could have skipped on.
        ShellKind.BOUNCER: bool(missed_by and fell_short and last and last.on is Surface.GROUND),
        # The range is nearly right, or this shot could win the match.
        ShellKind.BLAST: bool(missed_by and missed_by <= NEAR_MISS)
        or game.scores[seat] == game.rules.score_limit - 1,
        # A point has brought a new wind, so the range is a guess again.
        ShellKind.SPLIT: missed_by == 0,
    }
    wanted = (kind for kind, reason in reasons.items() if reason and tank.has(kind))
    return next(wanted, ShellKind.PLAIN)
