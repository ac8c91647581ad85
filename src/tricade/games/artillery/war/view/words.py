"""The text on War's screens: names, announcements and the result."""

from functools import partial

from tricade.games.artillery.war.bots.war_bot import SKILLS
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import Tank
from tricade.games.artillery.war.systems import flood, harm, shop
from tricade.kit.window import Context, Ending, Figure

TEAMS = "AB"
YOU = "You"


def rival_name(game: State, context: Context, seat: int) -> str:
    """Return a seat's rival's name, or "" unless a built-in bot with rival habits plays it."""
    rival = game.rivals[seat]
    return RIVALS[rival].title if rival and context.players[seat] in SKILLS else ""


def name(game: State, context: Context, seat: int) -> str:
    player = context.players[seat]
    if not context.is_named(seat):
        return rival_name(game, context, seat) or f"{player.capitalize()} {seat + 1}"
    return YOU if context.humans == [seat] and seat not in context.names else context.name_of(seat)


def tag(game: State, context: Context, tank: Tank) -> str:
    """Return a tank's label. Teams go by a letter, since each tank has a colour of its own."""
    called = name(game, context, tank.seat)
    return f"{TEAMS[tank.team]}·{called}" if game.rules.teams else called


def subject_and_verb(game: State, context: Context, seats: tuple[int, ...], verb: str) -> str:
    """Return a subject with a verb that agrees, such as "You take" or "Team A takes"."""
    if game.rules.teams:
        return f"Team {TEAMS[game.tanks[seats[0]].team]} {verb}s"
    called = name(game, context, seats[0])
    return f"{called} {verb}" if called == YOU else f"{called} {verb}s"


def round_result(game: State, context: Context) -> str:
    winners = game.results[-1].winners
    who = subject_and_verb(game, context, winners, "take") if winners else "Nobody takes"
    return f"{who} round {game.round}" if game.rules.rounds > 1 else f"{who} the round"


def is_opening(game: State) -> bool:
    """Return whether the round is in its first turns, while the screen describes the world."""
    return game.turns < len(game.tanks) and not game.tanks[game.turn].last_shot


def flood_warning(game: State) -> str:
    """Return the flood warning, or "" until each tank has at most one dry turn left."""
    turns, liquid = flood.turns_until_rise(game), game.world.scenery.flood_name
    if turns >= len(harm.living_tanks(game)):
        return ""
    if game.flood_y < BEDROCK_Y - game.world_numbers.flood_depth:
        return f"The {liquid} rises after every turn"
    return f"The {liquid} rises after {f'{turns + 1} turns' if turns else 'this turn'}"


def ending(game: State, context: Context) -> Ending:
    assert game.outcome is not None
    winners, seat = game.outcome.winners, next(iter(context.humans), 0)
    stats = game.seat_stats[seat]
    figures: list[Figure] = [
        ("Damage", stats.damage),
        ("Kills", stats.kills),
        ("Shots that hurt", f"{game.hits[seat]} of {game.shots[seat]}"),
    ]
    damages = [shop.standing(game, tank.seat)[1] for tank in game.tanks]
    tie_breaks = [(damage, f"{damage:,} damage") for damage in damages]
    ending = partial(Ending, again="Rematch", figures=figures, tie_breaks=tie_breaks)
    if not winners:
        return ending("A draw", "Level on rounds, and on damage.")
    rounds, damage = shop.standing(game, winners[0])
    is_close = game.scores.count(rounds) > len(winners)
    detail = f"{rounds} of {game.round} rounds, and {damage:,} damage"
    if is_close:
        detail = f"Level on rounds, but ahead on damage with {damage:,}"
    return ending(subject_and_verb(game, context, winners, "win"), detail)
