"""The text on War's screens: names, announcements and the result."""

from functools import partial

from tricade.games.artillery.war.bots.war_bot import SKILLS
from tricade.games.artillery.war.events import WarEventKind
from tricade.games.artillery.war.fixed import BEDROCK_Y
from tricade.games.artillery.war.rivals import RIVALS
from tricade.games.artillery.war.state import State
from tricade.games.artillery.war.state.things import FALL, FLOOD, Tank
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


def possessive(game: State, context: Context, seat: int) -> str:
    called = name(game, context, seat)
    return "Your" if called == YOU else f"{called}’s"


def kill(game: State, context: Context, seat: int, cause: str) -> str:
    """Return a sentence on how a tank was wrecked, such as "Your nuke wrecks Mole"."""
    victim, by = name(game, context, seat), game.seat_stats[seat].pushed_by
    victim = victim.lower() if victim == YOU else victim
    if cause == FLOOD:
        return f"The {game.world.scenery.flood_name} takes {victim}"
    if by is None or cause in (FALL, WarEventKind.WRECK_BURST):
        return f"A {'fall' if cause == FALL else 'bursting wreck'} finishes {victim}"
    weapon = game.weapon(cause).title.lower()
    if by == seat:
        return f"{possessive(game, context, by)} own {weapon} backfires"
    return f"{possessive(game, context, by)} {weapon} wrecks {victim}"


def round_result(game: State, context: Context) -> str:
    winners = game.results[-1].winners
    who = subject_and_verb(game, context, winners, "take") if winners else "Nobody takes"
    if game.is_sudden_death:
        return f"{who} sudden death"
    return f"{who} round {game.round}" if game.rules.rounds > 1 else f"{who} the round"


def is_opening(game: State) -> bool:
    """Return whether the round is in its first turns, while the screen describes the world."""
    return not game.seat_stats[game.turn].turns


def flood_warning(game: State) -> str:
    """Return the flood warning, or "" until each tank has at most one dry turn left."""
    turns, liquid = flood.turns_until_rise(game), game.world.scenery.flood_name
    if turns >= (2 if game.in_volleys else len(harm.living_tanks(game))):
        return ""
    unit = "volley" if game.in_volleys else "turn"
    if game.flood_y < BEDROCK_Y - game.world_numbers.flood_depth:
        return f"The {liquid} rises after every {unit}"
    return f"The {liquid} rises after {f'{turns + 1} {unit}s' if turns else f'this {unit}'}"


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
    if game.round == 1:
        detail = f"With {damage:,} damage"
    if game.is_sudden_death:
        detail = f"By sudden death, with {damage:,} damage in all"
    if is_close:
        detail = f"Level on rounds, but ahead on damage with {damage:,}"
    return ending(subject_and_verb(game, context, winners, "win"), detail)
