"""Who does the playing: processes on this computer, or a Ray cluster. The results are alike."""

import contextlib
import functools
import logging
import os
import socket
import tempfile
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import tricade
from tricade.contest.config import ContestConfig
from tricade.contest.entries import ContestEntry
from tricade.contest.workspace import ContestWorkspace
from tricade.core.errors import BadInput, quoted
from tricade.tournament.parallel import parallel_map

Executor = Callable[
    [Callable[[ContestWorkspace, Any], Any], Sequence[Any]], Generator[Any, None, None]
]
"""`crew(ContestWorkspace.play, bouts)` gives what that method does for each, in order."""
CONNECT_SECONDS = 5
BOUTS_IN_A_BATCH = 2
"""One pair, from both seats."""


def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="tricade-", ignore_cleanup_errors=True)


@contextlib.contextmanager
def local(terms: ContestConfig, entries: Sequence[ContestEntry], jobs: int) -> Iterator[Executor]:
    with _scratch() as folder:
        venue = ContestWorkspace(terms, entries, Path(folder))
        yield lambda work, tasks: parallel_map(
            functools.partial(work, venue), tasks, jobs, BOUTS_IN_A_BATCH
        )


class RayWorker:
    """One of a cluster's workers. It is sent every file, since it shares no disk with us."""

    def __init__(self, contest: tuple[ContestConfig, Sequence[ContestEntry]], version: str) -> None:
        if version != tricade.__version__:
            raise BadInput(f"a node has Tricade {tricade.__version__}, and we have {version}")
        self._folder = _scratch()
        self._venue = ContestWorkspace(*contest, Path(self._folder.name))

    def do(self, work: Callable[[ContestWorkspace, Any], Any], task: Any) -> Any:
        return work(self._venue, task)

    def tidy(self) -> None:
        self._folder.cleanup()


@contextlib.contextmanager
def on_ray(
    terms: ContestConfig, entries: Sequence[ContestEntry], address: str, jobs: int | None
) -> Iterator[Executor]:
    ray = _connect(address)

    def crew(
        work: Callable[[ContestWorkspace, Any], Any], tasks: Sequence[Any]
    ) -> Generator[Any, None, None]:
        try:
            yield from ray.util.ActorPool(hands).map(
                lambda hand, task: hand.do.remote(work, task), tasks
            )
        except ray.exceptions.RayError as error:
            cause = str(error).strip().splitlines()[-1]
            raise BadInput(f"the cluster failed: {quoted(cause, 200)}") from None

    hands: list[Any] = []
    try:
        cores = int(ray.available_resources().get("CPU", 0))
        if not cores:
            raise BadInput(f"the Ray cluster at {address} has no free core")
        new_hand = ray.remote(num_cpus=1, max_restarts=3, max_task_retries=3)(RayWorker).remote
        contest = ray.put((terms, entries))
        hands += [new_hand(contest, tricade.__version__) for _ in range(min(jobs or cores, cores))]
        yield crew
    finally:
        tidying = [hand.tidy.remote() for hand in hands]
        ray.wait(tidying, num_returns=max(1, len(tidying)), timeout=CONNECT_SECONDS)
        ray.shutdown()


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
