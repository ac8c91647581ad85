"""What a pinned game or episode must show at every moment, read through public names alone.

`tools/pin_1_0.py` wrote the pins under the released commit. Never change what is read here.
"""

import gzip
import hashlib
import json
from pathlib import Path

import gymnasium
import numpy as np

import tricade.envs
from tricade.core.playback import Playback
from tricade.games import artillery, breakout, snake
from tricade.games.breakout.legacy.numbers import ORIGINAL_CAPSULES
from tricade.storage import replays

PINS = Path(__file__).parent / "fixtures" / "1.0" / "pinned"
GAMES = sorted(PINS.glob("*.tricade"))
EPISODES = sorted(PINS.glob("*.episode.gz"))


class Trace:
    """A running hash. One byte of it for each moment shows where two games part."""

    def __init__(self):
        self._hash = hashlib.blake2b(digest_size=16)
        self._moments = bytearray()

    def add(self, seen):
        self._hash.update(json.dumps(seen).encode())
        self._moments.append(self._hash.digest()[0])

    def __bytes__(self):
        return bytes(self._moments) + self._hash.digest()


def first_difference(found, pinned):
    """The moment at which two traces part, or None."""
    places = (
        at for at, (one, other) in enumerate(zip(found, pinned, strict=False)) if one != other
    )
    return None if found == pinned else next(places, min(len(found), len(pinned)))


def plain(value):
    """By value: 300 is 300.0, and a StrEnum is its text."""
    if isinstance(value, int | float):
        return value + 0.0
    return value if value is None or isinstance(value, str) else [plain(part) for part in value]


def read(thing, names):
    return None if thing is None else [plain(getattr(thing, name)) for name in names.split()]


def breakout_state(game):
    bricks = [
        (b.x + 0.0, b.y + 0.0, b.width + 0.0, b.height + 0.0, b.locked, b.hits, b.needed, b.char)
        for b in game.bricks
    ]
    return [
        read(game, "phase score lives level has_key can_skip"),
        read(game.paddle, "x y width"),
        [read(ball, "x y vx vy radius held_at") for ball in game.balls],
        [read(pickup, "x y vx vy kind") for pickup in game.pickups],
        sorted(plain(game.effects.items())),
        bricks,
        ["".join(brick.char if brick else "." for brick in row) for row in game.bricks.grid],
    ]


def snake_state(game):
    names = "body length heading alive lives score shield_until fast_until"
    return [
        read(game, "food poison tick level eaten"),
        [[read(each, names), read(each.crash, "cause cell")] for each in game.snakes],
        read(game.pickup, "cell power"),
        sorted(game.occupied),
        [game.board.width, game.board.height, len(game.board.floor), sorted(game.board.portals)],
    ]


def artillery_state(game):
    def shot(record):
        return record and [read(record, "kind ticks trail"), read(record.landing, "x y on seat")]

    def tank(each):
        stock = sorted(plain(each.stock.items()))
        return [read(each, "x elevation strength fuel facing shell"), stock, shot(each.last_shot)]

    return [
        read(game, "wind gravity damping turn scores"),
        [tank(each) for each in game.tanks],
        [read(shell, "x y vx vy") for shell in game.shells],
        [(block.x + 0.0, block.y + 0.0, block.width, block.height) for block in game.blocks],
        [read(target, "x y radius") for target in game.targets],
    ]


STATES = {"breakout": breakout_state, "snake": snake_state, "artillery": artillery_state}
STATS = {"breakout": "level lives bricks_left", "snake": "lengths level", "artillery": "shots hits"}


def played(path):
    """A replay's match and that tick's events: before the first tick, and after each."""
    playback = Playback(replays.load(path, [breakout.SPEC, snake.SPEC, artillery.SPEC]))
    yield playback.match, []
    while not playback.finished:
        yield playback.match, playback.step()


def game_trace(path):
    trace, game = Trace(), path.name.partition("-")[0]
    for match, events in played(path):
        ending = read(match.outcome, "reason winners")
        stats = [match.stats[name] for name in STATS[game].split()]
        state = STATES[game](match.game)
        trace.add([state, plain(events), read(match, "acting scores"), ending, stats])
    return bytes(trace)


def load_episode(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def make_env(pin):
    keywords = dict(pin["keywords"])
    if "levels" in keywords:
        keywords["levels"] = PINS.parent.parent / "levels" / keywords["levels"]
    if pin["id"].endswith("_duel"):
        return getattr(tricade.envs, pin["id"])(**keywords)
    return gymnasium.make(pin["id"], **keywords)


def episode_trace(pin, choose):
    """The trace and the rewards of `steps` steps, with a reset after each end.

    `choose(env)` gives each action.
    """
    env, trace, rewards = make_env(pin), Trace(), []
    if pin["id"].endswith("_duel"):
        trace.add([repr(env.observation_space("player_0")), repr(env.action_space("player_0"))])
    else:
        trace.add([repr(env.observation_space), repr(env.action_space)])
    trace.add(_seen(env.reset(seed=pin["seed"])))
    for number in range(1, pin["steps"] + 1):
        result = env.step(choose(env)) or env.last()  # Turn by turn, `step` returns nothing.
        trace.add(_seen(result))
        rewards.append(result[1])
        if result[2] is True or not getattr(env, "agents", True):
            trace.add(_seen(env.reset(seed=pin["seed"] + number)))
    return bytes(trace), rewards


def _seen(value):
    if isinstance(value, np.ndarray):
        return [str(value.dtype), value.shape, hashlib.blake2b(value.tobytes()).hexdigest()]
    if isinstance(value, dict):  # An info may gain keys.
        return {k: _seen(v) for k, v in value.items() if k in ("score", "won") or "player_" in k}
    return [_seen(part) for part in value] if isinstance(value, tuple) else value


def changed(game):
    """The names of a game's pins and stored replays that no longer play as they did."""
    for path in (PINS.parent / "replays").glob(f"{game}*"):
        for _ in played(path):  # It raises if a checkpoint differs.
            pass
    found = [
        path.name
        for path in GAMES
        if path.name.startswith(game)
        and game_trace(path) != path.with_suffix(".trace").read_bytes()
    ]
    for path in (path for path in EPISODES if path.name.startswith(game)):
        pin = load_episode(path)
        if replayed_episode(pin)[0].hex() != pin["trace"]:
            found.append(path.name)
    return found


def replayed_episode(pin):
    actions = iter(pin["actions"])
    return episode_trace(pin, lambda env: next(actions))


def first_content():
    """Game, kind and id of each piece that 1.0's pinned games use."""
    return {
        *(("artillery", "weapon", str(shell)) for shell in artillery.ShellKind),
        *(("breakout", "power_up", name) for name in ("double_ball", "key")),
        *(("breakout", "capsule", record.id) for record in ORIGINAL_CAPSULES),
        *(("snake", "power_up", name) for name in ("speed", "shield", "bonus", "penalty")),
    }
