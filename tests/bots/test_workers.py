"""A batch that is spread over processes: the same results, and nothing left behind."""

import copy
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import tricade
from tests.bots.test_batch import SMALL, SNAKE, endings_in_step, singles
from tricade.envs.worker import WorkerDied
from tricade.games.snake import Command

SCRIPT = """
import gymnasium, signal, tricade.envs
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
envs = gymnasium.make_vec("tricade/Snake-v0", 6, workers=3)
envs.reset(seed=1)
print(*(worker.process.pid for worker in envs._workers), flush=True)
while True:
    envs.step(envs.action_space.sample())
"""


@pytest.fixture
def make():
    made = []

    def new_batch(env_id=SNAKE, count=5, workers=2, **keywords):
        made.append(gymnasium.make_vec(env_id, count, workers=workers, **keywords))
        return made[-1]

    yield new_batch
    for batch in made:
        batch.close()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "workers", "mode", "keywords"),
    [
        ("SnakeTwists", 3, "NextStep", {}),
        ("SnakeTwists", 2, "SameStep", {"split": "test", "obs_type": "pixels"}),
        ("Snake", 2, "SameStep", {"snakes": 2, "opponent": lambda *_: print("hi") or Command()}),
        ("Breakout", 2, "NextStep", {"frameskip": 4, "repeat_action_probability": 0.2}),
        ("Artillery", 2, "NextStep", {"max_episode_steps": 1, "opponent": "random"}),
    ],
)
def test_it_equals_as_many_single_environments(make, game, workers, mode, keywords):
    env_id, keywords = f"tricade/{game}-v0", {"max_episode_steps": 14} | keywords
    ours = make(env_id, 7, workers, autoreset_mode=mode, **keywords)
    theirs = singles(env_id, 7, gymnasium.vector.AutoresetMode(mode), **keywords)
    assert endings_in_step(ours, theirs, 3 if game == "Artillery" else 40).sum() >= 7


def test_a_wrong_call_is_refused_before_any_part_has_moved(make):
    ours, one = (make(workers=count, autoreset_mode="Disabled", **SMALL) for count in (2, 1))
    with pytest.raises(gymnasium.error.ResetNeeded):
        ours.step([0] * 5)
    assert data_equivalence(ours.reset(seed=[5, 4, 3, 2, 1]), one.reset(seed=[5, 4, 3, 2, 1]))
    for actions in ([0, 0, 0, 0, 9], np.array([0, 0, 0, 0, -1]), np.zeros(5), [0]):
        with pytest.raises(tricade.BadInput, match="action"):
            ours.step(actions)
    with pytest.raises(tricade.BadInput, match="would change the spaces"):
        ours.reset(options={"width": 9})
    with pytest.raises(tricade.BadInput, match="cannot be copied"):
        copy.deepcopy(ours)
    ended = np.zeros(5, bool)
    while not ended.any():
        result = ours.step([0, 1, 0, 1, 0])
        assert data_equivalence(result, one.step([0, 1, 0, 1, 0]), exact=True)
        ended = result[2]
    with pytest.raises(gymnasium.error.ResetNeeded, match="autoreset is off"):
        ours.step([0] * 5)
    assert data_equivalence(*(it.reset(options={"reset_mask": ended}) for it in (ours, one)))
    ours.set_attr("label", list("abcde"))
    assert (ours.get_attr("label"), ours.np_random_seed) == (tuple("abcde"), one.np_random_seed)
    assert [match.seed for match in ours.get_attr("match")] == [env.match.seed for env in one.envs]


@pytest.mark.parametrize("workers", [0, 6, 1.5, "2"])
def test_a_wrong_number_of_workers_is_named(make, workers):
    with pytest.raises(tricade.BadInput, match="workers must be a whole number from 1 to 5"):
        make(workers=workers)


def test_a_worker_that_dies_gives_one_error_and_the_others_end(make):
    batch = make(workers=3)
    batch.reset(seed=1)
    dead, other = (worker.process for worker in batch._workers)
    dead.kill()
    with pytest.raises(
        WorkerDied, match=rf"a worker \(process {dead.pid}\) .* the batch is closed"
    ):
        batch.step([0] * 5)
    assert other.poll() is not None
    with pytest.raises(gymnasium.error.ClosedEnvironmentError):
        batch.step([0] * 5)


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    try:
        return stat.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
@pytest.mark.parametrize("number", ["SIGINT", pytest.param("SIGKILL", marks=pytest.mark.slow)])
def test_ctrl_c_or_a_kill_leaves_no_process_and_no_memory(tmp_path, number):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    variables = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-c", SCRIPT], text=True, env=variables, **options
    ) as run:
        workers = run.stdout.readline().split()
        assert len(workers) == 2
        maps = Path(f"/proc/{workers[0]}/maps").read_text().splitlines()
        (shared,) = [line for line in maps if " rw-s " in line]
        assert shared.endswith("(deleted)")  # So the system frees it with the last process.
        os.killpg(run.pid, getattr(signal, number))
        errors = run.communicate(timeout=30)[1]
    assert (errors.count("Traceback"), errors.count("KeyboardInterrupt")) == (
        number == "SIGINT",
    ) * 2
    deadline = time.monotonic() + 10
    while any(map(is_running, workers)):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert list(tmp_path.iterdir()) == []
