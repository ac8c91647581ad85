import tricade
from tricade.games.artillery import Command, predict
from tricade.games.artillery.ballistics.blocks import BlockTerrain

TALLEST_HILL = [0] * 6 + [2, 4, 6, 8, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 8, 6, 4, 2]


def arena(mode="duel", heights=(), wind=0, turn=0, seed=1, **options):
    """A match with a landscape, a wind and a first player of the test's choosing."""
    match = tricade.new_match("artillery", mode, seed, **options)
    match.game.blocks = BlockTerrain.of_heights(heights)
    match.game.wind = wind
    match.game.turn = turn
    return match


def give(match, ticks=1, **orders):
    """One command to whoever is acting, for some ticks. Returns their events."""
    events = []
    for _ in range(ticks):
        events += match.step(dict.fromkeys(match.acting, Command(**orders)))
    return events


def finish_turn(match):
    events = []
    while not match.acting and match.outcome is None:
        events += match.step({})
    return events


def shoot(match, elevation, strength, shell=None):
    """A whole turn. Returns its events."""
    events = give(match, elevation=elevation, strength=strength, shell=shell, fire=True)
    return events + finish_turn(match)


def hit_rival(match):
    """A whole turn that ends in a hit."""
    seat = match.acting[0]
    strength = next(s for s in range(60, 101) if predict(match.game, seat, 60, s).seat == 1 - seat)
    return shoot(match, 60, strength)


def miss(match):
    return shoot(match, 10, 20)


def bot_turn(match, bot):
    """Let a bot play one whole turn. Returns its commands and the events."""
    seat, commands, events = match.acting[0], [], []
    while match.acting:
        commands.append(bot(match.game, seat))
        events += match.step({seat: commands[-1]})
        assert len(commands) < 2400, "the bot took over 20 s"
    return commands, events + finish_turn(match)


def kinds(events):
    return [event.kind for event in events]


def undermine(game, column, count):
    """Take away the lowest blocks of a column."""
    game.blocks.columns[column] = game.blocks.columns[column][count:]


def heights(game):
    return [len(column) for column in game.blocks.columns]
