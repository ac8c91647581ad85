from dataclasses import replace

import tricade
from tests.artillery.helpers import finish_turn, give
from tricade.games.artillery.war.fixed import GROUND_STEP, LAST_COLUMN
from tricade.games.artillery.war.modes import WAR
from tricade.games.artillery.war.state.ground import HeightMap
from tricade.games.artillery.war.weapons import WEAPONS

FLAT = 400.0
WEAPON_IDS = [weapon.id for weapon in WEAPONS if weapon.id != "bomb"]
WORLD_IDS = [record.id for record in WAR.world]


def field(*places, ground=lambda x: FLAT, world="meadow", wind=0, seed=1, **options):
    """A war with tanks at these places, on ground of the test's shaping. Seat 0 is to act.

    Tanks take turns unless `order` is given. Nobody owns anything, there are no forts or crates,
    and the wind is gone after the first turn.
    """
    places = places or (200, 700)
    options = {"blocks": False, "max_wind": 0, "rivals": [], "order": "turns", **options}
    options = {"weapons": WEAPON_IDS, **options}
    match = tricade.new_match("artillery", "war", seed, tanks=len(places), world=[world], **options)
    rules = replace(match.rules, crates=replace(match.rules.crates, chance=0))
    match = tricade.Match(match.spec, "war", rules, seed)
    game = match.game
    game.war.ground = HeightMap.of(
        [float(ground(at * GROUND_STEP)) for at in range(LAST_COLUMN + 1)]
    )
    game.wind, game.turn, game.war.first_seat = wind, 0, 0
    for tank, x in zip(game.tanks, places, strict=True):
        tank.x, tank.y = float(x), game.war.ground.y_at(x)
        tank.stock, tank.fuel = dict.fromkeys(tank.stock, 0), game.tanks[0].fuel or 60.0
    return match


def fire(match, kind="shell", elevation=60, strength=50):
    """The shot has just left the gun."""
    game = match.game
    if kind != "shell":
        game.tanks[game.turn].stock[kind] += 1
    return give(
        match, elevation=elevation, strength=strength, weapon=game.place_of(kind), fire=True
    )


def shoot(match, kind="shell", elevation=60, strength=50):
    """A whole shot. Returns its events."""
    return fire(match, kind, elevation, strength) + finish_turn(match)


def drop(match, kind, x, vx=0.0):
    """A whole shot, whose shell comes down from just over some x."""
    events = fire(match, kind, elevation=90)
    (shell,) = match.game.shells
    shell.x, shell.y, shell.vx, shell.vy = float(x), ground_y(match, x) - 50, float(vx), 200.0
    shell.rising = False
    return events + finish_turn(match)


def pass_turn(match):
    """A shot that lands off the field."""
    return drop(match, "shell", -500)


def win_round(match, seat=0):
    """All others are out, and the round is over."""
    for tank in match.game.tanks:
        tank.health *= tank.seat == seat
    return pass_turn(match)


def leave_shop(match):
    while match.game.phase == "shopping":
        give(match, fire=True)


def use(match, kind, **orders):
    game = match.game
    game.tanks[game.turn].stock[kind] += 1
    place = [gear.id for gear in game.war.gear].index(kind)
    return give(match, use=place, **orders) + finish_turn(match)


def ground_y(match, x):
    return match.game.war.ground.y_at(x)


def health(match):
    return [tank.health for tank in match.game.tanks]


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]


def valley(x):
    """Its bottom is at x = 700."""
    return max(300, 440 - 0.5 * abs(x - 700))


def cliff(x):
    """High up to x = 720, and 200 lower beyond."""
    return 240 if x <= 720 else 440
