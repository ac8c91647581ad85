"""The computer's choices other than its shot: whom to fire at, where to stand, and what to buy."""

from typing import Final

from tricade.games.artillery.ballistics import tanks
from tricade.games.artillery.ballistics.command import Command
from tricade.games.artillery.ballistics.fixed import FULL_ELEVATION, WIDTH
from tricade.games.artillery.war.rivals import Rival
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import flood, footing, harm, manoeuvres, shop, upheaval
from tricade.kit import Rng, shallow_copy

LOYALTY = 25
"""The appeal of the target whose range it has. All appeal is in such points."""
APPEAL_PER_HEALTH, APPEAL_PER_ROUND_WON, APPEAL_PER_DISTANCE = 0.4, 20, -0.06
"""It prefers the strong, so that nobody is put out of a round before having played it."""
PERIL, PERIL_REACH = 100, 62
DODGE_APPEAL = 0.4
"""For each unit driven, when it wants to spoil a rival's aim."""
WORTH_MOVING = 6
FLOOD_WARNING_TURNS = 4
JUMP_ELEVATION, LONGEST_LEAP_TICKS = 60, 200
SURVEY_STEP: Final = 2
FURTHEST_DRIVE: Final = 56
"""Whatever its fuel: more would leave it no time to think."""


def targets(game: State, own: Tank, rival: Rival, last: int | None) -> list[Tank]:
    """The most appealing first."""

    def appeal(other: Tank) -> float:
        distance = abs(other.x - own.x)
        usual = APPEAL_PER_HEALTH * other.health + APPEAL_PER_DISTANCE * distance
        usual += APPEAL_PER_ROUND_WON * game.scores[other.seat]
        return usual + LOYALTY * (other.seat == last) + rival.bot_hates(game, own, other)

    return sorted(harm.rivals_of(game, own.seat), key=appeal, reverse=True)


def peril(game: State, own: Tank) -> float:
    """Of standing where a tank stands: from fire, mines and the flood."""
    gaps = [own.distance(each.x, each.y) for each in game.remnants if each.y > own.y - PERIL_REACH]
    found = PERIL * max(0.0, 1 - min(gaps, default=PERIL_REACH) / PERIL_REACH)
    found += PERIL * flood.is_in(game, own)
    if flood.turns_until(game) < FLOOD_WARNING_TURNS or flood.is_in(game, own):
        found += own.y - game.flood_y
    return found


def is_in_danger(game: State, own: Tank) -> bool:
    return flood.is_in(game, own) or harm.is_buried(game, own) or peril(game, own) > PERIL / 2


def destination(game: State, own: Tank, rival: Rival, dodges: bool) -> float:
    """The most appealing place that it can drive to."""

    def appeal(scout: Tank) -> float:
        dodge = DODGE_APPEAL * abs(scout.x - own.x) if dodges else 0.0
        return rival.bot_likes(game, own, scout.x) + dodge - peril(game, scout)

    best, most = own.x, appeal(own) + WORTH_MOVING
    for way in (1, -1) if own.x < WIDTH / 2 else (-1, 1):
        scout = shallow_copy(own)
        for step in range(1, int(min(own.fuel, FURTHEST_DRIVE)) // SURVEY_STEP + 1):
            x = scout.x + way * SURVEY_STEP
            if not manoeuvres.can_drive(game, scout, x):
                break
            scout.x, scout.y = x, footing.floor_at(game, x, scout.y)
            if _is_too_near(game, scout):
                break
            if step % 4 == 0 and (found := appeal(scout)) > most:
                best, most = x, found
    return best


def _is_too_near(game: State, scout: Tank) -> bool:
    return any(
        scout.distance(each.x, each.y) < game.weapon(each.kind).bot_keeps_off
        for each in game.remnants
    )


def gear_to_use(game: State, own: Tank) -> Command | None:
    danger = is_in_danger(game, own)
    for place, gear in enumerate(game.gear):
        if own.has(gear.id) and gear.bot_wants(own, danger):
            inward = JUMP_ELEVATION if own.x < WIDTH / 2 else FULL_ELEVATION - JUMP_ELEVATION
            command = Command(use=place, elevation=inward if danger else None)
            if _ends_well(game.copy(), command):
                return command
    return None


def _ends_well(twin: State, command: Command) -> bool:
    """It looks before it leaps: it must land somewhere safe, and in time to take its shot."""
    tanks.aim(twin, command)
    manoeuvres.act(twin, command)
    if not twin.stir_ticks:
        return True
    for _ in range(LONGEST_LEAP_TICKS):
        upheaval.stir(twin)
    return not twin.stir_ticks and not is_in_danger(twin, twin.tanks[twin.turn])


def shopping(game: State, own: Tank, rival: Rival, rng: Rng) -> Command:
    """What it loves, or else a whim; then a sensible set; and it leaves."""
    wares = shop.wares(game)
    places = [n for n, kind in enumerate(game.offer) if wares[kind].numbers.price <= own.money]
    loved = [place for place in places if game.offer[place] == rival.bot_loves]
    return Command(buy=rng.choice(loved or places) if places else None, restock=True, fire=True)
