from dataclasses import replace

import tricade
from tricade.games.breakout import SPEC, Command
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.systems import damage, descent
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.games.breakout.state.wall import Brick

EVERY = [record.id for record in RUN.upgrades]
EVERY_WORLD = [record.id for record in RUN.world]
EVERY_BOSS = [record.id for record in RUN.bosses]
KNOWN = {"world": ["works", "deep", "hive"], "bosses": ["foreman", "kraken", "queen"]}
"""The content of a run in these tests, so that a new world or boss moves no numbered stage."""
MIDDLE = (6, 8)
"""The cell of the bottom row that `hit` strikes."""


def new_run(seed=1, **options):
    """A run as it is after its first cards and any boss's entrance, with neither."""
    rules = tricade.new_match("breakout", "run", seed, **KNOWN | options).rules
    return tricade.Match(SPEC, "run", replace(rules, first_picks=0, entrance_seconds=0), seed)


def stage_of(world, place):
    """The number in a whole run of a world's stage. Places count from 1, and 5 is the boss."""
    return 5 * EVERY_WORLD.index(world) + place


def in_world(world, place=1, **options):
    options = {"world": EVERY_WORLD, "bosses": EVERY_BOSS} | options
    return new_run(level=stage_of(world, place), **options)


def against(boss, **options):
    """A fight with that boss, in its own world."""
    return in_world(BOSSES[boss].world_id, 5, bosses=[boss], **options)


def bench(*upgrades, hits=9, rows=range(3, 9), **options):
    """A still wall of 12 columns with no capsules, and a ball that is parked out of the way."""
    rules = replace(RUN, start_with=UPGRADES.records(*upgrades), capsule_kinds=(), **options)
    rules = replace(rules, world=WORLDS.records(*KNOWN["world"]), descent=None, first_picks=0)
    match = tricade.Match(SPEC, "run", rules, 1)
    game = match.game
    game.bricks.clear()
    game.run.formations = []
    for row in rows:
        for column in range(1, 13):
            box = rules.field.brick_box(column, row)
            game.bricks.add(Brick(box, (column, row), "d", hits, True, whole=hits))
    give(match, launch=True)
    return match


def hanging(*cells, hits=9, **options):
    """A wall of 14 rows that comes down, with bricks in some cells."""
    match = new_run(capsule_kinds=[], **options)
    game, wall = match.game, match.game.bricks
    wall.clear()
    wall.make_movable(14)
    game.run.formations = []
    for cell in cells:
        wall.add(Brick(game.rules.field.brick_box(*cell), cell, "d", hits, True, whole=hits))
    descent.hang(game, game.rules.descent)
    give(match, launch=True)
    return match


def give(match, ticks=1, **orders):
    events = []
    for _ in range(ticks):
        events += match.step({0: Command(**orders)})
    return events


def put(match, x, y, across=0.0, down=1.0):
    """The first ball, going that way at the game's speed."""
    ball, size = match.game.balls[0], (across * across + down * down) ** 0.5
    ball.x, ball.y, ball.held_at, ball.active_tick = float(x), float(y), None, match.game.tick
    ball.turn_y = 0.0
    ball.vx, ball.vy = (match.game.speed * part / size for part in (across, down))
    return ball


def wait(match, seconds, **orders):
    """With the ball kept where it meets nothing."""
    events = []
    for _ in range(round(seconds * 120)):
        if match.game.balls:
            put(match, 168, 220, 0, -1)
        events += give(match, **orders)
    return events


def hit(match, cell=MIDDLE, then=0.3):
    """The ball strikes a brick from below, and all that follows has some seconds."""
    box = match.game.bricks.at(cell).box
    ball = put(match, box.centre[0], 0, 0, -1)
    ball.y = box.bottom + ball.radius + 0.5
    return give(match) + wait(match, then)


def give_back(match, place=0.5):
    """The paddle returns the ball, from a place between its left end (-1) and its right (1)."""
    paddle = match.game.paddle
    ball = put(match, paddle.x + place * paddle.width / 2, 0)
    ball.y = paddle.y - ball.radius - 0.5
    return give(match)


def lose_ball(match):
    match.game.run.mercy_until = 0
    put(match, 10, 268)
    return give(match, 14)


def clear(match):
    """To the choice that follows this stage."""
    game = match.game
    if game.run.fight:
        game.run.fight.health = 0
    else:
        game.bricks.clear()
        game.run.formations = []
    events = give(match)
    return events + give(match, game.wait_ticks)


def destroy(match, cell, cause):
    game = match.game
    game.events = []
    damage.deal(game, game.bricks.at(cell), 99, cause, {"ball": 99})
    return game.events


def dealt(match):
    return match.game.run.stats.stage_damage[-1]


def of_kind(events, kind):
    return [event for event in events if event.kind == kind]
