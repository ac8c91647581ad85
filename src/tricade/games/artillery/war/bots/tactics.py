"""A War bot's choices other than its shot: whom to fire at, where to stand, and what to buy."""

from typing import Final

from tricade.games.artillery.ballistics import flight, tanks
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION, WIDTH
from tricade.games.artillery.war.rivals import Rival
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank, bomb_elevation, bomb_x
from tricade.games.artillery.war.systems import (
    crates,
    flood,
    harm,
    manoeuvres,
    settling,
    shop,
    tank_physics,
)
from tricade.kit import Rng, shallow_copy

SAME_TARGET_APPEAL = 25
"""The bonus, in points of appeal, for the target whose range the bot has already found."""
APPEAL_PER_HEALTH, APPEAL_PER_ROUND_WON, APPEAL_PER_DISTANCE = 0.6, 4, -0.08
"""The weights of a target's appeal. Bots prefer the strong, so nobody is out before playing."""
HUNTED_APPEAL = -22
"""The bonus for a target that another has hit, so that bots seldom gang up on one tank."""
DANGER, DANGER_RADIUS = 100, 62
DODGE_APPEAL = 0.4
"""The appeal of each unit driven, when the bot wants to spoil a rival's aim."""
MIN_APPEAL_TO_MOVE, CRATE_APPEAL = 6, 40
MIN_FUEL_TO_DODGE = 40
FLOOD_WARNING_TURNS = 2
JUMP_ELEVATION, MAX_JUMP_TICKS = 60, 200
SCOUT_STEP: Final = 2
MAX_DRIVE: Final = 56
"""The furthest that a bot drives in a turn, in units. More would leave it no time to think."""


def targets(game: State, own: Tank, rival: Rival, last: int | None) -> list[Tank]:
    """Return a tank's living rivals, with the most appealing target first."""

    def appeal(other: Tank) -> float:
        distance = abs(other.x - own.x)
        usual = APPEAL_PER_HEALTH * other.health + APPEAL_PER_DISTANCE * distance
        usual += APPEAL_PER_ROUND_WON * game.scores[other.seat]
        usual += SAME_TARGET_APPEAL * (other.seat == last)
        usual += HUNTED_APPEAL * (game.seat_stats[other.seat].attacker not in (None, own.seat))
        return usual + rival.bot_target_bonus(game, own, other)

    return sorted(harm.rivals_of(game, own.seat), key=appeal, reverse=True)


def danger_score(game: State, own: Tank) -> float:
    """Return the danger to a tank from fire, mines and the flood, in points of appeal."""
    gaps = [own.distance(it.x, it.y) for it in game.remnants if it.y > own.y - DANGER_RADIUS]
    found = DANGER * max(0.0, 1 - min(gaps, default=DANGER_RADIUS) / DANGER_RADIUS)
    found += DANGER * flood.is_submerged(game, own)
    warning = FLOOD_WARNING_TURNS * (1 if game.in_volleys else len(harm.living_tanks(game)))
    if flood.turns_until_rise(game) < warning or flood.is_submerged(game, own):
        found += own.y - game.flood_y
    return found


def is_in_danger(game: State, own: Tank) -> bool:
    is_covered = flood.is_submerged(game, own) or harm.is_buried(game, own)
    return is_covered or danger_score(game, own) > DANGER / 2


def destination(game: State, own: Tank, rival: Rival, dodges: bool) -> float:
    """Return the most appealing x that a tank can drive to."""

    def appeal(scout: Tank) -> float:
        found = rival.bot_position_bonus(game, own, scout.x) - danger_score(game, scout)
        found += CRATE_APPEAL * any(crates.touches(game, scout, it) for it in game.crates)
        if dodges and own.fuel >= MIN_FUEL_TO_DODGE:
            found += DODGE_APPEAL * abs(scout.x - own.x)
        return found

    best, most = own.x, appeal(own) + MIN_APPEAL_TO_MOVE
    for way in (1, -1) if own.x < WIDTH / 2 else (-1, 1):
        scout = shallow_copy(own)
        for step in range(1, int(min(own.fuel, MAX_DRIVE)) // SCOUT_STEP + 1):
            x = scout.x + way * SCOUT_STEP
            if not manoeuvres.can_drive(game, scout, x):
                break
            scout.x, scout.y = x, tank_physics.floor_at(game, x, scout.y)
            if _is_too_near(game, scout):
                break
            if step % 4 == 0 and (found := appeal(scout)) > most:
                best, most = x, found
    return best


def _is_too_near(game: State, scout: Tank) -> bool:
    return any(
        scout.distance(each.x, each.y) < game.weapon(each.kind).bot_safe_distance
        for each in game.remnants
    )


def gear_to_use(game: State, own: Tank) -> Command | None:
    danger = is_in_danger(game, own)
    for place, gear in enumerate(game.gear):
        if own.has(gear.id) and gear.bot_wants(own, danger):
            inward = JUMP_ELEVATION if own.x < WIDTH / 2 else FULL_ELEVATION - JUMP_ELEVATION
            command = Command(use=place, elevation=inward if danger else None)
            if _is_safe_to_use(game.copy(), command):
                return command
    return None


def _is_safe_to_use(clone: State, command: Command) -> bool:
    """Try a gear command in a copy of the game. A jump must land safely, and in time to fire."""
    tanks.aim(clone, command)
    manoeuvres.act(clone, command)
    if not clone.settle_ticks:
        return True
    for _ in range(MAX_JUMP_TICKS):
        settling.advance(clone)
    return not clone.settle_ticks and not is_in_danger(clone, clone.tanks[clone.turn])


def bomb_command(game: State, own: Tank, error: float) -> Command:
    """Return a wrecked bot's command to drop its bomb on the strongest, some units off the mark."""
    target = max(harm.rivals_of(game, own.seat), key=lambda it: it.health)
    above = bomb_elevation(target.x)
    drift = flight.simulate_shot(game, own.seat, above, own.strength, own.shell).landing.x
    drift -= bomb_x(above)
    return Command(elevation=bomb_elevation(target.x - drift + error), fire=True)


def shop_command(game: State, own: Tank, rival: Rival, rng: Rng) -> Command:
    """Return a command to buy a favourite or else a random item, restock, and leave the shop."""
    items = shop.items_by_id(game)
    places = [n for n, kind in enumerate(game.offer) if items[kind].numbers.price <= own.money]
    loved = [place for place in places if game.offer[place] == rival.bot_favourite_item]
    return Command(buy=rng.choice(loved or places) if places else None, restock=True, fire=True)
