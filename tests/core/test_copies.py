"""Copies of a match, their histories, and the hash of a state."""

import dataclasses
import enum
import pickle
import random
import tracemalloc
from collections import deque
from dataclasses import dataclass, field

import pytest

import tricade
from tests import sharing
from tests.playing import STARTER, play_randomly, recorded
from tricade.core.copying import deep_copy, shallow_copy
from tricade.core.hashing import hash_by_value


@dataclass
class Lamp:
    lit: bool


@dataclass
class Room:
    lamps: list
    visits: int = 0
    notes: dict = field(default_factory=dict, compare=False)


def test_a_shared_or_forgotten_field_is_caught():
    room = Room([Lamp(True)], 3, {"keys": {1}, "queue": deque([Lamp(False)])})
    assert sharing.faults_of_copy(room, deep_copy(room), None) == []
    assert "game.lamps is shared" in sharing.faults_of_copy(room, shallow_copy(room), None)
    careless = dataclasses.replace(deep_copy(room), lamps=room.lamps[:], visits=0)
    faults = ["game.lamps[0] is shared", "game.visits is forgotten"]
    assert sharing.faults_of_copy(room, careless, None) == faults


def test_a_copy_of_a_match_has_all_that_the_match_has():
    match = tricade.new_match("snake", seed=1)
    assert vars(match.copy()) | {"_history": None} == vars(match) | {"_history": None}


def test_copies_of_copies_record_what_they_played_themselves():
    chain, straight = (tricade.new_match(STARTER, seed=1, score_limit=15) for _ in range(2))
    for part in range(1500):
        left_behind, chain = chain, chain.copy()
        play_randomly(left_behind, 2, seed=-part)
        for match in (chain, straight):
            play_randomly(match, part % 3, seed=part)
    assert recorded(pickle.loads(pickle.dumps(chain))).log == recorded(straight).log
    assert recorded(chain) == recorded(straight)
    assert len(recorded(chain).checkpoints) == 2


def test_a_copy_and_its_first_step_take_no_more_memory_late_than_early():
    match, taken = tricade.new_match("breakout", "classic", seed=1), []
    for ticks in (100, 30_000):
        for tick in range(ticks):
            match.step({0: match.spec.command(target=tick % 600)})  # It never serves.
        tracemalloc.start()
        match.copy().step({})
        taken.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert taken[1] < 1.1 * taken[0]


class Way(enum.StrEnum):
    UP = "up"


class Homemade:
    """A student's state: no dataclass, a part that points back, and Python's own generator."""

    def __init__(self, seed):
        self.chance, self.children, self.rule = random.Random(seed), [{"parent": self}], min


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (300, 300.0),
        (0.0, -0.0),
        (Way.UP, "up"),
        ({"a": 1, "b": 2}, {"b": 2.0, "a": 1}),
        ({8, 0}, {0, 8}),
        (Room([], notes={"a": 1}), Room([])),
        (Homemade(1), Homemade(1)),
    ],
)
def test_equal_values_hash_alike(one, other):
    assert hash_by_value(one) == hash_by_value(other)


def test_different_values_hash_apart():
    values = [2**63, 2**63 + 1, 0.1 + 0.2, 0.3, float("inf"), float("nan"), "1", 1, None, "", []]
    values += [[[1], 2], [1, [2]], ["a,b"], ["a", "b"], {1: 2}, {2: 1}, Homemade(1), Homemade(2)]
    values += ["\ud800", Room([Lamp(True)]), Room([Lamp(False)])]
    assert len({hash_by_value(value) for value in values}) == len(values)


def test_the_hash_is_this_on_every_python():
    value = [Room([Lamp(True)], 2**64), {"é": 0.1, "b": {(1, 2), (3, 4.5)}}, deque([Way.UP, None])]
    assert hash_by_value(value) == "0b213743fc7313a3708ab8443ba21d09"
