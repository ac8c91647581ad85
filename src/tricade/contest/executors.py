"""Executors, which play a contest's games on this computer or a Ray cluster, with equal results."""

import contextlib
import functools
import logging
import os
import socket
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

import tricade
from tricade.contest.config import ContestConfig
from tricade.contest.entries import ContestEntry
from tricade.contest.workspace import ContestWorkspace
from tricade.core.errors import BadInput, quoted
from tricade.isolation.scratch import ScratchFolder
from tricade.tournament.parallel import parallel_map

WorkspaceMethod = Callable[[ContestWorkspace, Any], Any]
CONNECT_SECONDS = 5
GAMES_PER_BATCH = 2
"""The games sent to a process at once: one pair of entries, from both seats."""


class LocalExecutor:
    """An executor that plays a contest's games on this computer, in `jobs` processes."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._folder = ScratchFolder()

    def load(self, config: ContestConfig, entries: Sequence[ContestEntry]) -> None:
        self.workspace = ContestWorkspace(config, entries, self._folder.path)

    def map(self, method: WorkspaceMethod, tasks: Sequence[Any]) -> Generator[Any, None, None]:
        """Call a method of the workspace for each task, and yield the results in order."""
        work = functools.partial(method, self.workspace)
        return parallel_map(work, tasks, self._jobs, GAMES_PER_BATCH)

    def close(self) -> None:
        self._folder.close()


class RayWorker(LocalExecutor):
    """One worker of a Ray cluster. It is sent every file, since it shares no disk with us."""

    def __init__(self, contest: tuple[ContestConfig, Sequence[ContestEntry]], version: str) -> None:
        if version != tricade.__version__:
            raise BadInput(f"a node has Tricade {tricade.__version__}, and we have {version}")
        super().__init__(jobs=1)
        self.problem = ""
        try:
            self.load(*contest)
        except BadInput as problem:
            self.problem = f"on the node {socket.gethostname()}, {problem}"

    def report(self) -> str:
        return self.problem

    def call(self, method: WorkspaceMethod, task: Any) -> Any:
        return method(self.workspace, task)


class RayExecutor:
    """An executor that plays a contest's games on a Ray cluster, on its free cores."""

    def __init__(self, address: str, jobs: int | None) -> None:
        self._ray = _connect(address)
        self._workers: list[Any] = []
        cores = int(self._ray.available_resources().get("CPU", 0))
        if not cores:
            self._ray.shutdown()
            raise BadInput(f"the Ray cluster at {address} has no free core")
        self._jobs = min(jobs or cores, cores)

    def load(self, config: ContestConfig, entries: Sequence[ContestEntry]) -> None:
        actor = self._ray.remote(num_cpus=1, max_restarts=3, max_task_retries=3)(RayWorker)
        contest = self._ray.put((config, entries))
        self._workers = [actor.remote(contest, tricade.__version__) for _ in range(self._jobs)]
        with self._errors_as_bad_input():  # Every node has now probed its own sandbox.
            problems = self._ray.get([worker.report.remote() for worker in self._workers])
        if any(problems):
            raise BadInput(max(problems))

    def map(self, method: WorkspaceMethod, tasks: Sequence[Any]) -> Generator[Any, None, None]:
        pool = self._ray.util.ActorPool(self._workers)
        with self._errors_as_bad_input():
            yield from pool.map(lambda worker, task: worker.call.remote(method, task), tasks)

    @contextlib.contextmanager
    def _errors_as_bad_input(self) -> Iterator[None]:
        try:
            yield
        except self._ray.exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            raise BadInput(f"the cluster failed: {quoted(cause, 200)}") from None

    def close(self) -> None:
        closing = [worker.close.remote() for worker in self._workers]
        self._ray.wait(closing, num_returns=max(1, len(closing)), timeout=CONNECT_SECONDS)
        self._ray.shutdown()


def _connect(address: str) -> Any:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError:
        raise BadInput('--ray needs the extra; in a clone: pip install ".[ray]"') from None
    try:
        if address not in ("auto", "local"):  # Ray itself would try for many minutes.
            place = urlsplit(address if "://" in address else f"//{address}")
            socket.create_connection((place.hostname, place.port or 0), CONNECT_SECONDS).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError, ImportError) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise BadInput(f"no Ray cluster can be used at {quoted(address)}: {cause}") from None
    return ray
