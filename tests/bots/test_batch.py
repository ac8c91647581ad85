"""`make_vec` gives our own batch, which must be what Gymnasium makes of single environments."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import TransformReward, vector

import tricade.envs
from tricade.envs.batch import BatchEnv

pytestmark = pytest.mark.filterwarnings("error")

SNAKE = "tricade/Snake-v0"
SMALL = {"width": 6, "height": 6}


def singles(env_id, count, autoreset_mode=AutoresetMode.NEXT_STEP, **keywords):
    envs = gymnasium.make_vec(env_id, count, "sync", {"autoreset_mode": autoreset_mode}, **keywords)
    assert type(envs) is SyncVectorEnv
    return envs


def endings_in_step(ours, theirs, steps):
    """Play both with the same actions, and count the terminations and the truncations."""
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    ours.action_space.seed(1)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ends = np.zeros(2, int)
    for _ in range(steps):
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        assert result[0] in ours.observation_space
        ends += [result[2].sum(), result[3].sum()]
    return ends


@pytest.mark.parametrize(
    ("game", "count", "steps", "keywords"),
    [
        ("Breakout", 64, 50, {"frameskip": 4, "terminal_on_life_loss": True, "speed_factor": 3}),
        ("Snake", 64, 60, {}),
        ("Snake", 8, 60, {"snakes": 2, "repeat_action_probability": 0.3, **SMALL}),
        ("Snake", 4, 60, {"obs_type": "pixels"}),
        ("SnakeTwists", 60, 30, {}),
        ("Artillery", 4, 7, {"score_limit": 1, "max_episode_steps": 2}),
    ],
)
def test_a_batch_equals_as_many_single_environments(game, count, steps, keywords):
    env_id, keywords = f"tricade/{game}-v0", {"max_episode_steps": 14} | keywords
    ours = gymnasium.make_vec(env_id, num_envs=count, **keywords)
    assert type(ours) is BatchEnv
    assert ours.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert endings_in_step(ours, singles(env_id, count, **keywords), steps).all()


def test_it_can_reset_in_the_same_step():
    mode = AutoresetMode.SAME_STEP
    ours = gymnasium.make_vec(SNAKE, 8, autoreset_mode=mode, max_episode_steps=9, **SMALL)
    assert endings_in_step(ours, singles(SNAKE, 8, mode, max_episode_steps=9, **SMALL), 40).all()


def test_without_autoreset_a_mask_resets_those_that_have_ended():
    ours = gymnasium.make_vec(SNAKE, 3, autoreset_mode="Disabled", **SMALL)
    theirs = singles(SNAKE, 3, AutoresetMode.DISABLED, **SMALL)
    for envs in (ours, theirs):
        envs.reset(seed=[7, 8, 9])
        for _ in range(3):
            ended = envs.step([0, 3, 1])[2]
    assert ended.tolist() == [True, True, False]
    with pytest.raises(gymnasium.error.ResetNeeded, match="environment 0 has ended"):
        ours.step([0, 0, 0])
    found, wanted = (envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs))
    assert data_equivalence(found, wanted)
    assert data_equivalence(ours.step([1, 1, 2]), theirs.step([1, 1, 2]))


def test_a_result_is_never_changed_by_a_later_step_and_a_copy_plays_on_alike():
    envs = gymnasium.make_vec(SNAKE, 2)
    first = envs.reset(seed=1)[0]
    kept, twin = first.copy(), pickle.loads(pickle.dumps(envs))
    other = copy.deepcopy(envs)
    for _ in range(30):
        result = envs.step([0, 1])
        assert data_equivalence(result, twin.step([0, 1]))
        assert data_equivalence(result, other.step([0, 1]))
    assert (first == kept).all() and first.flags.writeable


def test_it_renders_and_takes_gymnasiums_vector_wrappers():
    envs = gymnasium.make_vec(SNAKE, 2, render_mode="rgb_array", **SMALL)
    envs = vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=1)
    before = envs.render()
    for _ in range(3):
        infos = envs.step([0, 0])[4]
    assert infos["episode"]["l"].tolist() == [3, 3]
    assert (infos["lives"].tolist(), infos["_lives"].tolist()) == ([0, 0], [True, True])
    assert [frame.shape for frame in before] == [(360, 640, 3)] * 2
    assert (envs.render()[1] != before[1]).any()
    assert [match.ticks for match in envs.unwrapped.get_attr("match")] == [3, 3]
    envs.close()


@pytest.mark.parametrize("how", ["sync", "async"])
def test_gymnasiums_own_batches_take_wrappers_and_give_the_last_info(how):
    doubled = [lambda env: TransformReward(env, lambda reward: 2 * reward)]
    wrapped = gymnasium.make_vec(SNAKE, 2, how, wrappers=doubled, max_episode_steps=3, **SMALL)
    wrapped.reset(seed=1)
    rewards, _, truncated, infos = [wrapped.step([0, 1]) for _ in range(3)][-1][1:]
    wrapped.close()
    assert (rewards[0], truncated[1], infos["_score"].all()) == (-2, True, True)


def test_make_vec_takes_specs_and_vector_kwargs():
    assert not gymnasium.make_vec(SNAKE, 2, "sync", vector_kwargs={"copy": False}).copy
    again = gymnasium.make_vec(gymnasium.make(SNAKE, **SMALL).spec, 2, "sync")
    assert again.reset()[0].shape == (2, 6, 6, 8)
    assert gymnasium.make_vec(gymnasium.make_vec(SNAKE, 3).spec).num_envs == 3
    assert type(gymnasium.make_vec(SNAKE, 2)) is BatchEnv


def test_misuse_is_named_and_plays_nothing():
    envs = gymnasium.make_vec(SNAKE, 3)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0, 0])
    envs.reset(seed=1)
    for actions in (0, [0, 0], np.zeros(4, int), "up!", None):
        with pytest.raises(tricade.BadInput, match=r"have the shape \(3,\)"):
            envs.step(actions)
    for actions in ([0, 0, 4], np.zeros(3), np.zeros((3, 2), int)):
        with pytest.raises(tricade.BadInput, match="an action is a whole number from 0 to 3"):
            envs.step(actions)
    assert [match.ticks for match in envs.get_attr("match")] == [0, 0, 0]
    for wrong, said in (({"seed": [1]}, "needs 3"), ({"options": {"reset_mask": [1]}}, "3 bools")):
        with pytest.raises(tricade.BadInput, match=said):
            envs.reset(**wrong)
    for wrong in ({"num_envs": 0}, {"autoreset_mode": "never"}, {"max_episode_steps": 0.5}):
        with pytest.raises(tricade.BadInput, match=next(iter(wrong))):
            gymnasium.make_vec(SNAKE, **wrong)
