"""The child process of a fuzz test, which tries each case under a cap on memory and CPU time.

    python -m tests.fuzz.capped FORMAT COUNT [PART OF A CASE'S NAME]

FORMAT names a module beside this one. It has `CRAFTED`, which lists functions that each make one
hostile file; `LARGE`, with more that take long, for TRICADE_LONG; `mutated(rng)`, which makes a
random file; and `attempt(data, folder)`, which uses one.
"""

import collections
import importlib
import json
import os
import random
import resource
import signal
import sys
import tempfile
import traceback
from pathlib import Path

from tricade.core.errors import BadInput

MEMORY_BYTES = 512 << 20
CASE_SECONDS = 5
"""The processor time for one case. Unlike real time, it hardly grows on a busy computer."""
MAX_MESSAGE_LENGTH = 2000


class TooSlow(BaseException):
    """A case has used up its time. No `except Exception` can hide this."""


def cases(file_format, count):
    yield from file_format.CRAFTED.items()
    if "TRICADE_LONG" in os.environ:
        yield from file_format.LARGE.items()
    for number in range(count):
        yield f"#{number}.", lambda seed=number: file_format.mutated(random.Random(seed))


def check_message(problem):
    """Check that an error's message is one short line, and no disguise for a lack of memory."""
    message = str(problem)
    assert 0 < len(message) < MAX_MESSAGE_LENGTH, message[:200]
    assert "\n" not in message and "MemoryError" not in message, message[:200]


def main(format_name, count, wanted=""):
    file_format = importlib.import_module(f"tests.fuzz.{format_name}")
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGXCPU, _stop)
    tally = collections.Counter()
    for name, make in cases(file_format, int(count)):
        if wanted in name:
            tally[_verdict(name, make, file_format.attempt)] += 1
    print(json.dumps(tally))


def _verdict(name, make, attempt):
    _allow_seconds(10 * CASE_SECONDS)
    data = make()
    with tempfile.TemporaryDirectory() as folder:
        try:
            _allow_seconds(CASE_SECONDS)
            try:
                attempt(data, Path(folder))
            except BadInput as problem:
                check_message(problem)
                return "refused"
            finally:
                _allow_seconds(10 * CASE_SECONDS)
        except (Exception, TooSlow):  # noqa: BLE001 (any other error is what we look for)
            print(f"Case {name}\n{traceback.format_exc(-5)[-1500:]}", file=sys.stderr)
            return "failed"
    return "worked"


def _allow_seconds(seconds):
    """Move the limit on, since it counts all the time that the process has used."""
    usage = resource.getrusage(resource.RUSAGE_SELF)
    hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
    resource.setrlimit(resource.RLIMIT_CPU, (int(usage.ru_utime + usage.ru_stime) + seconds, hard))


def _stop(*_):
    raise TooSlow


if __name__ == "__main__":
    main(*sys.argv[1:])
