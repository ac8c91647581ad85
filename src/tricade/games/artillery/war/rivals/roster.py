"""War's rivals, in the Ladder's order. Each has a habit that a player can learn and use."""

from tricade.games.artillery.war.rivals import Rival, crests, lines
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import harm, shop
from tricade.kit.art import theme

STUBBORNNESS = 50
"""The penalty that Pip gives any move. He will not drive for a crate, but will to survive."""
HURT_BELOW = 50


def depth_below(game: State, own: Tank, x: float) -> float:
    return game.ground.y_at(x) - own.y


def approach_bonus(game: State, own: Tank, x: float) -> float:
    """Return a bonus for an x near a rival, but clear of the blast of the bot's own shells."""
    return -min(abs(abs(other.x - x) - 90) for other in harm.rivals_of(game, own.seat)) / 2


def last_attacker_bonus(game: State, own: Tank, other: Tank) -> float:
    return 200 * (game.seat_stats[own.seat].attacker == other.seat)


def leader_bonus(game: State, own: Tank, other: Tank) -> float:
    rounds, damage = shop.standing(game, other.seat)
    return 200 * rounds + damage


def error_scale_by_health(game: State, own: Tank) -> float:
    return 2.5 if own.health < HURT_BELOW else 0.6


ROSTER = (
    Rival(
        "pip",
        "Pip",
        "Forgets the wind, and never moves.",
        bot_position_bonus=lambda game, own, x: -STUBBORNNESS * (x != own.x),
        bot_reads_wind=False,
        bot_dodge_chance=0,
        colour=theme.AMBER,
        draw_crest=crests.eggshell,
        lines=lines.PIP,
    ),
    Rival(
        "mole",
        "Mole",
        "Digs in: makes for the lowest ground, and stays.",
        bot_position_bonus=depth_below,
        bot_dodge_chance=0,
        bot_favourite_item="rampart",
        colour=theme.MINT,
        draw_crest=crests.miners_helmet,
        lines=lines.MOLE,
    ),
    Rival(
        "goat",
        "Goat",
        "Climbs to the highest ground in reach.",
        bot_position_bonus=lambda game, own, x: -depth_below(game, own, x),
        bot_favourite_item="jump_jets",
        colour=theme.TEXT,
        draw_crest=crests.curled_horns,
        lines=lines.GOAT,
    ),
    Rival(
        "hare",
        "Hare",
        "Moves in every turn, and so never finds the range.",
        bot_position_bonus=lambda game, own, x: abs(x - own.x) / 2,
        bot_favourite_item="teleport",
        colour=theme.PINK,
        draw_crest=crests.long_ears,
        lines=lines.HARE,
    ),
    Rival(
        "magpie",
        "Magpie",
        "Hoards every special weapon until badly hurt.",
        bot_price_weight=lambda game, own: -1 if own.health < HURT_BELOW else 50,
        bot_favourite_item="nuke",
        colour=theme.SKY,
        draw_crest=crests.crown,
        lines=lines.MAGPIE,
    ),
    Rival(
        "hornet",
        "Hornet",
        "Bears a grudge: fires at whoever hit her last.",
        bot_target_bonus=last_attacker_bonus,
        bot_favourite_item="homing",
        colour=theme.AMBER,
        draw_crest=crests.wings_and_feelers,
        lines=lines.HORNET,
    ),
    Rival(
        "heron",
        "Heron",
        "Lobs so high that a strong wind spoils her aim.",
        bot_elevation=72,
        bot_error_scale=lambda game, own: 0.5 + abs(game.wind) / 4,
        bot_favourite_item="air_strike",
        colour=theme.VIOLET,
        draw_crest=crests.plume,
        lines=lines.HERON,
    ),
    Rival(
        "bull",
        "Bull",
        "Charges at the nearest tank, blind to fire.",
        bot_position_bonus=lambda game, own, x: 20 * approach_bonus(game, own, x),
        bot_favourite_item="heavy",
        colour=theme.CORAL,
        draw_crest=crests.horns,
        lines=lines.BULL,
    ),
    Rival(
        "vulture",
        "Vulture",
        "Picks on whoever is weakest.",
        bot_target_bonus=lambda game, own, other: -2 * other.health,
        bot_favourite_item="lightning",
        colour=theme.PINK,
        draw_crest=crests.ruff,
        lines=lines.VULTURE,
    ),
    Rival(
        "deadeye",
        "Deadeye",
        "Snipes low and true, so a wall or a hill stops him.",
        bot_elevation=25,
        bot_error_scale=lambda game, own: 0.8,
        bot_dodge_chance=0,
        bot_favourite_item="rail",
        colour=theme.SKY,
        draw_crest=crests.wide_hat,
        lines=lines.DEADEYE,
    ),
    Rival(
        "blaze",
        "Blaze",
        "Spends his dearest weapons first, and soon has none.",
        bot_price_weight=lambda game, own: -4,
        bot_favourite_item="napalm",
        colour=theme.CORAL,
        draw_crest=crests.flames,
        lines=lines.BLAZE,
    ),
    Rival(
        "owl",
        "Owl",
        "Hunts the leader, but shakes when badly hurt.",
        bot_target_bonus=leader_bonus,
        bot_error_scale=error_scale_by_health,
        bot_favourite_item="shield",
        colour=theme.VIOLET,
        draw_crest=crests.tufts,
        lines=lines.OWL,
    ),
)
