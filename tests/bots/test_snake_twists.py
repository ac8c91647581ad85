"""SnakeTwists-v0: its splits, what never changes, and that its observation is enough to play by."""

import hashlib
import itertools
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tricade
from tests.arcade import Arcade
from tricade.envs import TWIST_SPLITS, as_bot, snake_twists
from tricade.games.snake import Command, Direction
from tricade.games.snake.twist_senses.observer import PLANES, SHOWN_TWISTS
from tricade.games.snake.twist_senses.pixels import paint_planes
from tricade.games.snake.twists import TWISTS

ID = "tricade/SnakeTwists-v0"
WAYS = [(0, -1), (0, 1), (-1, 0), (1, 0)]
WALLS = ("poison", "stones", "shed", "ring", "rot", "in_order", "cages")
"""The planes of things that kill when they are there."""
NEXT_MOVE = 97
DEADLY = {*WALLS[:-1], "keys", "beams", "fuse", "hunger", "lava", "mirror"}
GOALS = {"keys": "keys", "plates": "plates", "crates": "crates"}


class Reader:
    """All that these tests conclude from an observation. It never sees the game."""

    def __init__(self, seen):
        self.seen = seen
        ((self.y, self.x),) = np.argwhere(seen[:, :, 1])
        self.heading = tuple(seen[self.y, self.x, 2:4] // 100)

    def at(self, plane, x, y):
        return self.seen[y, x, PLANES.index(plane)] if 0 <= x < 12 and 0 <= y < 12 else 0

    def cells(self, plane):
        return {(x, y) for y, x in np.argwhere(self.seen[:, :, PLANES.index(plane)] > 0).tolist()}

    def lands_on(self, action):
        dx, dy = WAYS[action]
        if (-dx, -dy) == self.heading or self.at("ice", self.x, self.y) == 100:
            dx, dy = self.heading
        return int(self.x + dx), int(self.y + dy)

    def may_kill(self, action):
        x, y = cell = self.lands_on(action)
        length = self.at("body", self.x, self.y)
        segments = sorted(self.cells("body"), key=lambda it: -self.at("body", *it))
        over_lava = len(
            list(itertools.takewhile(self.cells("lava").__contains__, [cell, *segments]))
        )
        return bool(
            not (0 <= x < 12 and 0 <= y < 12)
            or self.at("body", x, y) > 1
            or any(self.at(plane, x, y) == 100 for plane in (*WALLS, "double"))
            or any(self.at(plane, x, y) >= NEXT_MOVE for plane in ("beams", "blasts"))
            or over_lava > min(3, length // 2)
            or (length == 1 and self.at("hunger", self.x, self.y) == 100)
        )

    def steer(self):
        """Head for an apple, or for what stands between the snake and its points."""
        goals = self.cells("plates") - self.cells("body") or self.cells("apples") | self.cells(
            "keys"
        )
        wrong = set()
        for crate, mark in zip(self.cells("crates"), self.cells("marks"), strict=False):
            dx, dy = np.sign(np.subtract(mark, crate))
            behind = (crate[0] - dx, crate[1]) if dx else (crate[0], crate[1] - dy)
            goals, wrong = ({crate}, wrong) if behind == (self.x, self.y) else ({behind}, {crate})

        def cost(action):
            x, y = cell = self.lands_on(action)
            steps = min((abs(x - a) + abs(y - b) for a, b in goals), default=0)
            return self.may_kill(action), cell in wrong, steps

        return min(range(4), key=cost)


def moments(twist, count):
    """Yield the observations of a snake that mostly steers well, and now and then dawdles."""
    env, chance = gymnasium.make(ID, twists=[twist]), random.Random(1)
    seen, _ = env.reset(seed=1)
    for step in range(count):
        reader = Reader(seen)
        yield env.unwrapped.match, reader
        safe = [action for action in range(4) if not reader.may_kill(action)]
        is_idle = safe and step % 400 > 250
        seen, _, terminated, truncated, _ = env.step(
            chance.choice(safe) if is_idle else reader.steer()
        )
        if terminated or truncated:
            seen, _ = env.reset()


def cause_of_death(match, action):
    trial = match.copy()
    trial.step({0: Command(list(Direction)[action])})
    while not (trial.acting or trial.outcome):
        trial.step({})
    return trial.outcome.reason if trial.outcome else ""


@pytest.mark.sweep
@pytest.mark.parametrize("twist", SHOWN_TWISTS)
def test_what_kills_and_what_must_be_reached_can_be_told_from_the_observation(twist):
    causes, false_alarms, best = set(), 0, 0
    for match, reader in moments(twist, count := 1200 if twist in DEADLY else 400):
        for action in range(4):
            cause, is_flagged = cause_of_death(match, action), reader.may_kill(action)
            assert is_flagged or not cause
            causes.add(cause)
            false_alarms += is_flagged and not cause
        game, best = match.game, max(best, *match.scores)
        assert reader.cells("apples") == set(game.food)
        things = {cell for cell, it in game.things.items() if it.kind not in ("cage", "mark")}
        assert twist not in GOALS or reader.cells(GOALS[twist]) == things
    assert (twist in causes) == (twist in DEADLY)
    assert false_alarms < count / 10
    assert best >= 3


@pytest.mark.sweep
@pytest.mark.parametrize("twist", SHOWN_TWISTS)
def test_the_pixels_tell_all_that_the_planes_do(twist):
    meanings, pixels = {}, np.zeros((84, 84), np.uint8)
    for _, reader in itertools.islice(moments(twist, 400), 0, None, 4):
        paint_planes(pixels, reader.seen)
        lamps = pixels[72:, :72].reshape(2, 6, 12, 6).any(axis=(1, 3))
        assert np.flatnonzero(lamps).tolist() == [SHOWN_TWISTS.index(twist)]
        for y, x in itertools.product(range(12), repeat=2):
            cell = reader.seen[y, x]
            meaning = cell[:5].tobytes(), cell[5:].clip(0).tobytes()
            square = pixels[6 * y : 6 * y + 6, 6 * x : 6 * x + 6].tobytes()
            assert meanings.setdefault(square, meaning) == meaning


def test_the_order_of_green_apples_and_a_refused_swap_are_shown():
    env = gymnasium.make(ID, twists=["in_order"])
    reader, queue = Reader(env.reset(seed=1)[0]), env.unwrapped.match.game.kept["in_order"]
    assert [reader.at("order", *cell) for cell in queue.cells] == [100, 50, 33, 25]
    env, marks = gymnasium.make(ID, twists=["ice", "swap"]), set()
    for seed in range(10):
        seen, info = env.reset(seed=seed)
        while not info and (reader := Reader(seen)):
            (tail,) = reader.cells("next_head")
            marks.add((reader.at("ice", *tail), reader.at("next_head", *tail)))
            seen, *_, info = env.step(reader.steer())
    assert marks >= {(100, 50), (-25, 100)}
    assert (100, 100) not in marks


def test_fog_hides_what_is_far_from_the_head_but_not_an_apple():
    seen, _ = gymnasium.make(ID, twists=["fog", "lava"]).reset(seed=3)
    clear, _ = gymnasium.make(ID, twists=["lava"]).reset(seed=3)
    fogged, whole = Reader(seen), Reader(clear)
    assert (
        fogged.cells("lava") == whole.cells("lava") & fogged.cells("light") != whole.cells("lava")
    )
    assert fogged.cells("apples") == whole.cells("apples")


def test_every_twist_is_trained_on_and_no_tested_combination_is():
    train, test = TWIST_SPLITS["train"], TWIST_SPLITS["test"]
    assert (len(train), len(test)) == (60, 20)
    assert {(twist,) for twist in SHOWN_TWISTS} <= set(train)
    assert not [tested for tested in test for trained in train if {*tested} <= {*trained}]
    env = gymnasium.make(ID, split="test")
    for seed, twists in enumerate(test):
        env.reset(seed=seed)
        assert tuple(it.id for it in env.unwrapped.match.game.twists) == twists


def played(split):
    """Return a hash of all that each combination of a split gives to a snake that steers well."""
    env, digest = gymnasium.make(ID, split=split), hashlib.sha256()
    for seed in range(len(TWIST_SPLITS[split])):
        (seen, info), step = env.reset(seed=seed), 0
        while not info:
            seen, reward, _, _, info = env.step(
                Reader(seen).steer() + 4 * ((step := step + 1) % 5 == 0)
            )
            if step == 90:  # A lower `max_episode_steps` would leave `normalised` out.
                info = env.unwrapped.last_info()
            assert not info or info.pop("combination") == seed
            digest.update(seen.tobytes() + repr((reward, sorted(info.items()))).encode())
    paint_planes(pixels := np.zeros((84, 84), np.uint8), seen)
    return hashlib.sha256(digest.digest() + pixels.tobytes()).hexdigest()[:16]


@pytest.mark.parametrize(
    ("split", "digest"),
    [
        pytest.param("train", "952cf7940a36f461", marks=pytest.mark.slow),
        ("test", "1124c9b4cd46416a"),
    ],
)
def test_it_plays_as_it_was_pinned_and_by_its_own_numbers(split, digest):
    """Every number is in the benchmark's own file, so none comes from today's pieces."""
    for name in SHOWN_TWISTS:
        (record,) = snake_twists.rules_with((name,)).twists
        assert record.numbers.keys() == TWISTS[name].record.numbers.keys()
    assert played(split) == digest


def test_a_score_is_normalised_between_random_and_hard():
    env = gymnasium.make(ID, twists="keys,coil")
    (seen, info) = env.reset(seed=1)
    while not info:
        seen, _, _, _, info = env.step(Reader(seen).steer())
    assert info["score"] > 0
    assert info["normalised"] == pytest.approx(info["score"] / 15.56)
    env.reset(options={"twists": ["keys", "fog", "ice", "rush"]})
    assert last_info(env).keys() == {"score", "won", "lives"}


def last_info(env):
    return next(info for *_, info in map(env.step, itertools.repeat(3)) if info)


def test_a_reset_with_no_seed_takes_the_next_combination():
    env, met, seeds = gymnasium.make(ID, split="test", max_episode_steps=1), [], set()
    for seed in [18, *[None] * 39]:
        env.reset(seed=seed)
        met.append(last_info(env)["combination"])
        seeds.add(env.unwrapped.match.seed)
    assert (met, len(seeds)) == ([18, 19, *range(18)] * 2, 40)


@pytest.mark.parametrize(
    ("keywords", "is_comparable"),
    [
        ({}, True),
        ({"max_episode_steps": 300, "obs_type": "pixels"}, True),
        ({"max_episode_steps": 299}, False),
        ({"max_episode_steps": -1}, False),
        ({"frameskip": 2}, False),
        ({"repeat_action_probability": 0.25}, False),
    ],
)
def test_only_a_score_that_can_be_compared_is_normalised(keywords, is_comparable):
    env, batch = gymnasium.make(ID, **keywords), gymnasium.make_vec(ID, 1, **keywords)
    env.reset(seed=0)
    batch.reset(seed=0)
    infos = next(infos for *_, infos in map(batch.step, itertools.repeat([3])) if infos)
    assert ("normalised" in last_info(env)) == ("normalised" in infos) == is_comparable


@pytest.mark.parametrize("obs_type", ["state", "pixels"])
def test_gymnasiums_checker_passes(obs_type):
    env = gymnasium.make(ID, split="test", obs_type=obs_type, render_mode="rgb_array")
    check_env(env.unwrapped)
    assert env.observation_space.shape == ((12, 12, 34) if obs_type == "state" else (84, 84, 1))
    assert env.action_space.n == 8


@pytest.mark.parametrize(
    ("env_id", "keywords", "said"),
    [
        (ID, {"split": "val"}, "unknown split 'val'"),
        (ID, {"split": "test", "twists": ["ice"]}, "not both"),
        (ID, {"twists": ["icy"]}, "did you mean 'ice'"),
        (ID, {"twists": 3}, "a list of names"),
        (ID, {"twists": ["swap", "twins"]}, "cannot go together"),
        (ID, {"width": 20}, "fixed rules, and so takes no 'width'"),
        (ID, {"mode": "party"}, "takes no 'mode'"),
        (ID, {"frame_skip": 2}, "did you mean 'frameskip'"),
        ("tricade/Snake-v0", {"twists": ["keys"]}, f"cannot show the twist 'keys'; {ID} can"),
        ("tricade/Snake-v0", {"mode": "remix"}, f"use {ID}"),
        ("tricade/Snake-v0", {"snakes": 2, "rounds": 2, "round_twists": ["fog"]}, "twist 'fog'"),
    ],
)
def test_what_an_id_cannot_show_is_refused_by_name(env_id, keywords, said):
    for make in (gymnasium.make, gymnasium.make_vec):
        with pytest.raises(tricade.BadInput, match=said):
            make(env_id, **keywords)


def test_a_reset_and_a_policy_refuse_it_too():
    with pytest.raises(tricade.BadInput, match="the twist 'ice'"):
        gymnasium.make("tricade/Snake-v0").reset(options={"twists": ["ice"]})
    with pytest.raises(tricade.BadInput, match="only `twists`, and no 'split'"):
        gymnasium.make(ID).reset(options={"split": "test"})
    with pytest.warns(match="did you mean 'twists'"):
        gymnasium.make(ID).reset(options={"twist": ["ice"]})
    remix = tricade.new_match("snake", "remix", 1)
    for env_id, said in (
        (ID, "not 12 by 12; play with --set width=12 --set height=12"),
        ("tricade/Snake-v0", "the twist 'runaway'"),
    ):
        with pytest.raises(tricade.BadInput, match=said):
            as_bot(env_id, lambda seen: 0)(remix.game, 0)


def test_a_policy_plays_in_the_window_through_every_life():
    with Arcade() as arcade:
        policy = as_bot(ID, lambda seen: Reader(seen).steer())
        arcade.start(
            "snake", "remix", players=[policy], width=12, height=12, twists=["keys", "ring"]
        )
        match = arcade.match
        arcade.until("Results", seconds=600, frame=0.25)
    assert match.scores[0] >= 3
    assert match.game.snakes[0].deaths == 3
