"""The sandbox in which a contest's entry runs, made by the operating system's own means.

An entry may read its language's files, and read and write its own folder. It has no network, and
none of our environment variables. `policy.py` says what is allowed, and each system has a module
that enforces it. `probe.py` checks that this works before any entry is run.
"""

import sys

if sys.platform == "win32":
    from tricade.isolation.sandbox.windows import AppContainerProcess as ConfinedProcess
else:
    from tricade.isolation.sandbox.fork_server import ForkedProcess as ConfinedProcess

__all__ = ["ConfinedProcess"]
