"""Breakout, Snake and Artillery in one arcade.

>>> match = new_match("snake", mode="classic", seed=1)
>>> bot = new_bot("snake", "random", seed=1)
>>> while match.outcome is None:
...     events = match.step({seat: bot(match.game, seat) for seat in match.acting})

docs/compatibility.md lists the public names. Any release may change the others.
"""

from tricade.core.errors import BadInput
from tricade.core.game import Bot, Event, Outcome
from tricade.core.match import Match
from tricade.core.version import __version__ as __version__
from tricade.session.catalog import new_bot, new_match

__all__ = ["BadInput", "Bot", "Event", "Match", "Outcome", "new_bot", "new_match"]
