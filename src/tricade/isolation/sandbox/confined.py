"""This system's kind of confined process."""

import sys

if sys.platform == "win32":
    from tricade.isolation.sandbox.windows import AppContainerProcess as ConfinedProcess
else:
    from tricade.isolation.sandbox.fork_server import ForkedProcess as ConfinedProcess

__all__ = ["ConfinedProcess"]
