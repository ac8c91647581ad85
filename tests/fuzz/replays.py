"""Hostile replays. Each must verify, diverge or be refused."""

import dataclasses
import functools
import zlib

import msgspec
from msgspec import inspect

import tricade
from tests.fuzz.capped import check_message
from tests.fuzz.mutations import list_of, mutate_bytes, mutate_data, zlib_bomb
from tests.playing import MODES, ROOT, play_randomly, recorded
from tricade.core import replay
from tricade.core.playback import Playback, ReplayDiverged
from tricade.session import catalog
from tricade.storage import replays

START = replay.MAGIC + replay.VERSION.to_bytes(2, "little")
TICKS = 45
"""How much of a replay is played. In Snake, that passes a checkpoint."""
STORED = sorted(ROOT.glob("tests/fixtures/1.*/*/*.tricade"))
"""The replays of all releases, which bring every piece of content and every migration."""
encode, type_info = msgspec.msgpack.encode, functools.cache(inspect.type_info)


@functools.cache
def fresh(game, mode):
    match = tricade.new_match(game, mode, 1)
    play_randomly(match, TICKS)
    notes = [replay.BotReport(0, "It hit a wall.", [replay.MoveNote(1, "hello", "", False)])]
    return replay.encode(dataclasses.replace(recorded(match), bots=notes))


def parts_of(data):
    unpacked = replay.unpack(data)
    end = 4 + int.from_bytes(unpacked[:4], "little")
    return msgspec.msgpack.decode(unpacked[4:end]), msgspec.msgpack.decode(unpacked[end:])


def packed(header, body):
    encoded = encode(header)
    return START + zlib.compress(len(encoded).to_bytes(4, "little") + encoded + encode(body), 1)


def mutated(rng):
    data = fresh(*rng.choice(MODES)) if rng.random() < 0.7 else rng.choice(STORED).read_bytes()
    header, body = parts_of(data)
    return rng.choice(
        [
            lambda: mutate_bytes(data, rng),
            lambda: START + zlib.compress(mutate_bytes(replay.unpack(data), rng), 1),
            lambda: packed(mutate_data(header, rng), body),
            lambda: packed(header, mutate_data(body, rng)),
            *[lambda: with_extremes(data, rng)] * 2,
            *[lambda: packed(header, body | {"rules": mutate_data(body["rules"], rng)})] * 4,
        ]
    )()


def with_extremes(data, rng):
    """Return a replay in which many numbers of the rules and their content are at their bounds."""
    header, body = parts_of(data)
    spec, chance = catalog.find_game(header["game"]), rng.choice([0.03, 0.2, 0.8])
    pieces = {piece.id: piece for kind in spec.rule_set(header["mode"]).content for piece in kind}

    def extreme(value, declared):
        match declared, value:
            case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, *_)), _:
                return extreme(value, inner)
            case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high), _:
                is_changed = None not in (value, low, high) and rng.random() < chance
                return rng.choice([low, high, high]) if is_changed else value
            case _, {"id": name, "numbers": numbers} if numbers and name in pieces:
                return value | {"numbers": extreme(numbers, type_info(type(pieces[name].numbers)))}
            case inspect.DataclassType(fields=fields), dict():
                known = [field for field in fields if field.name in value]
                return value | {it.name: extreme(value[it.name], it.type) for it in known}
            case inspect.VarTupleType(item_type=inner), list():
                return [extreme(item, inner) for item in value]
        return value

    rules = extreme(body["rules"], type_info(type(spec.modes[header["mode"]].rules)))
    return packed(header, body | {"rules": rules})


def changed(header=(), rules=(), game=("snake", "classic"), **body):
    old_header, old_body = parts_of(fresh(*game))
    new_rules = old_body["rules"] | dict(rules)
    return packed(old_header | dict(header), old_body | {"rules": new_rules} | body)


FALSE_COUNT = msgspec.Raw(b"\xdd\xff\xff\xff\xff")
CRAFTED = {
    "a bomb": lambda: START + zlib_bomb(replay.unpack(fresh(*MODES[0])), megabytes=2000),
    "billions of winners": lambda: changed({"outcome": {"reason": "", "winners": FALSE_COUNT}}),
    "billions of checkpoints": lambda: changed(checkpoints=FALSE_COUNT),
}
LARGE = {
    "millions of moves": lambda: changed(moves=list_of([], 5_000_000)),
    "millions of levels": lambda: changed(rules={"levels": list_of({}, 10**7)}, game=MODES[0]),
    "large unknown rules": lambda: changed(rules={f"r{n}": [{}] * 32_000 for n in range(150)}),
}


def attempt(data, folder):
    (path := folder / "a.tricade").write_bytes(data)
    try:
        Playback(replays.load(path, catalog.built_in_games())).run_to(TICKS)
    except ReplayDiverged as problem:
        check_message(problem)
