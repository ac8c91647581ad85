"""Run's rule set and its mode, through which the arcade plays it."""

from tricade.games.breakout.capsules import CAPSULES
from tricade.games.breakout.legacy import migrate_run
from tricade.games.breakout.power_ups import POWER_UPS
from tricade.games.breakout.reports import why_lost
from tricade.games.breakout.run import reports
from tricade.games.breakout.run.bosses import BOSSES
from tricade.games.breakout.run.modes import RUN
from tricade.games.breakout.run.step import RunGame, new_game
from tricade.games.breakout.run.upgrades import UPGRADES
from tricade.games.breakout.run.worlds import WORLDS
from tricade.kit import Mode, RuleSet

RULE_SET = RuleSet(
    new_game=new_game,
    facts=reports.facts,
    stats=reports.stats,
    reached=reports.reached,
    content=(UPGRADES, WORLDS, BOSSES, POWER_UPS, CAPSULES),
    copy=RunGame.copy,
    why_ignored=reports.why_ignored,
    why_lost=why_lost,
    snapshot=reports.snapshot,
    migrate=migrate_run,
)
MODE = Mode(
    "Run",
    "Three worlds, three bosses, and upgrades that combine.",
    RUN,
    menu=("heat", "difficulty", "upgrades", "start_with", "world", "bosses"),
    rule_set=RULE_SET,
)
