"""The documented state of a game at every tick, as a trace, and proof that a piece took part.

A release's `traced/` folder was written by that release. So what is read here never changes: only
the way to a value may, when the state moves.
"""

import contextlib
import dataclasses
import hashlib
import itertools
from array import array
from operator import attrgetter
from pathlib import Path

import msgspec

from tricade.core import content
from tricade.core.playback import Playback
from tricade.session import catalog
from tricade.storage import replays

FIXTURES = Path(__file__).parent / "fixtures"
TRACED = sorted(FIXTURES.glob("*/traced/*.tricade"))
LATEST = list({path.stem: path for path in TRACED}.values())
"""The newest release's game for each mode and piece."""


def plain(value):
    """The same value with every number a float, since a replay may bring 300 back as 300.0."""
    if isinstance(value, int | float):
        return value + 0.0
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict):
        return [[plain(key), plain(value[key])] for key in sorted(value)]
    return [plain(part) for part in value]


def read(thing, names):
    return None if thing is None else [plain(getattr(thing, name)) for name in names.split()]


def packed(things, names):
    """Some numbers of each of many things. It is much quicker than `read`."""
    return array("d", itertools.chain.from_iterable(map(attrgetter(*names.split()), things)))


def breakout_state(game):
    bricks, run = list(game.bricks), game.run
    state = [
        read(game, "phase score lives level has_key can_skip effects"),
        read(game.paddle, "x y width"),
        [read(ball, "x y vx vy radius held_at") for ball in game.balls],
        [read(pickup, "x y vx vy kind") for pickup in game.pickups],
        array("d", itertools.chain.from_iterable(brick.box for brick in bricks)).tobytes(),
        packed(bricks, "hits needed locked").tobytes(),
        [(brick.cell, brick.char, brick.role) for brick in bricks],
    ]
    if run is None:
        return state
    fight = run.fight
    return [
        state,
        read(run, "offer redraws levels storm combo shields"),
        packed(run.small_balls, "x y vx vy radius").tobytes(),
        sorted(run.burning),
        [read(current, "box way") for current in run.currents],
        read(fight, "health whole phase"),
        fight and [read(attack, "x width tick stuns") for attack in fight.attacks],
    ]


KEPT = {
    "crates": lambda crates: [read(crate, "cell mark pushes") for crate in crates],
    "fuse": lambda bombs: [read(bomb, "cell cross due") for bomb in bombs],
    "hunter": lambda beetle: read(beetle, "cell rests_until"),
    "keys": lambda locks: [read(lock, "key cage") for lock in locks],
    "ring": lambda ring: read(ring, "rings next_at"),
}
THING = "twist deadly kind number until"


def snake_state(game):
    names = "length heading alive lives score shield_until fast_until moves_at tags"
    snakes = [
        [list(snake.body), read(snake, names), read(snake.crash, "cause cell")]
        for snake in game.snakes
    ]
    board, rounds = game.board, game.rounds
    state = [
        snakes,
        read(game, "food poison tick level eaten ticks_per_move tags counts"),
        read(game.pickup, "cell power"),
        [board.width, board.height, len(board.floor), sorted(board.portals), sorted(board.ice)],
        [twist.id for twist in game.twists],
        [(cell, read(game.things[cell], THING)) for cell in sorted(game.things)],
        [(cell, it.due, read(it.thing, THING)) for cell, it in sorted(game.warnings.items())],
        [KEPT[twist](game.kept[twist]) for twist in sorted(game.kept) if twist in KEPT],
        rounds and [rounds.number, [read(each, "winner seconds") for each in rounds.results]],
    ]
    if not (expedition := getattr(game, "expedition", None)):
        return state
    return [
        state,
        read(expedition, "number phase progress factor strikes doors"),
        [gift.id for gift in expedition.gifts],
        [read(it, "kind cell is_flying dazed_until") for it in expedition.creatures],
        read(expedition.fight, "phase place parts knots"),
    ]


def artillery_state(game):
    def shot(record):
        return record and [
            read(record, "kind ticks"),
            len(record.trail),
            plain(record.trail[-1:]),
            read(record.landing, "x y on seat"),
        ]

    tank, war = "x elevation strength fuel facing shell stock", game.war
    state = [
        read(game, "wind gravity damping turn"),
        [[read(each, tank), shot(each.last_shot)] for each in game.tanks],
        packed(game.shells, "x y vx vy").tobytes(),
        packed(game.blocks, "x y width height").tobytes(),
        [read(target, "x y radius") for target in game.targets],
    ]
    if war is None:
        return state
    return [
        state,
        packed(game.tanks, "y health shield money team").tobytes(),
        read(war, "flood_y round turns offer"),
        war.world.id,
        array("d", war.ground.levels).tobytes(),
        [read(remnant, "kind x y owner") for remnant in war.remnants],
    ]


STATES = {"breakout": breakout_state, "snake": snake_state, "artillery": artillery_state}
STATS = {
    "breakout": "level lives bricks_left stage stage_seconds stage_damage upgrades best_combo",
    "snake": "lengths level apples kills rounds_won round_seconds",
    "artillery": "shots hits rounds_won damage turns ground_moved ended_by fired",
}


def trace_bytes(replay):
    """One byte of a running hash for each moment, and then the whole hash with the last stats."""
    playback, running = Playback(replay), hashlib.blake2b(digest_size=16)
    match, state_of = playback.match, STATES[replay.spec.name]
    while True:
        ending = read(match.outcome, "reason winners")
        seen = [state_of(match.game), read(match, "acting scores"), ending]
        running.update(msgspec.msgpack.encode(seen))
        yield running.digest()[0]
        if playback.finished:
            break
        playback.step()
    stats = [match.stats.get(name) for name in STATS[replay.spec.name].split()]
    running.update(msgspec.msgpack.encode(plain(stats)))
    yield from running.digest()


def load(path):
    return replays.load(path, [catalog.find_game(path.name.partition("-")[0])])


def first_difference(replay, trace):
    """The tick at which a replay stops matching its trace, or None. It plays no further."""
    pairs = itertools.zip_longest(trace_bytes(replay), trace)
    return next((tick for tick, (found, pinned) in enumerate(pairs) if found != pinned), None)


def hooks_of(piece):
    """The default of each hook that a piece has set. `on_start` only makes room for the others."""
    return {
        field.name: field.default
        for field in dataclasses.fields(piece)
        if field.name.startswith("on_")
        and field.name != "on_start"
        and field.default not in (dataclasses.MISSING, getattr(piece, field.name))
    }


@contextlib.contextmanager
def changed_piece(piece, **changes):
    pieces = content._pieces_by_id(piece.catalogue)
    pieces[piece.id] = dataclasses.replace(piece, **changes)
    content._look_up.cache_clear()
    try:
        yield
    finally:
        pieces[piece.id] = piece
        content._look_up.cache_clear()


def needs_hooks(replay, trace, piece, hooks):
    """Whether the game goes otherwise when these hooks of a piece do nothing."""
    with changed_piece(piece, **hooks):
        try:
            return first_difference(replay, trace) is not None
        except Exception:  # noqa: BLE001 (a game that cannot go on without them has needed them)
            return True
