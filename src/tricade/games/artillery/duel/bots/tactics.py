"""A duel bot's choices other than its aim: what to shoot at, where to drive, what to load."""

from tricade.games.artillery.ballistics.aim import ShotAim
from tricade.games.artillery.ballistics.command import ShellKind
from tricade.games.artillery.duel.state import DuelTurnInfo, State
from tricade.kit import Rng, maths

NEAR_MISS = 50
"""The greatest distance, in units, from a landing to a hull that counts as a near miss."""
MIN_DODGE, MAX_DODGE = 40, 60
MIN_GAP_AHEAD = 30
"""The units that a dodging tank keeps from the blocks ahead, so that it can fire over them."""


def aim_point(game: State, seat: int, shell: str) -> tuple[float, float]:
    """Return the point to aim at: the weapon's own choice, the first balloon, or the rival."""
    if lob_to := game.weapon(shell).bot_lobs_to:
        return lob_to(game.tanks[seat])
    if game.targets:
        return game.targets[0].x, game.targets[0].y
    return game.tanks[1 - seat].box.centre


def miss_distance(game: State, shooter: int) -> float | None:
    """Return how far a seat's last shot landed from its rival: 0 for a hit, None for no shot."""
    shot = None if game.rules.practice else game.tanks[shooter].last_shot
    if shot is None:
        return None
    hull = game.tanks[1 - shooter].box
    if shot.landing.seat == 1 - shooter:
        return 0.0
    return min(hull.distance(landing.x, landing.y) for landing in shot.landings)


def is_under_fire(game: State, seat: int) -> bool:
    """Return whether the rival's last shot was a hit or a near miss."""
    distance = miss_distance(game, 1 - seat)
    return distance is not None and distance <= NEAR_MISS


def reachable_x(game: State, seat: int, distance: float) -> float:
    """Return the x at which a drive of some distance would really end. Left is negative."""
    tank = game.tanks[seat]
    x = tank.x + maths.clamp(distance, -tank.fuel, tank.fuel)
    return maths.clamp(x, *game.drive_limits(seat))


def dodge_x(game: State, seat: int, rng: Rng) -> float:
    """Return an x to drive to, to spoil the rival's aim. The side with more room wins."""
    tank = game.tanks[seat]
    distance = rng.between(MIN_DODGE, MAX_DODGE)
    left, right = game.drive_limits(seat)
    room_ahead = (right - tank.x if tank.facing > 0 else tank.x - left) - MIN_GAP_AHEAD
    ahead = reachable_x(game, seat, tank.facing * maths.clamp(room_ahead, 0, distance))
    back = reachable_x(game, seat, -tank.facing * distance)
    either = [ahead, back] if rng.chance(0.5) else [back, ahead]
    return max(either, key=lambda x: round(abs(x - tank.x)))


def choose_shell(game: State, seat: int, plain: ShotAim | None, *, sure: bool) -> str:
    """Choose the shell to fire, given the best plain shot and whether that is sure to hit."""
    tank = game.tanks[seat]
    last = tank.last_shot.landing if tank.last_shot else None
    wanted_x, _ = aim_point(game, seat, tank.shell)
    fell_short = last is not None and (last.x - wanted_x) * tank.facing < 0
    info = DuelTurnInfo(
        plain_elevation=plain.elevation if plain else None,
        missed_by=miss_distance(game, seat),
        fell_short_on=last.on if last and fell_short else None,
        is_sure_to_hit=sure,
        is_ahead=game.scores[seat] > min(game.scores),
        is_under_fire=is_under_fire(game, seat),
        has_match_point=game.scores[seat] == game.rules.score_limit - 1,
    )
    wanted = [each for each in game.weapons[1:] if tank.has(each.id) and each.bot_wants(info)]
    highest = max((each.bot_priority for each in wanted), default=0)
    equals = [each.id for each in wanted if each.bot_priority == highest]
    # Shells of equal priority take turns, so one that cannot hit does not block the others.
    return equals[game.shots[seat] % len(equals)] if equals else ShellKind.PLAIN
