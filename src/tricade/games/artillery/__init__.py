"""Artillery: tanks lob shells over hills, through the wind. README.md has a reading order.

The two rule sets, duel/ and war/, share ballistics/. `SPEC` holds the duel's functions.
"""

from tricade.games.artillery.ballistics import reports as shared_reports
from tricade.games.artillery.ballistics.command import Command, ShellKind
from tricade.games.artillery.bots import BOTS
from tricade.games.artillery.daily import DAILY
from tricade.games.artillery.duel import reports
from tricade.games.artillery.duel.legacy import migrate
from tricade.games.artillery.duel.modes import MODES
from tricade.games.artillery.duel.step import Game, new_game
from tricade.games.artillery.duel.weapons import WEAPONS
from tricade.games.artillery.prediction import predict
from tricade.games.artillery.war import rule_set as war
from tricade.games.artillery.war.challenges import LADDER
from tricade.kit import Contest, GameSpec

__all__ = ["SPEC", "Command", "ShellKind", "predict"]

SPEC = GameSpec(
    name="artillery",
    title="Artillery",
    tagline="Everyone fires at once.",
    package=__name__,
    modes={**MODES, "war": war.MODE},
    new_game=new_game,
    command=Command,
    bots=BOTS,
    facts=shared_reports.facts,
    stats=shared_reports.stats,
    rematch=reports.rematch,
    content=(WEAPONS,),
    copy=Game.copy,
    series=(LADDER,),
    daily=DAILY,
    contest=Contest(seconds=600, move_ms=500),
    snapshot=shared_reports.snapshot,
    turn=reports.turn,
    why_ignored=shared_reports.why_ignored,
    why_lost=shared_reports.why_lost,
    migrate=migrate,
)
