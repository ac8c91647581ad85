"""Tournaments between bots, as `tricade sim --tournament` plays them.

>>> fixtures = schedule("artillery", ["best", "random"], games=2)
>>> results = [play(fixture) for fixture in fixtures]
>>> text = table(results)

Fixtures and results pickle, so `play` can run in any process, on any computer.
"""

from tricade.tournament.fixtures import schedule
from tricade.tournament.referee import play
from tricade.tournament.result import Result
from tricade.tournament.text_table import table

__all__ = ["Result", "play", "schedule", "table"]
