"""The computer's choices other than its aim: what to shoot at, where to drive, what to load."""

from tricade.games.artillery.ballistics.aim import Aim
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.duel.state import Situation, State
from tricade.kit import Rng, maths

NEAR_MISS = 50
"""From a landing to the hull."""
MIN_DODGE, MAX_DODGE = 40, 60
ELBOW_ROOM = 30
"""Kept between a dodging tank and the blocks in front, to leave its own gun a way out."""


def mark(game: State, seat: int, shell: str) -> tuple[float, float]:
    """The point to aim at: where the weapon asks to go, or the nearest balloon, or the rival."""
    if lob_to := game.weapon(shell).bot_lobs_to:
        return lob_to(game.tanks[seat])
    if game.targets:
        return game.targets[0].x, game.targets[0].y
    return game.tanks[1 - seat].box.centre


def miss_distance(game: State, shooter: int) -> float | None:
    """How far a seat's last shot came down from where its rival is: 0 for a hit."""
    shot = game.tanks[shooter].last_shot
    if shot is None or game.rules.practice:
        return None
    hull = game.tanks[1 - shooter].box
    if shot.landing.seat == 1 - shooter:
        return 0.0
    return min(hull.distance(landing.x, landing.y) for landing in shot.landings)


def is_under_fire(game: State, seat: int) -> bool:
    """Whether the rival has the range: its last shot was a hit or a near miss."""
    distance = None if game.rules.practice else miss_distance(game, 1 - seat)
    return distance is not None and distance <= NEAR_MISS


def reachable(game: State, seat: int, distance: float) -> float:
    """The x at which a drive to the right (or, if negative, the left) would really end."""
    tank = game.tanks[seat]
    x = tank.x + maths.clamp(distance, -tank.fuel, tank.fuel)
    return maths.clamp(x, *game.room_to_drive(seat))


def dodge(game: State, seat: int, rng: Rng) -> float:
    """Where to drive to spoil the rival's aim: whichever way has more room, or else either."""
    tank = game.tanks[seat]
    distance = rng.between(MIN_DODGE, MAX_DODGE)
    left, right = game.room_to_drive(seat)
    room_ahead = (right - tank.x if tank.facing > 0 else tank.x - left) - ELBOW_ROOM
    ahead = reachable(game, seat, tank.facing * maths.clamp(room_ahead, 0, distance))
    back = reachable(game, seat, -tank.facing * distance)
    either = [ahead, back] if rng.chance(0.5) else [back, ahead]
    return max(either, key=lambda x: round(abs(x - tank.x)))


def special_shell(game: State, seat: int, plain: Aim | None, *, sure: bool) -> str:
    """The shell for this moment, given the best plain shot and whether that is sure to hit."""
    tank = game.tanks[seat]
    last = tank.last_shot.landing if tank.last_shot else None
    fell_short = last is not None and (last.x - mark(game, seat, tank.shell)[0]) * tank.facing < 0
    now = Situation(
        plain_elevation=plain.elevation if plain else None,
        missed_by=miss_distance(game, seat),
        fell_short_on=last.on if last and fell_short else None,
        is_sure_to_hit=sure,
        is_ahead=game.scores[seat] > min(game.scores),
        is_under_fire=is_under_fire(game, seat),
        has_match_point=game.scores[seat] == game.rules.score_limit - 1,
    )
    wanted = [each for each in game.weapons[1:] if tank.has(each.id) and each.bot_wants(now)]
    highest = max((each.bot_priority for each in wanted), default=0)
    equals = [each.id for each in wanted if each.bot_priority == highest]
    # Shells of equal priority take turns, so one that cannot hit does not block the others.
    return equals[game.shots[seat] % len(equals)] if equals else ShellKind.PLAIN
