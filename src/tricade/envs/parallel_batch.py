"""A batch that is spread over processes, with the same results as one process would give."""

import contextlib
import itertools
import secrets
import sys
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from gymnasium import error, spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tricade.core.errors import BadInput
from tricade.envs import batch
from tricade.envs.base import NOT_RESET, Info
from tricade.envs.batch import BatchEnv
from tricade.envs.config import whole_number
from tricade.envs.worker import BatchWorker, SharedArray

MAX_WORKERS = 256


def new_batch(num_envs: int, workers: int = 1, **keywords: Any) -> VectorEnv[Any, Any, Any]:
    """Make the batch that `gymnasium.make_vec` gives."""
    count = whole_number("num_envs", num_envs, batch.MAX_ENVS)
    if whole_number("workers", workers, min(count, MAX_WORKERS)) == 1:
        return BatchEnv(count, **keywords)
    return ParallelBatchEnv(count, int(workers), **keywords)


class ParallelBatchEnv(VectorEnv[Any, Any, Any]):
    """This process steps the first part itself, while each further worker steps another."""

    def __init__(self, num_envs: int, workers: int, **keywords: Any) -> None:
        if keywords.get("render_mode") == "human":
            raise BadInput("a batch with workers has no window; use render_mode='rgb_array'")
        edges = [-(-num_envs * part // workers) for part in range(workers + 1)]
        self._parts = [slice(*pair) for pair in itertools.pairwise(edges)]
        self._own = own = BatchEnv(edges[1], **keywords)
        self.num_envs, self.metadata, self.render_mode = num_envs, own.metadata, own.render_mode
        self.single_action_space = own.single_action_space
        self.single_observation_space = one = own.single_observation_space
        self.action_space = batch_space(own.single_action_space, num_envs)
        self.observation_space = batch_space(one, num_envs)
        self._has_ended: NDArray[np.bool_] | None = None
        """Which games wait to be reset. It is None until the first reset."""
        self._workers: list[BatchWorker] = []
        self._end_workers = weakref.finalize(self, _close_all, self._workers)
        with self._all_or_close(), tempfile.TemporaryFile() as file:
            handle = secrets.token_hex(16) if sys.platform == "win32" else file.fileno()
            shared = SharedArray(handle, (num_envs, *(one.shape or ())), one.dtype)
            self._shared = shared.array
            self._workers.extend(BatchWorker(shared, rows, keywords) for rows in self._parts[1:])
            for worker in self._workers:
                worker.answer()

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Any, Info]:
        options, has_begun = dict(options or {}), self._has_ended is not None
        mask = batch.reset_mask(options.pop("reset_mask", None), self.num_envs, has_begun)
        seeds = batch.seeds_of(seed, self.num_envs)
        if options:
            self._own.envs[0].check_options(options)
        with self._all_or_close():
            for worker, rows in self._worker_rows():
                worker.ask("reset", seed=seeds[rows], options=options | {"reset_mask": mask[rows]})
            rows = self._parts[0]
            own, _ = self._own.reset(seed=seeds[rows], options=options | {"reset_mask": mask[rows]})
            for worker in self._workers:
                worker.answer()
        self._has_ended = ~mask if self._has_ended is None else self._has_ended & ~mask
        return np.concatenate([own, self._shared[len(own) :]]), {}

    def step(self, actions: Any) -> tuple[Any, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        listed = self._checked(actions)
        with self._all_or_close():
            for worker, rows in self._worker_rows():
                worker.ask("step", listed[rows])
            own = self._own.step(listed[self._parts[0]])
            observed = np.empty_like(self._shared)
            observed[self._parts[0]] = own[0]  # This is done while the others may still be busy.
            results = [own, *(worker.answer() for worker in self._workers)]
        observed[len(own[0]) :] = self._shared[len(own[0]) :]
        _, *arrays, infos = zip(*results, strict=True)
        rewards, terminated, truncated = map(np.concatenate, arrays)
        if self._own.autoreset_mode is not AutoresetMode.SAME_STEP:
            self._has_ended = terminated | truncated
        return observed, rewards, terminated, truncated, self._joined(infos)

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """Call a method of every environment, or get an attribute, as Gymnasium's batches do."""
        own = self._own.call(name, *arguments, **keywords)  # First, so a wrong name closes nothing.
        with self._all_or_close():
            for worker in self._workers:
                worker.ask("call", name, *arguments, **keywords)
            return (*own, *(result for worker in self._workers for result in worker.answer()))

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Set an attribute of every environment: to one value, or to each of a list."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise BadInput(f"a list of values needs {self.num_envs} of them, not {len(each)}")
        with self._all_or_close():
            self._own.set_attr(name, each[self._parts[0]])
            for worker, rows in self._worker_rows():
                worker.ask("set_attr", name, each[rows])
                worker.answer()

    @property
    def np_random_seed(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.get_attr("np_random_seed")

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def close_extras(self, **keywords: Any) -> None:
        self._end_workers()
        self._own.close()
        self._shared = np.empty(0)  # The last reference to the memory frees it.

    def __getstate__(self) -> None:
        raise BadInput("a batch with workers cannot be copied or pickled; one with workers=1 can")

    def _worker_rows(self) -> Iterator[tuple[BatchWorker, slice]]:
        """Pair each worker with its part. The first part is this process's own."""
        return zip(self._workers, self._parts[1:], strict=True)

    def _checked(self, actions: Any) -> list[Any]:
        """Return the actions as a list. A wrong step is refused before any part has taken it."""
        listed, space = batch.action_list(actions, self), self.single_action_space
        if self._has_ended is None:
            raise error.ResetNeeded(NOT_RESET)
        if self._own.autoreset_mode is AutoresetMode.DISABLED and self._has_ended.any():
            raise error.ResetNeeded(batch.HAS_ENDED.format(self._has_ended.argmax()))
        if not _are_valid_buttons(actions, space):
            for action in itertools.compress(listed, ~self._has_ended):
                self._own.envs[0].episode.agent.check(action)
        return listed

    @contextlib.contextmanager
    def _all_or_close(self) -> Iterator[None]:
        """Close the batch if anything goes wrong, since its parts would then be out of step."""
        if self.closed:
            raise error.ClosedEnvironmentError("this batch is closed; make a new one")
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _joined(self, infos: Sequence[Info]) -> Info:
        """Join the parts' infos. Where a part lacks a key, its games get zeros, as in one batch."""
        joined: Info = {}
        for key, sample in {key: it for info in infos for key, it in info.items()}.items():
            if isinstance(sample, dict):
                joined[key] = self._joined([info.get(key, {}) for info in infos])
                continue
            blank = None if sample.dtype == object else 0
            joined[key] = np.full(self.num_envs, blank, sample.dtype)
            for info, rows in zip(infos, self._parts, strict=True):
                joined[key][rows] = info.get(key, blank)
        return joined


def _close_all(workers: list[BatchWorker]) -> None:
    for worker in workers:
        worker.close()


def _are_valid_buttons(actions: Any, space: spaces.Space[Any]) -> bool:
    """Check the usual kind of actions all at once, which is far quicker than one by one."""
    is_whole = isinstance(actions, np.ndarray) and actions.dtype.kind in "iu" and actions.ndim == 1
    if not (is_whole and isinstance(space, spaces.Discrete)):
        return False
    return bool(0 <= actions.min() <= actions.max() < space.n)
