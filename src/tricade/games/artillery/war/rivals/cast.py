"""The twelve rivals, in the ladder's order. Each has a habit that a player can learn and use."""

from tricade.games.artillery.war.rivals import Rival, faces
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm, shop
from tricade.kit.art import theme

HURT_BELOW = 50


def depth(game: State, own: Tank, x: float) -> float:
    return game.ground.y_at(x) - own.y


def closing_in(game: State, own: Tank, x: float) -> float:
    """It stops short of its own shells' blast."""
    return -min(abs(abs(other.x - x) - 90) for other in harm.rivals_of(game, own.seat)) / 2


def grudge(game: State, own: Tank, other: Tank) -> float:
    return 200 * (game.tallies[own.seat].attacker == other.seat)


def envy(game: State, own: Tank, other: Tank) -> float:
    rounds, damage = shop.standing(game, other.seat)
    return 200 * rounds + damage


def nerves(game: State, own: Tank) -> float:
    return 2.5 if own.health < HURT_BELOW else 0.6


CAST = (
    Rival(
        "pip",
        "Pip",
        "Forgets the wind, and never moves.",
        bot_feels_wind=False,
        bot_dodges=0,
        colour=theme.AMBER,
        icon=faces.chick,
    ),
    Rival(
        "mole",
        "Mole",
        "Digs in: makes for the lowest ground, and stays.",
        bot_likes=depth,
        bot_dodges=0,
        bot_loves="rampart",
        colour=theme.MINT,
        icon=faces.mole,
    ),
    Rival(
        "goat",
        "Goat",
        "Climbs to the highest ground in reach.",
        bot_likes=lambda game, own, x: -depth(game, own, x),
        bot_loves="jump_jets",
        colour=theme.TEXT,
        icon=faces.goat,
    ),
    Rival(
        "hare",
        "Hare",
        "Moves in every turn, and so never finds the range.",
        bot_likes=lambda game, own, x: abs(x - own.x) / 2,
        bot_loves="teleport",
        colour=theme.PINK,
        icon=faces.hare,
    ),
    Rival(
        "magpie",
        "Magpie",
        "Hoards every special weapon until badly hurt.",
        bot_thrift=lambda game, own: -1 if own.health < HURT_BELOW else 50,
        bot_loves="nuke",
        colour=theme.SKY,
        icon=faces.magpie,
    ),
    Rival(
        "hornet",
        "Hornet",
        "Bears a grudge: fires at whoever hit her last.",
        bot_hates=grudge,
        bot_loves="homing",
        colour=theme.AMBER,
        icon=faces.hornet,
    ),
    Rival(
        "heron",
        "Heron",
        "Lobs so high that a strong wind spoils her aim.",
        bot_elevation=72,
        bot_shakes=lambda game, own: 0.5 + abs(game.wind) / 4,
        bot_loves="air_strike",
        colour=theme.VIOLET,
        icon=faces.heron,
    ),
    Rival(
        "bull",
        "Bull",
        "Charges at the nearest tank, blind to mines and fire.",
        bot_likes=lambda game, own, x: 20 * closing_in(game, own, x),
        bot_loves="heavy",
        colour=theme.CORAL,
        icon=faces.bull,
    ),
    Rival(
        "vulture",
        "Vulture",
        "Picks on whoever is weakest.",
        bot_hates=lambda game, own, other: -2 * other.health,
        bot_loves="leech",
        colour=theme.PINK,
        icon=faces.vulture,
    ),
    Rival(
        "deadeye",
        "Deadeye",
        "Snipes low and true, so a wall or a hill stops him.",
        bot_elevation=25,
        bot_shakes=lambda game, own: 0.8,
        bot_dodges=0,
        bot_loves="rail",
        colour=theme.SKY,
        icon=faces.deadeye,
    ),
    Rival(
        "blaze",
        "Blaze",
        "Spends his dearest weapons first, and soon has none.",
        bot_thrift=lambda game, own: -4,
        bot_loves="napalm",
        colour=theme.CORAL,
        icon=faces.fox,
    ),
    Rival(
        "owl",
        "Owl",
        "Hunts the leader, but shakes when badly hurt.",
        bot_hates=envy,
        bot_shakes=nerves,
        bot_loves="shield",
        colour=theme.VIOLET,
        icon=faces.owl,
    ),
)
